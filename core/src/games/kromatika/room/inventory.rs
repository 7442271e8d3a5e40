//! What each room holds and lists under rules 2, as `rooms-2.txt` has it. That table decides what a seed lists, and
//! what a logged pick means, so it is a rule.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use super::kinds::KINDS;
use crate::games::kromatika::lands::Land;

/// One room's part of the table.
#[derive(Default)]
pub(super) struct Inventory {
    /// What its list is drawn from, in the order of the drawing.
    pub(super) pools: Vec<Pool>,
    /// What can be opened or moved.
    pub(super) covers: Vec<&'static str>,
    /// What stirs when it is poked.
    pub(super) toys: Vec<&'static str>,
}

/// Things that are asked for in the same way.
pub(super) struct Pool {
    pub(super) kind: PoolKind,
    /// How many of them are on a list.
    pub(super) listed: usize,
    pub(super) names: Vec<&'static str>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum PoolKind {
    Silhouettes,
    Riddles,
    /// The room's own things, asked for by name.
    Named,
    /// Its own things that lie behind a cover.
    Covered,
    /// Its own things of which there are three.
    Trios,
    /// Things from `art/things`, which lie in one of several places.
    Loose,
}

/// Every room, in the order of the story.
static TABLE: LazyLock<Vec<Inventory>> = LazyLock::new(|| parse(include_str!("../rooms-2.txt")));

/// The name of every thing, cover and toy under either version of the rules.
static NAMES: LazyLock<BTreeSet<&'static str>> = LazyLock::new(|| {
    let mut names: BTreeSet<&str> = KINDS.iter().map(|kind| kind.name).collect();
    for inventory in TABLE.iter() {
        names.extend(inventory.pools.iter().flat_map(|pool| &pool.names));
        names.extend(&inventory.covers);
        names.extend(&inventory.toys);
    }
    names
});

pub(super) fn of_room(land: Land, number: u8) -> &'static Inventory {
    &TABLE[usize::from(land.rooms_before(number))]
}

/// Finds a name among those of all the things, covers and toys that any room has.
pub fn known_name(name: &str) -> Option<&'static str> {
    NAMES.get(name).copied()
}

/// Reads the table. Each line is a heading and a colon, and then names. A test watches for a line that is passed over.
fn parse(table: &'static str) -> Vec<Inventory> {
    let mut rooms: Vec<Inventory> = Vec::new();
    for (heading, names) in table.lines().filter_map(|line| line.split_once(": ")) {
        let names = names.split_whitespace().collect();
        match (heading, rooms.last_mut()) {
            ("room", _) => rooms.push(Inventory::default()),
            ("covers", Some(room)) => room.covers = names,
            ("toys", Some(room)) => room.toys = names,
            (_, Some(room)) => room.pools.extend(parse_pool(heading, names)),
            (_, None) => {}
        }
    }
    rooms
}

/// Reads a pool whose heading is such as `2 riddles`.
fn parse_pool(heading: &str, names: Vec<&'static str>) -> Option<Pool> {
    let (listed, kind) = heading.split_once(' ')?;
    let kind = match kind {
        "silhouettes" => PoolKind::Silhouettes,
        "riddles" => PoolKind::Riddles,
        "named" => PoolKind::Named,
        "covered" => PoolKind::Covered,
        "trios" => PoolKind::Trios,
        "loose" => PoolKind::Loose,
        _ => return None,
    };
    Some(Pool { kind, listed: listed.parse().ok()?, names })
}
