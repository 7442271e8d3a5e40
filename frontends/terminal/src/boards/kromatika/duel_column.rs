//! Draws the column beside a duel's cards: the two fighters, and under them the journal.

use std::collections::VecDeque;

use huebox_client::games::kromatika::{JournalLine, Mood, names, of_side};
use huebox_core::Hue;
use huebox_core::games::kromatika::duel::{Card, FULL_HP, Side, View};
use huebox_text::text;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Widget, Wrap};

use super::cards::spell_glyph;
use crate::paint::{self, ACCENT, SOFT, cut_top};

/// A fighter has a row each for the name, the HP's bar, and the face with the enchantments.
const FIGHTER_ROWS: u16 = 3;
/// This many of the journal's newest lines stand out, which is about what one turn adds.
const FRESH_LINES: usize = 3;

pub(super) fn draw_column(
    buffer: &mut Buffer,
    mut rect: Rect,
    duel: &View,
    turn: Option<Side>,
    journal: &VecDeque<JournalLine>,
) {
    for side in [Side::Boss, Side::Player] {
        draw_fighter(buffer, cut_top(&mut rect, FIGHTER_ROWS), duel, side);
    }
    let whose_turn = turn.map(|side| names::turn(duel, side)).unwrap_or_default();
    whose_turn.fg(ACCENT).bold().render(cut_top(&mut rect, 1), buffer);
    draw_journal(buffer, rect, journal);
}

fn draw_fighter(buffer: &mut Buffer, mut rect: Rect, duel: &View, side: Side) {
    let colour = match side {
        Side::Player => paint::colour(Hue::Pink),
        Side::Boss => paint::colour(duel.boss),
    };
    let hp = *of_side(&duel.hp, side);
    let pairs = text!("kromatika-pairs", count = *of_side(&duel.matches, side));

    let name_row = cut_top(&mut rect, 1);
    names::fighter(duel, side).fg(colour).bold().render(name_row, buffer);
    let standing = Line::from(vec![format!("{pairs} ").fg(SOFT), huebox_text::number(hp).bold()]);
    standing.right_aligned().render(name_row, buffer);

    let bar_row = cut_top(&mut rect, 1);
    paint::bar(f32::from(hp) / f32::from(FULL_HP), bar_row.width, colour).render(bar_row, buffer);

    let mut enchantments = Line::from(face_of(Mood::at_rest(duel, side)).fg(colour));
    for enchantment in of_side(&duel.enchantments, side) {
        let name = names::card_in_short(Card::Spell(enchantment.spell));
        enchantments.push_span(spell_glyph(enchantment.spell));
        enchantments.push_span(format!(" {} ", name.to_lowercase()).fg(SOFT));
    }
    enchantments.render(rect, buffer);
}

fn face_of(mood: Mood) -> &'static str {
    match mood {
        Mood::Calm => "(o_o) ",
        Mood::Hurt => "(>_<) ",
        Mood::Winning => "(^o^) ",
        Mood::Beaten => "(x_x) ",
    }
}

/// Draws the journal, scrolled to its end.
fn draw_journal(buffer: &mut Buffer, rect: Rect, journal: &VecDeque<JournalLine>) {
    let first_fresh = journal.len().saturating_sub(FRESH_LINES);
    let mut lines = Vec::new();
    for (index, entry) in journal.iter().enumerate() {
        let line = Line::from(entry.text.as_str());
        lines.push(if index < first_fresh { line.fg(SOFT) } else { line });
    }
    let paragraph = Paragraph::new(lines).wrap(Wrap { trim: true });
    let hidden_rows = (paragraph.line_count(rect.width) as u16).saturating_sub(rect.height);
    paragraph.scroll((hidden_rows, 0)).render(rect, buffer);
}
