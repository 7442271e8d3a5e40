//! Setups. A mode or a word travels as its place in the catalogue, from 1, and the core checks every value.

use huebox_core::{GameId, OptionInfo, Setup, Value, Values};

use super::{Decoded, Malformed, Wire};
use crate::proto::setup::Game;
use crate::proto::{self as pb};

/// How one option travels.
trait Setting: Sized {
    fn of(option: &OptionInfo, value: Option<Value>) -> Self;

    /// As `--set` would take it, or `None` if it was left out.
    fn text(self, option: &OptionInfo) -> Option<String>;
}

impl Setting for Option<u32> {
    fn of(_: &OptionInfo, value: Option<Value>) -> Self {
        if let Some(Value::Number(number)) = value { Some(number) } else { None }
    }

    fn text(self, _: &OptionInfo) -> Option<String> {
        self.map(|number| number.to_string())
    }
}

impl Setting for Option<bool> {
    fn of(_: &OptionInfo, value: Option<Value>) -> Self {
        value.map(|value| value == Value::Flag(true))
    }

    fn text(self, _: &OptionInfo) -> Option<String> {
        self.map(|is_on| is_on.to_string())
    }
}

impl Setting for i32 {
    fn of(option: &OptionInfo, value: Option<Value>) -> Self {
        numbered(option).find(|(_, word)| Some(Value::Word(word)) == value).map_or(0, |(number, _)| number)
    }

    fn text(self, option: &OptionInfo) -> Option<String> {
        (self != 0).then(|| {
            numbered(option)
                .find(|(number, _)| *number == self)
                .map_or_else(|| self.to_string(), |(_, word)| word.to_owned())
        })
    }
}

fn numbered(option: &OptionInfo) -> impl Iterator<Item = (i32, &'static str)> + use<> {
    (1..).zip(if let Values::Words(words) = option.values { words } else { &[] }.iter().copied())
}

fn option(game: GameId, name: &str) -> &'static OptionInfo {
    game.info().options.iter().find(|option| option.name == name).expect("each field of a setup's message is an option")
}

fn assemble(game: GameId, mode: i32, rules: Option<u32>, options: &[(&str, Option<String>)]) -> Decoded<Setup> {
    let named = usize::try_from(mode).ok().and_then(|mode| game.info().modes.get(mode.saturating_sub(1)));
    let setup = Setup::new(game).with_rules(rules.unwrap_or(game.info().rules));
    let setup =
        setup.and_then(|setup| setup.with_mode(&named.map_or_else(|| mode.to_string(), |mode| mode.name.to_owned())));
    let given = options.iter().filter_map(|(name, text)| Some((*name, text.as_deref()?)));
    setup.and_then(|setup| setup.with_all(given)).map_err(Malformed::new)
}

macro_rules! setups {
    ($($game:ident => $proto:ident { $($option:ident),+ },)+) => {
        impl Wire<pb::Setup> for Setup {
            fn encode(&self) -> pb::Setup {
                let id = self.game();
                let mode = (1..).zip(id.info().modes).find(|(_, mode)| *mode == self.mode()).map_or(0, |(number, _)| number);
                let game = match id {
                    $(GameId::$game => Game::$game(pb::$proto {
                        mode,
                        $($option: Setting::of(option(id, stringify!($option)), self.get(stringify!($option)))),+
                    }),)+
                    _ => return pb::Setup::default(),
                };
                pb::Setup { game: Some(game), rules: Some(self.rules()) }
            }

            fn decode(wire: pb::Setup) -> Decoded<Self> {
                match wire.game.ok_or_else(|| Malformed::new("it names no game"))? {
                    $(Game::$game(given) => assemble(GameId::$game, given.mode, wire.rules, &[
                        $((stringify!($option), given.$option.text(option(GameId::$game, stringify!($option))))),+
                    ]),)+
                }
            }
        }
    };
}

setups! {
    Klink => KlinkSetup { length, size },
    Switch => SwitchSetup { size, elements },
    Clench => ClenchSetup { size, speed, traffic },
    Kromatika => KromatikaSetup { land, room, relaxed, duels, boss, colour, first },
    Match3 => Match3Setup { size, colours, specials, stuck, goal },
}
required!(Setup => Setup);
