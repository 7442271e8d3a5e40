//! The server's services on a manual clock: time, secrets, ranking, matches and limits.

use huebox_core::games::clench;
use huebox_core::hall::{Change, Denial, Limits, News, Request, Subject};
use huebox_core::log::{self, Assist, Step};
use huebox_core::ports::{Clock, Listing, Stage, Store};
use huebox_core::{
    Action, Day, Event, Events, GameId, Millis, Play, Refusal, Seat, Seed, Skill, Status, View, autoplay,
};
use huebox_tests::{every_mode, setup};

use crate::house::{ANN, BO, CY, HERE, House, id};

/// A player who is 100 ms from the server sees each moment 100 ms late, and their toggle takes 100 ms more.
#[test]
fn color_clench_at_a_distance_is_the_same_play_as_at_home_and_each_event_is_told_once() {
    let recorded = autoplay(setup("clench classic size=14 speed=5 traffic=5"), Seed(4), Skill::Best);
    let (mut house, mut events) = (House::new(), Events::recorded());
    let play = house.start(ANN, "clench classic size=14 speed=5 traffic=5", Some(4));
    house.hall.watch(ANN, Subject::Play(play)).unwrap();
    let mut home = Play::new(recorded.setup().clone(), Seed(4));
    for entry in recorded.entries() {
        let Step::Do(action) = entry.step.clone() else { panic!("the bot gave up") };
        house.pass((entry.at + Millis(200) - house.clock.now()).0);
        home.advance(entry.at, &mut events).and_then(|()| home.act(Seat::FIRST, action.clone(), &mut events)).unwrap();
        assert_eq!(
            house.change(ANN, play, Change::Act { action, at: Some(entry.at) }).snapshot.at,
            entry.at + Millis(200)
        );
    }
    house.pass(60_000);
    assert_eq!(house.hall.export(ANN, play), Ok(log::export(&recorded)));
    home.advance(Millis(200_000), &mut events).unwrap();
    let sorted = |events: Vec<Event>| {
        let mut events: Vec<String> = events.iter().map(|event| format!("{event:?}")).collect();
        events.sort();
        events
    };
    let told = house
        .hall
        .take_news()
        .into_iter()
        .flat_map(|(_, news)| if let News::Play(answer) = news { answer.snapshot.events } else { Vec::new() });
    assert_eq!(sorted(told.collect()), sorted(events.seen_by(Seat::FIRST).cloned().collect()));
}

#[test]
fn a_late_toggle_overrules_what_was_shown_but_only_within_250_ms() {
    let mut play = Play::new(setup("clench classic"), Seed(1));
    let train = |view: &View| {
        if let View::Clench(view) = view {
            view.trains.first().map(|train| (*train, view.tile(train.to).unwrap().is_junction()))
        } else {
            None
        }
    };
    while !train(&play.view(Seat::FIRST)).is_some_and(|(_, is_near)| is_near) {
        play.advance(play.next_due().unwrap(), &mut Events::ignored()).unwrap();
    }
    let (near, _) = train(&play.view(Seat::FIRST)).unwrap();
    let (arrives, action) = (play.now() + near.eta, Action::Clench(clench::Action::Toggle(near.to)));
    for (late, turns) in [(249, true), (250, false)] {
        let mut house = House::new();
        let play = house.start(ANN, "clench classic", Some(1));
        house.pass(arrives.0 + late);
        let shown = train(&house.change(ANN, play, Change::Look).snapshot.view).unwrap().0;
        let after = house.change(ANN, play, Change::Act { action: action.clone(), at: Some(Millis::ZERO) });
        assert_eq!((shown.from, train(&after.snapshot.view).unwrap().0.to != shown.to), (near.to, turns));
        assert_eq!(house.stored(play).entries()[0].at, arrives + Millis(late) - Millis(250));
    }
}

