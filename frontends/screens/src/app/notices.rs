//! The message at the foot of the screen, and the warnings that wait for their turn there.

use std::collections::VecDeque;

use huebox_core::Millis;

const REMARK_LASTS: Millis = Millis::seconds(5);
const WARNING_LASTS: Millis = Millis::seconds(15);

#[derive(Default)]
pub(super) struct Notices {
    /// It stays here after its time, while it fades.
    pub(super) shown: Option<Notice>,
    waiting: VecDeque<String>,
}

pub(super) struct Notice {
    pub(super) text: String,
    pub(super) since: Millis,
    pub(super) lasts: Millis,
}

impl Notices {
    /// Shows a remark at once. A warning that has had little time to be read comes back after it.
    pub(super) fn tell(&mut self, text: String, now: Millis) {
        let replaced = self.shown.replace(Notice { text, since: now, lasts: REMARK_LASTS });
        if let Some(warning) = replaced.filter(|notice| notice.is_warning() && now < notice.since + REMARK_LASTS) {
            self.waiting.push_front(warning.text);
        }
    }

    /// Shows a warning in place of any remark, or after the warnings before it.
    pub(super) fn warn(&mut self, text: String, now: Millis) {
        self.shown.take_if(|notice| !notice.is_warning());
        self.waiting.push_back(text);
        self.move_on(now);
    }

    /// Shows the next warning if its turn has come, and gives whether it has.
    pub(super) fn move_on(&mut self, now: Millis) -> bool {
        if self.shown.as_ref().is_some_and(|notice| now < notice.since + notice.lasts) {
            return false;
        }
        let Some(text) = self.waiting.pop_front() else { return false };
        self.shown = Some(Notice { text, since: now, lasts: WARNING_LASTS });
        true
    }
}

impl Notice {
    fn is_warning(&self) -> bool {
        self.lasts == WARNING_LASTS
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_warning_is_lost_to_another_or_to_a_remark() {
        let mut notices = Notices::default();
        notices.tell("copied".into(), Millis::ZERO);
        notices.warn("first".into(), Millis::ZERO);
        notices.warn("second".into(), Millis::ZERO);
        assert_eq!(notices.shown.as_ref().unwrap().text, "first");
        notices.tell("remark".into(), Millis::seconds(1));
        let shown = [5, 6, 20, 21].map(|second| {
            notices.move_on(Millis::seconds(second));
            notices.shown.as_ref().unwrap().text.clone()
        });
        assert_eq!(shown, ["remark", "first", "first", "second"]);
    }
}
