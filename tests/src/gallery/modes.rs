//! The gallery's screens of each mode: its setup, its play, its pause and its result.

use huebox_client::ScreenKind;
use huebox_core::log::Assist;
use huebox_core::ports::input::Key;
use huebox_core::{Play, Seed, Setup, Skill, autoplay};

use super::visitor::{RESULT_SETTLES, SCREEN_SETTLES, Visitor};
use crate::gestures::Device;
use crate::player::Player;
use crate::setups::setup;

const SEED: u64 = 7;
/// How many moves into a play its picture is taken, unless it is shorter than twice this.
const EARLY_MOVES: usize = 14;

/// How many milliseconds after a move its picture is taken, while it is still being acted out.
const MOVE_IN_FLIGHT: u64 = 220;
/// How long a move is given to be acted out before a hint is asked for, and how long the hint is given to appear.
const MOVE_SETTLES: u64 = 900;
const HINT_SETTLES: u64 = 300;
/// How long a ghost is given to pull ahead.
const GHOST_PULLS_AHEAD: u64 = 4000;

/// Setups that look unlike any mode's default, each with the name that follows its game's in a picture's name.
const VARIANTS: &[(&str, &str)] = &[
    ("big", "match3 target size=10 colours=8 goal=60"),
    ("lively", "match3 target colours=4"),
    ("big", "klink classic size=7 length=9"),
    ("big-stew", "klink stew size=5 length=6"),
    ("big", "switch elements size=4"),
    ("big-dice", "switch dice size=4 elements=true"),
    ("big", "clench classic size=14 speed=3 traffic=5"),
];

pub(super) fn tour(filter: &str, visitor: &mut Visitor<'_>, player: &mut Player) {
    let mut named = Vec::new();
    for usual in Setup::every_mode() {
        named.push((format!("{}-{}", usual.game(), usual.mode().name), usual));
    }
    for (name, words) in VARIANTS {
        let variant = setup(words);
        named.push((format!("{}-{name}", variant.game()), variant));
    }
    for (name, setup) in named {
        if name.contains(filter) {
            let recorded = autoplay(setup, Seed(SEED), Skill::Good);
            play_through(&name, &recorded, visitor, player);
            stop_early(&name, &recorded, visitor, player);
        }
    }
}

fn early_moves(recorded: &Play) -> usize {
    (recorded.entries().len() / 2).min(EARLY_MOVES)
}

/// Plays a whole game by pointer, and looks at a move in flight, the result, any ghost, and the setup.
fn play_through(name: &str, recorded: &Play, visitor: &mut Visitor<'_>, player: &mut Player) {
    let (early, rest) = recorded.entries().split_at(early_moves(recorded));
    player.start(recorded.setup().clone(), SEED);
    player.follow(early, Device::Pointer);
    visitor.stop(&format!("{name}-move"), player, MOVE_IN_FLIGHT);
    player.follow(rest, Device::Pointer);
    player.catch_up();
    player.wait_for(ScreenKind::Result);
    visitor.stop(&format!("{name}-result"), player, RESULT_SETTLES);
    if recorded.setup().mode().ghost {
        player.press("race-ghost");
        visitor.stop(&format!("{name}-ghost"), player, GHOST_PULLS_AHEAD);
        player.key(Key::Escape);
    } else if recorded.setup().mode().is_journey() {
        player.press("map");
    } else {
        player.press_each(&["more", "options"]);
    }
    visitor.stop(&format!("{name}-setup"), player, SCREEN_SETTLES);
    if player.has("custom") {
        player.tab_to("custom");
        player.press("custom");
        visitor.stop(&format!("{name}-custom"), player, SCREEN_SETTLES);
    }
}

/// Plays some moves by keyboard, and looks at the board with a hint. A game's first mode also shows its pause, and its
/// setup with a play to continue.
fn stop_early(name: &str, recorded: &Play, visitor: &mut Visitor<'_>, player: &mut Player) {
    let moves = (early_moves(recorded) + 1).min(recorded.entries().len() - 1);
    player.start(recorded.setup().clone(), SEED);
    player.follow(&recorded.entries()[..moves], Device::Keyboard);
    player.wait(MOVE_SETTLES);
    player.assist(Assist::Hint);
    visitor.stop(&format!("{name}-play"), player, HINT_SETTLES);
    let is_games_default = *recorded.setup() == Setup::new(recorded.setup().game());
    if is_games_default {
        player.key(Key::Letter('p'));
        visitor.stop(&format!("{name}-pause"), player, SCREEN_SETTLES);
        player.key(Key::Escape);
        player.key(Key::Escape);
        visitor.stop(&format!("{name}-continue"), player, SCREEN_SETTLES);
        player.press("play");
        visitor.stop(&format!("{name}-question"), player, SCREEN_SETTLES);
    }
    player.go_home();
}
