//! Decides when the window draws, and how long it sleeps.

use std::time::{Duration, Instant};

use winit::event_loop::ControlFlow;
use winit::window::Window;

/// The refresh rate that is assumed of a display that does not give its own.
const USUAL_REFRESH_MILLIHERTZ: u32 = 60_000;
const MILLIHERTZ_IN_A_HERTZ: f64 = 1000.0;
/// Frames may come a little faster than the display refreshes, so that a display that holds them back sets the pace.
const FRACTION_OF_A_REFRESH: f64 = 0.9;

/// When each thing that the window has to do falls due.
#[derive(Clone, Copy, Default)]
pub(super) struct Schedule {
    pub(super) frame: Option<Instant>,
    pub(super) update: Option<Instant>,
    pub(super) accessibility_tree: Option<Instant>,
    /// A hidden window neither draws a frame nor wakes for one.
    pub(super) is_hidden: bool,
}

impl Schedule {
    pub(super) fn should_draw(&self, now: Instant) -> bool {
        self.visible_frame().is_some_and(|due| due <= now)
    }

    /// Returns how long to sleep if no event comes.
    pub(super) fn sleep(&self, now: Instant) -> ControlFlow {
        // A frame that is due already has been asked for, and that wakes the window by itself.
        let later_frame = self.visible_frame().filter(|due| *due > now);
        match earliest([later_frame, self.update, self.accessibility_tree]) {
            Some(time) => ControlFlow::WaitUntil(time),
            None => ControlFlow::Wait,
        }
    }

    fn visible_frame(&self) -> Option<Instant> {
        if self.is_hidden { None } else { self.frame }
    }
}

/// Returns the earliest of the times that are there.
pub(super) fn earliest<const N: usize>(times: [Option<Instant>; N]) -> Option<Instant> {
    times.into_iter().flatten().min()
}

/// Returns how long to leave between two frames, on the display that the window is on.
pub(super) fn time_between_frames(window: &Window) -> Duration {
    let reported = window.current_monitor().and_then(|monitor| monitor.refresh_rate_millihertz());
    let millihertz = reported.filter(|rate| *rate > 0).unwrap_or(USUAL_REFRESH_MILLIHERTZ);
    let hertz = f64::from(millihertz) / MILLIHERTZ_IN_A_HERTZ;
    Duration::from_secs_f64(FRACTION_OF_A_REFRESH / hertz)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_still_window_sleeps_until_an_event_comes() {
        let now = Instant::now();
        let still = Schedule::default();
        assert!(!still.should_draw(now));
        assert_eq!(still.sleep(now), ControlFlow::Wait);
    }

    #[test]
    fn a_hidden_window_wakes_to_update_but_not_to_draw() {
        let now = Instant::now();
        let soon = now + Duration::from_millis(5);
        let hidden = Schedule { frame: Some(now), is_hidden: true, ..Schedule::default() };
        assert!(!hidden.should_draw(now));
        assert_eq!(hidden.sleep(now), ControlFlow::Wait);

        let hidden = Schedule { update: Some(soon), ..hidden };
        assert!(!hidden.should_draw(now));
        assert_eq!(hidden.sleep(now), ControlFlow::WaitUntil(soon));
    }

    #[test]
    fn a_moving_window_draws_each_frame_when_it_is_due() {
        let now = Instant::now();
        let due = Schedule { frame: Some(now), ..Schedule::default() };
        assert!(due.should_draw(now));
        assert_eq!(due.sleep(now), ControlFlow::Wait);

        let soon = now + Duration::from_millis(5);
        let later = now + Duration::from_millis(9);
        let early = Schedule { frame: Some(soon), update: Some(later), ..Schedule::default() };
        assert!(!early.should_draw(now));
        assert_eq!(early.sleep(now), ControlFlow::WaitUntil(soon));
    }

    #[test]
    fn a_still_window_wakes_to_send_a_tree_that_was_held_back() {
        let now = Instant::now();
        let soon = now + Duration::from_millis(5);
        let schedule = Schedule { accessibility_tree: Some(soon), ..Schedule::default() };
        assert_eq!(schedule.sleep(now), ControlFlow::WaitUntil(soon));
    }
}
