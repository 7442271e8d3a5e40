//! Bots in the seats of a play, and the loop that lets them play it out.

use super::playing::Play;
use crate::games::list::AnyBot;
use crate::games::{Event, Events, Seat, Skill};
use crate::model::{Millis, Outcome, Ranking, Rng, Seed, Setup};

/// Bots draw from streams of the seed that no game deals from.
const FIRST_BOT_STREAM: u64 = 1 << 63;
/// A bot that takes a play up draws from a stream of its own for each move, and these lie this far apart.
const STREAMS_FOR_A_MOVE: u64 = 1 << u8::BITS;
/// How many turns bots take in a mode with no end, before they leave it.
const TURNS_WITH_NO_END: u32 = 100;
/// How many turns bots take in any other mode, before they give up.
const MOST_TURNS: u32 = 10_000;

/// A run notes how its bot stands no more often than this.
const BETWEEN_STANDINGS: Millis = Millis::seconds(2);

/// A bot in a seat of a play.
pub(crate) struct SeatedBot {
    bot: AnyBot,
    seat: Seat,
    /// When it next looks at the board.
    pub(crate) wakes: Millis,
    /// How many events of the present batch it has been told of. A batch is all that one `Events` collects.
    noticed: usize,
}

impl SeatedBot {
    pub(crate) fn new(play: &Play, seat: Seat, skill: Skill) -> Self {
        Self::thinking_since(play.now(), 0, play, seat, skill)
    }

    /// Seats a bot that goes on from its last move in the log, so that it keeps its pace however often it is seated.
    pub(crate) fn taking_up(play: &Play, seat: Seat, skill: Skill) -> Self {
        let mut own_entries = play.entries().iter().filter(|entry| entry.seat == seat);
        let moves_made = own_entries.clone().count() as u64;
        let last_moved = own_entries.next_back().map_or(Millis::ZERO, |entry| entry.at);
        let mut seated = Self::thinking_since(last_moved, moves_made, play, seat, skill);
        seated.wakes = seated.wakes.max(play.now());
        seated
    }

    fn thinking_since(time: Millis, moves_made: u64, play: &Play, seat: Seat, skill: Skill) -> Self {
        let rng = rng_of_bot(play.seed(), seat, moves_made);
        let mut bot = AnyBot::new(play.setup().game(), skill, seat, rng);
        bot.prepare(play.setup());
        let mut seated = Self { bot, seat, wakes: time, noticed: 0 };
        seated.wait();
        seated
    }

    /// Advances the play to the time at which the bot wakes, lets it act, and sets when it wakes next.
    pub(crate) fn take_turn(&mut self, play: &mut Play, events: &mut Events<Event>) {
        if play.advance(self.wakes, events).is_ok() && !play.is_over() {
            self.notice(events);
            if let Some(action) = self.bot.choose(&play.view(self.seat)) {
                // A bot that errs loses its turn, as a person would.
                let _ = play.act(self.seat, action, events);
            }
        }
        self.wait();
    }

    /// Puts off its waking for as long as the bot wants to think, and at least a millisecond, so that time always
    /// passes.
    fn wait(&mut self) {
        self.wakes += self.bot.think().max(Millis(1));
    }

    /// Tells the bot of the events of this batch that are new to it.
    fn notice(&mut self, events: &Events<Event>) {
        for event in events.seen_by(self.seat).skip(self.noticed) {
            self.bot.notice(event);
            self.noticed += 1;
        }
    }

    /// Tells the bot the rest of a batch of events, and readies it for a new one. Call it before the batch is dropped.
    pub(crate) fn finish_batch(&mut self, events: &Events<Event>) {
        self.notice(events);
        self.noticed = 0;
    }
}

/// Returns the random numbers of a bot that takes a seat after so many of that seat's moves.
pub(super) fn rng_of_bot(seed: Seed, seat: Seat, moves_made: u64) -> Rng {
    Rng::stream(seed, FIRST_BOT_STREAM + moves_made * STREAMS_FOR_A_MOVE + u64::from(seat.0))
}

/// Lets bots play every seat to an end. In a mode with no end, or when they get nowhere, the first seat leaves.
pub fn autoplay(setup: Setup, seed: Seed, skill: Skill) -> Play {
    let turns = if setup.mode().ranking == Ranking::Personal { TURNS_WITH_NO_END } else { MOST_TURNS };
    let mut play = Play::new(setup, seed);
    let mut bots: Vec<SeatedBot> = play.seats().map(|seat| SeatedBot::new(&play, seat, skill)).collect();
    for _ in 0..turns {
        if play.is_over() {
            break;
        }
        let mut events = Events::recorded();
        if let Some(first_to_wake) = bots.iter_mut().min_by_key(|bot| bot.wakes) {
            first_to_wake.take_turn(&mut play, &mut events);
        }
        for bot in &mut bots {
            bot.finish_batch(&events);
        }
    }
    // This is refused if the play is over already.
    let _ = play.leave(Seat::FIRST);
    play
}

/// Lets a bot play a solo deal until it is over or a deadline comes. It returns how the bot stood at times along the way,
/// from the deal to its result.
pub(crate) fn timed_run(setup: Setup, seed: Seed, skill: Skill, deadline: Millis) -> Vec<Outcome> {
    let mut play = Play::new(setup, seed);
    let mut bot = SeatedBot::new(&play, Seat::FIRST, skill);
    let mut run = vec![play.outcome(Seat::FIRST)];
    let mut last_noted = Millis::ZERO;
    while !play.is_over() && bot.wakes <= deadline {
        let mut events = Events::recorded();
        bot.take_turn(&mut play, &mut events);
        bot.finish_batch(&events);
        if !play.is_over() && last_noted + BETWEEN_STANDINGS <= play.now() {
            last_noted = play.now();
            run.push(play.outcome(Seat::FIRST));
        }
    }
    // These are refused if the play is over already.
    let _ = play.advance(deadline, &mut Events::ignored());
    let _ = play.leave(Seat::FIRST);
    run.push(play.outcome(Seat::FIRST));
    run
}
