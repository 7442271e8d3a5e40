//! What is doubtful in a log that replays all the same. Such logs may be stored, so these can never become errors.

/// How many warnings are spelt out. The rest are only counted.
const MOST_LISTED: usize = 20;

/// Collects a log's warnings, each with its line's number.
#[derive(Debug)]
pub struct Warnings {
    /// The warnings so far. This is `None` when nobody will read them, so that nothing is spent on looking.
    listed: Option<Vec<String>>,
    /// How many more there were than are listed.
    unlisted: usize,
    /// The number of the line that is being read.
    pub(super) line: usize,
}

impl Warnings {
    pub fn recorded() -> Self {
        Self { listed: Some(Vec::new()), ..Self::ignored() }
    }

    pub(super) fn ignored() -> Self {
        Self { listed: None, unlisted: 0, line: 0 }
    }

    /// Adds the warning that `check` gives, if it gives one. It is not called when warnings are ignored.
    pub(super) fn note(&mut self, check: impl FnOnce() -> Option<String>) {
        let Some(listed) = &mut self.listed else { return };
        let Some(warning) = check() else { return };
        if listed.len() < MOST_LISTED {
            listed.push(format!("line {}: {warning}", self.line));
        } else {
            self.unlisted += 1;
        }
    }

    pub fn into_messages(self) -> Vec<String> {
        let mut messages = self.listed.unwrap_or_default();
        if self.unlisted > 0 {
            messages.push(format!("and {} more like these", self.unlisted));
        }
        messages
    }
}
