//! Turns the list of games into the enums that let shared code hold any of them.

/// Takes a line of `Name => Type,` for each game. Each enum gets a variant `Name`, and each of its methods passes the
/// call on to that game.
macro_rules! register {
    ($($id:ident => $game:ty,)+) => {
        use std::fmt;

        use serde::Serialize;
        use $crate::games::events::{Events, Seat};
        use $crate::games::game::{Bot, Game};
        use $crate::games::running::run_until;
        use $crate::games::skill::Skill;
        use $crate::model::{GameInfo, Millis, Outcome, Rng, Seed, Setup, StarMarks};

        /// Names one of the games.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        #[non_exhaustive]
        pub enum GameId { $($id,)+ }

        /// An action of any game. Its JSON is that game's own.
        #[derive(Clone, Debug, PartialEq, Serialize)]
        #[serde(untagged)]
        #[non_exhaustive]
        pub enum Action { $($id(<$game as Game>::Action),)+ }

        /// An event of any game.
        #[derive(Clone, Debug, PartialEq)]
        #[non_exhaustive]
        pub enum Event { $($id(<$game as Game>::Event),)+ }

        /// A view of any game. `Display` shows its board as text.
        #[derive(Clone, Debug, PartialEq, Serialize)]
        #[serde(untagged)]
        #[non_exhaustive]
        pub enum View { $($id(Box<<$game as Game>::View>),)+ }

        /// Why a game's rules turned an action down.
        #[derive(Clone, Debug, PartialEq, thiserror::Error)]
        #[non_exhaustive]
        pub enum Rejection {
            $(#[error(transparent)] $id(<$game as Game>::Rejection),)+
            #[error("that action belongs to another game")]
            OtherGame,
        }

        /// Any game, as it stands. Its methods are those of [`Game`].
        #[derive(Clone, Debug, PartialEq)]
        pub(crate) enum AnyGame { $($id(Box<$game>),)+ }

        /// A bot of any game. Its methods are those of [`Bot`].
        pub(crate) enum AnyBot { $($id(Box<<$game as Game>::Bot>),)+ }

        impl GameId {
            /// Every game, in the order that they were added.
            pub const ALL: &[Self] = &[$(Self::$id,)+];

            /// Returns the game's entry in the catalogue.
            pub fn info(self) -> &'static GameInfo {
                match self { $(Self::$id => &<$game>::INFO,)+ }
            }

            /// Returns why a setup's options cannot go together, if they cannot.
            pub(crate) fn conflict(self, setup: &Setup) -> Option<&'static str> {
                match self { $(Self::$id => <$game>::conflict(&setup.into()),)+ }
            }

            pub(crate) fn star_marks(self, setup: &Setup) -> Option<StarMarks> {
                match self { $(Self::$id => <$game>::star_marks(&setup.into()),)+ }
            }

            pub(crate) fn match_time(self, setup: &Setup) -> Option<Millis> {
                match self { $(Self::$id => <$game>::match_time(&setup.into()),)+ }
            }

            pub(crate) fn parse_action(self, json: &str) -> serde_json::Result<Action> {
                match self { $(Self::$id => serde_json::from_str(json).map(Action::$id),)+ }
            }
        }

        impl fmt::Display for GameId {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.pad(self.info().name)
            }
        }

        impl Action {
            /// Returns why this action, which a log writes as `json`, may not do what its writer meant.
            pub(crate) fn log_warning(&self, json: &str) -> Option<String> {
                match self { $(Self::$id(action) => <$game>::log_warning(action, json),)+ }
            }

            pub(crate) fn is_logged_as(&self, logged: &Self) -> bool {
                match (self, logged) {
                    $((Self::$id(asked), Self::$id(logged)) => <$game>::is_logged_as(asked, logged),)+
                    _ => false,
                }
            }
        }

        impl fmt::Display for View {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                match self { $(Self::$id(view) => view.fmt(f),)+ }
            }
        }

        impl AnyGame {
            pub(crate) fn start(game: GameId, setup: &Setup, seed: Seed) -> Self {
                match game { $(GameId::$id => Self::$id(Box::new(<$game>::start(setup.into(), seed))),)+ }
            }

            pub(crate) fn next_due(&self) -> Option<Millis> {
                match self { $(Self::$id(game) => game.next_due(),)+ }
            }

            pub(crate) fn run_until(&mut self, to: Millis, events: &mut Events<Event>) {
                match self {
                    $(Self::$id(game) => events.wrapping(Event::$id, |events| run_until(&mut **game, to, events)),)+
                }
            }

            pub(crate) fn complete(&self, seat: Seat, action: Action) -> Action {
                match (self, action) {
                    $((Self::$id(game), Action::$id(action)) => Action::$id(game.complete(seat, action)),)+
                    (_, action) => action,
                }
            }

            pub(crate) fn has_slow_steps(&self) -> bool {
                match self { $(Self::$id(_) => <$game as Game>::HAS_SLOW_STEPS,)+ }
            }

            pub(crate) fn note_assist(&mut self) {
                match self { $(Self::$id(game) => game.note_assist(),)+ }
            }

            pub(crate) fn apply(
                &mut self,
                seat: Seat,
                action: &Action,
                events: &mut Events<Event>,
            ) -> Result<(), Rejection> {
                match (self, action) {
                    $((Self::$id(game), Action::$id(action)) => {
                        events.wrapping(Event::$id, |events| game.apply(seat, action, events)).map_err(Rejection::$id)
                    })+
                    _ => Err(Rejection::OtherGame),
                }
            }

            pub(crate) fn legal(&self, seat: Seat) -> Vec<Action> {
                match self {
                    $(Self::$id(game) => {
                        let mut actions = Vec::new();
                        game.legal(seat, &mut actions);
                        actions.into_iter().map(Action::$id).collect()
                    })+
                }
            }

            pub(crate) fn hint(&self, seat: Seat) -> Option<Action> {
                match self { $(Self::$id(game) => game.hint(seat).map(Action::$id),)+ }
            }

            pub(crate) fn view(&self, seat: Seat) -> View {
                match self { $(Self::$id(game) => View::$id(Box::new(game.view(seat))),)+ }
            }

            pub(crate) fn outcome(&self, seat: Seat) -> Outcome {
                match self { $(Self::$id(game) => game.outcome(seat),)+ }
            }
        }

        impl AnyBot {
            pub(crate) fn new(game: GameId, skill: Skill, seat: Seat, rng: Rng) -> Self {
                match game { $(GameId::$id => Self::$id(Box::new(Bot::<$game>::new(skill, seat, rng))),)+ }
            }

            pub(crate) fn prepare(&mut self, setup: &Setup) {
                match self { $(Self::$id(bot) => Bot::<$game>::prepare(&mut **bot, &setup.into()),)+ }
            }

            pub(crate) fn notice(&mut self, event: &Event) {
                match (self, event) {
                    $((Self::$id(bot), Event::$id(event)) => bot.notice(event),)+
                    _ => {}
                }
            }

            pub(crate) fn think(&mut self) -> Millis {
                match self { $(Self::$id(bot) => bot.think(),)+ }
            }

            pub(crate) fn choose(&mut self, view: &View) -> Option<Action> {
                match (self, view) {
                    $((Self::$id(bot), View::$id(view)) => bot.choose(view).map(Action::$id),)+
                    _ => None,
                }
            }
        }
    };
}

pub(super) use register;
