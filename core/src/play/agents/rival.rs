//! The bot that an agent races, which moves at its own pace between the agent's steps.

use crate::games::game::{Bot, Game};
use crate::games::{Seat, Skill};
use crate::model::{Millis, Seed, Setup};
use crate::play::bots::rng_of_bot;

pub(super) const RIVAL_SEAT: Seat = Seat(1);
/// How often a redeal draws how long the rival thinks, in search of a time that has not passed yet.
const DRAWS_OF_A_PAUSE: u32 = 64;

/// It is told no events, since the one game with two seats shows everything in its view.
#[derive(Clone)]
pub(super) struct Rival<G: Game> {
    bot: G::Bot,
    /// When it last moved, or the race began. The agent has seen that.
    thinking_since: Millis,
    /// When it next looks at the board.
    pub(super) wakes: Millis,
}

impl<G: Game> Rival<G> {
    /// Seats a bot that starts to think `now`.
    pub(super) fn new(setup: &Setup, skill: Skill, seed: Seed, now: Millis) -> Self {
        let mut bot = G::Bot::new(skill, RIVAL_SEAT, rng_of_bot(seed, RIVAL_SEAT, 0));
        bot.prepare(&setup.into());
        let mut rival = Self { bot, thinking_since: now, wakes: now };
        rival.wait();
        rival
    }

    /// Returns a rival with other random numbers, which has been thinking for as long as this one has by `now`.
    pub(super) fn redealt(&self, setup: &Setup, skill: Skill, seed: Seed, now: Millis) -> Self {
        let mut rival = Self::new(setup, skill, seed, self.thinking_since);
        for _ in 0..DRAWS_OF_A_PAUSE {
            if rival.wakes > now {
                return rival;
            }
            rival.wait();
        }
        rival.wakes = now + Millis(1);
        rival
    }

    /// Returns what it does on waking, and sets when it wakes next.
    pub(super) fn take_turn(&mut self, game: &G) -> Option<G::Action> {
        let action = self.bot.choose(&game.view(RIVAL_SEAT));
        self.thinking_since = self.wakes;
        self.wait();
        action
    }

    /// Draws how long it thinks about its next move.
    fn wait(&mut self) {
        self.wakes = self.thinking_since + self.bot.think().max(Millis(1));
    }
}
