//! Export and import: all of a player's plays move, a second import adds nothing, and a bad file changes nothing.

use std::fs;

use huebox_core::doubles::MemoryStore;
use huebox_core::ports::{Command, Failure, Imported, Listing, PlayerId, Reply, SaveId, Store, Summary};
use huebox_core::{Day, GameId, Seat, Seed, Skill};
use huebox_store_sqlite::SqliteStore;
use huebox_tests::{days, setup};
use serde_json::{Value, json};

use crate::databases::{copy_of_fixture, new_database};
use crate::local_client::{LocalClient, start_command};
use crate::paths::workspace;

const FIRST_DAY: Day = Day(20_800);
/// How many plays [`veteran`] has.
const PLAYS: usize = 7;

/// Returns a client on the day after [`FIRST_DAY`].
fn client_on(store: impl Store + 'static) -> LocalClient {
    let client = LocalClient::new(store);
    client.clock.pass(FIRST_DAY.start() + days(1));
    client
}

/// Returns a player with one play of each kind that is stored differently.
fn veteran() -> LocalClient {
    let mut client = LocalClient::new(MemoryStore::default());
    client.clock.pass(FIRST_DAY.start());
    client.ask(Command::Rename("Zoë".parse().unwrap()));
    client.play_out(Command::Daily(GameId::Switch), Skill::Good);
    client.clock.pass(days(1));
    client.play_out(Command::PastDaily(GameId::Klink, FIRST_DAY), Skill::Random);
    client.play_out(start_command("match3 journey level=1"), Skill::Best);
    // These two are alike in all but their dates.
    client.play_out(start_command("switch classic"), Skill::Best);
    client.play_out(start_command("switch classic"), Skill::Best);

    let race = Command::Start { setup: setup("switch versus"), seed: Some(Seed(1)), rival: Some(Skill::Good) };
    let race = client.ask_for_snapshot(race).play;
    client.ask(Command::Leave { play: race, seat: Seat::FIRST });

    let unfinished = client.start("match3 moves");
    client.make_move(&unfinished);
    client.ask(Command::Close(unfinished.play));
    client
}

#[track_caller]
fn export(client: &mut LocalClient) -> String {
    match client.ask(Command::ExportPlays) {
        Reply::Exported(exported) if exported.left_out == 0 => exported.text,
        other => panic!("{other:?}"),
    }
}

/// Returns how many plays were added, and how many were there already.
#[track_caller]
fn import(client: &mut LocalClient, text: &str) -> (usize, usize) {
    match client.ask(Command::ImportPlays(text.to_owned())) {
        Reply::Imported(Imported { added, already_here }) => (added, already_here),
        other => panic!("{other:?}"),
    }
}

fn plays_in(store: &impl Store) -> Vec<Summary> {
    store.list(Listing::Seated { player: PlayerId::LOCAL }, 0..usize::MAX).unwrap()
}

/// Makes one more move in the unfinished play of Match 3, and returns how many it then has.
fn go_on(client: &mut LocalClient) -> u32 {
    let save: SaveId = client.overview().waiting(GameId::Match3).unwrap().save;
    let continued = client.ask_for_snapshot(Command::Continue(save));
    client.ask(Command::Resume(continued.play));
    let moves = client.make_move(&continued).outcomes[0].moves;
    client.ask(Command::Close(continued.play));
    moves
}

#[test]
fn a_new_machine_gets_the_same_scores_stars_calendar_and_badges() {
    let mut old = veteran();
    let file = export(&mut old);
    let (_folder, path) = new_database();
    let mut new = client_on(SqliteStore::open(&path).unwrap());

    assert_eq!(import(&mut new, &file), (PLAYS, 0));

    assert_eq!(new.lifetime(), old.lifetime());
    assert_eq!(new.overview(), old.overview());
    assert_eq!(export(&mut new), file);
    assert_eq!(go_on(&mut new), 2);
}

#[test]
fn importing_again_or_into_the_machine_that_exported_adds_nothing() {
    let mut old = veteran();
    let file = export(&mut old);
    let store = MemoryStore::default();
    let mut new = client_on(store.clone());
    import(&mut new, &file);
    let after_the_first = plays_in(&store);

    assert_eq!(import(&mut new, &file), (0, PLAYS));
    assert_eq!(plays_in(&store), after_the_first);
    assert_eq!(import(&mut old, &file), (0, PLAYS));
}

