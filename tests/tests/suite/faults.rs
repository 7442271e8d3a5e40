//! Nothing is lost: kills, two copies at once, damaged and newer databases, and disks that take no more.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::time::Duration;

use huebox_core::doubles::{CountingEntropy, ManualClock};
use huebox_core::games::klink;
use huebox_core::hall::{Change, Hall, Limits, Request};
use huebox_core::ports::{self, Arcade, Listing, PlayerId, Reply, SaveId, Store};
use huebox_core::{Action, Day, GameId, Rng, Seat, Seed, Service, log};
use huebox_store_sqlite::SqliteStore;
use huebox_tests::every_mode;
use tempfile::TempDir;

const MOVER: &str = env!("CARGO_BIN_EXE_mover");

fn database() -> (TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("huebox.sqlite");
    (folder, path)
}

fn printed(output: Output) -> String {
    String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
}

fn make_moves(path: &Path, moves: u32) -> String {
    printed(Command::new(MOVER).arg(path).arg(moves.to_string()).output().unwrap())
}

/// The moves in each stored play, by replaying it, with the last stored first.
fn stored_moves(path: &Path) -> Vec<u32> {
    let store = SqliteStore::open(path).unwrap();
    assert_eq!(store.set_aside(), None);
    let plays = store.list(Listing::Latest { player: PlayerId::LOCAL, game: "switch" }, 0..usize::MAX).unwrap();
    let replayed = |save| log::replay(store.load(save).unwrap().log().as_bytes()).unwrap().outcome(Seat::FIRST).moves;
    plays.iter().map(|summary| replayed(summary.save)).collect()
}

#[test]
fn two_hundred_kills_at_random_moments_lose_no_action() {
    let (mut rng, mut kills_in_play) = (Rng::new(Seed(1)), 0);
    for _ in 0..10 {
        let ((_folder, path), mut stored) = (database(), 0);
        for _ in 0..20 {
            let mut mover = Command::new(MOVER).arg(&path).stdout(Stdio::piped()).spawn().unwrap();
            let mut lines = BufReader::new(mover.stdout.take().unwrap()).lines().map(Result::unwrap);
            // A quarter of the kills come while it is starting, and perhaps making the database.
            let mut heard: Vec<String> = lines.by_ref().take(rng.below(4) as usize * 2).collect();
            std::thread::sleep(Duration::from_micros(rng.below(12_000).into()));
            mover.kill().unwrap();
            mover.wait().unwrap();
            heard.extend(lines);
            if let Some(opened) = heard.first() {
                assert_eq!(*opened, if stored > 0 { format!("paused at {stored}") } else { "started at 0".to_owned() });
            }
            let answered = heard.last().and_then(|line| line.parse().ok()).unwrap_or(stored);
            kills_in_play += u32::from(answered > stored);
            stored = stored_moves(&path).first().copied().unwrap_or(0);
            assert!((answered..=answered + 1).contains(&stored), "{answered} answered, and {stored} stored");
        }
    }
    assert!(kills_in_play >= 100);
}

#[test]
fn two_copies_at_once_each_keep_all_their_moves() {
    for earlier in [0, 5] {
        let (_folder, path) = database();
        if earlier > 0 {
            make_moves(&path, earlier);
        }
        let movers = [300, 400]
            .map(|moves| Command::new(MOVER).arg(&path).arg(moves.to_string()).stdout(Stdio::piped()).spawn().unwrap());
        let outputs = movers.map(|mover| printed(mover.wait_with_output().unwrap()));
        let stored = stored_moves(&path);
        // One may have finished before the other began, and then the other went on from there.
        let last = outputs.each_ref().map(|output| output.lines().last().unwrap().parse::<u32>().unwrap());
        let is_in_turn = stored == [earlier + 700];
        assert!(
            !outputs.concat().contains("told")
                && (is_in_turn || last.iter().all(|last| stored.iter().any(|moves| moves >= last))),
            "{stored:?} {last:?}"
        );
    }
}

