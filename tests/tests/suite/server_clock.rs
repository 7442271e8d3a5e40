//! How time passes in a play on a server's clock, and how far back an action may be dated.

use huebox_core::games::clench::{self, Train};
use huebox_core::log::{self, Step};
use huebox_core::ports::{Clock, Store};
use huebox_core::server::{Change, News, Subject};
use huebox_core::{Action, Event, Events, Millis, Play, Refusal, Seat, Seed, Skill, Status, View, autoplay};
use huebox_tests::setup;

use crate::test_server::{ANN, TestServer};

/// How far back an action may be dated.
const GRACE: Millis = Millis(250);

/// Describes events in an order that does not depend on the order in which they were told.
fn sorted<'a>(events: impl Iterator<Item = &'a Event>) -> Vec<String> {
    let mut described: Vec<String> = events.map(|event| format!("{event:?}")).collect();
    described.sort();
    described
}

#[test]
fn color_clench_at_a_distance_is_the_same_play_as_at_home_and_each_event_is_told_once() {
    // A player who is 100 ms from the server sees each moment 100 ms late, and their toggle takes 100 ms more.
    let round_trip = Millis(200);
    let words = "clench classic size=14 speed=5 traffic=5";
    let recorded = autoplay(setup(words), Seed(4), Skill::Best);
    let mut server = TestServer::new();
    let play = server.start(ANN, words, Some(4));
    let stream = server.games.watch(ANN, Subject::Play(play)).unwrap();
    let mut at_home = Play::new(setup(words), Seed(4));
    let mut events_at_home = Events::recorded();

    for entry in recorded.entries() {
        let Step::Do(action) = entry.step.clone() else { panic!("the bot gave up") };
        at_home.advance(entry.at, &mut events_at_home).unwrap();
        at_home.act(Seat::FIRST, action.clone(), &mut events_at_home).unwrap();

        let arrives = entry.at + round_trip;
        server.pass((arrives - server.clock.now()).0);
        let answer = server.change(ANN, play, Change::Act { action, at: Some(entry.at) });
        assert_eq!(answer.snapshot.at, arrives);
    }
    server.pass(60_000);
    at_home.advance(Millis(200_000), &mut events_at_home).unwrap();
    assert_eq!(server.games.export(ANN, play), Ok(log::export(&recorded)));

    let mut told = Vec::new();
    for news in stream.take() {
        if let News::Play { answer, .. } = news {
            told.extend(answer.snapshot.events.clone());
        }
    }
    assert_eq!(sorted(told.iter()), sorted(events_at_home.seen_by(Seat::FIRST)));
}

fn clench_view(view: View) -> clench::View {
    let View::Clench(view) = view else { panic!("not Color Clench") };
    *view
}

/// Lets time pass until the first train is on its way to a junction, and returns that train.
fn run_to_the_first_junction(play: &mut Play) -> Train {
    loop {
        let view = clench_view(play.view(Seat::FIRST));
        if let Some(train) = view.trains.first()
            && view.tile(train.to).unwrap().is_junction()
        {
            return *train;
        }
        play.advance(play.next_due().unwrap(), &mut Events::ignored()).unwrap();
    }
}

#[test]
fn a_late_toggle_overrules_what_was_shown_but_only_within_250_ms() {
    let mut at_home = Play::new(setup("clench classic"), Seed(1));
    let train = run_to_the_first_junction(&mut at_home);
    let junction = train.to;
    let arrives = at_home.now() + train.eta;

    for (late_by, turns_the_train) in [(Millis(249), true), (Millis(250), false)] {
        let mut server = TestServer::new();
        let play = server.start(ANN, "clench classic", Some(1));
        server.pass((arrives + late_by).0);
        let shown = clench_view(server.change(ANN, play, Change::Look).snapshot.view).trains[0];
        assert_eq!(shown.from, junction);

        let action = Action::Clench(clench::Action::Toggle(junction));
        let answer = server.change(ANN, play, Change::Act { action, at: Some(Millis::ZERO) });
        let after = clench_view(answer.snapshot.view).trains[0];
        assert_eq!(after.to != shown.to, turns_the_train);
        assert_eq!(server.stored(play).entries()[0].at, arrives + late_by - GRACE);
    }
}

#[test]
fn a_timed_play_ends_on_time_with_nobody_there_even_across_a_restart() {
    let mut server = TestServer::new();
    let play = server.start(ANN, "match3 timed", None);
    server.make_good_moves(ANN, play, 1);
    server.pass(100_000);
    server.restart(30_000);
    server.pass(50_000 + GRACE.0 - 1);
    assert!(server.leaders("match3 timed", None).is_empty(), "an action could still be dated before the end");

    // A server that does not hold a play takes it up half a second after it is due.
    server.pass(501);
    let outcome = server.store.load(play).unwrap().summary.progress.outcome;
    assert_eq!(outcome.status, Status::Ended);
    assert_eq!(outcome.time, Millis(180_000));
    assert_eq!(server.leaders("match3 timed", None).len(), 1);
}

#[test]
fn the_clock_of_a_play_that_has_left_memory_runs_on_unless_it_is_paused() {
    let mut server = TestServer::new();
    let running = server.start(ANN, "switch trial", None);
    let paused = server.start(ANN, "switch trial", None);
    server.pass(1000);
    assert!(server.change(ANN, paused, Change::Pause).snapshot.assisted);

    server.pass(600_000);
    server.identify(&[ANN]);
    assert_eq!(server.change(ANN, running, Change::Look).snapshot.at, Millis(601_000));
    assert_eq!(server.change(ANN, paused, Change::Look).snapshot.at, Millis(1000));
    let action = server.stored(paused).legal(Seat::FIRST).remove(0);
    assert_eq!(server.change(ANN, paused, Change::Act { action, at: None }).refusal, Some(Refusal::Paused));
}
