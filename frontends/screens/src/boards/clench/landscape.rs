//! The model railway's baseboard: its ground, its rails, and the trees and the like on the cells that the track leaves.
//!
//! None of it changes during a play, so it is a panorama, which the renderer keeps as pixels.

use std::cell::OnceCell;
use std::sync::Arc;

use glam::{Affine2, Vec2, vec2};
use huebox_core::games::clench::View;
use huebox_core::ports::frame::{Colour, Drawing};
use huebox_core::{Cell, Rng, Seed, Setup, Value};
use huebox_ui::art;
use huebox_ui::canvas::{Canvas, Primitive};
use huebox_ui::geometry::{Rect, place};
use huebox_ui::theme::{CARD_CORNER, Tint, rgb};

use super::placement::Placement;
use super::rails::{self, UNITS_PER_CELL};

/// Each chapter's ground. The shadows in its props' pictures were mixed for it.
const GROUNDS: [Colour; 4] = [rgb(0xb9de8f), rgb(0xcdd89a), rgb(0xa9dcb4), rgb(0xd5d2d8)];
/// By night, everything on the ground goes this far towards this colour.
const DUSK: Colour = rgb(0x0e1c40);
const DUSK_DEPTH: f32 = 0.68;
const FRAME: Colour = rgb(0xa8703f);
const FRAME_WIDTH: f32 = 7.0;
const FRAME_TOP_LIGHTNESS: f32 = 0.25;
const LIFT: f32 = 7.0;

/// Each chapter has this many common props, and then as many rare ones.
const COMMON_PROPS: u32 = 4;
const PERCENT_OF_CELLS_WITH_A_PROP: u32 = 62;
const PERCENT_OF_PROPS_THAT_ARE_RARE: u32 = 26;
// These are fractions of a cell.
const PROP_SIDE: f32 = 0.8;
const MOST_JITTER: f32 = 0.1;

pub(super) struct Landscape {
    chapter: u32,
    props: Vec<Prop>,
    /// The drawings by day and by night, each made when it is first shown.
    by_day_and_night: [OnceCell<Drawings>; 2],
}

struct Prop {
    /// Its place, counted in cells.
    place: Vec2,
    picture: String,
}

struct Drawings {
    rails: Arc<Drawing>,
    /// Each drawing of a prop, with the prop's place, and the transform to a cell of side 1 round the origin.
    props: Vec<(Vec2, Arc<Drawing>, Affine2)>,
}

/// Returns the chapter whose land a setup is played in. Outside the journey, a larger railway lies further on.
pub(super) fn chapter_of(setup: &Setup) -> u32 {
    setup.chapter().unwrap_or(match (setup.mode().name, setup.get("size")) {
        (_, Some(Value::Number(12..))) => 4,
        (_, Some(Value::Number(8..))) => 3,
        ("survival", _) => 2,
        _ => 1,
    })
}

impl Landscape {
    pub(super) fn new(setup: &Setup, view: &View) -> Self {
        let chapter = chapter_of(setup);
        // The props follow from the track alone, so that a replay has the same ones.
        let seed = view.tiles.iter().map(|tile| u64::from(tile.cell.row) * u64::from(tile.cell.col)).sum();
        let mut rng = Rng::new(Seed(seed));
        let mut props = Vec::new();
        for cell in Cell::all(view.rows.max(view.columns)) {
            let is_bare = cell.row < view.rows && cell.col < view.columns && view.tile(cell).is_none();
            if is_bare && rng.below(100) < PERCENT_OF_CELLS_WITH_A_PROP {
                props.push(Prop::new(chapter, cell, &mut rng));
            }
        }
        Self { chapter, props, by_day_and_night: Default::default() }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, view: &View, area: Rect, placement: Placement) {
        let theme = canvas.theme;
        let drawn =
            self.by_day_and_night[usize::from(theme.is_dark)].get_or_init(|| self.drawings(view, theme.is_dark));
        let inside = area.inset(FRAME_WIDTH);
        let to_inside = Affine2::from_translation(-inside.min);
        let of_rails = placement.transform * Affine2::from_scale(Vec2::splat(1.0 / UNITS_PER_CELL));
        let mut drawings = vec![(Arc::clone(&drawn.rails), to_inside * of_rails)];
        let mut ground = theme.card;
        if !theme.is_high_contrast() {
            ground = in_the_light(GROUNDS[(self.chapter as usize - 1) % GROUNDS.len()], theme.is_dark);
            for (place, drawing, to_cell) in &drawn.props {
                // A prop stands upright, however the board is turned.
                let stand =
                    Affine2::from_scale_angle_translation(Vec2::splat(placement.pitch), 0.0, placement.point(*place));
                drawings.push((Arc::clone(drawing), to_inside * stand * *to_cell));
            }
        }

        canvas.card(area, CARD_CORNER, LIFT, FRAME);
        canvas.panorama(drawings, inside.size, ground, Affine2::from_translation(inside.min));
        // The frame is drawn again, a little wider, to round off the panorama's corners.
        let frame = Primitive::rect(area, CARD_CORNER, FRAME.lighter(FRAME_TOP_LIGHTNESS)).down_to(FRAME);
        canvas.add(frame.outline(FRAME_WIDTH + 1.0));
    }

    fn drawings(&self, view: &View, is_night: bool) -> Drawings {
        let mut props = Vec::new();
        for prop in &self.props {
            let palette = art::repainting(&prop.picture, |colour| in_the_light(colour, is_night));
            let drawings = art::placed(&prop.picture, Rect::square(Vec2::ZERO, PROP_SIDE), &palette);
            props.extend(drawings.into_iter().map(|(drawing, to_cell)| (prop.place, drawing, to_cell)));
        }
        Drawings { rails: rails::drawing(view, if is_night { &rails::BY_NIGHT } else { &rails::BY_DAY }), props }
    }
}

impl Prop {
    fn new(chapter: u32, cell: Cell, rng: &mut Rng) -> Self {
        let first = if rng.below(100) < PERCENT_OF_PROPS_THAT_ARE_RARE { COMMON_PROPS + 1 } else { 1 };
        let number = first + rng.below(COMMON_PROPS);
        let mut jitter = || signed_fraction(rng) * MOST_JITTER;
        Self { place: place(cell) + vec2(jitter(), jitter()), picture: format!("scenery/clench-{chapter}-{number}") }
    }
}

/// Returns a number from -1 to 1, in hundredths.
fn signed_fraction(rng: &mut Rng) -> f32 {
    rng.below(201) as f32 / 100.0 - 1.0
}

fn in_the_light(colour: Colour, is_night: bool) -> Colour {
    if is_night { colour.mix(DUSK, DUSK_DEPTH) } else { colour }
}
