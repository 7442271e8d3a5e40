//! The panel of one place on the map: its boss, its rooms, the colour to take into its duel, and the way into that.

use huebox_client::games::kromatika::{Choice, ColourOffer, Mood, PlacePanel};
use huebox_core::games::kromatika::Boss;
use huebox_ui::canvas::{Canvas, Primitive};
use huebox_ui::geometry::Rect;
use huebox_ui::icons::Icon;
use huebox_ui::theme::{BODY, CAPTION, GAP, HEADING, LABEL, PAD, TIGHT, TOUCH_TARGET, Tint};
use huebox_ui::widgets::{
    ButtonStyle, Ink, Widget, button, column, heading, icon, paragraph, picture, region, row, scrolling,
};

use super::doors::doors;
use super::islands::{SHEET_CORNER, sheet};
use crate::boards::kromatika::colours::{PAPER, boss_colour};
use crate::boards::kromatika::pictures::{art_name, draw_portrait};
use crate::boards::kromatika::raised_card::raised_card;

const WIDTH: f32 = 520.0;
/// How much the paper that is laid over the map hides it.
const VEIL_OPACITY: f32 = 0.72;

/// The portrait is this fraction of the board's width, up to a width.
const PORTRAIT_FRACTION: f32 = 0.28;
const WIDEST_PORTRAIT: f32 = 144.0;
const PORTRAIT_ASPECT: f32 = 0.85;
const WORDS_GAP: f32 = 4.0;

const SWATCH_MARGIN: f32 = 2.0;
const SWATCH_GEM_RADIUS: f32 = 11.0;
const SWATCH_ICON_SIDE: f32 = 20.0;
const PICKED_OUTLINE: f32 = 2.5;

pub(crate) fn place_panel<'a>(place: PlacePanel, area: Rect) -> Widget<'a, Choice> {
    let PlacePanel { boss, title, boss_name, greeting, rooms, colours, challenge, close } = place;
    let words = column()
        .gap(WORDS_GAP)
        .child(heading(&title, HEADING))
        .child(paragraph(boss_name, LABEL).ink(Ink::Accent))
        .child(paragraph(greeting, BODY).ink(Ink::Soft));
    let introduction = row().gap(PAD).child(portrait(boss, area)).child(words.flex(1.0));
    let body = scrolling("kromatika-place-body")
        .padding_xy(PAD, TIGHT)
        .gap(TIGHT)
        .child(introduction)
        .children(doors(rooms, boss_colour(boss), area))
        .children(colour_picker(colours));

    let challenge_style =
        if challenge.is_enabled { ButtonStyle::Main(Icon::Play) } else { ButtonStyle::Plain(Icon::Lock) };
    let buttons = row()
        .padding_xy(PAD, TIGHT)
        .gap(GAP)
        .child(button(close, ButtonStyle::Plain(Icon::Back)).flex(1.0))
        .child(button(challenge, challenge_style).flex(1.0));

    let panel = raised_card("kromatika-place", title).width_up_to(WIDTH).shrink_to(0.0).padding_xy(0.0, TIGHT);
    column().in_front().painted(draw_veil).centre_along().child(panel.child(body).child(buttons))
}

fn draw_veil(canvas: &mut Canvas, area: Rect) {
    // It reaches a little past the map, so that no bright edge is left.
    let veil = sheet(area).inset(-1.0);
    canvas.add(Primitive::rect(veil, SHEET_CORNER, PAPER.fade(VEIL_OPACITY)));
}

fn portrait<'a>(boss: Boss, area: Rect) -> Widget<'a, Choice> {
    let width = (area.size.x * PORTRAIT_FRACTION).min(WIDEST_PORTRAIT);
    let face = picture(move |canvas, rect| {
        draw_portrait(canvas, art_name(boss), Mood::Calm, rect, boss_colour(boss));
    });
    face.width(width).height(width / PORTRAIT_ASPECT)
}

/// Returns a swatch for each colour, under a sentence about the picked one. With no colours there is no picker.
fn colour_picker<'a>(colours: Vec<ColourOffer>) -> Option<Widget<'a, Choice>> {
    let picked = colours.iter().find(|colour| colour.is_picked)?;
    let about = paragraph(&picked.about, CAPTION).ink(Ink::Soft).centred();
    let swatches = row().centre_along().children(colours.into_iter().map(swatch));
    Some(column().gap(WORDS_GAP).space_above(WORDS_GAP).child(about).child(swatches))
}

fn swatch<'a>(colour: ColourOffer) -> Widget<'a, Choice> {
    let ColourOffer { colour, is_picked, offer, .. } = colour;
    let mark = match colour {
        Some(hue) => picture(move |canvas, rect| canvas.gem(hue, rect.centre(), SWATCH_GEM_RADIUS)),
        None => icon(Icon::Minus, SWATCH_ICON_SIDE, Ink::Soft),
    };
    let well = column().grow().centre_along().centre_across().child(mark).painted(move |canvas, rect| {
        let radius = rect.size.x / 2.0 - SWATCH_MARGIN;
        canvas.add(Primitive::circle(rect.centre(), radius, canvas.theme.well));
        if is_picked {
            canvas.add(Primitive::circle(rect.centre(), radius, canvas.theme.ink).outline(PICKED_OUTLINE));
        }
    });
    // In the narrowest window the swatches give up a little width, so that all of them stay in sight.
    region(offer).picked(is_picked).flex(1.0).max_width(TOUCH_TARGET).height(TOUCH_TARGET).child(well)
}
