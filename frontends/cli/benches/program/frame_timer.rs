//! Draws and times the frames that a window would draw for a simulated player.

use std::path::Path;
use std::time::{Duration, Instant};

use huebox_core::Millis;
use huebox_core::ports::Renderer;
use huebox_render_wgpu::Offscreen;
use huebox_tests::Player;

use crate::measure::{percentile, processor_time, report};
use crate::reference_frame::ReferenceFrame;

pub(crate) const SIZE: [u32; 2] = [1280, 800];
pub(crate) const TIME_BETWEEN_FRAMES: Millis = Millis(16);
/// The most that a frame at the 95th percentile may take, as a multiple of the reference frame.
const AIM: f64 = 1.5;
/// The reference frame is timed once after this many others, since the machine's speed drifts.
const FRAMES_FOR_A_REFERENCE: usize = 12;

pub(crate) struct FrameTimer {
    offscreen: Offscreen,
    reference: ReferenceFrame,
    reference_times: Vec<Duration>,
    /// Each frame's whole time.
    whole: Vec<Duration>,
    /// This thread's share of each: the screens, and wgpu up to the driver's own threads.
    ours: Vec<Duration>,
}

impl FrameTimer {
    /// Makes a timer with a new renderer, which has drawn nothing of any game.
    pub(crate) fn new() -> Self {
        Self {
            offscreen: Offscreen::new().unwrap(),
            reference: ReferenceFrame::new(SIZE),
            reference_times: Vec::new(),
            whole: Vec::new(),
            ours: Vec::new(),
        }
    }

    pub(crate) fn frames_timed(&self) -> usize {
        self.whole.len()
    }

    /// Draws and times a frame, if the app or the renderer wants one.
    pub(crate) fn draw(&mut self, player: &mut Player) {
        let thread = Path::new("/proc/thread-self");
        let run_before = processor_time(thread);
        let began = Instant::now();
        if player.app.update().redraw || self.offscreen.is_unfinished() {
            self.offscreen.draw(&player.app.frame()).unwrap();
            self.whole.push(began.elapsed());
            self.ours.push(processor_time(thread) - run_before);
            if self.whole.len().is_multiple_of(FRAMES_FOR_A_REFERENCE) {
                self.reference_times.push(self.reference.time());
            }
        }
    }

    /// Lets some milliseconds pass, and draws their frames.
    pub(crate) fn watch(&mut self, player: &mut Player, millis: u64) {
        for _ in 0..millis / TIME_BETWEEN_FRAMES.0 {
            self.draw(player);
            player.clock.pass(TIME_BETWEEN_FRAMES);
        }
    }

    /// Draws the screen as it is now without timing it, after a part of the play that was skipped.
    pub(crate) fn catch_up(&mut self, player: &mut Player) {
        self.offscreen.picture(&player.app.frame()).unwrap();
    }

    /// Prints the times as ratios to the reference frame's.
    pub(crate) fn report(mut self, what: &str) {
        let reference = percentile(&mut self.reference_times, 50);
        let usual = percentile(&mut self.whole, 50).div_duration_f64(reference);
        let slow = percentile(&mut self.whole, 95).div_duration_f64(reference);
        let slowest = self.whole.iter().max().unwrap().div_duration_f64(reference);
        let ours = percentile(&mut self.ours, 50).div_duration_f64(reference);
        let count = self.whole.len();
        let figure = format!(
            "p95 {slow:.2}×, median {usual:.2}×, worst {slowest:.1}×, ours {ours:.2}×, of {reference:.1?}; {count} frames"
        );
        report(what, figure, "p95 1.5×", slow <= AIM);
    }
}
