//! The count from three that comes before a timed play. The play is not dealt until it ends, so it costs no time.

use huebox_core::Millis;
use huebox_core::ports::Command;
use huebox_text::text;

pub struct CountIn {
    pub since: Millis,
    /// The number that the frontend was last told of.
    pub(crate) announced: u64,
    /// The command that opens the play, until it has been sent.
    pub(crate) command: Option<Command>,
    /// Whether the player has looked away meanwhile, so that the play must open paused.
    pub(crate) is_unattended: bool,
}

impl CountIn {
    pub const FROM: u64 = 3;
    /// How long each number shows.
    pub const BEAT: Millis = Millis(600);
    pub const LENGTH: Millis = Millis(Self::FROM * Self::BEAT.0);

    /// Returns the number that shows, which is 0 once the count is over.
    pub fn number(&self, now: Millis) -> u64 {
        Self::FROM.saturating_sub((now - self.since).0 / Self::BEAT.0)
    }

    /// Returns the number that shows as a player reads it, which at the end is "Go".
    pub fn words(&self, now: Millis) -> String {
        match self.number(now) {
            0 => text!("count-in-go"),
            number => huebox_text::number(number),
        }
    }

    /// Returns when the number that shows came up.
    pub fn beat_began(&self, now: Millis) -> Millis {
        self.since + Millis((Self::FROM - self.number(now)) * Self::BEAT.0)
    }

    /// Returns when the next number comes up, or `None` once the count is over.
    pub(crate) fn next_beat(&self, now: Millis) -> Option<Millis> {
        self.command.as_ref().map(|_| (self.beat_began(now) + Self::BEAT).min(self.since + Self::LENGTH))
    }
}
