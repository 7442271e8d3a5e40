//! Divides the board between the room, each item of its list, and its buttons. No find moves anything.

use huebox_ui::geometry::Rect;
use huebox_ui::theme::{TIGHT, TOUCH_TARGET};

pub(super) const CHIP_GAP: f32 = 4.0;
const WIDE_CHIP_HEIGHT: f32 = 34.0;
const UPRIGHT_CHIP_HEIGHT: f32 = 27.0;
const LEAST_ROWS: usize = 2;
/// In an upright window the silhouettes and the buttons have a row of their own, which is this high.
const UPRIGHT_SILHOUETTE_SIDE: f32 = 56.0;
/// There are two buttons that zoom, and in the story one for the clock.
const BUTTONS_WIDTH: f32 = 3.0 * (TOUCH_TARGET + CHIP_GAP);

/// What an item of the list needs.
#[derive(Clone, Copy)]
pub(super) enum Need {
    /// Its words take this width.
    Words(f32),
    Silhouette,
}

pub(super) struct Layout {
    /// The part of the screen through which the room is seen.
    pub(super) viewport: Rect,
    /// The strip under it, which holds the list and the buttons.
    pub(super) strip: Rect,
    /// Where each item of the list is.
    pub(super) items: Vec<Rect>,
    pub(super) buttons: Rect,
}

impl Layout {
    pub(super) fn new(area: Rect, needs: &[Need]) -> Self {
        let widths: Vec<f32> = needs.iter().filter_map(Need::width_of_words).collect();
        let silhouettes = (needs.len() - widths.len()) as f32;
        let mut strip = if area.is_wide() {
            Strip::wide(area, &widths, silhouettes)
        } else {
            Strip::upright(area, &widths, silhouettes)
        };
        let mut viewport = area;
        viewport.cut_bottom(strip.whole.size.y + TIGHT);

        let mut chips = strip.chips.into_iter();
        let mut items = Vec::new();
        for need in needs {
            match need {
                Need::Words(_) => items.extend(chips.next()),
                Need::Silhouette => {
                    items.push(strip.silhouettes.cut_left(strip.silhouettes.size.y));
                    strip.silhouettes.cut_left(CHIP_GAP);
                }
            }
        }
        Self { viewport, strip: strip.whole, items, buttons: strip.buttons }
    }
}

/// The parts of the strip under the room.
struct Strip {
    whole: Rect,
    chips: Vec<Rect>,
    /// The silhouettes are squares in a row along this.
    silhouettes: Rect,
    buttons: Rect,
}

impl Strip {
    /// Puts the silhouettes, the chips and the buttons side by side.
    fn wide(mut area: Rect, widths: &[f32], silhouettes: f32) -> Self {
        let side = height_of_rows(LEAST_ROWS, WIDE_CHIP_HEIGHT);
        let silhouettes_width = silhouettes * (side + CHIP_GAP);
        let rows = rows_of(widths, area.size.x - BUTTONS_WIDTH - silhouettes_width);
        let whole = area.cut_bottom(height_of_rows(rows.len(), WIDE_CHIP_HEIGHT));
        let mut rest = whole;
        let buttons = rest.cut_right(BUTTONS_WIDTH);
        let silhouettes = rest.cut_left(silhouettes_width).at_most(silhouettes_width, side);
        Self { whole, chips: place_chips(&rows, widths, rest), silhouettes, buttons }
    }

    /// Puts the silhouettes and the buttons in a row over the chips.
    fn upright(mut area: Rect, widths: &[f32], silhouettes: f32) -> Self {
        let side = if silhouettes > 0.0 { UPRIGHT_SILHOUETTE_SIDE } else { TOUCH_TARGET };
        let rows = rows_of(widths, area.size.x);
        let whole = area.cut_bottom(side + CHIP_GAP + height_of_rows(rows.len(), UPRIGHT_CHIP_HEIGHT));
        let mut rest = whole;
        let mut silhouettes = rest.cut_top(side);
        rest.cut_top(CHIP_GAP);
        let buttons = silhouettes.cut_right(BUTTONS_WIDTH);
        Self { whole, chips: place_chips(&rows, widths, rest), silhouettes, buttons }
    }
}

impl Need {
    fn width_of_words(&self) -> Option<f32> {
        match self {
            Self::Words(width) => Some(*width),
            Self::Silhouette => None,
        }
    }
}

fn height_of_rows(rows: usize, chip_height: f32) -> f32 {
    rows.max(LEAST_ROWS) as f32 * (chip_height + CHIP_GAP) - CHIP_GAP
}

/// The chips of one row, each as its place among the widths.
type Row = Vec<usize>;

/// Packs chips of some widths into as few rows as it can, but at least two, and makes those about equally long.
fn rows_of(widths: &[f32], row_width: f32) -> Vec<Row> {
    const NARROWING_STEP: f32 = 8.0;

    let mut widest_first: Vec<usize> = (0..widths.len()).collect();
    widest_first.sort_by(|one, other| widths[*other].total_cmp(&widths[*one]));
    let rows_within = |limit: f32| pack(&widest_first, widths, limit);

    let count = rows_within(row_width).len().max(LEAST_ROWS);
    let mut limit = row_width;
    while limit > NARROWING_STEP && rows_within(limit - NARROWING_STEP).len() <= count {
        limit -= NARROWING_STEP;
    }
    rows_within(limit)
}

/// Puts each chip, in the order given, into the first row that has room for it.
fn pack(chips: &[usize], widths: &[f32], limit: f32) -> Vec<Row> {
    let mut rows: Vec<Row> = Vec::new();
    for &chip in chips {
        match rows.iter_mut().find(|row| length_of(row, widths) + CHIP_GAP + widths[chip] <= limit) {
            Some(row) => row.push(chip),
            None => rows.push(vec![chip]),
        }
    }
    rows
}

fn length_of(row: &[usize], widths: &[f32]) -> f32 {
    row.iter().map(|chip| widths[*chip] + CHIP_GAP).sum::<f32>() - CHIP_GAP
}

/// Returns each chip's rectangle, in the order of the widths. The chips of a row share whatever it has to spare.
fn place_chips(rows: &[Row], widths: &[f32], area: Rect) -> Vec<Rect> {
    let mut chips = vec![area; widths.len()];
    for (row, mut rest) in rows.iter().zip(area.split(1, rows.len().max(LEAST_ROWS), CHIP_GAP)) {
        let spare = (rest.size.x - length_of(row, widths)) / row.len() as f32;
        for &chip in row {
            chips[chip] = rest.cut_left(widths[chip] + spare);
            rest.cut_left(CHIP_GAP);
        }
    }
    chips
}
