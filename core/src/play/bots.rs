//! Bots in the seats of a play, and the loop that lets them play it out.

use crate::games::registry::AnyBot;
use crate::games::{Event, Events, Seat, Setup, Skill};
use crate::model::{Millis, Ranking, Rng, Seed};
use crate::play::Play;

/// A bot in a seat of a play.
pub(crate) struct Seated {
    bot: AnyBot,
    seat: Seat,
    /// When it next looks at the board.
    pub(crate) wakes: Millis,
    /// How many of the events being collected it has been told of.
    noticed: usize,
}

/// Bots draw from streams of the seed that no game deals from.
const FIRST_BOT_STREAM: u64 = 1 << 63;

impl Seated {
    pub(crate) fn new(play: &Play, seat: Seat, skill: Skill) -> Self {
        let rng = Rng::stream(play.seed(), FIRST_BOT_STREAM + u64::from(seat.0));
        let mut bot = AnyBot::new(play.setup().game(), skill, seat, rng);
        Self { wakes: play.now() + bot.think().max(Millis(1)), bot, seat, noticed: 0 }
    }

    /// Advances the play to the bot's waking, and lets it act.
    pub(crate) fn take_turn(&mut self, play: &mut Play, events: &mut Events<Event>) {
        if play.advance(self.wakes, events).is_ok() && !play.is_over() {
            self.notice(events);
            if let Some(action) = self.bot.choose(&play.view(self.seat)) {
                // A bot that errs loses its turn, as a person would.
                let _ = play.act(self.seat, action, events);
            }
        }
        self.wakes += self.bot.think().max(Millis(1));
    }

    fn notice(&mut self, events: &Events<Event>) {
        for event in events.seen_by(self.seat).skip(self.noticed) {
            self.bot.notice(event);
            self.noticed += 1;
        }
    }

    /// Tells the bot the last of a batch of events, before the batch is dropped.
    pub(crate) fn finish_batch(&mut self, events: &Events<Event>) {
        self.notice(events);
        self.noticed = 0;
    }
}

/// Lets bots play every seat to an end. In a mode with no end, or when they get nowhere, the first seat leaves.
pub fn autoplay(setup: Setup, seed: Seed, skill: Skill) -> Play {
    let turns = if setup.mode().ranking == Ranking::Personal { 100 } else { 10_000 };
    let mut play = Play::new(setup, seed);
    let mut bots: Vec<Seated> = play.seats().map(|seat| Seated::new(&play, seat, skill)).collect();
    for _ in 0..turns {
        let Some(bot) = bots.iter_mut().min_by_key(|bot| bot.wakes).filter(|_| !play.is_over()) else { break };
        let mut events = Events::recorded();
        bot.take_turn(&mut play, &mut events);
        bots.iter_mut().for_each(|bot| bot.finish_batch(&events));
    }
    // Refused when the play is over already.
    let _ = play.leave(Seat::FIRST);
    play
}