#[test]
fn an_unfinished_play_follows_its_player_there_and_back_as_one_play() {
    let mut desktop = veteran();
    let before_the_trip = export(&mut desktop);
    let mut laptop = client_on(MemoryStore::default());
    import(&mut laptop, &before_the_trip);
    go_on(&mut laptop);

    assert_eq!(import(&mut laptop, &before_the_trip), (0, PLAYS), "an older copy does not come back");
    assert_eq!(import(&mut desktop, &export(&mut laptop)), (1, PLAYS - 1));
    assert_eq!(go_on(&mut desktop), 3);
    assert_eq!(import(&mut client_on(MemoryStore::default()), &export(&mut desktop)), (PLAYS, 0));
}

#[test]
fn a_bad_file_is_refused_with_its_cause_and_changes_nothing() {
    let good = export(&mut veteran());
    let with_last_play = |key: &str, value: Value| {
        let mut file: Value = serde_json::from_str(&good).unwrap();
        file["plays"][PLAYS - 1][key] = value;
        file.to_string()
    };
    let header = r#"{"huebox":1,"game":"match3","mode":"moves","seed":"5"}"#;
    let illegal_move = format!("{header}\n{}", json!({"at": 1, "do": {"swap": [[0, 0], [5, 5]]}}));
    for (text, cause) in [
        (String::new(), "empty"),
        ("game,score\nmatch3,12\n".to_owned(), "not a file that Export wrote"),
        (header.to_owned(), "the log of one play"),
        (good[..good.len() / 2].to_owned(), "not copied whole"),
        (good.replace("\"huebox_plays\": 1", "\"huebox_plays\": 2"), "upgrade Huebox"),
        (good.clone() + &good, "damaged"),
        (with_last_play("date", json!("Tuesday")), "damaged"),
        (with_last_play("date", json!(u64::MAX)), "play 7: its date"),
        (with_last_play("day", json!(u32::MAX)), "play 7: its date"),
        (with_last_play("rival", json!("cheat")), "play 7"),
        (with_last_play("log", json!(illegal_move)), "play 7: its log does not replay"),
    ] {
        let store = MemoryStore::default();
        let reply = client_on(store.clone()).ask(Command::ImportPlays(text));
        let names_the_cause = matches!(&reply, Reply::Failed(Failure::CannotImport(said)) if said.contains(cause));
        assert!(names_the_cause, "{cause}: {reply:?}");
        assert_eq!(plays_in(&store), []);
    }
}

#[test]
fn a_store_that_fails_takes_none_of_the_file_and_all_of_it_later() {
    let file = export(&mut veteran());
    let store = MemoryStore::default();
    let mut client = client_on(store.clone());
    store.fail_writes(Some("the disk is full"));
    let reply = client.ask(Command::ImportPlays(file.clone()));
    assert!(matches!(&reply, Reply::Failed(failure) if failure.to_string().contains("the disk is full")), "{reply:?}");
    assert_eq!(plays_in(&store), []);

    store.fail_writes(None);
    assert_eq!(import(&mut client, &file), (PLAYS, 0));
}

#[test]
fn a_name_in_a_file_cannot_hold_a_terminals_commands() {
    let mut file: Value = serde_json::from_str(&export(&mut veteran())).unwrap();
    file["plays"][0]["name"] = json!("\u{1b}[2JAda\n");
    let store = MemoryStore::default();
    import(&mut client_on(store.clone()), &file.to_string());
    assert_eq!(plays_in(&store).last().unwrap().record.name, "[2JAda");
}

#[test]
fn every_play_of_an_earlier_releases_database_moves() {
    for name in ["huebox-1.sqlite", "huebox-3.sqlite", "huebox-6.sqlite"] {
        let (_folder, path) = copy_of_fixture(name);
        let mut old = client_on(SqliteStore::open(&path).unwrap());
        let file = export(&mut old);
        let mut new = client_on(MemoryStore::default());
        let (added, _) = import(&mut new, &file);

        assert_eq!(new.lifetime().total, old.lifetime().total, "{name}");
        assert_eq!(import(&mut old, &file), (0, added), "{name}");
    }
}

/// The file was written by Huebox in format 1, and must never be changed.
#[test]
fn a_file_of_the_first_format_still_imports() {
    let file = fs::read_to_string(workspace().join("fixtures/data/plays-1.json")).unwrap();
    let mut client = client_on(MemoryStore::default());
    assert_eq!(import(&mut client, &file), (PLAYS, 0));

    let lifetime = client.lifetime();
    assert_eq!(lifetime.streak, 1);
    assert_eq!(lifetime.daily_result(FIRST_DAY, GameId::Switch).unwrap().standing.name, "Zoë");
    assert!(lifetime.daily_result(FIRST_DAY, GameId::Klink).unwrap().is_late);
    assert_eq!(go_on(&mut client), 2);
}
