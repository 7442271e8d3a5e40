//! A room's list, under its picture. What has been found is struck out where it stands.

use huebox_client::games::kromatika::{ListItem, list_items};
use huebox_core::games::kromatika::room::{Clue, View};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Wrap};

use crate::paint;

/// The sign of a thing that lies behind something.
pub(super) const COVERED_SIGN: &str = "▤";
/// The signs of a trio with none, one and two found.
const PARTLY_FOUND_SIGNS: [&str; 3] = ["□", "⅓", "⅔"];

pub(super) fn paragraph(room: &View) -> Paragraph<'static> {
    let mut list = Line::default();
    for item in list_items(room) {
        if !list.spans.is_empty() {
            list.push_span("  ");
        }
        let span = Span::raw(unbroken(&padded_words(&item)));
        list.push_span(if item.entry.is_done() {
            span.fg(paint::colour(room.land.hue())).crossed_out()
        } else if item.entry.clue == Clue::Riddle {
            span.italic()
        } else {
            span.bold()
        });
    }
    Paragraph::new(list).centered().wrap(Wrap { trim: true })
}

/// Returns an item's sign and words, which are as wide after it is found as before. Not every terminal can strike words
/// out, so the sign then becomes a tick.
fn padded_words(item: &ListItem) -> String {
    let sign = if item.entry.is_done() {
        "✓"
    } else if item.entry.covered {
        COVERED_SIGN
    } else if item.entry.count > 1 {
        PARTLY_FOUND_SIGNS.get(usize::from(item.entry.found)).copied().unwrap_or_default()
    } else if item.entry.clue == Clue::Riddle {
        "?"
    } else {
        "□"
    };
    let width = item.clue.chars().count().max(item.answer.chars().count());
    format!("{sign} {:<width$}", item.words())
}

/// Keeps words from breaking across rows.
fn unbroken(words: &str) -> String {
    words.replace(' ', "\u{a0}")
}
