//! The client's clock, which runs faster or slower with a replay so that every animation keeps up.

use std::rc::Rc;

use huebox_core::Millis;
use huebox_core::ports::Clock;

/// The speed of real time. It is 2 so that half speed is a whole number too.
pub(crate) const REAL_SPEED: u64 = 2;

#[derive(Clone)]
pub(crate) struct PacedClock {
    real: Rc<dyn Clock>,
    /// The real time at which the speed last changed.
    real_time_at_change: Millis,
    /// This clock's time at that moment.
    own_time_at_change: Millis,
    speed: u64,
}

impl PacedClock {
    pub(crate) fn new(real: impl Clock + 'static) -> Self {
        Self {
            real: Rc::new(real),
            real_time_at_change: Millis::ZERO,
            own_time_at_change: Millis::ZERO,
            speed: REAL_SPEED,
        }
    }

    pub(crate) fn real(&self) -> &dyn Clock {
        &*self.real
    }

    pub(crate) fn set_speed(&mut self, speed: u64) {
        if speed != self.speed {
            self.own_time_at_change = self.now();
            self.real_time_at_change = self.real.now();
            self.speed = speed;
        }
    }

    /// Returns how much real time goes by until this clock shows a time.
    pub(crate) fn real_time_until(&self, time: Millis) -> Millis {
        let wait = time - self.now();
        Millis((wait.0 * REAL_SPEED).div_ceil(self.speed))
    }
}

impl Clock for PacedClock {
    fn now(&self) -> Millis {
        let real_time_passed = self.real.now() - self.real_time_at_change;
        self.own_time_at_change + Millis(real_time_passed.0 * self.speed / REAL_SPEED)
    }

    fn date(&self) -> Millis {
        self.real.date()
    }
}
