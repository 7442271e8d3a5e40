//! Every frame that a window would draw while a bot plays each game's fullest board.

use std::path::Path;
use std::time::{Duration, Instant};

use huebox_core::log::Step;
use huebox_core::ports::{Clock, Renderer};
use huebox_core::{Millis, Seed, Skill, autoplay};
use huebox_render_wgpu::Offscreen;
use huebox_tests::{Device, Player, setup};

use crate::{percentile, report, time_run};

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

pub(crate) fn each_games_busiest() {
    let mut offscreen = Offscreen::new().unwrap();
    for words in SCREENS {
        let (mut whole, mut ours) = time_frames(words, &mut offscreen);
        let [median, slow, own] = [percentile(&mut whole, 50), percentile(&mut whole, 95), percentile(&mut ours, 50)];
        let figure = format!("{median:.1?} median, {slow:.1?} p95, ours {own:.2?}, of {}", whole.len());
        report(words, figure, "16.7 ms, ours 1 ms", median.as_micros() <= 16_700 && own.as_micros() <= 1000);
    }
}

/// Each frame's whole time, and this thread's share: the screens, and wgpu up to the driver's own threads.
fn time_frames(words: &str, offscreen: &mut Offscreen) -> (Vec<Duration>, Vec<Duration>) {
    let (mut player, thread) = (Player::new([1280, 800]), Path::new("/proc/thread-self"));
    let (mut whole, mut ours) = (Vec::new(), Vec::new());
    player.draws = false;
    player.start(setup(words), 7);
    for entry in autoplay(setup(words), Seed(7), Skill::Best).entries() {
        while whole.len() < FRAMES && (player.clock.now() < entry.at || player.app.is_catching_up()) {
            let left = Some(entry.at - player.clock.now()).filter(|left| *left > Millis::ZERO);
            player.clock.pass(left.map_or(FRAME, |left| left.min(FRAME)));
            let (run, began) = (time_run(thread), Instant::now());
            if player.app.update().redraw {
                offscreen.draw(&player.app.frame()).unwrap();
                whole.push(began.elapsed());
                ours.push(time_run(thread) - run);
            }
        }
        match &entry.step {
            Step::Do(action) if whole.len() < FRAMES => player.act(entry.seat, action, Device::Pointer),
            _ => break,
        }
    }
    (whole, ours)
}
