//! A real pseudo-terminal with a program in it, and an emulator that reads its screen.

use std::io::{Read, Write};
use std::sync::{Arc, Mutex};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize};

use crate::online::eventually;

pub struct Pty {
    master: Box<dyn MasterPty + Send>,
    keys: Box<dyn Write + Send>,
    child: Box<dyn Child + Send + Sync>,
    /// The screen, and every byte that made it.
    output: Arc<Mutex<(vt100::Parser, Vec<u8>)>>,
    /// The line discipline before the program changed it.
    cooked: String,
}

impl Pty {
    /// At 80×24.
    pub fn new(command: &std::process::Command) -> Self {
        let pair = portable_pty::native_pty_system().openpty(PtySize::default()).unwrap();

        let (cooked, output) = (
            discipline(&*pair.master),
            Arc::new(Mutex::new((vt100::Parser::new(24.try_into().unwrap(), 80.try_into().unwrap(), 0), Vec::new()))),
        );
        let (mut reader, written) = (pair.master.try_clone_reader().unwrap(), Arc::clone(&output));
        std::thread::spawn(move || {
            let mut bytes = [0; 1 << 14];
            while let Ok(length @ 1..) = reader.read(&mut bytes) {
                let (parser, all) = &mut *written.lock().unwrap();
                parser.process(&bytes[..length]);
                all.extend(&bytes[..length]);
            }
        });
        Self {
            child: pair.slave.spawn_command(builder(command)).unwrap(),
            keys: pair.master.take_writer().unwrap(),
            master: pair.master,
            output,
            cooked,
        }
    }

    pub fn send(&mut self, keys: &str) {
        self.keys.write_all(keys.as_bytes()).and_then(|()| self.keys.flush()).unwrap();
    }

    /// Clicks the first place where some text shows.
    pub fn click(&mut self, text: &str) {
        self.shows(text);
        let place = |(row, line): (usize, &str)| Some((row + 1, line[..line.find(text)?].chars().count() + 1));
        let (row, column) = self.screen().lines().enumerate().find_map(place).unwrap();
        self.send(&format!("\x1b[<0;{column};{row}M\x1b[<0;{column};{row}m"));
    }

    pub fn resize(&mut self, cols: u16, rows: u16) {
        self.output.lock().unwrap().0.screen_mut().set_size(rows.try_into().unwrap(), cols.try_into().unwrap());
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
    }

    pub fn screen(&self) -> String {
        self.output.lock().unwrap().0.screen().rows(0, u16::MAX).collect::<Vec<_>>().join("\n")
    }

    pub fn bytes(&self) -> String {
        String::from_utf8_lossy(&self.output.lock().unwrap().1).into_owned()
    }

    /// Waits until it does.
    #[track_caller]
    pub fn shows(&self, text: &str) {
        let began = std::time::Instant::now();
        while !self.screen().contains(text) {
            assert!(began.elapsed().as_secs() < 30, "{text:?} is not in\n{}", self.screen());
            std::thread::sleep(std::time::Duration::from_millis(5));
        }
    }

    pub fn id(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    /// Waits for the program to end and for the terminal to be as it was, and gives the exit code.
    #[track_caller]
    pub fn ends_restored(&mut self) -> u32 {
        let code = eventually("the program to end", || self.child.try_wait().unwrap()).exit_code();
        eventually("the terminal to be restored", || {
            let screen = self.output.lock().unwrap().0.screen().clone();
            let has_mouse = screen.mouse_protocol_mode() != vt100::MouseProtocolMode::None;
            (!screen.alternate_screen() && !screen.hide_cursor() && !has_mouse).then_some(())
        });
        assert!(discipline(&*self.master) == self.cooked && self.bytes().contains("\x1b[?1049h"));
        code
    }
}

/// Closes a program's terminal once it has drawn something, and gives whether it then ends.
pub fn ends_when_hung_up_on(command: &std::process::Command) -> bool {
    let pair = portable_pty::native_pty_system().openpty(PtySize::default()).unwrap();
    let mut child = pair.slave.spawn_command(builder(command)).unwrap();
    pair.master.try_clone_reader().unwrap().read_exact(&mut [0; 500]).unwrap();
    drop(pair);
    let has_ended = (0..2000).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(10));
        child.try_wait().unwrap().is_some()
    });
    if !has_ended {
        child.kill().unwrap();
    }
    has_ended
}

fn builder(command: &std::process::Command) -> CommandBuilder {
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

fn discipline(master: &dyn MasterPty) -> String {
    format!(
        "{:?}",
        master.get_termios().map(|termios| (termios.local_flags, termios.input_flags, termios.output_flags))
    )
}

impl Drop for Pty {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