#[test]
fn a_damaged_database_is_kept_aside_whole_and_never_overwritten() {
    let (_folder, path) = database();
    make_moves(&path, 500);
    let whole = fs::read(&path).unwrap();
    let mut scribbled = whole.clone();
    scribbled[2 * 4096..].fill(0x5a);
    let damaged = [vec![7; 4096], whole[..whole.len() / 2].to_vec(), scribbled];
    for (number, bytes) in (1..).zip(&damaged) {
        fs::write(&path, bytes).unwrap();
        let store = SqliteStore::open(&path).unwrap();
        assert_eq!(store.set_aside(), Some(&*path.with_file_name(format!("huebox.damaged-{number}.sqlite"))));
        drop(store);
        assert!(make_moves(&path, 3).starts_with("started at 0"));
    }
    for (number, bytes) in (1..).zip(&damaged) {
        assert!(fs::read(path.with_file_name(format!("huebox.damaged-{number}.sqlite"))).unwrap() == *bytes);
    }
}

#[test]
fn damage_that_is_found_later_stops_all_writing_and_is_kept_aside_at_the_next_start() {
    let (_folder, path) = database();
    make_moves(&path, 24_000);
    // Closing it folds its write-ahead log in.
    drop(SqliteStore::open(&path).unwrap());
    let mut bytes = fs::read(&path).unwrap();
    let half = bytes.len() / 2;
    bytes[half..half + 3 * 4096].fill(0x5a);
    fs::write(&path, &bytes).unwrap();
    let mut store = SqliteStore::open(&path).unwrap();
    assert_eq!(store.set_aside(), None, "it is too big to check as it opens");
    assert!(store.load(SaveId(1)).unwrap_err().to_string().contains("damaged"));
    assert!(store.add_player("name", &[0; 32]).is_err());
    drop(store);
    assert!(fs::read(SqliteStore::open(&path).unwrap().set_aside().unwrap()).unwrap() == bytes);
    assert_eq!(stored_moves(&path), [0; 0]);
}

#[test]
fn a_database_from_a_newer_release_is_left_untouched() {
    let (_folder, path) = database();
    make_moves(&path, 3);
    let mut newer = fs::read(&path).unwrap();
    // The last byte of `user_version`, in SQLite's file header.
    newer[63] = 99;
    fs::write(&path, &newer).unwrap();
    assert!(make_moves(&path, 3).contains("upgrade Huebox"));
    assert!(fs::read(&path).unwrap() == newer);
}

#[test]
fn another_programs_database_is_left_untouched() {
    let (_folder, path) = database();
    rusqlite::Connection::open(&path).unwrap().execute_batch("CREATE TABLE recipes (title)").unwrap();
    let before = fs::read(&path).unwrap();
    assert!(make_moves(&path, 3).contains("another program's database"));
    assert!(fs::read(&path).unwrap() == before);
}

/// A limit on the size of files fails a write as a full disk does, and needs no privilege.
#[cfg(unix)]
#[test]
fn on_a_full_disk_the_play_goes_on_and_says_so_once() {
    let (_folder, path) = database();
    make_moves(&path, 3);
    let script = r#"trap '' XFSZ; ulimit -f 400; exec "$0" "$1" 500"#;
    let output = printed(Command::new("sh").args(["-c", script, MOVER]).arg(&path).output().unwrap());
    assert!(output.matches("told: this play cannot be saved").count() == 1 && output.ends_with("\n503\n"), "{output}");
    let last_saved: u32 = output.lines().take_while(|line| !line.starts_with("told")).last().unwrap().parse().unwrap();
    assert_eq!(stored_moves(&path), [last_saved]);
}

/// Makes 20 moves with the database and its folder read-only, and sees that the database is not changed.
#[cfg(unix)]
fn move_on_a_read_only_disk(folder: &Path, path: &Path) -> String {
    use std::os::unix::fs::{MetadataExt, PermissionsExt};
    use std::os::unix::process::CommandExt;

    let (before, program) = (fs::read(path).unwrap(), folder.join("mover"));
    assert!(Command::new("cp").arg(MOVER).arg(&program).status().unwrap().success());
    let allow = |mode| [path, folder].map(|path| fs::set_permissions(path, fs::Permissions::from_mode(mode)).unwrap());
    let mut mover = Command::new(&program);
    // Permissions do not bind root.
    if fs::metadata(path).unwrap().uid() == 0 {
        mover.uid(65534);
    }
    allow(0o555);
    let output = printed(mover.arg(path).arg("20").output().unwrap());
    allow(0o755);
    assert!(fs::read(path).unwrap() == before);
    output
}

