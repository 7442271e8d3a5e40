//! A private X server with the real program on it, worked by xdotool.

use std::path::Path;
use std::process::{Child, Command, ExitStatus};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use huebox_core::ports::input::Key;
use huebox_core::ports::{Listing, PlayerId, Store};
use huebox_core::{GameId, Play, log};
use huebox_store_sqlite::SqliteStore;
use huebox_tests::Gesture;
use huebox_tests::online::eventually;
use huebox_tests::xvfb::Xvfb;
use tempfile::TempDir;

use crate::process::{PROGRAM, Running, huebox, isolated};

const BIG_SCREEN: [u32; 2] = [2600, 1700];
/// A new screen ignores the same press again for a little less than this.
const DOUBLE_PRESS: Duration = Duration::from_millis(450);

/// One window at a time: each draws in software, and some of the games will not wait.
static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());

/// The size that a test gives the window.
#[derive(Clone, Copy)]
pub(crate) struct Viewport {
    pub(crate) pixels: [u32; 2],
    /// The pixels in one of the system's points.
    pub(crate) scale: f32,
}

pub(crate) const WIDE: Viewport = Viewport { pixels: [1280, 800], scale: 1.0 };
pub(crate) const SMALL: Viewport = Viewport { pixels: [1000, 700], scale: 1.0 };

/// One player's machine: a screen, a data folder, and the program once it has been launched.
pub(crate) struct Desktop {
    program: Option<Running>,
    pub(crate) xvfb: Xvfb,
    /// X's number for the program's window.
    window: String,
    home: TempDir,
    /// The lock on [`ONE_AT_A_TIME`]. Only the first of a test's desktops holds it.
    _turn: Option<MutexGuard<'static, ()>>,
}

impl Desktop {
    pub(crate) fn new() -> Self {
        Self::with_screen(BIG_SCREEN)
    }

    /// Waits until no other test has a desktop, and starts one whose screen has a size in pixels.
    pub(crate) fn with_screen(size: [u32; 2]) -> Self {
        let turn = ONE_AT_A_TIME.lock().unwrap_or_else(PoisonError::into_inner);
        Self::start(size, Some(turn))
    }

    /// Makes another player's machine, for the same test.
    pub(crate) fn another_machine(&self) -> Self {
        Self::start(BIG_SCREEN, None)
    }

    fn start(size: [u32; 2], turn: Option<MutexGuard<'static, ()>>) -> Self {
        let home = TempDir::new().unwrap();
        Self { program: None, xvfb: Xvfb::start(size), window: String::new(), home, _turn: turn }
    }

    pub(crate) fn home(&self) -> &Path {
        self.home.path()
    }

    /// Returns a command for the binary, with this desktop's display and data folder.
    pub(crate) fn command(&self) -> Command {
        self.on_this_desktop(huebox())
    }

    pub(crate) fn on_this_desktop(&self, mut command: Command) -> Command {
        command.env("DISPLAY", &self.xvfb.display).env("HUEBOX_HOME", self.home());
        command
    }

    /// Kills the program if it is running, starts it afresh, sizes its window, and gives that the keyboard.
    pub(crate) fn launch(&mut self, arguments: &str, viewport: Viewport) {
        self.restart(arguments, viewport.scale);
        self.resize(viewport.pixels);
        self.run_on_window("windowfocus");
    }

    /// Launches the program at a scale of 1, and leaves its window at the size that it chose for itself.
    pub(crate) fn launch_at_own_size(&mut self, arguments: &str) {
        self.restart(arguments, 1.0);
        self.run_on_window("windowfocus");
    }

    /// Takes charge of a program that has been started, waits for its window, and gives that the keyboard.
    pub(crate) fn adopt(&mut self, program: Child) {
        self.wait_for_window_of(program);
        self.run_on_window("windowfocus");
    }

    fn restart(&mut self, arguments: &str, scale: f32) {
        self.program = None;
        let mut command = self.on_this_desktop(isolated(Command::new("env")));
        // If the tests were started by `nohup`, the program would rightly ignore the hang-up that one of them sends.
        command.args(["--default-signal=HUP", PROGRAM]);
        command.args(arguments.split_whitespace()).env("WINIT_X11_SCALE_FACTOR", scale.to_string());
        self.wait_for_window_of(command.spawn().unwrap());
    }

    fn wait_for_window_of(&mut self, program: Child) {
        let search = format!("search --onlyvisible --pid {}", program.id());
        self.program = Some(Running(program));
        self.window = eventually("the window", || self.try_xdotool(&search)).trim().to_owned();
    }

    pub(crate) fn resize(&self, [width, height]: [u32; 2]) {
        self.xdotool(&format!("windowsize {} {width} {height}", self.window));
    }

    /// Runs an xdotool command that takes a window, such as `windowunmap`, on the program's.
    pub(crate) fn run_on_window(&self, verb: &str) {
        self.xdotool(&format!("{verb} --sync {}", self.window));
    }

