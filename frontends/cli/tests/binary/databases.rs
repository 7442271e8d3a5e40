//! A server's database: what is refused, that a refusal changes nothing, and backups.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

use huebox_tests::online::eventually;
use huebox_tests::setup;
use rusqlite::Connection;
use tempfile::TempDir;

use crate::finished::{FAILED, Finished, WRONG_USAGE, run_command};
use crate::process::{Running, huebox};
use crate::served::{SKIP, Served, Timing, home_with_certificate};

/// The name of a server's database, unless it is given another.
const DATABASE: &str = "server.sqlite";

fn database_in(folder: &TempDir) -> PathBuf {
    folder.path().join(DATABASE)
}

/// Returns a folder with a copy of a released server's database, which has the player Ada.
fn folder_with_database() -> TempDir {
    let folder = TempDir::new().unwrap();
    let fixture = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../fixtures/data/server-3.sqlite");
    fs::write(database_in(&folder), fs::read(fixture).unwrap()).unwrap();
    folder
}

/// Returns every file's bytes, but for SQLite's index of its log, which any reader may rebuild.
fn contents(folder: &TempDir) -> BTreeMap<OsString, Vec<u8>> {
    let mut files = BTreeMap::new();
    for entry in fs::read_dir(folder).unwrap() {
        let entry = entry.unwrap();
        if !entry.file_name().to_string_lossy().ends_with("-shm") {
            files.insert(entry.file_name(), fs::read(entry.path()).unwrap_or_default());
        }
    }
    files
}

/// Starts a server on a database, asserts that it fails, and returns what it said.
#[track_caller]
fn failure_to_serve(mut command: Command, folder: &TempDir, database: &str) -> String {
    command.args(["serve", "--listen", "127.0.0.1:0", "--database", database]);
    command.current_dir(folder).stderr(Stdio::piped());
    let mut server = Running(command.spawn().unwrap());
    let status = eventually("a refusal", || server.0.try_wait().unwrap());
    let said = std::io::read_to_string(server.0.stderr.take().unwrap()).unwrap();
    assert_eq!(status.code(), Some(FAILED), "{said}");
    said
}

/// Asserts that a server refuses a database, names it and the cause, and changes nothing in its folder.
#[track_caller]
fn assert_refused(folder: &TempDir, database: &str, cause: &str) {
    assert_refused_by(huebox(), folder, database, cause);
}

#[track_caller]
fn assert_refused_by(command: Command, folder: &TempDir, database: &str, cause: &str) {
    let before = contents(folder);
    let said = failure_to_serve(command, folder, database);
    assert!(said.contains(database), "{said}");
    assert!(said.contains(cause), "{said}");
    assert!(contents(folder) == before, "{database}: the folder was changed");
}

#[test]
fn eight_bad_bytes_in_an_index_stop_a_server_however_big_the_file() {
    const END_OF_THE_INDEX_OF_TOKENS: &str = "SELECT rootpage * page_size FROM sqlite_schema, pragma_page_size
                                              WHERE sqlite_schema.name = 'sqlite_autoindex_players_2'";

    for padding in [0, 3 * 1024 * 1024] {
        let folder = folder_with_database();
        let path = database_in(&folder);
        let connection = Connection::open(&path).unwrap();
        connection.execute("UPDATE plays SET name = hex(zeroblob(?)) WHERE id = 1", [padding]).unwrap();
        let end: u32 = connection.query_row(END_OF_THE_INDEX_OF_TOKENS, [], |row| row.get(0)).unwrap();
        drop(connection);

        // A page is filled from its end. It stays well formed, and only a token's hash in it is wrong.
        let in_a_hash = end as usize - 16;
        let mut bytes = fs::read(&path).unwrap();
        bytes[in_a_hash..in_a_hash + 8].fill(0x5a);
        fs::write(&path, bytes).unwrap();
        assert_refused(&folder, DATABASE, "is damaged");
    }
}

