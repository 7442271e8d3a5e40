//! Numbers, times, dates, results and names as a player reads them.

use huebox_core::ports::Exported;
use huebox_core::{Cell, Millis, Name, Outcome, Ranking};

use crate::language::group_thousands;
use crate::language::text;

/// Writes a number with its thousands grouped, such as "1,250".
pub fn number(value: impl Into<u64>) -> String {
    group_thousands(value.into())
}

/// Names a cell as a player counts, from 1.
pub fn cell(cell: Cell) -> String {
    text!("cell-place", row = u32::from(cell.row) + 1, column = u32::from(cell.col) + 1)
}

/// Writes minutes and whole seconds, such as "1:05".
pub fn clock(time: Millis) -> String {
    let seconds = time.whole_seconds();
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// Writes the time that is left, rounded up so that "0:00" means the end.
pub fn countdown(left: Millis) -> String {
    clock(left + Millis(999))
}

/// Writes the measure that a mode ranks by: a time to a tenth of a second, a count of moves, or a score.
pub fn result(outcome: &Outcome, ranking: Ranking) -> String {
    measure(outcome.measure(ranking), ranking)
}

/// Writes the same as [`result`], from the bare number.
pub fn measure(measure: u64, ranking: Ranking) -> String {
    match ranking {
        Ranking::Time | Ranking::Match => {
            let tenths = measure / 100 % 10;
            format!("{}.{tenths}", clock(Millis(measure)))
        }
        Ranking::Moves => text!("moves", count = measure),
        Ranking::Score | Ranking::Personal => number(measure),
    }
}

/// Writes the day in UTC of a time since 1970, such as "25 Dec 2026".
pub fn date(since_1970: Millis) -> String {
    let day = civil_date(since_1970);
    // The year goes as text, or its thousands would be grouped.
    text!("date", day = day.day(), month = day.month(), year = day.year().to_string())
}

pub(crate) fn civil_date(since_1970: Millis) -> jiff::civil::Date {
    let moment = jiff::Timestamp::from_millisecond(since_1970.0.cast_signed()).unwrap_or_default();
    jiff::tz::Offset::UTC.to_datetime(moment).date()
}

/// Writes a place in a ranking, such as "2nd".
pub fn place(place: usize) -> String {
    text!("place", place = place)
}

/// Gives a stored name as it is safe to show. A play with no name is the player's own.
pub fn player_name(name: &str) -> String {
    if name.is_empty() { text!("you") } else { printable(name) }
}

/// Leaves out the characters that could move a terminal's cursor or change the direction of a line's text.
pub fn printable(words: &str) -> String {
    words.chars().filter(|letter| Name::allows(*letter)).collect()
}

/// Says how many plays were written to a place, and how many were not.
pub fn export_summary(exported: &Exported, place: &str) -> String {
    let words = text!("plays-exported", plays = exported.plays, path = place);
    if exported.left_out == 0 { words } else { text!("plays-left-out", exported = words, plays = exported.left_out) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_and_times_read_as_people_write_them() {
        assert_eq!([0_u64, 999, 1000, 1_002_030].map(number), ["0", "999", "1,000", "1,002,030"]);
        assert_eq!([0, 59_999, 61_000].map(Millis).map(clock), ["0:00", "0:59", "1:01"]);
        assert_eq!([0, 1, 1000, 1001].map(Millis).map(countdown), ["0:00", "0:01", "0:01", "0:02"]);
        assert_eq!([1, 2, 3, 4, 11, 12, 21].map(place), ["1st", "2nd", "3rd", "4th", "11th", "12th", "21st"]);
        assert_eq!(date(Millis::seconds(1_709_164_800)), "29 Feb 2024");
    }

    #[test]
    fn a_name_cannot_carry_an_escape_sequence() {
        assert_eq!(player_name("Ana\u{1b}[2J"), "Ana[2J");
        assert_eq!(player_name(""), "You");
    }
}