    /// Waits until the next press can no longer be taken for a double of the last.
    pub(crate) fn wait_out_double_press(&self) {
        std::thread::sleep(DOUBLE_PRESS);
    }

    /// Presses a key as xdotool names it, such as `ctrl+v`.
    pub(crate) fn key(&self, name: &str) {
        self.xdotool(&format!("key {name}"));
    }

    pub(crate) fn type_text(&self, text: &str) {
        self.xdotool(&format!("type {text}"));
    }

    /// Returns the window's size, such as "1000x700".
    pub(crate) fn size(&self) -> String {
        let geometry = self.try_xdotool(&format!("getwindowgeometry {}", self.window)).unwrap();
        geometry.split_whitespace().last().unwrap().to_owned()
    }

    /// Returns the text on the clipboard, if there is any.
    pub(crate) fn copied(&self) -> Option<String> {
        let mut command = Command::new("xclip");
        command.args(["-out", "-selection", "clipboard"]).env("DISPLAY", &self.xvfb.display);
        let output = command.output().expect("xclip is missing: run `cargo xtask test`");
        String::from_utf8(output.stdout).ok().filter(|text| !text.is_empty())
    }

    /// Acts out a gesture with the real keyboard or mouse.
    pub(crate) fn perform(&self, gesture: &Gesture) {
        match gesture {
            Gesture::Key(Key::Arrow(dir)) => self.key(&format!("{dir:?}")),
            Gesture::Key(Key::Letter(letter)) => self.key(&letter.to_string()),
            Gesture::Key(Key::Space) => self.key("space"),
            Gesture::Key(Key::Enter) => self.key("Return"),
            Gesture::Key(other) => self.key(&format!("{other:?}")),
            Gesture::Wait(time) => std::thread::sleep(Duration::from_millis(time.0)),
            Gesture::Stroke(points) => {
                let moves: Vec<String> =
                    points.iter().map(|[x, y]| format!("mousemove --window {} {x:.0} {y:.0}", self.window)).collect();
                self.xdotool(&format!("{} mousedown 1 {} mouseup 1", moves[0], moves[1..].join(" ")));
            }
        }
    }

    /// Returns the latest play of a game, as the program has stored it so far.
    pub(crate) fn stored(&self, game: GameId) -> Option<Play> {
        let path = self.home().join("huebox.sqlite");
        if !path.exists() {
            return None;
        }
        let store = SqliteStore::open(&path).ok()?;
        let latest = store.first(Listing::Latest { player: PlayerId::LOCAL, game: game.info().name }).unwrap()?;
        let stored = store.load(latest.save).unwrap();
        let play = log::replay(stored.log().as_bytes()).unwrap();
        play.at(stored.summary.progress.outcome.time.max(play.now())).ok()
    }

    pub(crate) fn signal(&self, name: &str) {
        crate::process::signal(self.program.as_ref().unwrap().0.id(), name);
    }

    pub(crate) fn wait_for_exit(&mut self) -> ExitStatus {
        let program = self.program.as_mut().unwrap();
        eventually("the program to end", || program.0.try_wait().unwrap())
    }

    /// Runs one of X's own programs, and gives what it prints. `WINDOW` stands for the program's window.
    pub(crate) fn run_x_program(&self, words: &str) -> String {
        let words = words.replace("WINDOW", &self.window);
        let (program, arguments) = words.split_once(' ').unwrap();
        let output = Command::new(program).args(arguments.split(' ')).env("DISPLAY", &self.xvfb.display).output();
        let output = output.unwrap_or_else(|_| panic!("{program} is missing: run `cargo xtask setup`"));
        assert!(output.status.success(), "{words}: {}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8_lossy(&output.stdout).into_owned()
    }

    /// Returns a text that changes whenever the program's main thread runs or goes to sleep.
    pub(crate) fn activity(&self) -> String {
        /// Where the ticks run in user mode and in the kernel are, among the fields of `stat`.
        const TICKS: std::ops::Range<usize> = 13..15;
        let id = self.program.as_ref().unwrap().0.id();
        let status = std::fs::read_to_string(format!("/proc/{id}/task/{id}/status")).unwrap();
        let stat = std::fs::read_to_string(format!("/proc/{id}/task/{id}/stat")).unwrap();
        let sleeps = status.lines().find(|line| line.starts_with("voluntary_ctxt_switches")).unwrap();
        let fields: Vec<&str> = stat.split(' ').collect();
        format!("{sleeps} {:?}", &fields[TICKS])
    }

    #[track_caller]
    fn xdotool(&self, words: &str) {
        assert!(self.try_xdotool(words).is_some(), "xdotool {words} failed");
    }

    fn try_xdotool(&self, words: &str) -> Option<String> {
        let output = Command::new("xdotool").args(words.split_whitespace()).env("DISPLAY", &self.xvfb.display).output();
        let output = output.expect("xdotool is missing: run `cargo xtask test`");
        output.status.success().then(|| String::from_utf8(output.stdout).unwrap())
    }
}
