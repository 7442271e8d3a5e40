//! What the duellists say to each other as they fight. Nobody says a line twice in one duel.

use huebox_core::games::kromatika::duel::{Event, Side, View};
use huebox_text::{has_message, text};

use super::journal::JournalLine;
use super::names;

/// After a line, so many rounds begin before the next, so that the talk stays a treat.
const ROUNDS_OF_QUIET: u8 = 2;

#[derive(Default)]
pub(super) struct Banter {
    /// The key of each line that has been said.
    said: Vec<String>,
    quiet_rounds_left: u8,
    last_speaker: Option<Side>,
    /// Whether no card has been turned in this round, so that a change of the marks is the boss's doing.
    is_round_new: bool,
}

impl Banter {
    /// Returns what somebody says at an event, if anybody speaks. They take turns where either could.
    pub(super) fn answer(&mut self, duel: &View, event: Event) -> Option<JournalLine> {
        let next_speaker = self.last_speaker.map_or(Side::Player, Side::other);
        let (speaker, occasion) = match event {
            Event::NewRound => {
                self.quiet_rounds_left = self.quiet_rounds_left.saturating_sub(1);
                self.is_round_new = true;
                return None;
            }
            Event::Flipped { .. } => {
                self.is_round_new = false;
                return None;
            }
            Event::Marked(marks)
                if self.is_round_new && next_speaker == Side::Boss && marks.cells().next().is_some() =>
            {
                (Side::Boss, "trick")
            }
            Event::Hurt { side, amount: 1.., .. } if side == next_speaker => (side, "hurt"),
            Event::Hurt { amount: 1.., .. } => (next_speaker, "strike"),
            _ => return None,
        };
        if self.quiet_rounds_left > 0 {
            return None;
        }
        let key = self.unsaid_key(duel, speaker, occasion)?;
        let words = text!(&key);
        self.said.push(key);
        self.quiet_rounds_left = ROUNDS_OF_QUIET;
        self.last_speaker = Some(speaker);
        Some(JournalLine::speech(duel, speaker, words))
    }

    /// Returns the first of a speaker's numbered lines for an occasion that has not been said.
    fn unsaid_key(&self, duel: &View, speaker: Side, occasion: &str) -> Option<String> {
        let start = match speaker {
            Side::Player => "kromatika-heroine".to_owned(),
            Side::Boss => format!("kromatika-boss-{}", names::machine_name_of(duel.opponent)),
        };
        let keys = (1..).map(|number: u32| format!("{start}-{occasion}-{number}"));
        keys.take_while(|key| has_message(key)).find(|key| !self.said.contains(key))
    }
}
