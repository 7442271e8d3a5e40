//! Writes a command's output, and its warnings and errors.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result};

/// Returns whether a path is `-`, which stands for standard input or output.
pub(crate) fn is_dash(path: &Path) -> bool {
    path == Path::new("-")
}

/// Writes to standard output. It is no error if the reader, such as `head`, has had all that it wants.
pub(crate) fn print(bytes: impl AsRef<[u8]>) -> Result<()> {
    match write_and_flush(bytes.as_ref()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written.context("cannot write to standard output"),
    }
}

/// Writes a picture to a file, or to standard output.
pub(crate) fn write_picture(path: &Path, png: &[u8]) -> Result<()> {
    if is_dash(path) {
        return print(png);
    }
    fs::write(path, png).with_context(|| format!("cannot write {}", path.display()))
}

fn write_and_flush(bytes: &[u8]) -> io::Result<()> {
    let mut stdout = io::stdout();
    stdout.write_all(bytes)?;
    stdout.flush()
}

/// Writes a warning to standard error.
pub(crate) fn warn(message: &str) {
    tell("warning", message);
}

/// Writes an error to standard error.
pub(crate) fn error(message: &str) {
    tell("error", message);
}

fn tell(label: &str, message: &str) {
    // With no standard error there is nobody left to tell.
    let _ = writeln!(io::stderr(), "{label}: {}", escape_controls(message));
}

/// Returns a message with its control characters written as escapes.
///
/// A message may quote a log or a file's name, whose control characters must not reach the terminal and steer it.
fn escape_controls(message: &str) -> String {
    let mut escaped = String::new();
    for character in message.chars() {
        if character.is_control() {
            escaped.extend(character.escape_default());
        } else {
            escaped.push(character);
        }
    }
    escaped
}
