//! The kinds of thing that rooms are filled with, as `art/things.txt` lists them.

use std::sync::LazyLock;

use crate::model::art::{self, Picture, Rest};

/// The group of the things that may be in any land.
pub(super) const COMMON: &str = "common";

pub(super) struct Kind {
    /// The name of the land that it belongs to, or [`COMMON`].
    pub(super) group: &'static str,
    pub(super) name: &'static str,
    pub(super) picture: &'static Picture,
    /// The ways in which it can be held up.
    pub(super) rests: Vec<Rest>,
}

pub(super) static KINDS: LazyLock<Vec<Kind>> =
    LazyLock::new(|| include_str!("../../../../art/things.txt").lines().filter_map(parse_kind).collect());

/// Reads a line of `GROUP/NAME: REST REST …`.
fn parse_kind(line: &'static str) -> Option<Kind> {
    let (path, rests) = line.split_once(':')?;
    let (group, name) = path.split_once('/')?;
    let picture = art::picture(&format!("things/{path}"))?;
    let rests = rests.split_whitespace().filter_map(Rest::named).collect();
    Some(Kind { group, name, picture, rests })
}

/// Returns the names of the things that would look absurd in a room, as `art/rooms.txt` lists them.
pub(super) fn absurd_in(room_name: &str) -> Vec<&'static str> {
    for line in include_str!("../../../../art/rooms.txt").lines() {
        if let Some((name, things)) = line.split_once(':')
            && name == room_name
        {
            return things.split_whitespace().collect();
        }
    }
    Vec::new()
}