#[cfg(unix)]
#[test]
fn on_a_read_only_disk_the_play_goes_on_and_says_so_once() {
    let (folder, path) = database();
    make_moves(&path, 3);
    let output = move_on_a_read_only_disk(folder.path(), &path);
    assert!(output.starts_with("paused at 3\n") && output.ends_with("\n23\n"), "{output}");
    assert_eq!(output.matches("told: this play cannot be saved").count(), 1);
}

#[cfg(unix)]
#[test]
fn an_earlier_releases_plays_can_be_read_on_a_disk_that_cannot_take_their_migration() {
    let (folder, path) = database();
    fs::copy(crate::workspace().join("fixtures/data/huebox-2.sqlite"), &path).unwrap();
    let output = move_on_a_read_only_disk(folder.path(), &path);
    assert!(output.starts_with("paused at ") && output.contains("told: this play cannot be saved"), "{output}");
}

/// Each was written by the real program at that version of the schema, and must never be changed.
#[test]
fn every_stored_database_opens_whole() {
    for name in ["huebox-1.sqlite", "huebox-2.sqlite"] {
        let (_folder, path) = database();
        fs::copy(crate::workspace().join("fixtures/data").join(name), &path).unwrap();
        let store = SqliteStore::open(&path).unwrap();
        assert_eq!(store.set_aside(), None);
        let plays = store.list(Listing::Seated { player: PlayerId::LOCAL }, 0..usize::MAX).unwrap();
        assert!(plays.len() >= 3, "{name}");
        let mut service = Service::new(ManualClock::default(), CountingEntropy(0), store);
        let mut ask = |command| {
            service.submit(command);
            service.poll().unwrap().reply
        };
        for summary in plays {
            let Reply::Log(text) = ask(ports::Command::Recall(summary.save)) else { panic!("{name}: {summary:?}") };
            assert_eq!(log::replay(text.as_bytes()).unwrap().outcome(Seat::FIRST), summary.progress.outcome);
        }
        let Reply::Overview(overview) = ask(ports::Command::Overview) else { panic!("{name} has no overview") };
        assert!(
            overview.bests.iter().any(|best| best.setup.game() == GameId::Match3 && best.outcome.score > 0),
            "{name}"
        );
        let waiting = overview.waiting(GameId::Switch).unwrap();
        assert!(
            matches!(ask(ports::Command::Continue(waiting.save)), Reply::Play(snapshot) if !snapshot.running && snapshot.outcomes[0].moves > 0)
        );
    }
}

#[test]
fn a_stored_servers_database_keeps_its_tokens_scores_secrets_and_action_ids() {
    let ((_folder, path), clock) = (database(), ManualClock::default());
    fs::copy(crate::workspace().join("fixtures/data/server-3.sqlite"), &path).unwrap();
    clock.pass(Day(20_812).start());
    let mut hall = Hall::open(clock, CountingEntropy(0), SqliteStore::open(&path).unwrap(), Limits::default()).unwrap();
    let ada = hall.identify("8DM148154MFMKZBHV6MTBJA5763XT4HFBXCQ52H5", [127, 0, 0, 1].into()).unwrap();

    let best =
        hall.leaderboard(ada, &huebox_tests::setup("match3 target goal=50"), None, false, 0..9).unwrap().remove(0);
    let replayed = log::replay(hall.export(ada, best.save).unwrap().as_bytes()).unwrap().outcome(Seat::FIRST);
    assert_eq!((best.name.as_str(), best.outcome.score, best.outcome), ("Ada", 51, replayed));

    let skip = Change::Act { action: Action::Klink(klink::Action::Skip), at: None };
    let retry = Request { action_id: Some(7), ..Request::new(SaveId(2), skip) };
    assert_eq!(hall.change(ada, retry).unwrap().snapshot.outcomes[0].moves, 1);

    let daily = hall.start_daily(ada, GameId::Switch, &every_mode()).unwrap().snapshot;
    assert_eq!((daily.play.0, daily.seed), (3, None));
}

