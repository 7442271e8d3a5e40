//! Nothing is lost: kills, two copies at once, damaged and newer databases, and disks that take no more.
//!
//! These run `mover`, a program that plays Switch on a database. It prints how it opened its play ("started at 0" or
//! "paused at 3"), then the count of moves as each is answered, and any failure after "told".

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Output, Stdio};
use std::time::Duration;

use huebox_core::ports::{Listing, PlayerId, Progress, Record, SaveId, Store};
use huebox_core::{Rng, Seat, Seed, log};
use huebox_store_sqlite::SqliteStore;

use crate::databases::new_database;

const MOVER: &str = env!("CARGO_BIN_EXE_mover");
/// The unit in which these tests damage a file. It is a few of the database's pages.
const BLOCK: usize = 4096;
const SCRIBBLE: u8 = 0x5a;

/// Returns all that a program printed.
fn printed(output: Output) -> String {
    String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
}

/// Runs the mover to its end, and returns what it printed.
fn make_moves(path: &Path, moves: u32) -> String {
    printed(Command::new(MOVER).arg(path).arg(moves.to_string()).output().unwrap())
}

/// Returns the moves in each stored play, by replaying it, with the last stored first.
fn stored_moves(path: &Path) -> Vec<u32> {
    let store = SqliteStore::open(path).unwrap();
    assert_eq!(store.set_aside(), None);
    let mut moves = Vec::new();
    for summary in store.list(Listing::Latest { player: PlayerId::LOCAL, game: "switch" }, 0..usize::MAX).unwrap() {
        let text = store.load(summary.save).unwrap().log();
        moves.push(log::replay(text.as_bytes()).unwrap().outcome(Seat::FIRST).moves);
    }
    moves
}

/// Starts the mover, kills it at a random moment, and returns the lines that it had printed.
fn run_and_kill(path: &Path, rng: &mut Rng) -> Vec<String> {
    let mut mover = Command::new(MOVER).arg(path).stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(mover.stdout.take().unwrap()).lines().map(Result::unwrap);
    // A quarter of the kills wait for no line, and so come while it is starting, and perhaps making the database.
    let lines_to_wait_for = rng.below(4) as usize * 2;
    let mut heard: Vec<String> = lines.by_ref().take(lines_to_wait_for).collect();
    std::thread::sleep(Duration::from_micros(rng.below(12_000).into()));
    mover.kill().unwrap();
    mover.wait().unwrap();
    heard.extend(lines);
    heard
}

#[test]
fn two_hundred_kills_at_random_moments_lose_no_action() {
    let mut rng = Rng::new(Seed(1));
    let mut kills_in_play = 0;
    for _ in 0..10 {
        let (_folder, path) = new_database();
        let mut stored = 0;
        for _ in 0..20 {
            let heard = run_and_kill(&path, &mut rng);
            if let Some(opened) = heard.first() {
                let expected = if stored > 0 { format!("paused at {stored}") } else { "started at 0".to_owned() };
                assert_eq!(*opened, expected);
            }
            let answered = heard.last().and_then(|line| line.parse().ok()).unwrap_or(stored);
            if answered > stored {
                kills_in_play += 1;
            }
            stored = stored_moves(&path).first().copied().unwrap_or(0);
            // A kill may come between storing a move and printing it.
            assert!((answered..=answered + 1).contains(&stored), "{answered} answered, and {stored} stored");
        }
    }
    assert!(kills_in_play >= 100);
}

fn start_moving(path: &Path, moves: u32) -> Child {
    Command::new(MOVER).arg(path).arg(moves.to_string()).stdout(Stdio::piped()).spawn().unwrap()
}

/// Waits for a mover that must meet no failure, and returns the count of moves that it ended on.
fn final_count(mover: Child) -> u32 {
    let output = printed(mover.wait_with_output().unwrap());
    assert!(!output.contains("told"), "{output}");
    output.lines().last().unwrap().parse().unwrap()
}

#[test]
fn two_copies_at_once_each_keep_all_their_moves() {
    for earlier in [0, 5] {
        let (_folder, path) = new_database();
        if earlier > 0 {
            make_moves(&path, earlier);
        }
        let one = start_moving(&path, 300);
        let other = start_moving(&path, 400);
        let counts = [final_count(one), final_count(other)];

        let stored = stored_moves(&path);
        // One may have finished before the other began, and then the other went on from there.
        let took_turns = stored == [earlier + 300 + 400];
        let each_is_stored = counts.iter().all(|count| stored.iter().any(|moves| moves >= count));
        assert!(took_turns || each_is_stored, "{stored:?} {counts:?}");
    }
}

/// Returns where the damaged database with an index, counted from 0, is kept.
fn kept_aside(path: &Path, index: usize) -> PathBuf {
    path.with_file_name(format!("huebox.damaged-{}.sqlite", index + 1))
}

#[test]
fn a_damaged_database_is_kept_aside_whole_and_never_overwritten() {
    let (_folder, path) = new_database();
    make_moves(&path, 500);
    let whole = fs::read(&path).unwrap();
    let nonsense = vec![7; BLOCK];
    let cut_short = whole[..whole.len() / 2].to_vec();
    let mut scribbled = whole;
    scribbled[2 * BLOCK..].fill(SCRIBBLE);
    let damaged = [nonsense, cut_short, scribbled];

    for (index, bytes) in damaged.iter().enumerate() {
        fs::write(&path, bytes).unwrap();
        let store = SqliteStore::open(&path).unwrap();
        assert_eq!(store.set_aside(), Some(kept_aside(&path, index).as_path()));
        drop(store);
        assert!(make_moves(&path, 3).starts_with("started at 0"));
    }
    for (index, bytes) in damaged.iter().enumerate() {
        assert!(fs::read(kept_aside(&path, index)).unwrap() == *bytes);
    }
}