#[test]
fn a_timed_play_ends_on_time_with_nobody_there_even_across_a_restart() {
    let mut house = House::new();
    let play = house.start(ANN, "match3 timed", None);
    house.make_good_moves(ANN, play, 1);
    house.pass(100_000);
    house.restart(30_000);
    house.pass(50_249);
    assert_eq!(house.leaders("match3 timed", None), [], "an action could still be dated before the end");
    house.pass(1);
    let outcome = house.store.load(play).unwrap().summary.progress.outcome;
    assert_eq!(
        (outcome.status, outcome.time, house.leaders("match3 timed", None).len()),
        (Status::Ended, Millis(180_000), 1)
    );
}

#[test]
fn the_clock_of_a_play_that_has_left_memory_runs_on_unless_it_is_paused() {
    let mut house = House::new();
    let [running, paused] = [1, 2].map(|_| house.start(ANN, "switch trial", None));
    house.pass(1000);
    assert!(house.change(ANN, paused, Change::Pause).snapshot.assisted);
    house.pass(600_000);
    house.greet(&[ANN]);
    assert_eq!(
        [running, paused].map(|play| house.change(ANN, play, Change::Look).snapshot.at),
        [Millis(601_000), Millis(1000)]
    );
    let action = house.stored(paused).legal(Seat::FIRST).remove(0);
    assert_eq!(house.change(ANN, paused, Change::Act { action, at: None }).refusal, Some(Refusal::Paused));
}

#[test]
fn only_an_unassisted_play_on_the_servers_clock_and_seed_is_ranked() {
    let mut house = House::new();
    for (seed, is_manual, spoiler) in [
        (Some(1), false, None),
        (None, true, None),
        (None, false, Some(Change::Assist(Assist::Hint))),
        (None, false, Some(Change::Pause)),
    ] {
        let play = id(&house.hall.start(ANN, setup("klink classic"), seed.map(Seed), None, is_manual).unwrap());
        house.make_good_moves(ANN, play, 5);
        spoiler.into_iter().for_each(|change| _ = house.change(ANN, play, change));
        assert!(!house.change(ANN, play, Change::Leave).snapshot.is_record);
        assert_eq!(house.hall.export(BO, play), Err(Denial::NotYours));
    }
    for (player, finds) in [(ANN, 1), (BO, 2), (ANN, 3), (ANN, 2)] {
        let play = house.start(player, "klink classic", None);
        house.make_good_moves(player, play, finds);
        house.change(player, play, Change::Leave);
    }
    // 30 a find, and 5 more for each before it.
    assert_eq!(house.leaders("klink classic", None), [("Ann".to_owned(), 105), ("Bo".to_owned(), 65)]);
    let best = house.hall.leaderboard(CY, &setup("klink classic"), None, false, 0..1).unwrap().remove(0);
    assert_eq!(
        log::replay(house.hall.export(CY, best.save).unwrap().as_bytes()).unwrap().outcome(Seat::FIRST),
        best.outcome
    );
}

