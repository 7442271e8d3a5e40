//! The book of spells: what each spell does in this duel, for each side.

use huebox_core::games::kromatika::duel::{Side, Spell, View};
use huebox_text::text;

use super::choice::Choice;
use super::{names, spells};
use crate::menus::Offer;

pub struct Book {
    pub title: String,
    /// The heading over the effects of the player's spells.
    pub players_heading: String,
    /// The heading over the effects of the boss's spells.
    pub bosses_heading: String,
    pub entries: Vec<BookEntry>,
    /// A line about the rules, for under the entries.
    pub note: String,
    pub close: Offer<Choice>,
}

pub struct BookEntry {
    pub spell: Spell,
    pub name: String,
    /// What the spell does when the player casts it.
    pub players_effect: String,
    /// What the spell does when the boss casts it.
    pub bosses_effect: String,
}

impl Book {
    pub(super) fn new(duel: &View) -> Self {
        let entry = |spell| BookEntry {
            spell,
            name: names::spell(spell),
            players_effect: spells::effect(duel, Side::Player, spell),
            bosses_effect: spells::effect(duel, Side::Boss, spell),
        };
        Self {
            title: text!("kromatika-book"),
            players_heading: text!("kromatika-book-yours"),
            bosses_heading: text!("kromatika-book-bosses"),
            entries: Spell::ALL.into_iter().map(entry).collect(),
            note: if duel.turns {
                text!("kromatika-book-note-turns")
            } else {
                text!("kromatika-book-note-boss", hp = duel.miss_cost)
            },
            close: Offer::new("kromatika-close-book", Choice::CloseBook),
        }
    }
}
