//! A real pseudo-terminal with a program in it, and an emulator that reads its screen.

use std::io::{Read, Write};
use std::process::Command;
use std::sync::{Arc, Mutex, MutexGuard};
use std::thread;
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtyPair, PtySize};

use crate::online::eventually;

const ROWS: u16 = 24;
const COLUMNS: u16 = 80;
/// How long a program is given to do what is expected of it, and how often that is checked.
const PATIENCE: Duration = Duration::from_secs(30);
const CHECK_EVERY: Duration = Duration::from_millis(5);
/// What a program writes to switch to the terminal's alternate screen.
const ENTER_ALTERNATE_SCREEN: &str = "\x1b[?1049h";

/// A program in a terminal of its own. It is killed when this is dropped.
pub struct Pty {
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    child: Box<dyn Child + Send + Sync>,
    output: Arc<Mutex<Output>>,
    /// The terminal's modes before the program changed them.
    first_modes: String,
}

/// All that the program has written.
struct Output {
    bytes: Vec<u8>,
    /// It holds the screen that the bytes make.
    emulator: vt100::Parser,
}

impl Pty {
    /// Starts a program in a terminal of 80×24.
    pub fn new(command: &Command) -> Self {
        let pair = open_terminal();
        let first_modes = modes(&*pair.master);
        let scrollback = 0;
        let emulator = vt100::Parser::new(ROWS.try_into().unwrap(), COLUMNS.try_into().unwrap(), scrollback);
        let output = Arc::new(Mutex::new(Output { bytes: Vec::new(), emulator }));

        let reader = pair.master.try_clone_reader().unwrap();
        let shared_output = Arc::clone(&output);
        thread::spawn(move || collect_output(reader, &shared_output));

        let child = pair.slave.spawn_command(pty_command(command)).unwrap();
        let keyboard = pair.master.take_writer().unwrap();
        Self { master: pair.master, keyboard, child, output, first_modes }
    }

    /// Types some keys.
    pub fn send(&mut self, keys: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self.keyboard.flush().unwrap();
    }

    /// Waits for some text to show, and clicks the first place where it does.
    pub fn click(&mut self, text: &str) {
        self.shows(text);
        let screen = self.screen();
        let (lines_above, line) = screen.lines().enumerate().find(|(_, line)| line.contains(text)).unwrap();
        let (before_text, _) = line.split_once(text).unwrap();
        // A terminal reports the mouse in cells from 1. `M` is the left button going down, and `m` is it coming up.
        let row = lines_above + 1;
        let column = before_text.chars().count() + 1;
        self.send(&format!("\x1b[<0;{column};{row}M\x1b[<0;{column};{row}m"));
    }

    pub fn resize(&mut self, cols: u16, rows: u16) {
        self.output().emulator.screen_mut().set_size(rows.try_into().unwrap(), cols.try_into().unwrap());
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
    }

    /// Returns the text on the screen.
    pub fn screen(&self) -> String {
        let lines: Vec<String> = self.output().emulator.screen().rows(0, u16::MAX).collect();
        lines.join("\n")
    }

    /// Returns all that the program has written, with its escape sequences.
    pub fn bytes(&self) -> String {
        String::from_utf8_lossy(&self.output().bytes).into_owned()
    }

    /// Waits until the screen shows some text, and panics if it never does.
    #[track_caller]
    pub fn shows(&self, text: &str) {
        let began = Instant::now();
        while !self.screen().contains(text) {
            assert!(began.elapsed() < PATIENCE, "{text:?} is not in\n{}", self.screen());
            thread::sleep(CHECK_EVERY);
        }
    }

    /// Returns the id of the program's process.
    pub fn id(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    /// Waits for the program to end and for the terminal to be as it was, and returns the exit code.
    #[track_caller]
    pub fn ends_restored(&mut self) -> u32 {
        let status = eventually("the program to end", || self.child.try_wait().unwrap());
        eventually("the terminal to be restored", || is_restored(self.output().emulator.screen()).then_some(()));
        assert_eq!(modes(&*self.master), self.first_modes);
        assert!(self.bytes().contains(ENTER_ALTERNATE_SCREEN), "the program never took the terminal over");
        status.exit_code()
    }

    fn output(&self) -> MutexGuard<'_, Output> {
        self.output.lock().unwrap()
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        // It may have ended by itself.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// Closes a program's terminal once it has drawn something, and returns whether it then ends.
pub fn ends_when_hung_up_on(command: &Command) -> bool {
    let pair = open_terminal();
    let mut child = pair.slave.spawn_command(pty_command(command)).unwrap();
    let mut start_of_first_screen = [0; 500];
    pair.master.try_clone_reader().unwrap().read_exact(&mut start_of_first_screen).unwrap();
    drop(pair);

    let hung_up = Instant::now();
    while child.try_wait().unwrap().is_none() {
        if hung_up.elapsed() > PATIENCE {
            child.kill().unwrap();
            return false;
        }
        thread::sleep(CHECK_EVERY);
    }
    true
}

fn open_terminal() -> PtyPair {
    let size = PtySize { rows: ROWS, cols: COLUMNS, ..PtySize::default() };
    portable_pty::native_pty_system().openpty(size).unwrap()
}

/// Reads what a program writes, until its terminal closes.
fn collect_output(mut reader: impl Read, output: &Mutex<Output>) {
    let mut buffer = [0; 16 * 1024];
    while let Ok(length) = reader.read(&mut buffer)
        && length > 0
    {
        let mut output = output.lock().unwrap();
        output.emulator.process(&buffer[..length]);
        output.bytes.extend(&buffer[..length]);
    }
}

/// Copies a command's program, arguments and environment. It has colour unless the command itself says otherwise.
fn pty_command(command: &Command) -> CommandBuilder {
    let mut builder = CommandBuilder::new(command.get_program());
    builder.args(command.get_args());
    builder.env_remove("NO_COLOR");
    for (name, value) in command.get_envs() {
        match value {
            Some(value) => builder.env(name, value),
            None => builder.env_remove(name),
        }
    }
    builder
}

/// Returns a terminal's modes, such as whether it echoes, in a form that can be compared.
fn modes(master: &dyn MasterPty) -> String {
    let flags = master.get_termios().map(|termios| (termios.local_flags, termios.input_flags, termios.output_flags));
    format!("{flags:?}")
}

fn is_restored(screen: &vt100::Screen) -> bool {
    let reports_mouse = screen.mouse_protocol_mode() != vt100::MouseProtocolMode::None;
    !screen.alternate_screen() && !screen.hide_cursor() && !reports_mouse
}
