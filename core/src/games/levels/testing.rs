//! What the tests of each game's journey share.

use super::file::LevelFile;
use super::journey::Journey;
use crate::games::events::{Events, Seat};
use crate::model::{Millis, Seed};

/// Starts a level that is written without its point.
pub(crate) fn start<G: Journey>(fields: &str, seed: u64) -> G {
    let level = G::read_level(&LevelFile::parse(&format!("# A test.\n{fields}")).unwrap()).unwrap();
    G::start_level(Box::leak(Box::new(level)), Seed(seed))
}

/// Writes a field with a picture, whose rows are indented as a level's file needs them.
pub(crate) fn picture(field: &str, rows: &str) -> String {
    format!("{field}:\n  {}\n", rows.replace('\n', "\n  "))
}

/// Takes an action, and returns its events.
pub(crate) fn act<G: Journey>(game: &mut G, action: G::Action) -> Result<Vec<G::Event>, G::Rejection> {
    let mut events = Events::recorded();
    game.apply(Seat::FIRST, &action, &mut events)?;
    Ok(events.seen_by(Seat::FIRST).cloned().collect())
}

/// Lets time pass to a millisecond or until the game is over, and returns the events.
pub(crate) fn wait_until<G: Journey>(game: &mut G, millis: u64) -> Vec<G::Event> {
    let mut events = Events::recorded();
    while !game.outcome(Seat::FIRST).status.is_over() && game.outcome(Seat::FIRST).time < Millis(millis) {
        let to = game.next_due().unwrap_or(Millis(millis)).min(Millis(millis));
        game.advance(to, &mut events);
    }
    events.seen_by(Seat::FIRST).cloned().collect()
}
