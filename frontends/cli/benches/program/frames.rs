//! Times every frame that a window would draw while a bot plays each game's fullest board.

use std::path::Path;
use std::time::{Duration, Instant};

use huebox_core::log::Step;
use huebox_core::ports::input::{Input, Phase, Pointer};
use huebox_core::ports::{Clock, Renderer};
use huebox_core::{Millis, Seed, Skill, autoplay};
use huebox_render_wgpu::Offscreen;
use huebox_tests::{Device, Player, setup};

use crate::measure::{median_time, percentile, processor_time, report};

const ROOM: &str = "kromatika room land=cinnabar room=3";
pub(crate) const SETUPS: [&str; 7] = [
    "klink stew size=7 length=9",
    "switch dice size=4 elements=true",
    "switch versus size=4",
    "clench classic size=14 speed=3 traffic=5",
    ROOM,
    "kromatika duel",
    "match3 moves size=10 colours=5",
];
const SEED: u64 = 7;
const SIZE: [u32; 2] = [1280, 800];
const MIDDLE: [f32; 2] = [640.0, 400.0];
/// How many frames are timed of each setup.
const FRAMES: usize = 600;
const TIME_BETWEEN_FRAMES: Millis = Millis(16);
const REDRAWS_FROM_NOTHING: usize = 21;
/// The aims for the median frame: sixty a second, of which our own work is a small part.
const AIM_FOR_WHOLE: Duration = Duration::from_micros(16_700);
const AIM_FOR_OURS: Duration = Duration::from_millis(1);

struct FrameTimer {
    offscreen: Offscreen,
    /// Each frame's whole time.
    whole: Vec<Duration>,
    /// This thread's share of each: the screens, and wgpu up to the driver's own threads.
    ours: Vec<Duration>,
}

/// Measures the frames of each of the [`SETUPS`], and then those of a room that is dragged about.
pub(crate) fn each_games_busiest() {
    let mut timer = FrameTimer { offscreen: Offscreen::new().unwrap(), whole: Vec::new(), ours: Vec::new() };
    for words in SETUPS {
        let mut player = start(words);
        follow_bot(&mut player, words, &mut timer);
        timer.report_and_reset(words, &mut player);
    }
    let mut player = start(ROOM);
    zoom_and_drag(&mut player, &mut timer);
    timer.report_and_reset("that room, zoomed in and dragged", &mut player);
}

fn start(words: &str) -> Player {
    let mut player = Player::new(SIZE);
    player.draws = false;
    player.start(setup(words), SEED);
    player
}

/// Makes a bot's moves at their times, and draws the frames between them, until enough have been timed.
fn follow_bot(player: &mut Player, words: &str, timer: &mut FrameTimer) {
    let began = player.clock.now();
    for entry in autoplay(setup(words), Seed(SEED), Skill::Best).entries() {
        let due = began + entry.at;
        while player.clock.now() < due || player.app.is_catching_up() {
            if timer.whole.len() >= FRAMES {
                return;
            }
            let until_move = due - player.clock.now();
            player.clock.pass(if until_move > Millis::ZERO {
                until_move.min(TIME_BETWEEN_FRAMES)
            } else {
                TIME_BETWEEN_FRAMES
            });
            timer.draw(player);
        }
        let Step::Do(action) = &entry.step else {
            return;
        };
        player.act(entry.seat, action, Device::Pointer);
    }
}

/// Swings a room from side to side, across nearly the whole window, about once in three seconds.
fn zoom_and_drag(player: &mut Player, timer: &mut FrameTimer) {
    const SWING: f32 = 600.0;
    const FRAMES_IN_A_RADIAN: f32 = 30.0;
    player.input(Input::Wheel { at: MIDDLE, turns: 3.0 });
    player.wait(1000);
    player.pointer(Pointer::Mouse, Phase::Down, MIDDLE);
    for frame in 0..FRAMES {
        let x = MIDDLE[0] + SWING * (frame as f32 / FRAMES_IN_A_RADIAN).sin();
        player.pointer(Pointer::Mouse, Phase::Move, [x, MIDDLE[1]]);
        timer.draw(player);
    }
}

impl FrameTimer {
    /// Draws and times a frame, if the app wants one.
    fn draw(&mut self, player: &mut Player) {
        let thread = Path::new("/proc/thread-self");
        let run_before = processor_time(thread);
        let began = Instant::now();
        if player.app.update().redraw {
            self.offscreen.draw(&player.app.frame()).unwrap();
            self.whole.push(began.elapsed());
            self.ours.push(processor_time(thread) - run_before);
        }
    }

    /// Prints the times so far and forgets them. It also times the last frame drawn from nothing, as after a resize.
    fn report_and_reset(&mut self, what: &str, player: &mut Player) {
        let frame = player.app.frame();
        let afresh = median_time(REDRAWS_FROM_NOTHING, || {
            self.offscreen.forget();
            self.offscreen.draw(&frame).unwrap();
        });
        let usual = percentile(&mut self.whole, 50);
        let slow = percentile(&mut self.whole, 95);
        let ours = percentile(&mut self.ours, 50);
        let figure = format!("{usual:.1?} median, {slow:.1?} p95, ours {ours:.2?}, afresh {afresh:.0?}");
        report(what, figure, "16.7 ms, ours 1 ms", usual <= AIM_FOR_WHOLE && ours <= AIM_FOR_OURS);
        self.whole.clear();
        self.ours.clear();
    }
}
