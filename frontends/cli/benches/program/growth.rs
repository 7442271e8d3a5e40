//! What ten times as much costs.

use std::time::Duration;

use huebox_core::doubles::{CountingEntropy, ManualClock};
use huebox_core::log::{self, Assist};
use huebox_core::ports::{Arcade, Command, Reply};
use huebox_core::{Events, Millis, Play, Rng, Seat, Seed, Service, Setup};
use huebox_store_sqlite::SqliteStore;
use huebox_tests::setup;

use crate::desktop::Desktop;
use crate::measure::{median_time, percentile, report, time};
use crate::window;

const REPLAYS: usize = 15;
const OPENINGS: usize = 51;
/// These take too long to deal by the thousand.
const SLOW_MODES: [&str; 2] = ["room", "story"];

/// Measures replaying a log of 10,000 lines, and one of 100,000.
pub(crate) fn longer_logs() {
    for words in ["match3 endless", "switch classic size=4", "klink zen"] {
        let short_log = random_log(words, 10_000);
        let long_log = random_log(words, 100_000);
        let mut short_times = Vec::new();
        let mut long_times = Vec::new();
        // They take turns, so that a slow spell of the machine's falls on both alike.
        for _ in 0..REPLAYS {
            short_times.push(time_to_replay(&short_log));
            long_times.push(time_to_replay(&long_log));
        }

        let short = percentile(&mut short_times, 50);
        let long = percentile(&mut long_times, 50);
        let ratio = long.div_duration_f64(short);
        let figure = format!("{short:.1?} for 10,000 lines, {long:.1?} for 100,000: {ratio:.1}×");
        report(words, figure, "12×", ratio <= 12.0);
    }
}

/// Returns a log of random legal moves, with an undo in every ten where the mode has that.
fn random_log(words: &str, lines: usize) -> String {
    let mut play = Play::new(setup(words), Seed(1));
    let mut rng = Rng::new(Seed(1));
    let events = &mut Events::ignored();
    while play.entries().len() < lines {
        play.advance(play.now() + Millis(500), events).unwrap();
        let wants_undo = rng.below(10) == 0;
        if wants_undo && play.assist(Seat::FIRST, Assist::Undo, events).is_ok() {
            continue;
        }
        let action = rng.pick(&play.legal(Seat::FIRST)).unwrap().clone();
        play.act(Seat::FIRST, action, events).unwrap();
    }
    log::export(&play)
}

fn time_to_replay(text: &str) -> Duration {
    time(|| {
        log::replay(text.as_bytes()).unwrap();
    })
}

/// Measures starting the program with 10,000 stored plays, and with 100,000.
pub(crate) fn more_plays() {
    let desktop = Desktop::new();
    store_plays(&mut open_service(&desktop), 10_000);
    let overview_with_few = time_to_overview(&desktop);
    let launch_with_few = window::time_to_first_frame(&desktop);

    store_plays(&mut open_service(&desktop), 90_000);
    let overview_with_many = time_to_overview(&desktop);
    let launch_with_many = window::time_to_first_frame(&desktop);

    report_growth("opening the store for home", overview_with_few, overview_with_many);
    report_growth("to the first frame", launch_with_few, launch_with_many);
}

fn open_service(desktop: &Desktop) -> Service {
    let store = SqliteStore::open(&desktop.home().join("huebox.sqlite")).unwrap();
    Service::new(ManualClock::default(), CountingEntropy(1), store)
}

fn time_to_overview(desktop: &Desktop) -> Duration {
    median_time(OPENINGS, || {
        open_service(desktop).submit(Command::Overview);
    })
}

fn report_growth(what: &str, with_few: Duration, with_many: Duration) {
    let figure = format!("{with_few:.1?} with 10,000 plays, {with_many:.1?} with 100,000");
    report(what, figure, "no slower, to 10%", with_many.div_duration_f64(with_few) <= 1.1);
}

/// Stores plays of every mode that is quick to deal. Each has a move, and nine in ten are over.
fn store_plays(service: &mut Service, count: usize) {
    let setups: Vec<Setup> = Setup::every_mode().filter(|setup| !SLOW_MODES.contains(&setup.mode().name)).collect();
    let seat = Seat::FIRST;
    for number in 0..count {
        let setup = setups[number % setups.len()].clone();
        service.submit(Command::Start { setup, seed: None, rival: None });
        let Some(Reply::Play(dealt)) = service.poll().map(|update| update.reply) else { panic!("no play") };
        let play = dealt.play;

        let mut legal = Play::new(dealt.setup, dealt.seed.unwrap()).legal(seat);
        if let Some(action) = legal.pop() {
            service.submit(Command::Act { play, seat, action, seen_at: None });
        }
        if number % 10 != 0 {
            service.submit(Command::Leave { play, seat });
        }
        service.submit(Command::Close(play));
        while service.poll().is_some() {}
    }
}