#[test]
fn a_daily_puzzle_has_one_secret_seed_counts_a_first_try_and_is_told_when_the_day_is_over() {
    let mut house = House::new();
    let first = house.hall.start_daily(ANN, GameId::Klink, &every_mode()).unwrap();
    assert_eq!(
        id(&house.hall.start_daily(ANN, GameId::Klink, &every_mode()).unwrap()),
        id(&first),
        "a second try cannot scout for the first"
    );
    house.make_good_moves(ANN, id(&first), 1);
    assert_eq!(house.change(ANN, id(&first), Change::Leave).snapshot.seed, None);
    house.restart(0);
    house.greet(&[ANN, BO]);
    for (player, finds) in [(ANN, 4), (BO, 2)] {
        let again = house.hall.start_daily(player, GameId::Klink, &every_mode()).unwrap();
        assert_eq!(again.snapshot.view, first.snapshot.view);
        house.make_good_moves(player, id(&again), finds);
        house.change(player, id(&again), Change::Leave);
    }
    assert_eq!(house.leaders("klink classic", Some(Day(0))), [("Bo".to_owned(), 65), ("Ann".to_owned(), 30)]);
    let spectate = Subject::Spectated(first.snapshot.hosting.clone().unwrap().spectator_code, every_mode());
    assert!(matches!(
        (house.hall.export(BO, id(&first)), house.hall.watch(BO, spectate)),
        (Err(Denial::NotNow(_)), Err(Denial::NotNow(_)))
    ));

    house.pass(Day(1).start().0 - 5000);
    house.greet(&[ANN, BO]);
    let late = id(&house.hall.start_daily(BO, GameId::Switch, &every_mode()).unwrap());
    house.pass(5000);
    assert_eq!(house.change(BO, late, Change::Look).snapshot.outcomes[0].status, Status::Ended);
    assert!(
        house.hall.export(BO, id(&first)).is_ok()
            && house.hall.overview(ANN, &every_mode()).unwrap().dailies[0].streak == 1
    );
    assert_ne!(house.hall.start_daily(ANN, GameId::Klink, &every_mode()).unwrap().snapshot.view, first.snapshot.view);
}

#[test]
fn a_race_has_one_seed_live_standings_no_assists_and_a_rematch() {
    let mut house = House::new();
    let plays = house.begin_match("klink classic", &[ANN, BO, CY]);
    let seed = house.stored(plays[0]).seed();
    assert!(plays.iter().all(|play| house.stored(*play).seed() == seed));
    house.make_good_moves(BO, plays[1], 2);
    house.make_good_moves(CY, plays[2], 1);
    assert_eq!(house.places(ANN), (Stage::Playing, vec![3, 1, 2]));
    for change in [Change::Pause, Change::Assist(Assist::Hint)] {
        assert!(matches!(house.hall.change(ANN, Request::new(plays[0], change)), Err(Denial::NotNow(_))));
    }
    assert_eq!(house.change(BO, plays[1], Change::Leave).snapshot.seed, None);
    assert!(matches!(house.hall.export(BO, plays[1]), Err(Denial::NotNow(_))));
    house.make_good_moves(ANN, plays[0], 3);
    for _ in 0..7 {
        house.pass(10_000);
        house.greet(&[ANN, BO, CY]);
    }
    assert_eq!(house.places(CY), (Stage::Finished, vec![1, 2, 3]));
    assert_eq!(house.change(BO, plays[1], Change::Look).snapshot.seed, Some(seed));
    house.hall.withdraw(CY).unwrap();
    let again = house.ready(&[ANN, BO]);
    assert!(house.stored(again[0]).seed() != seed && house.places(BO) == (Stage::Playing, vec![1, 1]));
}

#[test]
fn leaving_a_match_costs_a_place_only_before_the_play_is_over() {
    let mut house = House::new();
    let plays = house.begin_match("klink classic", &[ANN, BO, CY]);
    house.make_good_moves(ANN, plays[0], 1);
    house.make_good_moves(CY, plays[2], 2);
    house.change(ANN, plays[0], Change::Leave);
    [ANN, CY].into_iter().for_each(|player| house.hall.withdraw(player).unwrap());
    house.change(BO, plays[1], Change::Leave);
    assert_eq!(house.places(BO), (Stage::Finished, vec![1, 2, 3]));
}

#[test]
fn a_paused_daily_puzzle_ends_with_its_day() {
    let mut house = House::new();
    let play = id(&house.hall.start_daily(ANN, GameId::Switch, &every_mode()).unwrap());
    house.change(ANN, play, Change::Pause);
    house.pass(Day(1).start().0);
    house.greet(&[ANN]);
    assert_eq!(house.change(ANN, play, Change::Resume).snapshot.outcomes[0].status, Status::Ended);
}

