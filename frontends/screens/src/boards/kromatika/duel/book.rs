//! The book of spells: a table with a row for each spell, and a column for each side.

use huebox_client::games::kromatika::{Book, BookEntry, Choice};
use huebox_ui::canvas::Canvas;
use huebox_ui::geometry::Rect;
use huebox_ui::icons::Icon;
use huebox_ui::theme::{BODY, CAPTION, GAP, LABEL, TIGHT};
use huebox_ui::widgets::{ButtonStyle, Ink, Widget, button, column, empty, label, paragraph, row, scrolling};

use super::spell_icon::{named_spell_icon, spell_icon};
use crate::boards::kromatika::raised_card::raised_card;

const WIDTH: f32 = 680.0;
/// On a narrower board the spells' names are left out, and the words are smaller.
const LEAST_ROOMY_WIDTH: f32 = 524.0;
const CLOSE_WIDTH: f32 = 160.0;
const DIVIDER_OPACITY: f32 = 1.0;

const ROOMY_ICON_SIDE: f32 = 44.0;
const ROOMY_SPELL_WIDTH: f32 = 190.0;
const NARROW_ICON_SIDE: f32 = 34.0;
const NARROW_ROW_PADDING: f32 = 4.0;

pub(crate) fn book_panel<'a>(book: Book, area: Rect) -> Widget<'a, Choice> {
    let is_roomy = area.size.x > LEAST_ROOMY_WIDTH;
    let spell_width = if is_roomy { ROOMY_SPELL_WIDTH } else { NARROW_ICON_SIDE };
    let entry_row = if is_roomy { roomy_row } else { narrow_row };

    let headings = table_row(
        empty().width(spell_width),
        label(book.players_heading, LABEL).ink(Ink::Accent),
        label(book.bosses_heading, LABEL).ink(Ink::Accent),
    );
    let body = scrolling("kromatika-book-body")
        .padding_xy(GAP, 0.0)
        .children(book.entries.into_iter().map(entry_row))
        .child(paragraph(book.note, CAPTION).ink(Ink::Soft).centred().space_above(TIGHT));
    let panel = raised_card("kromatika-book-panel", book.title)
        .width_up_to(WIDTH)
        .shrink_to(0.0)
        .padding_xy(0.0, GAP)
        .gap(TIGHT)
        .child(headings.padding_xy(GAP, 0.0))
        .child(body)
        .child(button(book.close, ButtonStyle::Main(Icon::Tick)).width_up_to(CLOSE_WIDTH));
    column().centre_along().child(panel)
}

fn roomy_row<'a>(entry: BookEntry) -> Widget<'a, Choice> {
    let icon = spell_icon(entry.spell, ROOMY_ICON_SIDE);
    let spell = row().width(ROOMY_SPELL_WIDTH).gap(TIGHT).centre_across().child(icon).child(label(entry.name, LABEL));
    table_row(spell, paragraph(entry.players_effect, BODY), paragraph(entry.bosses_effect, BODY))
        .padding_xy(0.0, TIGHT)
        .painted(draw_divider)
}

fn narrow_row<'a>(entry: BookEntry) -> Widget<'a, Choice> {
    let spell = named_spell_icon(entry.spell, NARROW_ICON_SIDE);
    table_row(spell, paragraph(entry.players_effect, CAPTION), paragraph(entry.bosses_effect, CAPTION))
        .padding_xy(0.0, NARROW_ROW_PADDING)
        .painted(draw_divider)
}

fn table_row<'a>(
    spell: Widget<'a, Choice>,
    players: Widget<'a, Choice>,
    bosses: Widget<'a, Choice>,
) -> Widget<'a, Choice> {
    row().gap(TIGHT).centre_across().child(spell).child(players.flex(1.0)).child(bosses.flex(1.0))
}

fn draw_divider(canvas: &mut Canvas, rect: Rect) {
    canvas.divider(rect, DIVIDER_OPACITY);
}
