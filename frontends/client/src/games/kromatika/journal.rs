//! Words the lines of a duel's journal, which tells of its spells, its damage and what is said.

use huebox_core::games::kromatika::duel::{Cause, Event, Side, View};
use huebox_text::{catalogue, text};

use super::sides::selector;
use super::{names, spells, tricks};

pub struct JournalLine {
    /// The whole line. One that is spoken names its speaker.
    pub text: String,
    /// Who speaks and what they say, if it is spoken.
    pub speech: Option<(Side, String)>,
}

impl JournalLine {
    pub(super) fn speech(duel: &View, speaker: Side, words: String) -> Self {
        let quotation = text!("kromatika-quotation", words = &words);
        let text = text!("kromatika-speech", speaker = names::fighter(duel, speaker), quotation = quotation);
        Self { text, speech: Some((speaker, words)) }
    }
}

/// Returns the journal's first line, in which the boss greets the player.
pub(super) fn opening_line(duel: &View) -> JournalLine {
    JournalLine::speech(duel, Side::Boss, names::greeting(duel.opponent))
}

/// Returns the line for an event, or `None` for one that the cards themselves show.
pub(super) fn line(duel: &View, event: Event) -> Option<String> {
    let boss = names::boss(duel.opponent);
    let line = match event {
        Event::Tossed { coin, first } => {
            text!("kromatika-journal-tossed", side = selector(first), boss = boss, coin = names::coin(coin))
        }
        Event::Cast { caster, spell, target, strength, confused } => text!(
            if confused { "kromatika-journal-cast-confused" } else { "kromatika-journal-cast" },
            side = selector(caster),
            boss = boss,
            spell = names::spell(spell),
            effect = spells::effect_on(duel, target, spell, strength),
        ),
        Event::Hurt { side, amount, absorbed, cause } => text!(
            hurt_key(amount, absorbed),
            side = selector(side),
            boss = boss,
            amount = amount,
            absorbed = absorbed,
            cause = cause_in_words(cause),
        ),
        Event::Healed { side, amount, spell } => text!(
            "kromatika-journal-healed",
            side = selector(side),
            boss = boss,
            amount = amount,
            spell = names::spell(spell),
        ),
        Event::Broken(side) => text!("kromatika-journal-broken", side = selector(side), boss = boss),
        Event::Recoloured(hue) => text!("kromatika-journal-recoloured", boss = boss, colour = catalogue::hue(hue)),
        Event::Tricked { trick, side, change } => {
            let key = if change > 0 { "kromatika-journal-healed" } else { "kromatika-journal-hurt" };
            let name = tricks::name(trick);
            text!(key, side = selector(side), boss = boss, amount = change.unsigned_abs(), cause = &name, spell = &name)
        }
        Event::Rotated(_) => text!("kromatika-journal-rotated"),
        _ => return None,
    };
    Some(line)
}

fn hurt_key(amount: u8, absorbed: u8) -> &'static str {
    match (amount, absorbed) {
        (0, 0) => "kromatika-journal-unhurt",
        (_, 0) => "kromatika-journal-hurt",
        (0, _) => "kromatika-journal-blocked",
        _ => "kromatika-journal-partly-blocked",
    }
}

fn cause_in_words(cause: Cause) -> String {
    match cause {
        Cause::Match => text!("kromatika-cause-match"),
        Cause::Mismatch => text!("kromatika-cause-mismatch"),
        Cause::Spell(spell) => names::spell(spell),
    }
}
