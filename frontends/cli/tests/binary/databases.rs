//! A server's database: what is refused, and that a refusal changes nothing.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::Arc;

use huebox_tests::online::eventually;
use huebox_tests::setup;
use rusqlite::Connection;
use tempfile::TempDir;

use crate::Running;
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