#[test]
fn a_dropped_player_has_thirty_seconds_and_an_idle_one_has_until_the_deadline() {
    let mut house = House::new();
    let play = house.begin_match("switch versus", &[ANN, BO])[0];
    let code = house.hall.lobby(ANN).unwrap().code;
    assert_eq!(house.hall.join(CY, &code, &every_mode()), Err(Denial::NotNow("that match has started")));
    let action = house.stored(play).legal(Seat(0)).remove(0);
    let as_ann =
        Request { seat: Some(Seat(0)), ..Request::new(play, Change::Act { action: action.clone(), at: None }) };
    assert_eq!(house.hall.change(BO, as_ann), Err(Denial::NotYours));
    let [_, bos] = [ANN, BO].map(|player| house.hall.watch(player, Subject::Match).unwrap());
    house.pass(100_000);
    house.hall.unwatch(bos);
    house.pass(29_900);
    assert_eq!(house.places(ANN).0, Stage::Playing);
    house.pass(400);
    assert_eq!(
        (house.places(ANN), house.stored(play).outcome(Seat(1)).status),
        ((Stage::Finished, vec![1, 2]), Status::Lost)
    );
    assert!(house.hall.lobby(BO).is_err());

    house.greet(&[CY]);
    house.hall.join(CY, &code, &every_mode()).unwrap();
    house.hall.watch(CY, Subject::Match).unwrap();
    let play = house.ready(&[ANN, CY])[0];
    let action = house.stored(play).legal(Seat(1)).remove(0);
    house.change(CY, play, Change::Act { action, at: None });
    house.pass(15 * 60_000 + 200);
    assert_eq!(house.places(CY), (Stage::Finished, vec![2, 1]));
}

#[test]
fn a_match_takes_only_modes_that_end_and_as_many_players_as_it_seats() {
    let mut house = House::new();
    let raced: Vec<String> = huebox_core::Setup::every_mode()
        .filter(|setup| house.hall.host(ANN, setup.clone()).is_err())
        .map(|setup| setup.mode().name.to_owned())
        .collect();
    assert_eq!(raced, ["zen", "story", "endless"]);
    for (words, seats) in [("switch versus", 2), ("switch trial", 8)] {
        let code = house.hall.host(ANN, setup(words)).unwrap().code;
        let joined = (0..9).filter(|guest| {
            house.pass(200);
            let token = house.hall.register(&format!("{words} {guest}"), HERE).unwrap();
            house.hall.identify(&token, HERE).and_then(|player| house.hall.join(player, &code, &every_mode())).is_ok()
        });
        assert_eq!(joined.count() + 1, seats);
    }
}

#[test]
fn each_limit_is_kept_and_named() {
    let mut limits = Limits::default();
    (limits.plays, limits.streams, limits.calls, limits.registrations) = (2, 1, 3, 3);
    let mut house = House::with(limits);
    let named = |denial: Denial| denial.to_string();
    assert!(named(house.hall.register("Di", HERE).unwrap_err()).contains("3 registrations"));
    house.greet(&[ANN, ANN]);
    assert!(named(house.hall.count_call(ANN).unwrap_err()).contains("3 calls a second"));
    house.pass(1000);
    assert!(house.hall.count_call(ANN).is_ok() && house.hall.register("Di", HERE).is_ok());
    let play = [1, 2].map(|_| house.start(ANN, "klink zen", None))[0];
    assert!(
        named(house.hall.start_daily(ANN, GameId::Klink, &every_mode()).unwrap_err()).contains("2 unfinished plays")
    );
    house.change(ANN, play, Change::Leave);
    house.start(ANN, "klink zen", None);
    let watch = house.hall.watch(ANN, Subject::Play(play)).unwrap();
    assert!(named(house.hall.watch(ANN, Subject::Nothing).unwrap_err()).contains("1 streams"));
    house.hall.unwatch(watch);
    assert!(house.hall.watch(ANN, Subject::Nothing).is_ok());
    assert_eq!(house.store.list(Listing::Open { player: ANN }, 0..9).unwrap().len(), 2);
}
