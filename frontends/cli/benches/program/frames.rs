//! Times the frames of a visit to each game's fullest board, and of a room that is zoomed and dragged.

use huebox_client::{Opening, ScreenKind};
use huebox_core::log::{Entry, Step};
use huebox_core::ports::input::{Input, Phase, Pointer};
use huebox_core::ports::{Clock, Command};
use huebox_core::{Millis, Seed, Skill, autoplay};
use huebox_tests::{Device, Player, setup};

use crate::frame_timer::{FrameTimer, SIZE, TIME_BETWEEN_FRAMES};

const ROOM: &str = "kromatika room land=cinnabar room=3";
pub(crate) const SETUPS: [&str; 8] = [
    "klink stew size=7 length=9",
    "switch dice size=4 elements=true",
    "switch versus size=4",
    "clench classic size=14 speed=3 traffic=5",
    ROOM,
    "kromatika duel",
    "match3 moves size=10 colours=5",
    "match3 journey level=60",
];
const SEED: u64 = 7;
const MIDDLE: [f32; 2] = [640.0, 400.0];
/// The bot's moves are timed until there are this many frames. The rest are skipped, but for the last few.
const FRAMES_BEFORE_SKIPPING: usize = 600;
const LAST_MOVES: usize = 3;
/// How many milliseconds the player looks at a menu, and at a result.
const LOOK_AT_MENU: u64 = 800;
const LOOK_AT_RESULT: u64 = 3000;

/// Measures a visit to each of the [`SETUPS`], and then a room that is zoomed, and one that is dragged.
pub(crate) fn each_games_busiest() {
    for words in SETUPS {
        visit(words).report(words);
    }
    zoom().report("that room, zoomed in and out");
    drag().report("that room, zoomed in and dragged");
}

fn player_at_home() -> Player {
    let mut player = Player::new(SIZE);
    player.draws = false;
    player.wait(LOOK_AT_MENU);
    player
}

/// Goes from home to a play, follows a bot to the result, and goes home again. It pauses the play once on the way.
fn visit(words: &str) -> FrameTimer {
    let mut timer = FrameTimer::new();
    let mut player = player_at_home();
    timer.catch_up(&mut player);

    player.open(Opening::Play(Command::Start { setup: setup(words), seed: Some(Seed(SEED)), rival: None }));
    while player.screen() != ScreenKind::Play {
        timer.watch(&mut player, TIME_BETWEEN_FRAMES.0);
    }
    let recorded = autoplay(setup(words), Seed(SEED), Skill::Best);
    let mut began = player.clock.now();
    let (most_moves, last_moves) = recorded.entries().split_at(recorded.entries().len() - LAST_MOVES);
    for entry in most_moves {
        if timer.frames_timed() < FRAMES_BEFORE_SKIPPING {
            watch_until(began + entry.at, &mut player, &mut timer);
        } else {
            player.wait((began + entry.at - player.clock.now()).0);
            player.catch_up();
        }
        make_move(entry, &mut player);
    }
    timer.catch_up(&mut player);

    let paused_at = player.clock.now();
    for button in ["pause", "resume"] {
        player.click(player.control(button));
        timer.watch(&mut player, LOOK_AT_MENU);
    }
    began = began + (player.clock.now() - paused_at) - Millis(LOOK_AT_MENU);
    for entry in last_moves {
        watch_until(began + entry.at, &mut player, &mut timer);
        make_move(entry, &mut player);
    }

    while player.screen() != ScreenKind::Result {
        timer.watch(&mut player, TIME_BETWEEN_FRAMES.0);
    }
    timer.watch(&mut player, LOOK_AT_RESULT);
    player.go_home();
    timer.watch(&mut player, LOOK_AT_MENU);
    timer
}

/// Draws the frames up to a time, and any more that the board needs to act out the last move.
fn watch_until(due: Millis, player: &mut Player, timer: &mut FrameTimer) {
    while player.clock.now() < due || player.app.is_catching_up() {
        let until_due = due - player.clock.now();
        let is_due_soon = until_due > Millis::ZERO && until_due < TIME_BETWEEN_FRAMES;
        player.clock.pass(if is_due_soon { until_due } else { TIME_BETWEEN_FRAMES });
        timer.draw(player);
        if player.screen() == ScreenKind::Result {
            return;
        }
    }
}

fn make_move(entry: &Entry, player: &mut Player) {
    // A play against the clock may end a little sooner than the bot's did.
    if player.snapshot().is_over() {
        return;
    }
    match &entry.step {
        Step::Do(action) => player.act(entry.seat, action, Device::Pointer),
        Step::Assist(assist) => player.assist(*assist),
        Step::Leave => player.end_game(),
    }
}

/// Returns a player who is looking at a room, and a timer that has drawn it.
fn enter_room() -> (Player, FrameTimer) {
    let mut timer = FrameTimer::new();
    let mut player = player_at_home();
    player.start(setup(ROOM), SEED);
    player.wait(LOOK_AT_MENU);
    timer.catch_up(&mut player);
    (player, timer)
}

/// Zooms right in and right out, as a trackpad does: a little in every frame, with a rest at each end.
fn zoom() -> FrameTimer {
    const ROUNDS: usize = 4;
    const FRAMES_IN_A_ZOOM: usize = 45;
    const TURNS_IN_A_FRAME: f32 = 0.2;

    let (mut player, mut timer) = enter_room();
    for _ in 0..ROUNDS {
        for turns in [TURNS_IN_A_FRAME, -TURNS_IN_A_FRAME] {
            for _ in 0..FRAMES_IN_A_ZOOM {
                player.input(Input::Wheel { at: MIDDLE, turns });
                timer.watch(&mut player, TIME_BETWEEN_FRAMES.0);
            }
            timer.watch(&mut player, LOOK_AT_MENU);
        }
    }
    timer
}

/// Swings a room from side to side, across nearly the whole window, about once in three seconds.
fn drag() -> FrameTimer {
    const FRAMES: usize = 600;
    const SWING: f32 = 600.0;
    const FRAMES_IN_A_RADIAN: f32 = 30.0;

    let (mut player, mut timer) = enter_room();
    player.input(Input::Wheel { at: MIDDLE, turns: 3.0 });
    player.pointer(Pointer::Mouse, Phase::Down, MIDDLE);
    for frame in 0..FRAMES {
        let x = MIDDLE[0] + SWING * (frame as f32 / FRAMES_IN_A_RADIAN).sin();
        player.pointer(Pointer::Mouse, Phase::Move, [x, MIDDLE[1]]);
        timer.watch(&mut player, TIME_BETWEEN_FRAMES.0);
    }
    timer
}