/// A copy of a released server's database, with some rows added as that release would have stored them.
fn released_server_with(rows: &str) -> (TempDir, SqliteStore) {
    let (folder, path) = database();
    fs::copy(crate::workspace().join("fixtures/data/server-3.sqlite"), &path).unwrap();
    rusqlite::Connection::open(&path).unwrap().execute_batch(rows).unwrap();
    (folder, SqliteStore::open_for_server(&path).unwrap())
}

#[test]
fn players_who_registered_names_that_look_alike_keep_them_and_nobody_else_can() {
    let names = ["Zoë", "ZOË", "\u{200b}"];
    let row = |(name, byte): (&&str, u8)| {
        format!("INSERT INTO players (name, token_hash) VALUES ('{name}', x'{}');", format!("{byte:02}").repeat(32))
    };
    let (_folder, mut store) = released_server_with(&names.iter().zip(1..).map(row).collect::<String>());
    for (name, byte) in names.into_iter().zip(1..) {
        assert_eq!(store.player(&[byte; 32]).unwrap().unwrap().1, name);
    }
    assert_eq!(store.add_player("Z0ë", &[9; 32]), Ok(None));
    assert_eq!(store.add_player("\u{410}da", &[9; 32]), Ok(None));
    assert!(store.add_player("Zoe", &[9; 32]).unwrap().is_some());
}

#[test]
fn a_play_that_a_released_server_ranked_is_judged_by_its_pace() {
    for (time, is_inhuman) in [("0", true), ("1000 * (position + 1)", false)] {
        let (_folder, store) = released_server_with(&format!("UPDATE lines SET line = json_set(line, '$.at', {time})"));
        let listed = |people_only| {
            store
                .list(Listing::Leaders { table: "match3 target rules=1 goal=50", day: None, people_only }, 0..9)
                .unwrap()
        };
        assert_eq!((listed(false)[0].progress.has_inhuman_pace, listed(true).is_empty()), (is_inhuman, is_inhuman));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_window_whose_graphics_device_is_lost_draws_on_with_a_new_one() {
    use std::io::Write;

    let server = huebox_tests::xvfb::Xvfb::start([800, 600]);
    let mut command = Command::new(env!("CARGO_BIN_EXE_device_loser"));
    command.env("DISPLAY", &server.display).env_remove("WAYLAND_DISPLAY").stdin(Stdio::piped());
    let mut window = command.spawn().unwrap();
    let shows = |reds: std::ops::Range<u8>| {
        huebox_tests::online::eventually("the picture", || reds.contains(&server.pixel([2, 2])[0]).then_some(()))
    };
    shows(200..255);
    for (theme, reds) in [("dark", 1..80), ("light", 200..255), ("dark", 1..80)] {
        writeln!(window.stdin.as_ref().unwrap(), "{theme}").unwrap();
        shows(reds);
    }
    assert!(window.wait().unwrap().success());
}

#[test]
fn a_stored_servers_database_keeps_the_looks_of_its_names_and_its_marks_of_pace() {
    let (_folder, path) = database();
    fs::copy(crate::workspace().join("fixtures/data/server-4.sqlite"), &path).unwrap();
    let store = SqliteStore::open_for_server(&path).unwrap();
    let mut hall = Hall::open(ManualClock::default(), CountingEntropy(0), store, Limits::default()).unwrap();
    let here = [127, 0, 0, 1].into();
    let zoe = hall.identify("7FNS50RPBRF0G9WZ46GJNJRQKYWR2HQ23XGC6C3D", here).unwrap();
    assert_eq!(hall.register("ZOË", here), Err(huebox_core::hall::Denial::NameTaken));
    let table = hall.leaderboard(zoe, &huebox_tests::setup("match3 target goal=50"), None, false, 0..9).unwrap();
    let rows: Vec<_> = table.iter().map(|row| (row.name.as_str(), row.outcome.score, row.has_inhuman_pace)).collect();
    assert_eq!(rows, [("Zoë", 60, false), ("Robot", 54, true)]);
}
