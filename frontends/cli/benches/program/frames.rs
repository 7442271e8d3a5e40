//! Every frame that a window would draw while a bot plays each game's fullest board.

use std::mem::take;
use std::path::Path;
use std::time::{Duration, Instant};

use huebox_core::log::Step;
use huebox_core::ports::input::{Input, Phase, Pointer};
use huebox_core::ports::{Clock, Renderer};
use huebox_core::{Millis, Seed, Skill, autoplay};
use huebox_render_wgpu::Offscreen;
use huebox_tests::{Device, Player, setup};

use crate::measure::{percentile, report, time_run};

const SCREENS: [&str; 7] = [
    "klink stew size=7 length=9",
    "switch dice size=4 elements=true",
    "switch versus size=4",
    "clench classic size=14 speed=3 traffic=5",
    "kromatika room land=cinnabar room=3",
    "kromatika duel",
    "match3 moves size=10 colours=5",
];
const FRAMES: usize = 600;
const FRAME: Millis = Millis(16);

/// Each frame's whole time, and this thread's share: the screens, and wgpu up to the driver's own threads.
struct Timer {
    offscreen: Offscreen,
    whole: Vec<Duration>,
    ours: Vec<Duration>,
}

pub(crate) fn each_games_busiest() {
    let mut timer = Timer { offscreen: Offscreen::new().unwrap(), whole: Vec::new(), ours: Vec::new() };
    for words in SCREENS {
        let mut player = sit_down(words);
        play(&mut player, words, &mut timer);
        timer.report(words, &mut player);
    }
    let mut player = sit_down(SCREENS[4]);
    player.input(Input::Wheel { at: [640.0, 400.0], turns: 3.0 });
    player.wait(1000);
    player.pointer(Pointer::Mouse, Phase::Down, [640.0, 400.0]);
    for frame in 0..FRAMES {
        player.pointer(Pointer::Mouse, Phase::Move, [640.0 + 600.0 * (frame as f32 / 30.0).sin(), 400.0]);
        timer.draw(&mut player);
    }
    timer.report("that room, zoomed in and dragged", &mut player);
}

impl Timer {
    fn draw(&mut self, player: &mut Player) {
        let thread = Path::new("/proc/thread-self");
        let (run, began) = (time_run(thread), Instant::now());
        if player.app.update().redraw {
            self.offscreen.draw(&player.app.frame()).unwrap();
            self.whole.push(began.elapsed());
            self.ours.push(time_run(thread) - run);
        }
    }

    /// Also times the last frame drawn from nothing, as it is when a window is resized.
    fn report(&mut self, what: &str, player: &mut Player) {
        let (frame, (mut whole, mut ours)) = (player.app.frame(), (take(&mut self.whole), take(&mut self.ours)));
        let afresh = crate::measure::median(21, || {
            self.offscreen.forget();
            self.offscreen.draw(&frame).unwrap();
        });
        let [median, slow, own] = [percentile(&mut whole, 50), percentile(&mut whole, 95), percentile(&mut ours, 50)];
        let figure = format!("{median:.1?} median, {slow:.1?} p95, ours {own:.2?}, afresh {afresh:.0?}");
        report(what, figure, "16.7 ms, ours 1 ms", median.as_micros() <= 16_700 && own.as_micros() <= 1000);
    }
}

fn sit_down(words: &str) -> Player {
    let mut player = Player::new([1280, 800]);
    player.draws = false;
    player.start(setup(words), 7);
    player
}

fn play(player: &mut Player, words: &str, timer: &mut Timer) {
    for entry in autoplay(setup(words), Seed(7), Skill::Best).entries() {
        while timer.whole.len() < FRAMES && (player.clock.now() < entry.at || player.app.is_catching_up()) {
            let left = Some(entry.at - player.clock.now()).filter(|left| *left > Millis::ZERO);
            player.clock.pass(left.map_or(FRAME, |left| left.min(FRAME)));
            timer.draw(player);
        }
        match &entry.step {
            Step::Do(action) if timer.whole.len() < FRAMES => player.act(entry.seat, action, Device::Pointer),
            _ => break,
        }
    }
}
