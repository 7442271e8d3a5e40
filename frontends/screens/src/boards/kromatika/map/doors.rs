//! A door for each of a land's rooms. It takes the land's colour once its room has been searched.

use glam::vec2;
use huebox_client::games::kromatika::{Access, Choice, RoomOffer};
use huebox_core::ports::frame::Colour;
use huebox_ui::canvas::{Canvas, Primitive};
use huebox_ui::geometry::Rect;
use huebox_ui::icons::Icon;
use huebox_ui::theme::{CAPTION, NIGHT, TIGHT};
use huebox_ui::widgets::{Ink, Widget, paragraph, picture, pressable_card, row};

use crate::boards::kromatika::colours::line_art_palette;
use crate::stars;

/// A door is this fraction of the board's width high, up to a height.
const HEIGHT_FRACTION: f32 = 0.16;
const TALLEST: f32 = 110.0;
const STARS_HEIGHT: f32 = 20.0;
const SIGN_RADIUS: f32 = 13.0;
const SIGN_RIM: f32 = 2.0;
const SIGN_ICON: f32 = 16.0;

pub(super) fn doors<'a>(rooms: Vec<RoomOffer>, colour: Colour, area: Rect) -> Option<Widget<'a, Choice>> {
    let height = (area.size.x * HEIGHT_FRACTION).min(TALLEST);
    let doors: Vec<_> = rooms.into_iter().map(|room| door(room, colour, height).flex(1.0)).collect();
    (!doors.is_empty()).then(|| row().gap(TIGHT).children(doors))
}

fn door<'a>(room: RoomOffer, colour: Colour, height: f32) -> Widget<'a, Choice> {
    let RoomOffer { access, stars: earned, offer } = room;
    let ink = match access {
        Access::Locked => Ink::Soft,
        Access::Open => Ink::Accent,
        Access::Won => Ink::Normal,
    };
    let name = paragraph(&offer.label, CAPTION).ink(ink).centred();
    let drawing = picture(move |canvas, rect| draw_door(canvas, rect, access, colour)).height(height);
    let stars = (earned > 0).then(|| row().centre_along().child(stars::row(earned, STARS_HEIGHT)));
    let card = pressable_card(offer).padding(TIGHT).gap(TIGHT / 2.0).child(drawing).child(name).children(stars);
    if access == Access::Open { card.main() } else { card }
}

fn draw_door(canvas: &mut Canvas, rect: Rect, access: Access, colour: Colour) {
    let theme = canvas.theme;
    let (symbol, ground, ink) = match access {
        Access::Locked => (Icon::Lock, theme.well, theme.soft_ink),
        Access::Open => (Icon::Search, theme.accent, theme.card),
        Access::Won => (Icon::Tick, theme.success, theme.card),
    };
    let name = if access == Access::Locked { "menus/door-shut" } else { "menus/door-open" };
    canvas.art(name, rect, &line_art_palette((access == Access::Won).then_some(colour)));
    let sign = rect.at(0.5, 1.0) + vec2(rect.size.y / 2.0, -SIGN_RADIUS);
    canvas.add(Primitive::circle(sign, SIGN_RADIUS, NIGHT));
    canvas.add(Primitive::circle(sign, SIGN_RADIUS - SIGN_RIM, ground));
    canvas.icon(symbol, sign, SIGN_ICON, ink);
}
