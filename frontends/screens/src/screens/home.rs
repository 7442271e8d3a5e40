//! Home: a card for each game, in as many rows as they need, and today's puzzles.

use glam::Vec2;
use huebox_client::games;
use huebox_client::menus::Offer;
use huebox_client::menus::home::{self, GameCard, Message};
use huebox_core::{Hue, Millis};
use huebox_text::{catalogue, text};
use huebox_ui::canvas::{Canvas, Primitive};
use huebox_ui::geometry::Rect;
use huebox_ui::icons::Icon;
use huebox_ui::motion::overshoot;
use huebox_ui::theme::{
    self, BODY, BUTTON_HEIGHT, CAPTION, CARD_CORNER, Font, GAP, HEADING, HERO, ROOMY, TIGHT, TITLE, TOUCH_TARGET, Tint,
};
use huebox_ui::widgets::{
    ButtonStyle, Ink, Widget, button, column, grid, heading, label, paragraph, picture, pressable_card, row, spacer,
};

use super::emblem::emblem;
use super::inputs::Inputs;
use super::{page, today};

const CARD_PADDING: f32 = 10.0;
const CARD_GAP: f32 = 18.0;
/// A tall card has its picture over its words, and a flat one has it beside them.
const NARROWEST_TALL_CARD: f32 = 160.0;
const WIDEST_TALL_CARD: f32 = 270.0;
/// The height of all of a wide home but its pictures, which take the rest up to their own limit.
const HEIGHT_BESIDE_PICTURES: f32 = 480.0;
const TALLEST_PICTURE: f32 = 202.0;
/// The height of all of an upright home but its cards.
const HEIGHT_BESIDE_CARDS: f32 = 226.0;
/// The height of the name and the links of a wide home, with the gaps that part them from its rows of flat cards.
const HEIGHT_BESIDE_FLAT_ROWS: f32 = 230.0;
const NARROWEST_FLAT_CARD: f32 = 360.0;
const SMALLEST_FLAT_PICTURE: f32 = 50.0;
const LARGEST_FLAT_PICTURE: f32 = 108.0;
const FLAT_PADDING: f32 = 6.0;
/// A flat card has this much of its game's colour at its top and at its foot.
const FLAT_TINTS: [f32; 2] = [0.2, 0.38];
const FLAT_EDGE: f32 = 2.0;
/// The title of a flat card shares its row with two buttons.
const FLAT_TITLE: Font = Font { size: 18.0, ..HEADING };
const FOOT_WIDTH: f32 = 980.0;
const LINKS_WIDTH: f32 = 350.0;
const GEM_RADIUS: f32 = 10.5;
const GEM_PITCH: f32 = 32.0;
/// Each gem under the name pops up this long after the one before.
const GEM_DELAY_MS: u64 = 25;
const GEM_POP_MS: u64 = 250;
const LOGO_SIDE: f32 = 38.0;
const LOGO_GEM_RADIUS: f32 = 8.0;

pub(super) fn view(inputs: Inputs<'_>) -> Widget<'_, Message> {
    if inputs.is_wide() { wide(inputs) } else { upright(inputs) }
}

fn wide(inputs: Inputs<'_>) -> Widget<'_, Message> {
    let cards = home::game_cards(inputs.client);
    let room = inputs.window.size - 2.0 * ROOMY;
    let page_width = cards.len() as f32 * (WIDEST_TALL_CARD + CARD_GAP);
    // A second row of tall cards would push the links out of the window.
    let fits_one_row = columns_for(cards.len(), room.x, NARROWEST_TALL_CARD) == cards.len();
    let cards = if fits_one_row { row_of_tall_cards(inputs, cards) } else { rows_of_flat_cards(room, cards) };
    let since = inputs.client.screen_since();
    let brand = column()
        .child(heading(text!("app-name"), HERO).centred().announced())
        .child(picture(move |canvas, rect| paint_gems(canvas, rect, since)).height(GEM_PITCH));
    let foot = row().gap(CARD_GAP).child(today::strip(inputs).flex(1.0)).child(links(inputs).width(LINKS_WIDTH));
    let content = column().gap(CARD_GAP).child(brand).child(cards).child(foot.width_up_to(FOOT_WIDTH));

    let corner = row().padding(ROOMY).children(rejoin_button(inputs)).child(spacer()).child(sound_and_settings(inputs));
    column().child(page::page(inputs, page_width, page::FIT_CONTENT, content).covering_parent()).child(corner)
}

fn row_of_tall_cards<'a>(inputs: Inputs<'_>, cards: Vec<GameCard>) -> Widget<'a, Message> {
    let columns = cards.len();
    let picture_height = (inputs.window.size.y - HEIGHT_BESIDE_PICTURES).min(TALLEST_PICTURE);
    grid(cards.into_iter().map(|card| tall_card(card, picture_height)).collect(), columns, CARD_GAP)
}

