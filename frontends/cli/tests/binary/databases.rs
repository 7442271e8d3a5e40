//! A server's database: what is refused, that a refusal changes nothing, and backups.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

use huebox_tests::online::eventually;
use huebox_tests::setup;
use rusqlite::Connection;
use tempfile::TempDir;

use crate::Running;
use crate::api::SKIP;
use crate::served::Served;

/// Every file's bytes, but for SQLite's index of its log, which any reader may rebuild.
fn contents(folder: &Path) -> BTreeMap<OsString, Vec<u8>> {
    let mut files = BTreeMap::new();
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        if !entry.file_name().to_string_lossy().ends_with("-shm") {
            files.insert(entry.file_name(), fs::read(entry.path()).unwrap_or_default());
        }
    }
    files
}

#[track_caller]
fn refuses_by(mut command: Command, folder: &Path, database: &str, cause: &str) {
    let before = contents(folder);
    command.args(["serve", "--listen", "127.0.0.1:0", "--database", database]).current_dir(folder);
    let mut server = Running(command.stderr(Stdio::piped()).spawn().unwrap());
    let status = eventually("a refusal", || server.0.try_wait().unwrap());
    let said = std::io::read_to_string(server.0.stderr.take().unwrap()).unwrap();
    assert!(status.code() == Some(1) && said.contains(database) && said.contains(cause), "{said}");
    assert!(contents(folder) == before, "{database}: the folder was changed");
}

#[track_caller]
fn refuses(folder: &Path, database: &str, cause: &str) {
    refuses_by(crate::huebox(), folder, database, cause);
}

/// A folder with a copy of a released server's database, which has the player Ada.
fn stored_server() -> TempDir {
    let folder = TempDir::new().unwrap();
    let stored = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../fixtures/data/server-3.sqlite");
    fs::write(folder.path().join("server.sqlite"), fs::read(stored).unwrap()).unwrap();
    folder
}

#[test]
fn eight_bad_bytes_in_an_index_stop_a_server_however_big_the_file() {
    for padding in [0, 3 << 20] {
        let folder = stored_server();
        let path = folder.path().join("server.sqlite");
        let connection = Connection::open(&path).unwrap();
        connection.execute("UPDATE plays SET name = hex(zeroblob(?)) WHERE id = 1", [padding]).unwrap();
        let end_of_tokens = "SELECT rootpage * page_size FROM sqlite_schema, pragma_page_size
                             WHERE sqlite_schema.name = 'sqlite_autoindex_players_2'";
        let end = connection.query_row(end_of_tokens, [], |row| row.get::<_, u32>(0)).unwrap() as usize;
        drop(connection);
        // The page stays well formed, and only a token's hash in it is wrong.
        let mut bytes = fs::read(&path).unwrap();
        bytes[end - 16..end - 8].fill(0x5a);
        fs::write(&path, bytes).unwrap();
        refuses(folder.path(), "server.sqlite", "is damaged");
    }
}

#[test]
fn a_database_that_is_cut_short_or_lacks_a_table_stops_a_server() {
    let folder = stored_server();
    let path = folder.path().join("server.sqlite");
    let whole = fs::read(&path).unwrap();
    fs::write(&path, &whole[..whole.len() / 2]).unwrap();
    refuses(folder.path(), "server.sqlite", "is damaged");
    fs::write(&path, whole).unwrap();
    Connection::open(&path).unwrap().execute_batch("DROP TABLE players").unwrap();
    refuses(folder.path(), "server.sqlite", "players is missing");
}

#[test]
fn a_file_that_is_not_ours_stops_a_server() {
    let folder = crate::hosting::certified();
    fs::write(folder.path().join("one-byte"), "\n").unwrap();
    fs::create_dir(folder.path().join("folder")).unwrap();
    for version in [0, 3, 99] {
        let script = format!("PRAGMA journal_mode = WAL; CREATE TABLE plays (title); PRAGMA user_version = {version}");
        Connection::open(folder.path().join(format!("theatre-{version}"))).unwrap().execute_batch(&script).unwrap();
    }
    for name in ["key.pem", "one-byte", "folder", "theatre-0", "theatre-3", "theatre-99"] {
        refuses(folder.path(), name, "not a Huebox database");
    }
}

#[test]
fn a_newer_database_stops_a_server() {
    let folder = stored_server();
    Connection::open(folder.path().join("server.sqlite")).unwrap().pragma_update(None, "user_version", 99).unwrap();
    refuses(folder.path(), "server.sqlite", "upgrade Huebox");
}

#[cfg(unix)]
#[test]
fn a_read_only_file_or_folder_stops_a_server() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt};
    use std::os::unix::process::CommandExt;

    let folder = stored_server();
    let path = folder.path().join("server.sqlite");
    let allow = |path: &Path, mode| fs::set_permissions(path, fs::Permissions::from_mode(mode)).unwrap();
    allow(&path, 0o444);
    refuses(folder.path(), "server.sqlite", "read-only");

    // Permissions do not bind root, and another user may not be able to reach the build folder.
    let programs = TempDir::new().unwrap();
    allow(programs.path(), 0o755);
    assert!(Command::new("cp").arg(env!("CARGO_BIN_EXE_huebox")).arg(programs.path()).status().unwrap().success());
    let mut command = Command::new(programs.path().join("huebox"));
    if fs::metadata(&path).unwrap().uid() == 0 {
        command.uid(65534);
    }
    allow(&path, 0o666);
    allow(folder.path(), 0o555);
    refuses_by(command, folder.path(), "server.sqlite", "read-only");
    allow(folder.path(), 0o755);
}