#[test]
fn damage_that_is_found_later_stops_all_writing_and_is_kept_aside_at_the_next_start() {
    let (_folder, path) = new_database();
    make_moves(&path, 24_000);
    // Closing it folds its write-ahead log in.
    drop(SqliteStore::open(&path).unwrap());
    let mut bytes = fs::read(&path).unwrap();
    let half = bytes.len() / 2;
    bytes[half..half + 3 * BLOCK].fill(SCRIBBLE);
    fs::write(&path, &bytes).unwrap();

    let mut store = SqliteStore::open(&path).unwrap();
    assert_eq!(store.set_aside(), None, "it is too big to check as it opens");
    assert!(store.load(SaveId(1)).unwrap_err().to_string().contains("damaged"));
    assert!(store.create(&Record::default(), &Progress::default()).is_err());
    drop(store);

    let store = SqliteStore::open(&path).unwrap();
    assert!(fs::read(store.set_aside().unwrap()).unwrap() == bytes);
    drop(store);
    assert!(stored_moves(&path).is_empty());
}

#[test]
fn a_database_from_a_newer_release_is_left_untouched() {
    /// Where the last byte of `user_version` is, in SQLite's file header.
    const VERSION_PLACE: usize = 63;
    let (_folder, path) = new_database();
    make_moves(&path, 3);
    let mut newer = fs::read(&path).unwrap();
    newer[VERSION_PLACE] = 99;
    fs::write(&path, &newer).unwrap();
    assert!(make_moves(&path, 3).contains("upgrade Huebox"));
    assert!(fs::read(&path).unwrap() == newer);
}

#[test]
fn another_programs_database_is_left_untouched() {
    let (_folder, path) = new_database();
    rusqlite::Connection::open(&path).unwrap().execute_batch("CREATE TABLE recipes (title)").unwrap();
    let before = fs::read(&path).unwrap();
    assert!(make_moves(&path, 3).contains("another program's database"));
    assert!(fs::read(&path).unwrap() == before);
}

#[cfg(unix)]
mod disks {
    use std::os::unix::fs::{MetadataExt, PermissionsExt};
    use std::os::unix::process::CommandExt;

    use super::*;
    use crate::databases::copy_of_fixture;

    const WARNING: &str = "told: this play cannot be saved";

    #[test]
    fn on_a_full_disk_the_play_goes_on_and_says_so_once() {
        let (_folder, path) = new_database();
        make_moves(&path, 3);
        // A limit on the size of files fails a write as a full disk does, and needs no privilege.
        let script = r#"trap '' XFSZ; ulimit -f 400; exec "$0" "$1" 500"#;
        let output = printed(Command::new("sh").args(["-c", script, MOVER]).arg(&path).output().unwrap());
        assert_eq!(output.matches(WARNING).count(), 1, "{output}");
        assert!(output.ends_with("\n503\n"), "{output}");

        let before_the_warning = output.lines().take_while(|line| !line.starts_with("told"));
        let last_saved: u32 = before_the_warning.last().unwrap().parse().unwrap();
        assert_eq!(stored_moves(&path), [last_saved]);
    }

    fn set_mode(paths: &[&Path], mode: u32) {
        for path in paths {
            fs::set_permissions(path, fs::Permissions::from_mode(mode)).unwrap();
        }
    }

    /// Makes 20 moves with the database and its folder read-only, and sees that the database is not changed.
    fn move_on_a_read_only_disk(folder: &Path, path: &Path) -> String {
        const ROOT: u32 = 0;
        const NOBODY: u32 = 65534;
        let before = fs::read(path).unwrap();
        // Another user may not be able to reach the program where it was built.
        let program = folder.join("mover");
        assert!(Command::new("cp").arg(MOVER).arg(&program).status().unwrap().success());
        let mut mover = Command::new(&program);
        // Permissions do not bind root.
        if fs::metadata(path).unwrap().uid() == ROOT {
            mover.uid(NOBODY);
        }
        set_mode(&[path, folder], 0o555);
        let output = printed(mover.arg(path).arg("20").output().unwrap());
        set_mode(&[path, folder], 0o755);
        assert!(fs::read(path).unwrap() == before);
        output
    }

    #[test]
    fn on_a_read_only_disk_the_play_goes_on_and_says_so_once() {
        let (folder, path) = new_database();
        make_moves(&path, 3);
        let output = move_on_a_read_only_disk(folder.path(), &path);
        assert!(output.starts_with("paused at 3\n"), "{output}");
        assert!(output.ends_with("\n23\n"), "{output}");
        assert_eq!(output.matches(WARNING).count(), 1);
    }

    #[test]
    fn an_earlier_releases_plays_can_be_read_on_a_disk_that_cannot_take_their_migration() {
        let (folder, path) = copy_of_fixture("huebox-2.sqlite");
        let output = move_on_a_read_only_disk(folder.path(), &path);
        assert!(output.starts_with("paused at "), "{output}");
        assert!(output.contains(WARNING), "{output}");
    }
}
