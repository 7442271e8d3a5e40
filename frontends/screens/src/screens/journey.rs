//! A journey: the map of one chapter, and the card of the level that is picked.

use glam::Vec2;
use huebox_client::JourneyState;
use huebox_client::menus::Offer;
use huebox_client::menus::journey::{self, Card, Message};
use huebox_core::Setup;
use huebox_text::{catalogue, text};
use huebox_ui::canvas::{Canvas, Primitive};
use huebox_ui::geometry::Rect;
use huebox_ui::icons::Icon;
use huebox_ui::theme::{BODY, CAPTION, GAP, HEADING, LABEL, PAD, ROOMY, TIGHT, TOUCH_TARGET, Tint};
use huebox_ui::widgets::{
    ButtonStyle, Ink, Widget, button, card, column, heading, label, paragraph, picture, responsive, row,
};

use super::inputs::Inputs;
use super::{chapter_map, page};
use crate::boards;
use crate::stars;

const WIDEST: f32 = 1300.0;
const TALLEST: f32 = 1000.0;
const CARD_WIDTH: f32 = 340.0;
const MODES_WIDTH: f32 = 130.0;
const TALLEST_CARD: f32 = 560.0;
const UPRIGHT_PREVIEW: f32 = 84.0;
const TERM_STARS: f32 = 17.0;
const VEIL_OPACITY: f32 = 0.55;
/// An upright window lower than this has no room for what the stars take, which the level's banner also says.
const LEAST_HEIGHT_FOR_TERMS: f32 = 700.0;

pub(super) fn view(inputs: Inputs<'_>, state: JourneyState) -> Widget<'_, Message> {
    let level_card = journey::card(inputs.client, &state);
    let content = if inputs.is_wide() {
        let side = column().width(CARD_WIDTH).centre_along().children(level_card.map(tall_card));
        let body = row().flex(1.0).gap(ROOMY).child(chapter(inputs, state).flex(1.0)).child(side);
        column().gap(TIGHT).child(header(inputs, state)).child(body).width_up_to(WIDEST)
    } else {
        let content = column().gap(TIGHT).child(header(inputs, state)).child(chapter(inputs, state).flex(1.0));
        content.children(level_card.map(|card| flat_card(inputs, card)))
    };
    let margin = if inputs.is_wide() { ROOMY } else { GAP };
    let height = inputs.window.size.y - 2.0 * margin;
    // The map is a picture of the same place as the backdrop, which must give way to it.
    let veil = |canvas: &mut Canvas, rect: Rect| {
        canvas.add(Primitive::rect(rect.inset(-ROOMY), 0.0, canvas.theme.paper.fade(VEIL_OPACITY)));
    };
    column().painted(veil).padding(margin).centre_along().child(content.height(if inputs.is_wide() {
        height.min(TALLEST)
    } else {
        height
    }))
}

fn header<'a>(inputs: Inputs<'_>, state: JourneyState) -> Widget<'a, Message> {
    let modes = Offer::new("modes", Message::Modes);
    let modes = if inputs.is_wide() {
        button(modes, ButtonStyle::Plain(Icon::Grid)).width(MODES_WIDTH)
    } else {
        button(modes, ButtonStyle::Round(Icon::Grid))
    };
    let title = catalogue::game_title(state.game);
    page::header(inputs, Message::Back, title, journey::stars_line(inputs.client, state.game))
        .child(button(Offer::new("help", Message::Help), ButtonStyle::Round(Icon::Help)))
        .child(modes)
}

/// Makes the chapter's title between the buttons that turn to its neighbours, over its map.
fn chapter(inputs: Inputs<'_>, state: JourneyState) -> Widget<'_, Message> {
    let chapter = journey::chapter(inputs.client, &state);
    let titles = card()
        .flex(1.0)
        .padding_xy(TIGHT, TIGHT / 4.0)
        .child(label(text!("chapter-number", chapter = chapter.number), CAPTION).ink(Ink::Soft).centred())
        .child(heading(chapter.title, if inputs.is_wide() { HEADING } else { LABEL }).centred().announced());
    let turning = row()
        .height(TOUCH_TARGET + TIGHT)
        .width_up_to(CARD_WIDTH)
        .gap(TIGHT)
        .centre_across()
        .child(button(chapter.previous, ButtonStyle::Round(Icon::Back)))
        .child(titles)
        .child(button(chapter.next, ButtonStyle::Round(Icon::Next)));
    let since = inputs.client.screen_since();
    let map = move |room: Rect| {
        column().child(chapter_map::view(state.game, chapter.number, chapter.stops, room.fit(1.0), since))
    };
    column().child(turning).child(responsive(map).flex(1.0))
}

fn tall_card<'a>(level: Card) -> Widget<'a, Message> {
    let titles = column()
        .child(label(&level.caption, CAPTION).ink(Ink::Accent).centred())
        .child(heading(&level.title, HEADING).centred());
    card()
        .flex(1.0)
        .max_height(TALLEST_CARD)
        .padding(PAD)
        .gap(GAP)
        .child(titles)
        .child(preview(level.setup).flex(1.0))
        .child(paragraph(level.goal, BODY).id("level-goal").centred())
        .child(star_terms(level.star_terms, level.stars))
        .children(level.note.map(|note| paragraph(note, CAPTION).ink(Ink::Soft).centred()))
        .child(button(level.play, ButtonStyle::Main(Icon::Play)).min_height(page::LARGE_BUTTON))
}

fn flat_card<'a>(inputs: Inputs<'a>, level: Card) -> Widget<'a, Message> {
    let title = text!("level-caption-with-title", caption = &level.caption, title = &level.title);
    let words = column()
        .flex(1.0)
        .child(heading(title, LABEL).on_several_lines())
        .child(paragraph(level.goal, CAPTION).id("level-goal"))
        .children(level.note.map(|note| paragraph(note, CAPTION).ink(Ink::Soft)));
    let has_room_for_terms = inputs.window.size.y >= LEAST_HEIGHT_FOR_TERMS;
    card()
        .width_up_to(page::NARROW)
        .padding(GAP)
        .gap(TIGHT)
        .child(row().gap(GAP).centre_across().child(preview(level.setup).square(UPRIGHT_PREVIEW)).child(words))
        .children(has_room_for_terms.then(|| star_terms(level.star_terms, level.stars)))
        .child(button(level.play, ButtonStyle::Main(Icon::Play)))
}

/// Makes a column for each star, with what it takes. The terms that have been met have their stars filled.
fn star_terms<'a>(terms: [String; 3], earned: u8) -> Widget<'a, Message> {
    let mut columns = row();
    for (count, words) in (1_u8..).zip(terms) {
        let stars = picture(move |canvas, rect| {
            let row = Rect::around(rect.centre(), Vec2::new(f32::from(count), 1.0) * TERM_STARS);
            for place in row.split(count.into(), 1, 0.0) {
                stars::paint_star(canvas, place.centre(), TERM_STARS / 2.0, count <= earned);
            }
        });
        let words = label(words, CAPTION).ink(Ink::Soft).centred();
        columns = columns.child(column().flex(1.0).child(stars.height(TERM_STARS + TIGHT / 2.0)).child(words));
    }
    columns
}

fn preview<'a>(setup: Setup) -> Widget<'a, Message> {
    picture(move |canvas, rect| boards::paint_preview(canvas, rect, boards::look(setup.game()), &setup))
}