#[cfg(unix)]
#[test]
fn a_second_server_is_refused_until_the_first_has_gone() {
    let mut first = Served::new("");
    let caller = first.register("Ann");
    std::os::unix::fs::symlink("server.sqlite", first.home.path().join("link")).unwrap();
    for name in ["server.sqlite", "link"] {
        let mut command = crate::huebox();
        command.args(["serve", "--listen", "127.0.0.1:0", "--database", name]).current_dir(first.home.path());
        let mut second = Running(command.stderr(Stdio::piped()).spawn().unwrap());
        assert_eq!(eventually("a refusal", || second.0.try_wait().unwrap()).code(), Some(1));
        assert!(std::io::read_to_string(second.0.stderr.take().unwrap()).unwrap().contains("another server"));
    }
    let play = caller.start(&setup("klink zen"), Some(1), true).id;
    first.kill();
    let second = Served::start(Arc::clone(&first.home), "");
    assert!(caller.on(&second).export(play).is_ok());
}

#[test]
fn a_log_whose_database_has_gone_stops_a_server() {
    let mut served = Served::new("");
    served.register("Ann");
    served.kill();
    fs::remove_file(served.home.path().join("server.sqlite")).unwrap();
    refuses(served.home.path(), "server.sqlite", "belongs to another database");
}

fn back_up(home: &Path, words: &str) -> (Option<i32>, String) {
    let mut command = crate::huebox();
    command.args(["admin", "backup"]).args(words.split(' ')).env("HUEBOX_HOME", home).current_dir(home);
    let output = command.output().unwrap();
    (output.status.code(), String::from_utf8(output.stderr).unwrap())
}

#[test]
fn a_backup_under_load_restores_every_action_that_was_acknowledged_before_it() {
    let served = Served::new("");
    let caller = served.register("Ann");
    let play = caller.start(&setup("klink zen"), Some(1), true).id;
    // SQLite's own backup never finishes on a file of this size while somebody moves.
    let padding = "INSERT INTO players (name, token_hash) VALUES (hex(zeroblob(10000000)), x'00')";
    let connection = Connection::open(served.home.path().join("server.sqlite")).unwrap();
    connection.execute(padding, []).unwrap();
    drop(connection);

    let acknowledged = AtomicU64::new(0);
    let is_done = AtomicBool::new(false);
    let (before, result) = std::thread::scope(|scope| {
        scope.spawn(|| {
            while !is_done.load(Ordering::SeqCst) {
                caller.act(play, &SKIP, Some(acknowledged.load(Ordering::SeqCst))).unwrap();
                acknowledged.fetch_add(1, Ordering::SeqCst);
            }
        });
        let before = eventually("some load", || Some(acknowledged.load(Ordering::SeqCst)).filter(|count| *count > 50));
        let result = back_up(served.home.path(), "copy.sqlite");
        is_done.store(true, Ordering::SeqCst);
        (before, result)
    });
    assert_eq!(result, (Some(0), String::new()));
    assert!(acknowledged.into_inner() > before + 1, "the player was held up");

    let elsewhere = Arc::new(TempDir::new().unwrap());
    fs::copy(served.home.path().join("copy.sqlite"), elsewhere.path().join("server.sqlite")).unwrap();
    let restored = Served::start(elsewhere, "");
    let log = caller.on(&restored).export(play).unwrap();
    assert!(log.matches("skip").count() as u64 >= before && caller.export(play).unwrap().starts_with(&log));
    assert_eq!(caller.on(&restored).act(play, &SKIP, None).unwrap().refusal, None);
}

#[test]
fn a_backup_replaces_nothing_and_leaves_its_source_as_it_is() {
    let folder = stored_server();
    fs::write(folder.path().join("notes.txt"), "mine").unwrap();
    fs::write(folder.path().join("nothing"), "").unwrap();
    let before = contents(folder.path());
    for (words, code, cause) in [
        ("server.sqlite", 1, "replaces nothing"),
        ("notes.txt", 1, "replaces nothing"),
        ("copy.sqlite --database missing.sqlite", 1, "no such database"),
        ("copy.sqlite --database notes.txt", 1, "not a Huebox database"),
        ("copy.sqlite --database nothing", 1, "is empty"),
        ("missing/copy.sqlite", 1, "cannot be written"),
        ("-", 2, "standard output"),
    ] {
        let (exit, said) = back_up(folder.path(), words);
        assert!(exit == Some(code) && said.contains(cause), "{words}: {said}");
    }
    assert_eq!(back_up(folder.path(), "100%?.sqlite").0, Some(0));
    fs::remove_file(folder.path().join("100%?.sqlite")).unwrap();
    assert!(contents(folder.path()) == before);
}

#[test]
fn a_backup_that_is_put_under_a_crashed_servers_log_is_refused() {
    let mut served = Served::new("");
    served.register("Ann");
    assert_eq!(back_up(served.home.path(), "copy.sqlite").0, Some(0));
    served.kill();
    fs::rename(served.home.path().join("copy.sqlite"), served.home.path().join("server.sqlite")).unwrap();
    refuses(served.home.path(), "server.sqlite", "belongs to another database");
}