#[test]
fn a_database_that_is_cut_short_or_lacks_a_table_stops_a_server() {
    let folder = folder_with_database();
    let path = database_in(&folder);
    let whole = fs::read(&path).unwrap();
    fs::write(&path, &whole[..whole.len() / 2]).unwrap();
    assert_refused(&folder, DATABASE, "is damaged");

    fs::write(&path, whole).unwrap();
    Connection::open(&path).unwrap().execute_batch("DROP TABLE players").unwrap();
    assert_refused(&folder, DATABASE, "players is missing");
}

#[test]
fn a_file_that_is_not_ours_stops_a_server() {
    let folder = home_with_certificate();
    fs::write(folder.path().join("one-byte"), "\n").unwrap();
    fs::create_dir(folder.path().join("folder")).unwrap();
    // Another program's database may have a table of plays too, and any version.
    for version in [0, 3, 99] {
        let script = format!("PRAGMA journal_mode = WAL; CREATE TABLE plays (title); PRAGMA user_version = {version}");
        let connection = Connection::open(folder.path().join(format!("theatre-{version}"))).unwrap();
        connection.execute_batch(&script).unwrap();
    }
    for name in ["key.pem", "one-byte", "folder", "theatre-0", "theatre-3", "theatre-99"] {
        assert_refused(&folder, name, "not a Huebox database");
    }
}

#[test]
fn a_newer_database_stops_a_server() {
    let folder = folder_with_database();
    Connection::open(database_in(&folder)).unwrap().pragma_update(None, "user_version", 99).unwrap();
    assert_refused(&folder, DATABASE, "upgrade Huebox");
}

#[cfg(unix)]
#[test]
fn a_read_only_file_or_folder_stops_a_server() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt};
    use std::os::unix::process::CommandExt;

    const ROOT: u32 = 0;
    const NOBODY: u32 = 65534;

    fn set_mode(path: &Path, mode: u32) {
        fs::set_permissions(path, fs::Permissions::from_mode(mode)).unwrap();
    }

    let folder = folder_with_database();
    let path = database_in(&folder);
    set_mode(&path, 0o444);
    assert_refused(&folder, DATABASE, "read-only");

    // Permissions do not bind root, and another user may not be able to reach the build folder.
    let programs = TempDir::new().unwrap();
    set_mode(programs.path(), 0o755);
    let copied = Command::new("cp").arg(env!("CARGO_BIN_EXE_huebox")).arg(programs.path()).status().unwrap();
    assert!(copied.success());
    let mut command = Command::new(programs.path().join("huebox"));
    if fs::metadata(&path).unwrap().uid() == ROOT {
        command.uid(NOBODY);
    }

    set_mode(&path, 0o666);
    set_mode(folder.path(), 0o555);
    assert_refused_by(command, &folder, DATABASE, "read-only");
    // The folder could not be removed otherwise.
    set_mode(folder.path(), 0o755);
}

#[cfg(unix)]
#[test]
fn a_second_server_is_refused_until_the_first_has_gone() {
    let mut first = Served::new("");
    let caller = first.register("Ann");
    std::os::unix::fs::symlink(DATABASE, first.home.path().join("link")).unwrap();
    for name in [DATABASE, "link"] {
        let said = failure_to_serve(huebox(), &first.home, name);
        assert!(said.contains("another server"), "{said}");
    }

    let play = caller.start(&setup("klink zen"), Some(1), Timing::ManualClock).id;
    first.kill();
    let second = Served::start(Arc::clone(&first.home), "");
    assert!(caller.on(&second).export(play).is_ok());
}

#[test]
fn a_log_whose_database_has_gone_stops_a_server() {
    let mut served = Served::new("");
    served.register("Ann");
    served.kill();
    fs::remove_file(database_in(&served.home)).unwrap();
    assert_refused(&served.home, DATABASE, "belongs to another database");
}

