//! The book of spells: a card for each spell, which says what it does for each side.

use huebox_client::games::kromatika::{Book, BookEntry, Choice};
use huebox_ui::canvas::Primitive;
use huebox_ui::geometry::Rect;
use huebox_ui::icons::Icon;
use huebox_ui::theme::{self, BUTTON_CORNER, CAPTION, GAP, HEADING, LABEL, PAD, TIGHT, Tint};
use huebox_ui::widgets::{ButtonStyle, Ink, Widget, button, column, grid, heading, label, paragraph, row, scrolling};

use super::spell_icon::spell_icon;
use crate::boards::kromatika::raised_card::raised_card;

const WIDTH: f32 = 860.0;
/// On a narrower board there are two cards in a row, and not four.
const LEAST_ROOMY_WIDTH: f32 = 640.0;
const ROOMY_COLUMNS: usize = 4;
const NARROW_COLUMNS: usize = 2;
const ROOMY_ICON_SIDE: f32 = 76.0;
const NARROW_ICON_SIDE: f32 = 48.0;
const CLOSE_WIDTH: f32 = 160.0;
/// A card has this much of its spell's colour at its top, and fades to less at its foot.
const TOP_TINT: f32 = 0.3;
const FOOT_TINT: f32 = 0.06;
const CARD_EDGE: f32 = 2.0;
/// How much the paper that is laid over the duel hides it.
const VEIL_OPACITY: f32 = 0.96;

pub(crate) fn book_panel<'a>(book: Book, area: Rect) -> Widget<'a, Choice> {
    let is_roomy = area.size.x > LEAST_ROOMY_WIDTH;
    let (columns, icon_side) =
        if is_roomy { (ROOMY_COLUMNS, ROOMY_ICON_SIDE) } else { (NARROW_COLUMNS, NARROW_ICON_SIDE) };
    let cards = book.entries.iter().map(|entry| spell_card(entry, &book, icon_side)).collect();
    let body = scrolling("kromatika-book-body")
        .padding_xy(GAP, CARD_EDGE)
        .child(grid(cards, columns, TIGHT))
        .child(paragraph(book.note, CAPTION).ink(Ink::Soft).centred().space_above(TIGHT));
    let panel = raised_card("kromatika-book-panel", book.title.clone())
        .width_up_to(WIDTH)
        .shrink_to(0.0)
        .padding_xy(0.0, GAP)
        .gap(TIGHT)
        .child(heading(book.title, HEADING).centred())
        .child(body)
        .child(button(book.close, ButtonStyle::Main(Icon::Tick)).width_up_to(CLOSE_WIDTH));
    let veil = column().in_front().painted(|canvas, rect| {
        canvas.add(Primitive::rect(rect, PAD, canvas.theme.paper.fade(VEIL_OPACITY)));
    });
    veil.centre_along().child(panel)
}

fn spell_card<'a>(entry: &BookEntry, book: &Book, icon_side: f32) -> Widget<'a, Choice> {
    let colour = theme::hue(entry.spell.hue());
    let effect = |side: &str, words: &str| {
        column().child(label(side, CAPTION).ink(Ink::Accent).centred()).child(paragraph(words, CAPTION).centred())
    };
    column()
        .padding(TIGHT)
        .gap(TIGHT / 2.0)
        .child(row().centre_along().child(spell_icon(entry.spell, icon_side)))
        .child(label(&entry.name, LABEL).centred())
        .child(effect(&book.players_heading, &entry.players_effect))
        .child(effect(&book.bosses_heading, &entry.bosses_effect))
        .painted(move |canvas, rect| {
            let ground = canvas.theme.card;
            let face = Primitive::rect(rect, BUTTON_CORNER, ground.mix(colour, TOP_TINT));
            canvas.add(face.down_to(ground.mix(colour, FOOT_TINT)));
            canvas.add(Primitive::rect(rect, BUTTON_CORNER, colour).outline(CARD_EDGE));
        })
}
