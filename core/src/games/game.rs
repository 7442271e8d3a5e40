//! The traits that each game implements: its rules as a pure state machine, and its bot.

use std::error::Error;
use std::fmt::{Debug, Display};

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::events::{Events, Seat};
use super::skill::Skill;
use crate::model::{GameInfo, Millis, Outcome, Rng, Seed, Setup, StarMarks};

/// One game's rules. Logging, replay, undo, leaving and ranking are written once, in [`Play`](crate::play::Play).
///
/// The caller keeps three promises, so that no game has to check them: time never goes back, every seat given
/// exists, and a game that is over is neither advanced nor given an action.
pub trait Game: Clone + Debug + PartialEq {
    /// The game's entry in the catalogue.
    const INFO: GameInfo;

    /// Whether an action or a view can take a millisecond or more. A server then works on the game's plays where no
    /// other game's moves wait. It does so for every deal, hint and bot, so those do not count.
    #[doc(hidden)]
    const HAS_SLOW_STEPS: bool = false;

    /// The mode and options in the game's own terms.
    type Config: for<'a> From<&'a Setup>;
    /// What a player can do. A log holds it as JSON.
    type Action: Clone + Debug + PartialEq + Serialize + DeserializeOwned;
    /// Something that happened, in enough detail that a screen can show it without knowing a rule.
    type Event: Clone + Debug + PartialEq;
    /// What one seat may know. It is built up from the state, and is never a copy of it with the secrets taken out.
    type View: Clone + Debug + PartialEq + Serialize + Display;
    /// Why the rules turn an action down.
    type Rejection: Clone + PartialEq + Error;
    type Bot: Bot<Self>;

    /// Returns why options that are each allowed cannot go together, if they cannot.
    fn conflict(_config: &Self::Config) -> Option<&'static str> {
        None
    }

    /// Returns what the stars take, if the config is a level of a journey.
    #[doc(hidden)]
    fn star_marks(_config: &Self::Config) -> Option<StarMarks> {
        None
    }

    /// Returns how long a round of an online match may last, or `None` to leave that to the server.
    ///
    /// Where the game has a clock of its own, this is the longest that the clock can run. Elsewhere it is several times
    /// what a person needs, so that an idle rival keeps nobody waiting for long.
    #[doc(hidden)]
    fn match_time(_config: &Self::Config) -> Option<Millis> {
        None
    }

    /// Deals a new game. The same config and seed always give the same game.
    fn start(config: Self::Config, seed: Seed) -> Self;

    /// Returns the next time, later than the game's clock, at which something happens by itself.
    fn next_due(&self) -> Option<Millis>;

    /// Moves the clock to `to`, which is no later than [`next_due`](Self::next_due), and does what falls due then.
    fn advance(&mut self, to: Millis, events: &mut Events<Self::Event>);

    /// Fills in what a live caller cannot know or cannot be trusted with. A replay skips this step.
    fn complete(&self, _seat: Seat, action: Self::Action) -> Self::Action {
        action
    }

    /// Returns whether `logged` could be what [`complete`](Self::complete) made of `asked`. A server uses it to tell a
    /// retried action from another one with the same id.
    #[doc(hidden)]
    fn is_logged_as(asked: &Self::Action, logged: &Self::Action) -> bool {
        asked == logged
    }

    /// Returns a warning if an action, which a log writes as `json`, may not do what its writer meant.
    #[doc(hidden)]
    fn log_warning(_action: &Self::Action, _json: &str) -> Option<String> {
        None
    }

    /// Learns that an assist has left the play unranked, so that its views may give more away. No result may change.
    #[doc(hidden)]
    fn note_assist(&mut self) {}

    /// Applies an action at the game's present time. A rejected one changes nothing and reports no event.
    fn apply(
        &mut self,
        seat: Seat,
        action: &Self::Action,
        events: &mut Events<Self::Event>,
    ) -> Result<(), Self::Rejection>;

    /// Adds the seat's legal actions to `actions`, but for kinds of action that are too many to list.
    fn legal(&self, seat: Seat, actions: &mut Vec<Self::Action>);

    /// Returns a good action for the seat. Logs do not record it, so it may improve without a new rules version.
    fn hint(&self, seat: Seat) -> Option<Self::Action>;

    /// Returns what the seat sees now.
    fn view(&self, seat: Seat) -> Self::View;

    /// Returns how the seat stands now.
    fn outcome(&self, seat: Seat) -> Outcome;
}

/// A player that knows only its seat's views and events. Its actions are logged like anyone's, so it may
/// improve without a new rules version.
pub trait Bot<G: Game> {
    fn new(skill: Skill, seat: Seat, rng: Rng) -> Self;

    /// Tells the bot how the play is set up, before its first turn.
    #[doc(hidden)]
    fn prepare(&mut self, _config: &G::Config) {}

    /// Tells the bot of an event that its seat may know of.
    fn notice(&mut self, _event: &G::Event) {}

    /// Returns how long it waits before it looks at the board again.
    fn think(&mut self) -> Millis;

    /// Returns the action that it takes now, or `None` to let time pass.
    fn choose(&mut self, view: &G::View) -> Option<G::Action>;
}
