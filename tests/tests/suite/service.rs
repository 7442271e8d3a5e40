//! The local arcade: its clock, and what it stores.

use huebox_core::doubles::MemoryStore;
use huebox_core::ports::{Arcade, Command, Failure, Reply, SaveId, Store};
use huebox_core::{GameId, Millis, Refusal, Seat, Status};

use crate::local_client::{LocalClient, snapshot_in};

fn stored_lines(store: &MemoryStore, save: i64) -> usize {
    store.load(SaveId(save)).unwrap().lines.len()
}

#[test]
fn each_action_is_stored_as_it_is_made() {
    let store = MemoryStore::default();
    let mut client = LocalClient::new(store.clone());
    let mut snapshot = client.start("match3 moves");
    for made in 1..=3 {
        snapshot = client.make_move(&snapshot);
        assert_eq!(stored_lines(&store, 1), made);
    }
    let continued = LocalClient::new(store).ask_for_snapshot(Command::Continue(SaveId(1)));
    assert_eq!(continued.view, snapshot.view);
    assert!(!continued.running);
}

#[test]
fn time_stands_still_in_a_pause_and_while_a_play_is_put_away() {
    let store = MemoryStore::default();
    let mut client = LocalClient::new(store.clone());
    let snapshot = client.start("match3 timed");
    client.clock.pass(Millis(700));
    client.ask_for_snapshot(Command::Pause(snapshot.play));

    client.clock.pass(Millis::seconds(500));
    let action = client.any_move(&snapshot);
    assert_eq!(client.ask(action), Reply::Refused(Refusal::Paused));
    assert_eq!(client.service.idle_for(), None);

    client.ask_for_snapshot(Command::Resume(snapshot.play));
    client.clock.pass(Millis(300));
    client.ask(Command::Close(snapshot.play));

    client.clock.pass(Millis::seconds(500));
    let continued = client.ask_for_snapshot(Command::Continue(SaveId(1)));
    assert_eq!(continued.at, Millis(1000));
    assert!(!continued.assisted);
    assert_eq!(stored_lines(&store, 1), 0, "neither a pause nor closing is logged");
}

#[test]
fn a_timed_play_ends_by_itself_and_the_next_is_measured_against_it() {
    let mut client = LocalClient::new(MemoryStore::default());
    let first = client.start("match3 timed");
    let score = client.make_move(&first).outcomes[0].score;
    assert_eq!(client.service.idle_for(), Some(Millis::seconds(180)));

    client.clock.pass(Millis::seconds(200));
    let ended = snapshot_in(client.service.poll().unwrap().reply);
    assert_eq!(ended.outcomes[0].status, Status::Ended);
    assert_eq!(ended.outcomes[0].time, Millis::seconds(180));
    assert!(ended.is_record);

    assert_eq!(client.start("match3 timed").best.map(|best| best.score), Some(score));
    assert_eq!(client.start("match3 timed size=7").best, None);
}

#[test]
fn a_failing_store_is_reported_once_and_catches_up_when_it_mends() {
    let store = MemoryStore::default();
    let mut client = LocalClient::new(store.clone());
    let snapshot = client.start("match3 moves");
    store.fail_writes(Some("the disk is full"));
    client.make_move(&snapshot);
    client.make_move(&snapshot);
    assert_eq!(client.news, [Reply::Failed(Failure::CannotSave("the disk is full".to_owned()))]);

    store.fail_writes(None);
    client.make_move(&snapshot);
    assert_eq!(stored_lines(&store, 1), 3);

    store.fail_writes(Some("the disk is full again"));
    client.make_move(&snapshot);
    assert_eq!(client.news.len(), 2);
}

#[test]
fn a_play_that_was_put_away_unsaved_is_continued_with_all_its_moves() {
    let store = MemoryStore::default();
    let mut client = LocalClient::new(store.clone());
    let started = client.start("match3 moves");
    client.make_move(&started);
    store.fail_writes(Some("the disk is full"));
    let last = client.make_move(&started);
    client.ask(Command::Close(started.play));

    let continued = client.ask_for_snapshot(Command::Continue(SaveId(1)));
    assert_eq!(continued.view, last.view);

    store.fail_writes(None);
    client.ask_for_snapshot(Command::Resume(continued.play));
    assert_eq!(stored_lines(&store, 1), 2);
    assert!(store.load(SaveId(2)).is_err(), "it is still one play");
}

#[test]
fn a_daily_try_that_ended_unsaved_is_not_gone_back_to() {
    let store = MemoryStore::default();
    let mut client = LocalClient::new(store.clone());
    let first = client.ask_for_snapshot(Command::Daily(GameId::Match3));
    store.fail_writes(Some("the disk is full"));
    client.ask_for_snapshot(Command::Leave { play: first.play, seat: Seat::FIRST });
    client.ask(Command::Close(first.play));

    let second = client.ask_for_snapshot(Command::Daily(GameId::Match3));
    assert!(second.running && second.is_daily);
}

#[test]
fn two_copies_that_continue_one_play_each_keep_their_own() {
    let store = MemoryStore::default();
    let mut one = LocalClient::new(store.clone());
    let mut two = LocalClient::new(store.clone());
    let first = one.start("match3 moves");
    let second = two.ask_for_snapshot(Command::Continue(SaveId(1)));
    two.ask_for_snapshot(Command::Resume(second.play));
    one.make_move(&first);
    two.make_move(&second);
    two.make_move(&second);
    assert_eq!(stored_lines(&store, 1), 1);
    assert_eq!(stored_lines(&store, 2), 2);
}
