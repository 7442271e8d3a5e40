//! What ten times as much costs.

use std::time::Duration;

use huebox_core::doubles::{CountingEntropy, ManualClock};
use huebox_core::log::{self, Assist};
use huebox_core::ports::{Arcade, Command, Reply};
use huebox_core::{Day, Events, GameId, Millis, Play, Rng, Seat, Seed, Service, Setup};
use huebox_store_sqlite::SqliteStore;
use huebox_tests::setup;

use crate::desktop::Desktop;
use crate::measure::{percentile, report, time};
use crate::window;

const REPLAYS: usize = 15;
const OPENINGS: usize = 51;
/// Both stores have this many, since there is only one puzzle of each game a day.
const DAYS_OF_PUZZLES: u32 = 30;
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
    let few = Desktop::new();
    let many = few.another_machine();
    fill_store(&few, 10_000);
    fill_store(&many, 100_000);
    let mut times_with_few = Vec::new();
    let mut times_with_many = Vec::new();
    for _ in 0..OPENINGS {
        times_with_few.push(time_to_read_home(&few));
        times_with_many.push(time_to_read_home(&many));
    }
    let medians = [times_with_few, times_with_many].map(|mut times| percentile(&mut times, 50));
    report_growth("reading home, with its stars and badges", medians);
    report_growth("to the first frame", window::times_to_first_frame([&|| few.command(), &|| many.command()]));
}

fn open_service(desktop: &Desktop, clock: ManualClock) -> Service {
    let store = SqliteStore::open(&desktop.home().join("huebox.sqlite")).unwrap();
    Service::new(clock, CountingEntropy(1), store)
}

/// Opens the store, and asks it all that the client does as it starts.
fn time_to_read_home(desktop: &Desktop) -> Duration {
    time(|| {
        let mut service = open_service(desktop, ManualClock::default());
        service.submit(Command::Overview);
        service.submit(Command::Lifetime);
    })
}

fn report_growth(what: &str, [with_few, with_many]: [Duration; 2]) {
    let ratio = with_many.div_duration_f64(with_few);
    let figure = format!("{with_few:.1?} with 10,000 plays, {with_many:.1?} with 100,000: {ratio:.2}×");
    report(what, figure, "1.2×", ratio <= 1.2);
}

/// Stores some days of daily puzzles, and then plays of every level and every quick mode, up to a count.
fn fill_store(desktop: &Desktop, count: usize) {
    let clock = ManualClock::default();
    let mut service = open_service(desktop, clock.clone());
    let mut starts = Vec::new();
    for day in 0..DAYS_OF_PUZZLES {
        starts.extend(GameId::ALL.iter().map(|game| Command::PastDaily(*game, Day(day))));
    }
    clock.pass(Day(DAYS_OF_PUZZLES).start());

    let mut setups: Vec<Setup> = Setup::every_mode().filter(|setup| !SLOW_MODES.contains(&setup.mode().name)).collect();
    setups.extend(GameId::ALL.iter().flat_map(|game| Setup::every_level(*game)));
    starts.extend(setups.into_iter().cycle().take(count).map(|setup| Command::Start {
        setup,
        seed: None,
        rival: None,
    }));
    let mut rng = Rng::new(Seed(1));
    for start in starts.into_iter().take(count) {
        store_a_play(&mut service, start, &mut rng);
    }
}

/// Stores a play with one move. Nine in ten are then ended.
fn store_a_play(service: &mut Service, start: Command, rng: &mut Rng) {
    let seat = Seat::FIRST;
    service.submit(start);
    let Some(Reply::Play(dealt)) = service.poll().map(|update| update.reply) else { panic!("no play") };
    let play = dealt.play;

    let mut legal = Play::new(dealt.setup, dealt.seed.unwrap()).legal(seat);
    if let Some(action) = legal.pop() {
        service.submit(Command::Act { play, seat, action, seen_at: None });
    }
    if rng.below(10) != 0 {
        service.submit(Command::Leave { play, seat });
    }
    service.submit(Command::Close(play));
    while service.poll().is_some() {}
}
