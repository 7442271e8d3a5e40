//! A private X server, whose screen can be read.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::os::unix::fs::FileExt;
use std::process::{Child, Command, Stdio};

use tempfile::TempDir;

// Xvfb shares its screen as an XWD file, which is a header, a table of colours, and then the rows of pixels.
// These are the places in the header of the numbers that are needed.
const PLACE_OF_HEADER_BYTES: u64 = 0;
const PLACE_OF_BYTES_IN_A_ROW: u64 = 48;
const PLACE_OF_COLOUR_COUNT: u64 = 76;

const BYTES_IN_A_COLOUR: u64 = 12;
const BYTES_IN_A_PIXEL: u64 = 4;

/// An X server with no real display. It is killed when this is dropped.
pub struct Xvfb {
    process: Child,
    /// The value for `DISPLAY`.
    pub display: String,
    /// It holds the file of the screen.
    folder: TempDir,
}

impl Xvfb {
    /// Starts a server with a screen of this size in pixels, and waits until it is ready.
    pub fn start([width, height]: [u32; 2]) -> Self {
        let folder = TempDir::new().unwrap();
        let mut command = Command::new("Xvfb");
        // It takes a display that is free, and prints its number when it is ready.
        command.args(["-displayfd", "1"]).stdout(Stdio::piped());
        command.args(["-nolisten", "tcp", "-noreset"]);
        command.args(["-screen", "0", &format!("{width}x{height}x24")]);
        command.arg("-fbdir").arg(folder.path());
        let mut process = command.spawn().expect("Xvfb is missing: run `cargo xtask setup`");

        let mut lines = BufReader::new(process.stdout.take().unwrap()).lines();
        let number = lines.next().expect("Xvfb did not start").unwrap();
        Self { process, display: format!(":{number}"), folder }
    }

    /// Returns the red, green and blue of a pixel on the screen.
    pub fn pixel(&self, [x, y]: [u64; 2]) -> [u8; 3] {
        let screen = File::open(self.folder.path().join("Xvfb_screen0")).unwrap();
        let header_bytes = read_number(&screen, PLACE_OF_HEADER_BYTES);
        let table_bytes = read_number(&screen, PLACE_OF_COLOUR_COUNT) * BYTES_IN_A_COLOUR;
        let bytes_in_a_row = read_number(&screen, PLACE_OF_BYTES_IN_A_ROW);

        let place = header_bytes + table_bytes + y * bytes_in_a_row + x * BYTES_IN_A_PIXEL;
        let [blue, green, red, _unused] = read_four_bytes(&screen, place);
        [red, green, blue]
    }
}

impl Drop for Xvfb {
    fn drop(&mut self) {
        // It may have ended by itself.
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

fn read_number(file: &File, place: u64) -> u64 {
    u32::from_be_bytes(read_four_bytes(file, place)).into()
}

fn read_four_bytes(file: &File, place: u64) -> [u8; 4] {
    let mut bytes = [0; 4];
    file.read_exact_at(&mut bytes, place).unwrap();
    bytes
}
