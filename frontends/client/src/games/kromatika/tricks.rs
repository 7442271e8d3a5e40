//! Says what a boss's trick is called, and what it does.

use huebox_core::games::kromatika::duel::{EMBER_DAMAGE, MarkedCards, RIDDLE_DAMAGE, Trick, VINE_HEALING};
use huebox_text::text;

pub fn name(trick: Trick) -> String {
    text!(&format!("kromatika-trick-{}", trick.name()))
}

/// Says in one short sentence what the marks on the table mean just now.
fn meaning(marks: MarkedCards) -> String {
    if marks.cells().next().is_none() {
        return text!("kromatika-trick-idle");
    }
    let hp = match marks.trick {
        Trick::Vines => VINE_HEALING,
        Trick::Embers => EMBER_DAMAGE,
        Trick::Riddle => RIDDLE_DAMAGE,
        _ => 0,
    };
    text!(&format!("kromatika-trick-{}-about", marks.trick.name()), rounds = marks.countdown, hp = hp)
}

/// Gives a trick's name, and then its meaning.
pub fn in_full(marks: MarkedCards) -> String {
    text!("kromatika-trick-in-full", trick = name(marks.trick), meaning = meaning(marks))
}
