//! The cards beside the board that show its figures, such as the score and the clock.

use huebox_client::games::Figure;
use huebox_text::text;
use huebox_ui::canvas::{Canvas, Primitive};
use huebox_ui::geometry::Rect;
use huebox_ui::theme::{BUTTON_CORNER, CAPTION, Font, GAP, HEADING, PAD, TIGHT, TITLE};
use huebox_ui::widgets::{Ink, Role, Widget, column, grid, label, picture, row};

use crate::boards::Painter;

const CORNER: f32 = BUTTON_CORNER + 2.0;
const LIFT: f32 = 2.5;
const LARGE_HEIGHT: f32 = 92.0;
/// The picture of the goal is as high as a figure's card, and has its name over it.
const LARGE_PICTURE_CARD_HEIGHT: f32 = LARGE_HEIGHT + 40.0;
const SMALL_HEIGHT: f32 = 52.0;
const SMALL_PICTURE_WIDTH: f32 = 56.0;
const SMALL_PADDING: f32 = 5.0;

/// The line along the foot of a card that shows the progress towards a goal.
#[derive(Clone, Copy)]
struct ProgressBar {
    thickness: f32,
    height_above_foot: f32,
}

/// Stacks the cards for the column beside the board. If large ones would be higher than `height`, they are small, and
/// stand two abreast.
pub(super) fn for_column<'a, M: 'a>(figures: Vec<Figure>, goal: Option<Painter<'a>>, height: f32) -> Widget<'a, M> {
    let picture_height = if goal.is_some() { LARGE_PICTURE_CARD_HEIGHT } else { 0.0 };
    if figures.len() as f32 * (LARGE_HEIGHT + GAP) + picture_height <= height {
        return column().gap(GAP).children(figures.into_iter().map(large)).children(goal.map(large_picture));
    }
    let mut cards: Vec<Widget<'a, M>> = figures.into_iter().map(small).collect();
    cards.extend(goal.map(|paint| small_picture(paint).flex(1.0)));
    let cards = cards.into_iter().map(|card| row().height(SMALL_HEIGHT).child(card));
    grid(cards.collect(), 2, TIGHT)
}

fn large<'a, M: 'a>(figure: Figure) -> Widget<'a, M> {
    let name = label(&figure.label, CAPTION).ink(Ink::Soft);
    let value = value(&figure, TITLE);
    let bar = ProgressBar { thickness: 5.0, height_above_foot: 10.0 };
    card(figure, bar).height(LARGE_HEIGHT).padding_xy(PAD, 0.0).child(name).child(value)
}

/// Makes a figure's card for the bar over the board, which the cards share equally.
pub(super) fn small<'a, M: 'a>(figure: Figure) -> Widget<'a, M> {
    let name = label(&figure.label, CAPTION).ink(Ink::Soft).centred();
    let value = value(&figure, HEADING).centred();
    let bar = ProgressBar { thickness: 3.0, height_above_foot: 3.5 };
    card(figure, bar).flex(1.0).padding_xy(SMALL_PADDING, 0.0).child(name).child(value)
}

fn large_picture<'a, M: 'a>(paint: Painter<'a>) -> Widget<'a, M> {
    let name = label(text!("figure-goal"), CAPTION).ink(Ink::Soft);
    picture_card().padding_xy(PAD, TIGHT).gap(TIGHT / 2.0).child(name).child(picture(paint).height(LARGE_HEIGHT))
}

/// Makes the card of a picture of the goal, for the bar over the board.
pub(super) fn small_picture<'a, M: 'a>(paint: Painter<'a>) -> Widget<'a, M> {
    picture_card().width(SMALL_PICTURE_WIDTH).padding(SMALL_PADDING).child(picture(paint).grow())
}

fn picture_card<'a, M: 'a>() -> Widget<'a, M> {
    let card = column().id("goal-picture").described_as(Role::Image, text!("figure-goal"));
    card.painted(|canvas, rect| canvas.card(rect, CORNER, LIFT, canvas.theme.card))
}

fn value<'a, M: 'a>(figure: &Figure, font: Font) -> Widget<'a, M> {
    label(figure.value.to_words(), font).ink(if figure.is_urgent { Ink::Danger } else { Ink::Normal })
}

/// Makes the empty card, with its progress bar. It asks for a frame when the figure will next change, as a clock does.
fn card<'a, M: 'a>(figure: Figure, bar: ProgressBar) -> Widget<'a, M> {
    let name = text!("figure", label = &figure.label, value = figure.value.to_words());
    column().centre_along().described_as(Role::Label, name).painted(move |canvas, rect| {
        canvas.card(rect, CORNER, LIFT, canvas.theme.card);
        if let Some(progress) = figure.progress {
            paint_progress(canvas, rect, bar, progress);
        }
        if let Some(wait) = figure.value.changes_in() {
            canvas.redraw_in(wait);
        }
    })
}

fn paint_progress(canvas: &mut Canvas, card: Rect, bar: ProgressBar, progress: f32) {
    let track = card.inset_xy(PAD, bar.height_above_foot);
    let start = track.at(0.0, 1.0);
    canvas.add(Primitive::line(start, track.max(), bar.thickness, canvas.theme.well));
    canvas.add(Primitive::line(start, track.at(progress.clamp(0.0, 1.0), 1.0), bar.thickness, canvas.theme.accent));
}
