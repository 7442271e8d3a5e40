//! Keeps a new screen from taking the press that was meant for the last one.

use huebox_core::Millis;
use huebox_core::ports::input::Key;

/// The longest gap between the two clicks of a double click.
const DOUBLE_CLICK: Millis = Millis(400);
/// How long a player takes to notice a screen that they did not ask for, and to stop pressing.
const REACTION: Millis = Millis(600);
/// A player who is still tapping after this long has seen the screen, and means it.
const LONGEST_GUARD: Millis = Millis::seconds(3);
/// How far apart, in points, two clicks can be and still be in one place.
const SAME_PLACE: f32 = 24.0;

/// An input that chooses something.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Press {
    /// A click or a touch, with its place in points.
    Pointer([f32; 2]),
    Enter,
    Space,
    /// Any other key. It is never ignored, but it shows that a run of taps is over.
    OtherKey,
}

impl Press {
    pub fn of_key(key: Key) -> Self {
        match key {
            Key::Enter => Self::Enter,
            Key::Space => Self::Space,
            _ => Self::OtherKey,
        }
    }
}

#[derive(Default)]
pub(crate) struct PressGuard {
    last_press: Option<(Press, Millis)>,
    guard: Option<Guard>,
}

#[derive(Clone, Copy)]
enum Guard {
    /// The last press changed the screen, so its double is ignored.
    AgainstDouble,
    /// A screen came up by itself at this time, so every press is ignored at first, and then any unbroken run of taps.
    AgainstSurprise(Millis),
}

impl Press {
    fn repeats(self, earlier: Self) -> bool {
        match (self, earlier) {
            (Self::Pointer([x, y]), Self::Pointer([earlier_x, earlier_y])) => {
                (x - earlier_x).hypot(y - earlier_y) <= SAME_PLACE
            }
            _ => self == earlier,
        }
    }
}

impl PressGuard {
    /// Guards a screen that the last press brought up.
    pub(crate) fn guard_against_double(&mut self) {
        self.guard = Some(Guard::AgainstDouble);
    }

    /// Guards a screen that the last press brought up if that was a click, and otherwise lifts any guard.
    ///
    /// Enter, pressed twice, is how a keyboard goes quickly through two menus.
    pub(crate) fn guard_against_double_click(&mut self) {
        self.guard = match self.last_press {
            Some((Press::Pointer(_), _)) => Some(Guard::AgainstDouble),
            _ => None,
        };
    }

    /// Guards a screen that came up by itself.
    pub(crate) fn guard_against_surprise(&mut self, now: Millis) {
        self.guard = Some(Guard::AgainstSurprise(now));
    }

    /// Notes a press, and returns whether it is meant for the screen that is up.
    pub(crate) fn admit(&mut self, press: Press, now: Millis) -> bool {
        let is_ignored = self.ignores(press, now);
        self.last_press = Some((press, now));
        let is_still_surprised = matches!(self.guard, Some(Guard::AgainstSurprise(since)) if now < since + REACTION);
        let is_still_tapping = is_ignored && matches!(self.guard, Some(Guard::AgainstSurprise(_)));
        if !is_still_surprised && !is_still_tapping {
            self.guard = None;
        }
        !is_ignored
    }

    /// Returns whether a press would be ignored now, without noting it.
    pub(crate) fn ignores(&self, press: Press, now: Millis) -> bool {
        if press == Press::OtherKey {
            return false;
        }
        let repeats_within = |gap: Millis| match self.last_press {
            Some((earlier, at)) => press.repeats(earlier) && now < at + gap,
            None => false,
        };
        match self.guard {
            None => false,
            Some(Guard::AgainstDouble) => repeats_within(DOUBLE_CLICK),
            Some(Guard::AgainstSurprise(since)) => {
                now < since + REACTION || (now < since + LONGEST_GUARD && repeats_within(REACTION))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_second_click_of_a_double_click_is_ignored() {
        for (place, after, is_admitted) in [(105.0, 150, false), (105.0, 400, true), (200.0, 150, true)] {
            let mut guard = PressGuard::default();
            assert!(guard.admit(Press::Pointer([100.0, 100.0]), Millis::ZERO));
            guard.guard_against_double_click();
            assert_eq!(guard.admit(Press::Pointer([place, 100.0]), Millis(after)), is_admitted);
        }
    }

    #[test]
    fn taps_that_run_on_into_a_surprise_are_ignored_until_they_stop() {
        let mut guard = PressGuard::default();
        guard.guard_against_surprise(Millis::ZERO);
        for at in (100..2000).step_by(200) {
            assert!(!guard.admit(Press::Space, Millis(at)));
        }
        assert!(guard.admit(Press::Space, Millis(2600)));
        assert!(guard.admit(Press::Space, Millis(2700)));
    }

    #[test]
    fn endless_tapping_gets_through_in_the_end() {
        let mut guard = PressGuard::default();
        guard.guard_against_surprise(Millis::ZERO);
        let first_admitted = (0..10_000).step_by(200).find(|at| guard.admit(Press::Enter, Millis(*at)));
        assert_eq!(first_admitted, Some(3000));
    }
}
