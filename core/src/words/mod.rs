//! Numbers and results in words, so that every frontend says them alike.
//!
//! Wording changes freely, and is no part of what is promised.

use crate::ports::{Entrant, Lobby, Snapshot};
use crate::{Millis, Name, Outcome, Ranking, Setup, Skill, Status, Value};

/// With commas between the thousands.
pub fn number(value: u64) -> String {
    match value {
        ..1000 => value.to_string(),
        _ => format!("{},{:03}", number(value / 1000), value % 1000),
    }
}

pub fn clock(time: Millis) -> String {
    format!("{}:{:02}", time.0 / 60_000, time.0 / 1000 % 60)
}

pub fn count(value: impl Into<u64>, thing: &str) -> String {
    let value = value.into();
    format!("{} {thing}{}", number(value), if value == 1 { "" } else { "s" })
}

/// The measure that a mode ranks by.
pub fn result(outcome: &Outcome, ranking: Ranking) -> String {
    match ranking {
        Ranking::Time | Ranking::Match => format!("{}.{}", clock(outcome.time), outcome.time.0 / 100 % 10),
        Ranking::Moves => count(outcome.moves, "move"),
        Ranking::Score | Ranking::Personal => number(outcome.score),
    }
}

/// Such as "25 Dec 2026", in UTC.
pub fn date(date: Millis) -> String {
    let moment = jiff::Timestamp::from_millisecond(date.0.cast_signed()).unwrap_or_default();
    moment.strftime("%-d %b %Y").to_string()
}

/// Such as "2nd".
pub fn place(place: usize) -> String {
    let ending = match (place % 100, place % 10) {
        (11..=13, _) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        (_, 3) => "rd",
        _ => "th",
    };
    format!("{place}{ending}")
}

pub fn value(value: Value) -> String {
    match value {
        Value::Number(value) => number(value.into()),
        Value::Flag(is_on) => if is_on { "On" } else { "Off" }.to_owned(),
        Value::Word(word) => capitalised(word),
    }
}

/// A setup's mode, its options that are not at their defaults, and its rules unless they are the newest.
pub fn variant(setup: &Setup) -> String {
    let changed = setup.options().filter(|(option, value)| *value != option.default);
    let options = changed.map(|(option, changed)| format!(" · {} {}", option.title, value(changed).to_lowercase()));
    let mut variant = setup.mode().title.to_owned() + &options.collect::<String>();
    if setup.has_earlier_rules() {
        variant += &format!(" · earlier rules ({})", setup.rules());
    }
    variant
}

/// A stored name as it is safe to show.
pub fn name(name: &str) -> String {
    if name.is_empty() { "You".to_owned() } else { name.chars().filter(|letter| Name::allows(*letter)).collect() }
}

/// What to show of a result. A time or a count of moves means nothing unless it won.
pub fn measure(outcome: &Outcome, ranking: Ranking) -> Ranking {
    if outcome.status == Status::Won || ranking == Ranking::Match { ranking } else { Ranking::Score }
}

/// How a player in a match is doing.
pub fn standing(entrant: &Entrant, lobby: &Lobby) -> Option<String> {
    Some(match (entrant.outcome?, lobby.setup.mode().ranking) {
        (outcome, Ranking::Match) if outcome.status.is_over() => capitalised(outcome.status.name()),
        (outcome, _) if outcome.score == 0 && outcome.moves > 0 && !outcome.status.is_over() => {
            count(outcome.moves, "move")
        }
        (outcome, ranking) => result(&outcome, if outcome.status == Status::Won { ranking } else { Ranking::Score }),
    })
}

/// What leaving is called, for each seat that is played here.
pub fn ways_to_leave(snapshot: &Snapshot) -> &'static [&'static str] {
    match snapshot.setup.mode().seats {
        _ if snapshot.is_shared() => &["Player 1 gives up", "Player 2 gives up"],
        1 if !snapshot.in_match() => &["End game"],
        _ => &["Give up"],
    }
}

pub fn rival(skill: Option<Skill>) -> &'static str {
    skill.map_or("A friend", |skill| ["Easy bot", "Fair bot", "Hard bot"][skill as usize])
}

pub fn capitalised(text: &str) -> String {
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
        assert_eq!([1, 2, 3, 4, 11, 12, 21].map(place), ["1st", "2nd", "3rd", "4th", "11th", "12th", "21st"]);
        assert_eq!(date(Millis::seconds(1_709_164_800)), "29 Feb 2024");
    }
}
