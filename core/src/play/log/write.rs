//! Writes a play as a log.

use std::collections::BTreeMap;

use serde::Serialize;

use super::{Assist, End, Entry, FORMAT, Step};
use crate::games::{Action, Seat, Setup};
use crate::model::{Millis, Seed, Value};
use crate::play::Play;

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
    what: Option<What<'a>>,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum What<'a> {
    Do(&'a Action),
    Assist(Assist),
    Leave(bool),
    End(End),
}

/// The whole log. It closes with an `end` line if the play is over, and else with the time if that has moved on.
pub fn export(play: &Play) -> String {
    let mut lines = vec![header_line(play.setup(), play.seed())];
    lines.extend(play.entries().iter().map(entry_line));
    if play.is_over() {
        lines.push(json(&Line {
            at: play.outcome(Seat::FIRST).time,
            seat: None,
            what: Some(What::End(End::of(play))),
        }));
    } else if play.now() > play.entries().last().map_or(Millis::ZERO, |entry| entry.at) {
        lines.push(json(&Line { at: play.now(), seat: None, what: None }));
    }
    lines.join("\n") + "\n"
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
    let what = match &entry.step {
        Step::Do(action) => What::Do(action),
        Step::Assist(assist) => What::Assist(*assist),
        Step::Leave => What::Leave(true),
    };
    json(&Line { at: entry.at, seat: Some(entry.seat).filter(|seat| *seat != Seat::FIRST), what: Some(what) })
}

fn json(line: &impl Serialize) -> String {
    serde_json::to_string(line).expect("a log's types have only string keys, so they always serialise")
}