/// Runs `huebox admin backup` in a data folder.
fn back_up(home: &TempDir, arguments: &str) -> Finished {
    let mut command = huebox();
    command.args(["admin", "backup"]).env("HUEBOX_HOME", home.path()).current_dir(home);
    run_command(command, arguments, "")
}

#[test]
fn a_backup_under_load_restores_every_action_that_was_acknowledged_before_it() {
    let served = Served::new("");
    let caller = served.register("Ann");
    let play = caller.start(&setup("klink zen"), Some(1), Timing::ManualClock).id;
    // SQLite's own backup never finishes on a file of this size while somebody moves.
    let padding = "INSERT INTO players (name, token_hash) VALUES (hex(zeroblob(10000000)), x'00')";
    Connection::open(database_in(&served.home)).unwrap().execute(padding, []).unwrap();

    let counter = AtomicU64::new(0);
    let acknowledged = || counter.load(Ordering::SeqCst);
    let is_done = AtomicBool::new(false);
    let mut acknowledged_before = 0;
    let backup = std::thread::scope(|scope| {
        scope.spawn(|| {
            while !is_done.load(Ordering::SeqCst) {
                caller.act(play, &SKIP, Some(acknowledged())).unwrap();
                counter.fetch_add(1, Ordering::SeqCst);
            }
        });
        acknowledged_before = eventually("some load", || Some(acknowledged()).filter(|count| *count > 50));
        let backup = back_up(&served.home, "copy.sqlite");
        is_done.store(true, Ordering::SeqCst);
        backup
    });
    assert_eq!(backup.stderr, "");
    assert_eq!(backup.exit_code, 0);
    assert!(acknowledged() > acknowledged_before + 1, "the player was held up");

    let elsewhere = Arc::new(TempDir::new().unwrap());
    fs::copy(served.home.path().join("copy.sqlite"), database_in(&elsewhere)).unwrap();
    let restored = Served::start(elsewhere, "");
    let restored_log = caller.on(&restored).export(play).unwrap();
    assert!(restored_log.matches("skip").count() as u64 >= acknowledged_before);
    assert!(caller.export(play).unwrap().starts_with(&restored_log));
    assert_eq!(caller.on(&restored).act(play, &SKIP, None).unwrap().refusal, None);
}

#[test]
fn a_backup_replaces_nothing_and_leaves_its_source_as_it_is() {
    let folder = folder_with_database();
    fs::write(folder.path().join("notes.txt"), "mine").unwrap();
    fs::write(folder.path().join("nothing"), "").unwrap();
    let before = contents(&folder);
    for (arguments, exit_code, cause) in [
        ("server.sqlite", FAILED, "replaces nothing"),
        ("notes.txt", FAILED, "replaces nothing"),
        ("copy.sqlite --database missing.sqlite", FAILED, "no such database"),
        ("copy.sqlite --database notes.txt", FAILED, "not a Huebox database"),
        ("copy.sqlite --database nothing", FAILED, "is empty"),
        ("missing/copy.sqlite", FAILED, "cannot be written"),
        ("-", WRONG_USAGE, "standard output"),
    ] {
        back_up(&folder, arguments).assert_failed(exit_code, cause);
    }

    // These signs would mean something if the name were read as a URI.
    assert_eq!(back_up(&folder, "100%?.sqlite").exit_code, 0);
    fs::remove_file(folder.path().join("100%?.sqlite")).unwrap();
    assert!(contents(&folder) == before);
}

#[test]
fn a_backup_that_is_put_under_a_crashed_servers_log_is_refused() {
    let mut served = Served::new("");
    served.register("Ann");
    assert_eq!(back_up(&served.home, "copy.sqlite").exit_code, 0);
    served.kill();
    fs::rename(served.home.path().join("copy.sqlite"), database_in(&served.home)).unwrap();
    assert_refused(&served.home, DATABASE, "belongs to another database");
}
