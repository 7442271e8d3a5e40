//! Writes to the terminal and to the files that commands are given, without steering the one or spoiling the others.

use std::fs::{self, File};
use std::io::{self, IsTerminal, Read, Write};
use std::path::Path;

use anyhow::{Context, Result, bail};

use crate::arguments::Usage;
use crate::logs::is_stream;

const PNG_SIGNATURE: &[u8] = b"\x89PNG";
const LOG_HEADER_KEY: &str = "\"huebox\"";
/// How much of a file is read to tell what it holds.
const SAMPLE_BYTES: u64 = 1024;

pub(crate) fn print(bytes: impl AsRef<[u8]>) -> Result<()> {
    let mut output = io::stdout();
    match output.write_all(bytes.as_ref()).and_then(|()| output.flush()) {
        // The reader, such as `head`, has had all that it wants.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written.context("cannot write to standard output"),
    }
}

pub(crate) fn warn(message: &str) {
    say("warning", message);
}

/// A message may quote a log or a file name, whose control characters must not reach the terminal.
pub(crate) fn say(kind: &str, message: &str) {
    let printable =
        |letter: char| if letter.is_control() { letter.escape_default().to_string() } else { letter.into() };
    // With no standard error there is nobody left to tell.
    let _ = writeln!(io::stderr(), "{kind}: {}", message.chars().map(printable).collect::<String>());
}

/// Sees that a picture would replace nothing but another picture.
pub(crate) fn check_room_for_picture(path: &Path) -> Result<()> {
    if is_stream(path) {
        if io::stdout().is_terminal() {
            bail!(Usage::new("--out - would write a PNG to this terminal: pipe it, or name a file"));
        }
        return Ok(());
    }
    let start = start_of(path)?;
    if !start.is_empty() && !start.starts_with(PNG_SIGNATURE) {
        bail!("{} is not a PNG, and the picture would replace it: give --out another name", path.display());
    }
    Ok(())
}

pub(crate) fn write_picture(path: &Path, png: &[u8]) -> Result<()> {
    if is_stream(path) {
        return print(png);
    }
    fs::write(path, png).with_context(|| format!("cannot write {}", path.display()))
}

/// Sees before a play that its log can be written, and would replace nothing but another log.
pub(crate) fn check_room_for_log(path: &Path) -> Result<()> {
    if is_stream(path) {
        return Ok(());
    }
    let start = start_of(path)?;
    if !start.trim_ascii().is_empty() && !String::from_utf8_lossy(&start).contains(LOG_HEADER_KEY) {
        bail!("{} is not a log, and the log would replace it: give --log another name", path.display());
    }
    File::options().append(true).create(true).open(path).with_context(|| format!("cannot write {}", path.display()))?;
    Ok(())
}

/// It is empty for what is no plain file, such as a pipe.
fn start_of(path: &Path) -> Result<Vec<u8>> {
    let mut start = Vec::new();
    if path.is_file() {
        File::open(path)
            .and_then(|file| file.take(SAMPLE_BYTES).read_to_end(&mut start))
            .with_context(|| format!("cannot tell what {} holds", path.display()))?;
    }
    Ok(start)
}
