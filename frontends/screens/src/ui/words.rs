//! Numbers and results in words.

use huebox_core::{Millis, Outcome, Ranking, Skill};

/// With commas between the thousands.
pub(crate) fn number(value: u64) -> String {
    match value {
        ..1000 => value.to_string(),
        _ => format!("{},{:03}", number(value / 1000), value % 1000),
    }
}

pub(crate) fn clock(time: Millis) -> String {
    format!("{}:{:02}", time.0 / 60_000, time.0 / 1000 % 60)
}

pub(crate) fn count(value: impl Into<u64>, thing: &str) -> String {
    let value = value.into();
    format!("{} {thing}{}", number(value), if value == 1 { "" } else { "s" })
}

/// The measure that a mode ranks by.
pub(crate) fn result(outcome: &Outcome, ranking: Ranking) -> String {
    match ranking {
        Ranking::Time | Ranking::Match => format!("{}.{}", clock(outcome.time), outcome.time.0 / 100 % 10),
        Ranking::Moves => count(outcome.moves, "move"),
        Ranking::Score | Ranking::Personal => number(outcome.score),
    }
}

pub(crate) fn rival(skill: Option<Skill>) -> &'static str {
    skill.map_or("A friend", |skill| ["Easy bot", "Fair bot", "Hard bot"][skill as usize])
}

pub(crate) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_and_times_read_as_people_write_them() {
        assert_eq!([0, 999, 1000, 1_002_030].map(number), ["0", "999", "1,000", "1,002,030"]);
        assert_eq!([0, 59_999, 61_000].map(|time| clock(Millis(time))), ["0:00", "0:59", "1:01"]);
        assert_eq!([count(1u8, "move"), count(2u8, "move")], ["1 move", "2 moves"]);
    }
}
