//! Starts Chromium with an empty profile, and ends it.

use std::process::{Child, Command, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{env, fs};

use serde_json::{Value, json};
use tempfile::TempDir;

use super::devtools::DevTools;
use super::tab::Tab;
use crate::online::eventually;

/// The variable that names the browser's program, where that is not `chromium`.
const PROGRAM_VARIABLE: &str = "HUEBOX_CHROMIUM";
const FLAGS: [&str; 10] = [
    "--headless",
    "--remote-debugging-port=0",
    "--use-angle=swiftshader",
    "--enable-unsafe-swiftshader",
    "--no-first-run",
    "--mute-audio",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--host-resolver-rules=MAP home.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
];

/// A browser draws on every core, so the tests take turns.
static ONLY_ONE: Mutex<()> = Mutex::new(());

pub struct Chromium {
    process: Child,
    port: u16,
    devtools: DevTools,
    _profile: TempDir,
    _turn: MutexGuard<'static, ()>,
}

impl Chromium {
    /// Starts a browser that can reach only loopback. To it, `home.test` is another machine on plain HTTP.
    pub fn start(more_flags: &[&str]) -> Self {
        let turn = ONLY_ONE.lock().unwrap_or_else(PoisonError::into_inner);
        let profile = TempDir::new().unwrap();
        let mut command = Command::new(env::var_os(PROGRAM_VARIABLE).unwrap_or("chromium".into()));
        command.args(FLAGS).args(more_flags).arg(format!("--user-data-dir={}", profile.path().display()));
        if is_root() {
            // Chromium will not start as root with its sandbox on.
            command.arg("--no-sandbox");
        }
        command.env("DBUS_SESSION_BUS_ADDRESS", "unix:path=/nonexistent").stdout(Stdio::null()).stderr(Stdio::null());
        let process = command.spawn().expect("Chromium cannot be started: run `cargo xtask setup`");

        let (port, path) = eventually("Chromium", || {
            let announcement = fs::read_to_string(profile.path().join("DevToolsActivePort")).ok()?;
            let (port, path) = announcement.split_once('\n')?;
            Some((port.parse().ok()?, path.to_owned()))
        });
        Self { process, port, devtools: DevTools::connect(port, &path), _profile: profile, _turn: turn }
    }

    /// Calls a method of the whole browser.
    #[track_caller]
    pub fn call(&mut self, method: &str, parameters: Value) -> Value {
        self.devtools.call(method, parameters).unwrap()
    }

    /// Opens an empty tab, which has a phone's screen.
    pub fn new_tab(&mut self) -> Tab {
        let target = self.call("Target.createTarget", json!({ "url": "about:blank" }));
        Tab::new(DevTools::connect(self.port, &format!("/devtools/page/{}", target["targetId"].as_str().unwrap())))
    }

    /// Opens the game in a new tab, for a player who has had every lesson.
    pub fn open_game(&mut self, address: &str) -> Tab {
        let mut tab = self.new_tab();
        tab.skip_lessons();
        tab.open_game(address);
        tab
    }
}

impl Drop for Chromium {
    fn drop(&mut self) {
        // Killed outright, it would leave its other processes writing to the profile.
        self.devtools.send("Browser.close", json!({}));
        let _ = self.process.wait();
    }
}

fn is_root() -> bool {
    Command::new("id").arg("-u").output().is_ok_and(|output| output.stdout.trim_ascii() == b"0")
}
