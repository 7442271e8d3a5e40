//! Plays on a database as fast as it can, for the tests that kill it or take its disk away: `mover FILE [MOVES]`.
//!
//! It continues the waiting play or starts one, and prints the count of moves as each is answered.

use std::env;
use std::path::Path;

use huebox_core::doubles::{CountingEntropy, ManualClock};
use huebox_core::games::switch::Action;
use huebox_core::ports::{Arcade, Command, Reply, Snapshot};
use huebox_core::{Dir, GameId, Millis, Seat, Seed, Service, View};
use huebox_store_sqlite::SqliteStore;
use huebox_tests::setup;

fn ask(service: &mut Service, command: Command) -> Reply {
    let (ticket, mut answer) = (service.submit(command), Reply::Done);
    while let Some(update) = service.poll() {
        match update.reply {
            reply if update.ticket == Some(ticket) => answer = reply,
            Reply::Failed(failure) => println!("told: {failure}"),
            _ => {}
        }
    }
    answer
}

fn play(service: &mut Service, command: Command) -> Snapshot {
    match ask(service, command) {
        Reply::Play(snapshot) => *snapshot,
        other => panic!("{other:?}"),
    }
}

fn main() -> anyhow::Result<()> {
    let (arguments, clock) = (env::args().collect::<Vec<_>>(), ManualClock::default());
    let mut service = Service::new(clock.clone(), CountingEntropy(0), SqliteStore::open(Path::new(&arguments[1]))?);
    let Reply::Overview(overview) = ask(&mut service, Command::Overview) else { panic!("no overview") };
    let start = Command::Start { setup: setup("switch classic size=4"), seed: Some(Seed(1)), rival: None };
    let opened =
        play(&mut service, overview.waiting(GameId::Switch).map_or(start, |waiting| Command::Continue(waiting.save)));
    println!("{} at {}", if opened.running { "started" } else { "paused" }, opened.outcomes[0].moves);
    let mut snapshot = play(&mut service, Command::Resume(opened.play));
    for _ in 0..arguments.get(2).map_or(Ok(u32::MAX), |moves| moves.parse())? {
        let View::Switch(view) = &snapshot.view else { panic!("not Switch") };
        let slide = |dir: Dir| Some(Action::Slide { from: view.seats[0].gap().step(dir.opposite(), 4)?, dir });
        let action =
            huebox_core::Action::Switch(slide(Dir::Left).or(slide(Dir::Right)).expect("a gap has a neighbour"));
        clock.pass(Millis(1));
        snapshot = play(&mut service, Command::Act { play: snapshot.play, seat: Seat::FIRST, action, seen_at: None });
        println!("{}", snapshot.outcomes[0].moves);
    }
    Ok(())
}
