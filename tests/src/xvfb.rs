//! A private X server, whose screen can be read.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::os::unix::fs::FileExt;
use std::process::{Child, Command, Stdio};

use tempfile::TempDir;

/// Places in the header of an XWD file, which is how Xvfb shares its screen.
const HEADER_BYTES: u64 = 0;
const BYTES_IN_A_ROW: u64 = 48;
const COLOURS: u64 = 76;
const BYTES_IN_A_COLOUR: u64 = 12;

pub struct Xvfb {
    process: Child,
    /// The value for `DISPLAY`.
    pub display: String,
    folder: TempDir,
}

impl Xvfb {
    pub fn start([width, height]: [u32; 2]) -> Self {
        let folder = TempDir::new().unwrap();
        let mut command = Command::new("Xvfb");
        command.args(["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0"]);
        command.arg(format!("{width}x{height}x24")).arg("-fbdir").arg(folder.path());
        let mut process = command.stdout(Stdio::piped()).spawn().expect("Xvfb is missing: run `cargo xtask setup`");
        let number = BufReader::new(process.stdout.take().unwrap()).lines().next().expect("Xvfb did not start");
        Self { process, display: format!(":{}", number.unwrap()), folder }
    }

    /// Red, green and blue.
    pub fn pixel(&self, [x, y]: [u64; 2]) -> [u8; 3] {
        let screen = File::open(self.folder.path().join("Xvfb_screen0")).unwrap();
        let read = |place: u64| {
            let mut bytes = [0; 4];
            screen.read_exact_at(&mut bytes, place).unwrap();
            bytes
        };
        let number = |place| u64::from(u32::from_be_bytes(read(place)));
        let first_pixel = number(HEADER_BYTES) + number(COLOURS) * BYTES_IN_A_COLOUR;
        let [blue, green, red, _] = read(first_pixel + y * number(BYTES_IN_A_ROW) + 4 * x);
        [red, green, blue]
    }
}

impl Drop for Xvfb {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
