//! Where the app plays, and how fast its time goes.

use std::rc::Rc;

use huebox_core::Millis;
use huebox_core::ports::{Arcade, Clock};

/// The arcades that the app has. The last one that is there takes every command.
pub(super) struct Venues {
    pub(super) local: Box<dyn Arcade>,
    pub(super) online: Option<Box<dyn Arcade>>,
    /// For a lesson, whose play is never stored.
    pub(super) practice: Option<Box<dyn Arcade>>,
}

impl Venues {
    pub(super) fn current(&mut self) -> &mut dyn Arcade {
        &mut **self.practice.as_mut().or(self.online.as_mut()).unwrap_or(&mut self.local)
    }
}

/// The app's clock. A replay at another speed changes its pace, so that every animation keeps up.
#[derive(Clone)]
pub(super) struct Tempo {
    pub(super) real: Rc<dyn Clock>,
    /// The real time and this clock's, when the pace last changed.
    changed: (Millis, Millis),
    halves: u64,
}

impl Tempo {
    pub(super) fn new(real: impl Clock + 'static) -> Self {
        Self { real: Rc::new(real), changed: Default::default(), halves: 2 }
    }

    pub(super) fn set_speed(&mut self, halves: u64) {
        if halves != self.halves {
            (self.changed, self.halves) = ((self.real.now(), self.now()), halves);
        }
    }
}

impl Clock for Tempo {
    fn now(&self) -> Millis {
        self.changed.1 + Millis((self.real.now() - self.changed.0).0 * self.halves / 2)
    }

    fn date(&self) -> Millis {
        self.real.date()
    }
}
