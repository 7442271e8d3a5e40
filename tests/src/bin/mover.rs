//! Plays on a database as fast as it can, for the tests that kill it or take its disk away: `mover FILE [MOVES]`.
//!
//! It continues the waiting play or starts one, and prints the count of moves as each is answered.

use std::env;
use std::path::Path;

use anyhow::{Context, Result};
use huebox_core::doubles::{CountingEntropy, ManualClock};
use huebox_core::games::switch;
use huebox_core::ports::{Arcade, Command, Reply, Snapshot};
use huebox_core::{Action, Dir, GameId, Millis, Seat, Seed, Service, View};
use huebox_store_sqlite::SqliteStore;
use huebox_tests::setup;

/// The cells on each side of the board.
const SIZE: u8 = 4;

fn main() -> Result<()> {
    let database = env::args().nth(1).context("usage: mover FILE [MOVES]")?;
    let moves = match env::args().nth(2) {
        Some(moves) => moves.parse()?,
        None => u32::MAX,
    };
    let clock = ManualClock::default();
    let store = SqliteStore::open(Path::new(&database))?;
    let mut service = Service::new(clock.clone(), CountingEntropy(0), store);

    let opened = open_play(&mut service);
    let state = if opened.running { "started" } else { "paused" };
    println!("{state} at {}", opened.outcomes[0].moves);

    let mut snapshot = ask_for_snapshot(&mut service, Command::Resume(opened.play));
    for _ in 0..moves {
        let action = sideways_slide(&snapshot.view);
        clock.pass(Millis(1));
        let act = Command::Act { play: snapshot.play, seat: Seat::FIRST, action, seen_at: None };
        snapshot = ask_for_snapshot(&mut service, act);
        println!("{}", snapshot.outcomes[0].moves);
    }
    Ok(())
}

/// Continues the play of Switch that is waiting, or else starts one.
fn open_play(service: &mut Service) -> Snapshot {
    let Reply::Overview(overview) = ask(service, Command::Overview) else { panic!("no overview") };
    let command = match overview.waiting(GameId::Switch) {
        Some(waiting) => Command::Continue(waiting.save),
        None => {
            let setup = setup(&format!("switch classic size={SIZE}"));
            Command::Start { setup, seed: Some(Seed(1)), rival: None }
        }
    };
    ask_for_snapshot(service, command)
}

/// Returns a slide to the left, or else to the right. The gap never leaves its row, so the puzzle is never solved.
fn sideways_slide(view: &View) -> Action {
    let View::Switch(view) = view else { panic!("not Switch") };
    let gap = view.seats[0].gap();
    for dir in [Dir::Left, Dir::Right] {
        if let Some(from) = gap.step(dir.opposite(), SIZE) {
            return Action::Switch(switch::Action::Slide { from, dir });
        }
    }
    panic!("the gap has no neighbour in its row");
}

fn ask_for_snapshot(service: &mut Service, command: Command) -> Snapshot {
    match ask(service, command) {
        Reply::Play(snapshot) => *snapshot,
        other => panic!("{other:?}"),
    }
}

/// Returns the answer to a command, and prints each failure that the player would be told of besides.
fn ask(service: &mut Service, command: Command) -> Reply {
    let ticket = service.submit(command);
    let mut answer = Reply::Done;
    while let Some(update) = service.poll() {
        if update.ticket == Some(ticket) {
            answer = update.reply;
        } else if let Reply::Failed(failure) = update.reply {
            println!("told: {failure}");
        }
    }
    answer
}
