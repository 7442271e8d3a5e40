//! Keeps a screen reader's copy of the program's widgets up to date, and costs nothing while none is listening.

use std::time::{Duration, Instant};

use accesskit_winit::{Adapter, WindowEvent as ReaderEvent};
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, EventLoopProxy};
use winit::window::Window;

use super::program::Program;
use super::proxy::Message;

/// An animation changes the tree in every frame, which is far more often than a screen reader can use.
const LEAST_TIME_BETWEEN_TREES: Duration = Duration::from_millis(100);

/// The window's link to the system's screen readers.
pub(super) struct Accessibility {
    adapter: Adapter,
    /// There is one only while a screen reader is listening.
    timer: Option<TreeTimer>,
}

impl Accessibility {
    /// Offers a window to screen readers. The window must not have been shown yet.
    pub(super) fn new(event_loop: &ActiveEventLoop, window: &Window, proxy: EventLoopProxy<Message>) -> Self {
        Self { adapter: Adapter::with_event_loop_proxy(event_loop, window, proxy), timer: None }
    }

    /// Tells screen readers of the window's place and focus. It must be given every event of the window.
    pub(super) fn window_event(&mut self, window: &Window, event: &WindowEvent) {
        self.adapter.process_event(window, event);
    }

    /// Handles what a screen reader has done.
    pub(super) fn reader_event(&mut self, event: ReaderEvent, program: &mut dyn Program) {
        match event {
            ReaderEvent::InitialTreeRequested => self.timer = Some(TreeTimer::due_at(Instant::now())),
            ReaderEvent::AccessibilityDeactivated => self.timer = None,
            ReaderEvent::ActionRequested(request) => {
                program.accessibility_action(request);
                // A hidden window draws no frame, and the reader must still learn what its action did.
                self.note_change();
            }
        }
    }

    /// Notes that the program's tree may differ from the one that was last sent.
    pub(super) fn note_change(&mut self) {
        if let Some(timer) = &mut self.timer {
            timer.note_change();
        }
    }

    /// Sends the program's tree if a screen reader is listening, the tree has changed, and the last was not just sent.
    pub(super) fn send_tree_if_due(&mut self, now: Instant, program: &mut dyn Program) {
        if let Some(timer) = &mut self.timer
            && timer.is_due(now)
        {
            timer.note_sent(now);
            self.adapter.update_if_active(|| program.accessibility_tree());
        }
    }

    /// Returns when a change that has been held back is to be sent.
    pub(super) fn tree_due(&self) -> Option<Instant> {
        self.timer.as_ref()?.due()
    }
}

/// Decides when to send the next tree.
struct TreeTimer {
    has_changed: bool,
    not_before: Instant,
}

impl TreeTimer {
    fn due_at(time: Instant) -> Self {
        Self { has_changed: true, not_before: time }
    }

    fn note_change(&mut self) {
        self.has_changed = true;
    }

    fn note_sent(&mut self, now: Instant) {
        self.has_changed = false;
        self.not_before = now + LEAST_TIME_BETWEEN_TREES;
    }

    fn due(&self) -> Option<Instant> {
        self.has_changed.then_some(self.not_before)
    }

    fn is_due(&self, now: Instant) -> bool {
        self.due().is_some_and(|due| due <= now)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tree_is_sent_at_once_and_then_only_after_a_change() {
        let start = Instant::now();
        let mut timer = TreeTimer::due_at(start);
        assert!(timer.is_due(start));

        timer.note_sent(start);
        assert_eq!(timer.due(), None);

        timer.note_change();
        assert!(timer.is_due(start + Duration::from_secs(1)));
    }

    #[test]
    fn an_animation_sends_ten_trees_a_second_and_one_more_when_it_ends() {
        let start = Instant::now();
        let mut timer = TreeTimer::due_at(start);
        let mut trees_sent = 0;
        for millis in (0..1000).step_by(10) {
            let now = start + Duration::from_millis(millis);
            timer.note_change();
            if timer.is_due(now) {
                timer.note_sent(now);
                trees_sent += 1;
            }
        }
        assert_eq!(trees_sent, 10);
        assert_eq!(timer.due(), Some(start + Duration::from_secs(1)));
    }
}
