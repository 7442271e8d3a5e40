//! Writes a play as a log.

use std::collections::BTreeMap;

use serde::Serialize;

use super::format::{End, FORMAT};
use crate::games::{Action, Seat};
use crate::model::{Millis, Outcome, Seed, Setup, Value};
use crate::play::entry::{Assist, Entry, Step};
use crate::play::playing::Play;

#[derive(Serialize)]
struct Header {
    huebox: u64,
    game: &'static str,
    mode: &'static str,
    rules: u32,
    seed: Seed,
    options: BTreeMap<&'static str, Value>,
}

#[derive(Serialize)]
struct Line<'a> {
    at: Millis,
    #[serde(skip_serializing_if = "Option::is_none")]
    seat: Option<Seat>,
    #[serde(flatten)]
    content: Option<Content<'a>>,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Content<'a> {
    Do(&'a Action),
    Assist(Assist),
    Leave(bool),
    End(End),
}

/// Returns the whole log. A play that is over closes with an `end` line. Any other closes with a line of just the
/// present time, if that is later than its last entry.
pub fn export(play: &Play) -> String {
    let mut lines = vec![header_line(play.setup(), play.seed())];
    lines.extend(play.entries().iter().map(entry_line));
    let last_entry_at = play.entries().last().map_or(Millis::ZERO, |entry| entry.at);
    lines.extend(closing_line(play.outcome(Seat::FIRST), play.now(), last_entry_at));
    lines.join("\n") + "\n"
}

/// Returns the line that [closes a log](export), if it needs one. `outcome` is the first seat's.
pub(crate) fn closing_line(outcome: Outcome, now: Millis, last_entry_at: Millis) -> Option<String> {
    if outcome.status.is_over() {
        Some(json(&Line { at: outcome.time, seat: None, content: Some(Content::End(End::with(outcome))) }))
    } else if now > last_entry_at {
        Some(json(&Line { at: now, seat: None, content: None }))
    } else {
        None
    }
}

pub(crate) fn header_line(setup: &Setup, seed: Seed) -> String {
    json(&Header {
        huebox: FORMAT,
        game: setup.game().info().name,
        mode: setup.mode().name,
        rules: setup.rules(),
        seed,
        options: setup.options().map(|(option, value)| (option.name, value)).collect(),
    })
}

pub(crate) fn entry_line(entry: &Entry) -> String {
    let content = match &entry.step {
        Step::Do(action) => Content::Do(action),
        Step::Assist(assist) => Content::Assist(*assist),
        Step::Leave => Content::Leave(true),
    };
    // A line with no seat is the first seat's.
    let seat = if entry.seat == Seat::FIRST { None } else { Some(entry.seat) };
    json(&Line { at: entry.at, seat, content: Some(content) })
}

fn json(line: &impl Serialize) -> String {
    serde_json::to_string(line).expect("a log's types have only string keys, so they always serialise")
}
