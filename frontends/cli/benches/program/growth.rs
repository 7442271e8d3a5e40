//! What ten times as much costs.

use huebox_core::doubles::{CountingEntropy, ManualClock};
use huebox_core::log::{self, Assist};
use huebox_core::ports::{Arcade, Command, Reply};
use huebox_core::{Events, Millis, Play, Rng, Seat, Seed, Service, Setup};
use huebox_store_sqlite::SqliteStore;
use huebox_tests::setup;

use crate::desktop::Desktop;
use crate::{median, percentile, report, window};

/// Random legal moves, with an undo in every ten where the mode has that.
fn random_log(words: &str, lines: usize) -> String {
    let (mut play, mut rng, unheard) = (Play::new(setup(words), Seed(1)), Rng::new(Seed(1)), &mut Events::ignored());
    while play.entries().len() < lines {
        play.advance(play.now() + Millis(500), unheard).unwrap();
        if rng.below(10) > 0 || play.assist(Seat::FIRST, Assist::Undo, unheard).is_err() {
            play.act(Seat::FIRST, rng.pick(&play.legal(Seat::FIRST)).unwrap().clone(), unheard).unwrap();
        }
    }
    log::export(&play)
}

pub(crate) fn longer_logs() {
    for words in ["match3 endless", "switch classic size=4", "klink zen"] {
        let logs = [10_000, 100_000].map(|lines| random_log(words, lines));
        // By turns, so that a slow spell of the machine's falls on both alike.
        let rounds =
            [(); 15].map(|()| logs.each_ref().map(|text| median(1, || _ = log::replay(text.as_bytes()).unwrap())));
        let [short, long] = [0, 1].map(|which| percentile(&mut rounds.map(|round| round[which]), 50));
        let ratio = long.div_duration_f64(short);
        report(
            words,
            format!("{short:.1?} for 10,000 lines, {long:.1?} for 100,000: {ratio:.1}×"),
            "12×",
            ratio <= 12.0,
        );
    }
}

pub(crate) fn more_plays() {
    let desktop = Desktop::new();
    let open = || {
        let store = SqliteStore::open(&desktop.home().join("huebox.sqlite")).unwrap();
        Service::new(ManualClock::default(), CountingEntropy(1), store)
    };
    let times = [10_000, 90_000].map(|more| {
        store_plays(&mut open(), more);
        (median(51, || _ = open().submit(Command::Overview)), window::time_to_first_frame(&desktop))
    });
    let [(few, few_launch), (many, many_launch)] = times;
    for (what, few, many) in
        [("opening the store for home", few, many), ("to the first frame", few_launch, many_launch)]
    {
        let figure = format!("{few:.1?} with 10,000 plays, {many:.1?} with 100,000");
        report(what, figure, "no slower, to 10%", many.div_duration_f64(few) <= 1.1);
    }
}

/// Of every mode that is quick to deal. Each has a move, and nine in ten are over.
fn store_plays(service: &mut Service, count: usize) {
    let setups: Vec<_> = Setup::every_mode().filter(|setup| !["room", "story"].contains(&setup.mode().name)).collect();
    for (number, setup) in setups.iter().cycle().take(count).enumerate() {
        service.submit(Command::Start { setup: setup.clone(), seed: None, rival: None });
        let Some(Reply::Play(dealt)) = service.poll().map(|update| update.reply) else { panic!("no play") };
        let (play, seat) = (dealt.play, Seat::FIRST);
        let action = Play::new(dealt.setup, dealt.seed.unwrap()).legal(seat).pop();
        let act = action.map(|action| Command::Act { play, seat, action, seen_at: None });
        let leave = (number % 10 > 0).then_some(Command::Leave { play, seat });
        act.into_iter().chain(leave).chain([Command::Close(play)]).for_each(|command| _ = service.submit(command));
        while service.poll().is_some() {}
    }
}
