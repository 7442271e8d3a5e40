//! The message at the foot of the screen, and the warnings that wait for their turn there.

use std::collections::VecDeque;

use huebox_core::Millis;

const MESSAGE_LASTS: Millis = Millis::seconds(5);
const WARNING_LASTS: Millis = Millis::seconds(15);

/// Some words that show for a while.
#[derive(Clone, Debug, PartialEq)]
pub struct Notice {
    pub text: String,
    pub since: Millis,
    pub until: Millis,
}

#[derive(Default)]
pub(crate) struct Notices {
    /// The latest notice. It stays here after its time, so that a frontend can fade it out.
    shown: Option<Notice>,
    /// Whether that is a warning, which must not be missed.
    shows_warning: bool,
    waiting_warnings: VecDeque<String>,
}

impl Notices {
    pub(crate) fn shown(&self) -> Option<&Notice> {
        self.shown.as_ref()
    }

    /// Shows a message at once. A warning that has had little time to be read comes back after it.
    pub(crate) fn tell(&mut self, text: String, now: Millis) {
        if let Some(covered) = self.shown.take()
            && self.shows_warning
            && now < covered.since + MESSAGE_LASTS
        {
            self.waiting_warnings.push_front(covered.text);
        }
        self.shown = Some(Notice { text, since: now, until: now + MESSAGE_LASTS });
        self.shows_warning = false;
    }

    /// Shows a warning in place of any message, or after the warnings before it. One that is showing or waiting
    /// already is not added again.
    pub(crate) fn warn(&mut self, text: String, now: Millis) {
        let is_showing =
            self.shows_warning && self.shown.as_ref().is_some_and(|shown| shown.text == text && now < shown.until);
        if is_showing || self.waiting_warnings.contains(&text) {
            return;
        }
        if !self.shows_warning {
            self.shown = None;
        }
        self.waiting_warnings.push_back(text);
        self.show_next_warning(now);
    }

    /// Shows the next waiting warning if the latest notice has had its time, and returns whether it did.
    pub(crate) fn show_next_warning(&mut self, now: Millis) -> bool {
        if self.shown.as_ref().is_some_and(|notice| now < notice.until) {
            return false;
        }
        let Some(text) = self.waiting_warnings.pop_front() else {
            return false;
        };
        self.shown = Some(Notice { text, since: now, until: now + WARNING_LASTS });
        self.shows_warning = true;
        true
    }

    /// Returns when a waiting warning gets its turn.
    pub(crate) fn next_due(&self) -> Option<Millis> {
        if self.waiting_warnings.is_empty() {
            return None;
        }
        self.shown.as_ref().map(|notice| notice.until)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_warning_is_lost_to_another_or_to_a_message() {
        let mut notices = Notices::default();
        notices.tell("copied".into(), Millis::ZERO);
        notices.warn("first".into(), Millis::ZERO);
        notices.warn("second".into(), Millis::ZERO);
        assert_eq!(notices.shown().unwrap().text, "first");

        notices.tell("message".into(), Millis::seconds(1));
        for (second, expected) in [(5, "message"), (6, "first"), (20, "first"), (21, "second")] {
            notices.show_next_warning(Millis::seconds(second));
            assert_eq!(notices.shown().unwrap().text, expected);
        }
    }

    #[test]
    fn a_warning_is_repeated_only_once_it_has_gone() {
        let mut notices = Notices::default();
        for text in ["first", "first", "second", "second"] {
            notices.warn(text.into(), Millis::ZERO);
        }
        assert_eq!(notices.waiting_warnings, ["second"]);

        notices.show_next_warning(Millis::seconds(15));
        notices.warn("second".into(), Millis::seconds(30));
        assert_eq!(notices.shown().unwrap().since, Millis::seconds(30));
    }
}
