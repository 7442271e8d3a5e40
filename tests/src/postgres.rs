//! A real PostgreSQL of a test's own, in a temporary folder and on a free port of loopback.

use std::net::TcpListener;
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::{env, fs};

use huebox_store_postgres::PostgresStore;
use tempfile::TempDir;

use crate::online::eventually;

/// Where Debian and Ubuntu keep each version's programs, which they do not put on the path.
const DEBIANS_FOLDER: &str = "/usr/lib/postgresql";
/// The user and the group `nobody`. PostgreSQL refuses to run as root.
const NOBODY: u32 = 65_534;

/// A running PostgreSQL. It is stopped, and its data is removed, when this is dropped.
pub struct Postgres {
    process: Option<Child>,
    port: u16,
    settings: Vec<String>,
    folder: TempDir,
}

impl Postgres {
    /// Starts one that does not wait for the disk, which only a power cut could tell.
    pub fn start() -> Self {
        Self::with(&["fsync=off"], &[])
    }

    /// Starts one with some settings, each as `name=value`, and with some files in its data folder.
    pub fn with(settings: &[&str], files: &[(&str, &str)]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let settings = settings.iter().map(ToString::to_string).collect();
        let mut postgres = Self { process: None, port: 0, settings, folder };
        postgres.give_to_its_user(postgres.folder.path());

        let mut initdb = postgres.as_its_user("initdb");
        initdb.args(["--no-sync", "--username=huebox", "--auth=trust", "--encoding=UTF8", "--locale=C"]);
        let made = initdb.output().unwrap();
        assert!(made.status.success(), "{}", String::from_utf8_lossy(&made.stderr));
        for (name, text) in files {
            let path = postgres.data_folder().join(name);
            fs::write(&path, text).unwrap();
            fs::set_permissions(&path, fs::Permissions::from_mode(0o600)).unwrap();
            postgres.give_to_its_user(&path);
        }
        postgres.port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        postgres.start_again();
        postgres
    }

    /// Returns the URL of its database, which is empty at first.
    pub fn url(&self) -> String {
        format!("postgres://huebox@127.0.0.1:{}/postgres", self.port)
    }

    /// Opens its database as a server does.
    pub fn store(&self) -> PostgresStore {
        PostgresStore::open(&self.url().parse().unwrap()).unwrap()
    }

    /// Empties its database.
    pub fn clear(&self) {
        self.sql("DROP SCHEMA public CASCADE; CREATE SCHEMA public");
    }

    /// Runs statements, and returns their rows: a line for each, with `|` between its values.
    pub fn sql(&self, statements: &str) -> String {
        let output = self.psql().args(["--command", statements]).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap().trim_end().to_owned()
    }

    /// Returns a command that runs the statements which are written to it.
    pub fn psql(&self) -> Command {
        let mut psql = Command::new(program("psql"));
        psql.args([
            "--no-psqlrc",
            "--quiet",
            "--no-align",
            "--tuples-only",
            "--set=ON_ERROR_STOP=1",
            "--username=huebox",
        ]);
        psql.arg("--host").arg(self.folder.path()).arg(format!("--port={}", self.port)).arg("--dbname=postgres");
        psql.env("PGCLIENTENCODING", "UTF8");
        psql
    }

    /// Stops it with no warning to its clients and no checkpoint, so that it must recover when it starts again.
    pub fn crash(&mut self) {
        if let Some(mut process) = self.process.take() {
            let _ = Command::new("sh").args(["-c", &format!("kill -QUIT {}", process.id())]).status();
            let _ = process.wait();
        }
    }

    /// Starts it on the same port and the same data, and waits until it takes connections.
    pub fn start_again(&mut self) {
        let log = self.folder.path().join("log");
        let mut postgres = self.as_its_user("postgres");
        postgres.args(["-h", "127.0.0.1", "-p", &self.port.to_string(), "-k"]).arg(self.folder.path());
        for setting in &self.settings {
            postgres.args(["-c", setting]);
        }
        let process = postgres.stdout(Stdio::null()).stderr(fs::File::create(&log).unwrap()).spawn().unwrap();
        let process = self.process.insert(process);
        eventually("PostgreSQL", || {
            let said = fs::read_to_string(&log).unwrap();
            assert_eq!(process.try_wait().unwrap(), None, "{said}");
            said.contains("ready to accept connections").then_some(())
        });
    }

    fn data_folder(&self) -> PathBuf {
        self.folder.path().join("data")
    }

    fn as_its_user(&self, name: &str) -> Command {
        let mut command = Command::new(program(name));
        command.env("PGDATA", self.data_folder()).current_dir(self.folder.path());
        if is_root() {
            command.uid(NOBODY).gid(NOBODY);
        }
        command
    }

    fn give_to_its_user(&self, path: &Path) {
        if is_root() {
            chown(path, Some(NOBODY), Some(NOBODY)).unwrap();
        }
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        self.crash();
    }
}

fn is_root() -> bool {
    tempfile::tempfile().unwrap().metadata().unwrap().uid() == 0
}

/// Returns the path of one of PostgreSQL's programs, from the first folder that has its server.
fn program(name: &str) -> PathBuf {
    let debians = fs::read_dir(DEBIANS_FOLDER).into_iter().flatten().map(|version| version.unwrap().path().join("bin"));
    let on_the_path: Vec<PathBuf> = env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect();
    let folder = debians.chain(on_the_path).find(|folder| folder.join("initdb").exists());
    folder.expect("the tests need PostgreSQL, which `cargo xtask setup` installs").join(name)
}