fn rows_of_flat_cards<'a>(room: Vec2, cards: Vec<GameCard>) -> Widget<'a, Message> {
    let columns = columns_for(cards.len(), room.x, NARROWEST_FLAT_CARD);
    let row_pitch = (room.y - HEIGHT_BESIDE_FLAT_ROWS) / cards.len().div_ceil(columns) as f32;
    let picture_side = flat_picture_side(row_pitch - CARD_GAP);
    grid(cards.into_iter().map(|card| flat_card(card, picture_side)).collect(), columns, CARD_GAP)
}

fn flat_picture_side(card_height: f32) -> f32 {
    (card_height - 2.0 * CARD_PADDING).clamp(SMALLEST_FLAT_PICTURE, LARGEST_FLAT_PICTURE)
}

fn upright(inputs: Inputs<'_>) -> Widget<'_, Message> {
    let cards = home::game_cards(inputs.client);
    let rejoin_height = if home::rejoin(inputs.client).is_some() { BUTTON_HEIGHT + GAP } else { 0.0 };
    let card_pitch = (inputs.window.size.y - HEIGHT_BESIDE_CARDS - rejoin_height) / cards.len() as f32;
    let picture_side = flat_picture_side(card_pitch - GAP);
    let brand = row()
        .gap(TIGHT)
        .centre_across()
        .child(picture(paint_logo).square(LOGO_SIDE))
        .child(heading(text!("app-name"), TITLE).announced())
        .child(spacer())
        .child(sound_and_settings(inputs).width(2.0 * TOUCH_TARGET + GAP));
    let content = column().gap(GAP).child(brand).children(rejoin_button(inputs)).child(today::strip(inputs));
    let content = content.children(cards.into_iter().map(|card| flat_card(card, picture_side)));
    let links = links(inputs);
    let cards_fit = card_pitch >= SMALLEST_FLAT_PICTURE + 2.0 * CARD_PADDING + GAP;
    if cards_fit {
        return page::page(inputs, page::NARROW, page::FIT_CONTENT, content.child(links));
    }
    // The cards scroll, and the links stay in sight under them.
    let foot = column().padding_xy(page::margin(inputs), TIGHT).child(links.width_up_to(page::NARROW));
    column().child(page::page(inputs, page::NARROW, page::FIT_CONTENT, content).flex(1.0)).child(foot)
}

/// Returns how many cards stand in a row: all if they fit, and otherwise as many as makes the rows most even.
fn columns_for(cards: usize, width: f32, narrowest_card: f32) -> usize {
    let most = ((width + CARD_GAP) / (narrowest_card + CARD_GAP)) as usize;
    let rows = cards.div_ceil(most.max(1));
    cards.div_ceil(rows.max(1))
}

fn tall_card<'a>(card: GameCard, picture_height: f32) -> Widget<'a, Message> {
    let words = column()
        .grow()
        .padding_xy(TIGHT / 2.0, 0.0)
        .gap(TIGHT)
        .child(label(&card.title, HEADING).centred())
        .child(paragraph(catalogue::game_blurb(card.game), BODY).ink(Ink::Soft).centred())
        .child(spacer())
        .child(paragraph(card.note.clone().unwrap_or_default(), CAPTION).ink(Ink::Accent).centred());
    let style = if card.is_likeliest { ButtonStyle::Main } else { ButtonStyle::Plain };
    let start = start_button(&card, style(Icon::Play));
    // A button that continues names its mode, and needs the whole width for that.
    let foot = match card.modes {
        Some(modes) if card.resume.is_some() => {
            let name = modes.label.clone();
            let modes = button(Offer { label: text!("modes"), ..modes }, ButtonStyle::Text).named(name);
            column().child(start).child(modes.height(TOUCH_TARGET))
        }
        modes => row().gap(TIGHT).centre_across().child(start.flex(1.0)).children(modes.map(modes_button)),
    };
    let card_surface = pressable_card(card.open).padding(CARD_PADDING).gap(GAP);
    card_surface.child(emblem(card.game).height(picture_height)).child(words).child(foot)
}

fn flat_card<'a>(card: GameCard, picture_side: f32) -> Widget<'a, Message> {
    let start = start_button(&card, ButtonStyle::RoundMain(Icon::Play));
    let colour = theme::hue(games::profile(card.game).hue());
    // The round button has no words, so the card says what it continues.
    let note = card.resume.map(|resume| resume.label).or(card.note);
    let has_room_for_blurb = note.is_none() || (card.modes.is_none() && picture_side >= LARGEST_FLAT_PICTURE - ROOMY);
    let blurb = has_room_for_blurb.then(|| paragraph(catalogue::game_blurb(card.game), CAPTION));
    let words = column()
        .flex(1.0)
        .child(label(&card.title, FLAT_TITLE))
        .children(blurb)
        .children(note.map(|note| paragraph(note, CAPTION)));
    let content = row()
        .gap(TIGHT)
        .centre_across()
        .padding(FLAT_PADDING)
        .child(emblem(card.game).square(picture_side + 2.0 * (CARD_PADDING - FLAT_PADDING)))
        .child(words)
        .children(card.modes.map(modes_button))
        .child(start)
        .painted(move |canvas, rect| {
            let [top, foot] = FLAT_TINTS.map(|tint| canvas.theme.card.mix(colour, tint));
            canvas.add(Primitive::rect(rect, CARD_CORNER, top).down_to(foot));
            canvas.add(Primitive::rect(rect, CARD_CORNER, colour).outline(FLAT_EDGE));
        });
    pressable_card(card.open).child(content.grow())
}

/// Makes the button that continues an unfinished play, or else the one that plays the journey's next level.
fn start_button<'a>(card: &GameCard, style: ButtonStyle) -> Widget<'a, Message> {
    let offer = card.resume.clone().unwrap_or_else(|| card.play.clone());
    let name = text!("continue-game", game = &card.title, label = &offer.label);
    button(offer, style).named(name)
}

fn rejoin_button(inputs: Inputs<'_>) -> Option<Widget<'_, Message>> {
    home::rejoin(inputs.client).map(|offer| button(offer, ButtonStyle::Main(Icon::Flag)))
}

fn modes_button<'a>(modes: Offer<Message>) -> Widget<'a, Message> {
    button(modes, ButtonStyle::Round(Icon::Grid))
}

fn links(inputs: Inputs<'_>) -> Widget<'_, Message> {
    let mut buttons = Vec::new();
    for link in home::links() {
        let icon = match link.message {
            Message::Badges => Icon::Rosette,
            Message::Scores => Icon::Trophy,
            Message::Code => Icon::Copy,
            _ if inputs.client.connection().is_some() => Icon::Tick,
            _ => Icon::Globe,
        };
        buttons.push(button(link, ButtonStyle::Tab(icon)));
    }
    page::equal_row(buttons).gap(TIGHT)
}

fn sound_and_settings(inputs: Inputs<'_>) -> Widget<'_, Message> {
    page::sound_and_settings(inputs.client.settings(), Message::ToggleSound, Message::Settings)
}

/// Paints each hue's gem, in a row that pops up from left to right.
fn paint_gems(canvas: &mut Canvas, rect: Rect, since: Millis) {
    let places = rect.at_most(Hue::ALL.len() as f32 * GEM_PITCH, GEM_PITCH).split(Hue::ALL.len(), 1, 0.0);
    let mut pops_at = since;
    for (hue, place) in Hue::ALL.into_iter().zip(places) {
        let grown = overshoot(canvas.progress(pops_at, GEM_POP_MS));
        canvas.gem(hue, place.centre(), GEM_RADIUS * grown);
        pops_at += Millis(GEM_DELAY_MS);
    }
}

/// Paints four gems in a square.
fn paint_logo(canvas: &mut Canvas, rect: Rect) {
    let quarters = Rect::square(rect.centre(), LOGO_SIDE).split(2, 2, 0.0);
    for (hue, quarter) in [Hue::Red, Hue::Yellow, Hue::Green, Hue::Blue].into_iter().zip(quarters) {
        canvas.gem(hue, quarter.centre(), LOGO_GEM_RADIUS);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cards_that_do_not_fit_one_row_make_even_rows() {
        let room_for_five = 912.0;
        assert_eq!(
            [1, 5, 6, 9, 11].map(|cards| columns_for(cards, room_for_five, NARROWEST_TALL_CARD)),
            [1, 5, 3, 5, 4]
        );
    }
}
