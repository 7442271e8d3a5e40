//! The widgets on the map's islands: a label under each, and a button over each that has been reached.

use glam::vec2;
use huebox_client::games::kromatika::{Access, Choice, MapPlace};
use huebox_core::ports::frame::Colour;
use huebox_text::text;
use huebox_ui::canvas::{Canvas, Primitive};
use huebox_ui::geometry::Rect;
use huebox_ui::icons::Icon;
use huebox_ui::theme::{GAP, LABEL, NIGHT};
use huebox_ui::widgets::{Ink, Widget, column, icon, label, picture, region, row};

use super::islands::island;
use crate::boards::kromatika::colours::PAPER;
use crate::stars;

const LABEL_HEIGHT: f32 = 27.0;
const NARROWEST_LABEL: f32 = 138.0;
/// A label may have half of the map's width, so that two fit side by side.
const WIDEST_LABEL_FRACTION: f32 = 0.48;
/// How far the middle of a label is below its island.
const LABEL_DROP: f32 = 6.0;
const LABEL_OUTLINE: f32 = 1.5;
const LABEL_GAP: f32 = 4.0;
const BADGE_SIDE: f32 = 17.0;
const STARS_STRIP: f32 = 20.0;
const STAR_SIDE: f32 = 14.0;
const PLATE_PADDING: f32 = 3.0;
const PLATE_GAP: f32 = 2.0;

pub(crate) fn labels<'a, M: 'a>(places: &[MapPlace], area: Rect) -> Widget<'a, M> {
    let mut labels = column();
    for place in places {
        let centre = island(place.boss, area).at(0.5, 1.0) + vec2(0.0, LABEL_DROP);
        let slot = Rect::around(centre, vec2(area.size.x * WIDEST_LABEL_FRACTION, LABEL_HEIGHT));
        labels = labels.child(row().centre_along().child(place_label(place)).pinned_at(slot));
        if !place.stars.is_empty() {
            let above = Rect::around(slot.at(0.5, 0.0) - vec2(0.0, STARS_STRIP / 2.0), vec2(slot.size.x, STARS_STRIP));
            labels = labels.child(row().centre_along().child(rooms_stars(&place.stars)).pinned_at(above));
        }
    }
    labels
}

/// Makes a small plate with its stars for each room that has been won.
fn rooms_stars<'a, M: 'a>(earned: &[u8]) -> Widget<'a, M> {
    let plate = |earned: &u8| {
        row().padding_xy(PLATE_PADDING, 0.0).centre_across().child(stars::row(*earned, STAR_SIDE)).painted(draw_plate)
    };
    row().gap(PLATE_GAP).children(earned.iter().map(plate))
}

fn draw_plate(canvas: &mut Canvas, rect: Rect) {
    let corner = rect.size.y / 2.0;
    canvas.add(Primitive::rect(rect, corner, canvas.theme.card));
    canvas.add(Primitive::rect(rect, corner, NIGHT).outline(LABEL_OUTLINE));
}

/// Returns a button over each island that is not locked. The keyboard starts on the story's next place.
pub(crate) fn island_buttons<'a>(places: Vec<MapPlace>, area: Rect) -> Widget<'a, Choice> {
    let mut buttons = column();
    for place in places {
        let button = region(place.offer).pinned_at(island(place.boss, area));
        match place.access {
            Access::Locked => {}
            Access::Open => buttons = buttons.child(button.main()),
            Access::Won => buttons = buttons.child(button),
        }
    }
    buttons
}

/// Makes a place's label. That of the story's next place is dark, so that it stands out.
fn place_label<'a, M: 'a>(place: &MapPlace) -> Widget<'a, M> {
    let is_next = place.access == Access::Open;
    let fill = if is_next { NIGHT } else { PAPER };
    let ink = if is_next { PAPER } else { NIGHT };
    let spoken = text!("kromatika-place-with-note", place = &place.offer.label, note = &place.note);
    let name = label(&place.offer.label, LABEL).ink(Ink::Fixed(ink)).centred().named(spoken);
    row()
        .min_width(NARROWEST_LABEL)
        .padding_xy(GAP - LABEL_GAP, 0.0)
        .gap(LABEL_GAP)
        .centre_across()
        .child(badge(place, ink))
        .child(name.grow())
        .painted(move |canvas, rect| {
            let corner = rect.size.y / 2.0;
            canvas.add(Primitive::rect(rect, corner, fill));
            canvas.add(Primitive::rect(rect, corner, NIGHT).outline(LABEL_OUTLINE));
        })
}

fn badge<'a, M: 'a>(place: &MapPlace, ink: Colour) -> Widget<'a, M> {
    let symbol = match (place.access, place.boss.land()) {
        (Access::Won, Some(land)) => {
            let gem = picture(move |canvas, rect| canvas.gem(land.hue(), rect.centre(), rect.size.x / 2.0));
            return gem.square(BADGE_SIDE);
        }
        (Access::Won, None) => Icon::Tick,
        (Access::Open, _) => Icon::Play,
        (Access::Locked, _) => Icon::Lock,
    };
    icon(symbol, BADGE_SIDE, Ink::Fixed(ink))
}
