//! Guards the files that `--out` and `--log` name, so that a slip of the hand does not replace something else.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use anyhow::{Context, Result, bail};

use crate::output::is_dash;
use crate::usage::UsageError;

const PNG_SIGNATURE: &[u8] = b"\x89PNG";
const LOG_HEADER_KEY: &str = "\"huebox\"";
/// How much of a file is read to tell what it holds.
const SAMPLE_BYTES: u64 = 1024;

/// Fails if a picture that is written to a path would replace anything but another picture.
pub(crate) fn check_for_picture(path: &Path) -> Result<()> {
    if is_dash(path) {
        if io::stdout().is_terminal() {
            bail!(UsageError::new("--out - would write a PNG to this terminal: pipe it, or name a file"));
        }
        return Ok(());
    }
    let start = start_of(path)?;
    if !start.is_empty() && !start.starts_with(PNG_SIGNATURE) {
        bail!("{} is not a PNG, and the picture would replace it: give --out another name", path.display());
    }
    Ok(())
}

/// Creates the file for a log if it is missing, so that a bad path shows before the play and not after it.
///
/// It fails if the log would replace anything but another log.
pub(crate) fn prepare_log_file(path: &Path) -> Result<()> {
    if is_dash(path) {
        return Ok(());
    }
    let start = start_of(path)?;
    let is_blank = start.trim_ascii().is_empty();
    let is_log = String::from_utf8_lossy(&start).contains(LOG_HEADER_KEY);
    if !is_blank && !is_log {
        bail!("{} is not a log, and the log would replace it: give --log another name", path.display());
    }
    File::options().append(true).create(true).open(path).with_context(|| format!("cannot write {}", path.display()))?;
    Ok(())
}

/// Returns the first bytes of a file. There are none if it is missing, or is no plain file, such as a pipe.
fn start_of(path: &Path) -> Result<Vec<u8>> {
    if !path.is_file() {
        return Ok(Vec::new());
    }
    let cannot_tell = || format!("cannot tell what {} holds", path.display());
    let file = File::open(path).with_context(cannot_tell)?;
    let mut start = Vec::new();
    file.take(SAMPLE_BYTES).read_to_end(&mut start).with_context(cannot_tell)?;
    Ok(start)
}
