//! The colours and the glyphs. The colours are among the 256 that nearly every terminal has, and can be read on light
//! and on dark.

use huebox_core::{Dir, Hue, Mark, StarMarks};
use ratatui::style::{Color, Stylize};
use ratatui::text::Span;

/// The colour of whatever has the player's attention, such as the cursor.
pub(crate) const ACCENT: Color = Color::Indexed(105);
/// The colour of words that matter less.
pub(crate) const SOFT: Color = Color::Indexed(244);
/// The colour of frames.
pub(crate) const FAINT: Color = Color::Indexed(240);

pub(crate) fn colour(hue: Hue) -> Color {
    let index = match hue {
        Hue::Red => 203,
        Hue::Orange => 208,
        Hue::Yellow => 220,
        Hue::Green => 41,
        Hue::Blue => 39,
        Hue::Indigo => 63,
        Hue::Violet => 135,
        Hue::Pink => 212,
    };
    Color::Indexed(index)
}

pub(crate) fn glyph(hue: Hue) -> char {
    match hue {
        Hue::Red => '♥',
        Hue::Orange => '▲',
        Hue::Yellow => '★',
        Hue::Green => '■',
        Hue::Blue => '●',
        Hue::Indigo => '✚',
        Hue::Violet => '◆',
        Hue::Pink => '✿',
    }
}

pub(crate) fn arrow(dir: Dir) -> char {
    match dir {
        Dir::Up => '↑',
        Dir::Down => '↓',
        Dir::Left => '←',
        Dir::Right => '→',
    }
}

/// Returns a mark's glyph in its colour, three characters wide. A ringed mark is in brackets.
pub(crate) fn mark(mark: Mark) -> Span<'static> {
    let glyph = glyph(mark.hue);
    let written = if mark.ringed { format!("({glyph})") } else { format!(" {glyph} ") };
    written.fg(colour(mark.hue)).bold()
}

/// Returns a level's three stars, of which those that are earned are filled.
pub(crate) fn stars(earned: u8) -> Span<'static> {
    let stars: String = (1..=StarMarks::MOST).map(|star| if star <= earned { '★' } else { '☆' }).collect();
    stars.fg(colour(Hue::Yellow))
}
