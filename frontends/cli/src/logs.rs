//! Reads the move log that a command is given.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use clap::Args;
use huebox_core::log::{self, Warnings};
use huebox_core::{Millis, Play};

use crate::output;

#[derive(Args, Default)]
pub(crate) struct Moment {
    /// A move log, or - for standard input
    pub(crate) file: PathBuf,
    /// The time of play, in milliseconds or such as 1:05.250; the end of the log unless given
    #[arg(long, value_name = "TIME", value_parser = time)]
    at: Option<Millis>,
    /// Show the board just before this line, and read no further; for a log that has a bad line
    #[arg(long, value_name = "N", conflicts_with = "at")]
    before_line: Option<std::num::NonZeroUsize>,
}

impl Moment {
    pub(crate) fn end_of(file: PathBuf) -> Self {
        Self { file, ..Self::default() }
    }

    /// The whole log is checked, even when an earlier time is asked for.
    pub(crate) fn replay(&self) -> Result<Play> {
        let name = if is_stream(&self.file) { "standard input".to_owned() } else { self.file.display().to_string() };
        let bytes = read(&self.file).with_context(|| format!("cannot read {name}"))?;
        let mut warnings = Warnings::recorded();
        let replayed = log::read(&bytes, self.before_line.map(usize::from), &mut warnings);
        for warning in warnings.into_messages() {
            output::warn(&format!("{name}: {warning}"));
        }
        let play = replayed.map_err(|error| match error.line_with_a_board() {
            Some(line) => anyhow!("{name}: {error}. `replay --before-line {line}` shows the board just before it"),
            None => anyhow!("{name}: {error}"),
        })?;
        match self.at {
            Some(at) => Ok(play.at(at)?),
            None => Ok(play),
        }
    }
}

/// Whether a path stands for standard input or output.
pub(crate) fn is_stream(path: &Path) -> bool {
    path == Path::new("-")
}

fn read(path: &Path) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> = if is_stream(path) { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    // One byte past the limit is enough for the reader to refuse it.
    source.take(log::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn time(text: &str) -> Result<Millis, &'static str> {
    let time = match text.trim().split_once(':') {
        Some((minutes, seconds)) => clock_time(minutes, seconds),
        None => text.trim().parse().ok().map(Millis),
    };
    match time {
        Some(time) if time > log::MAX_TIME => Err("a play lasts at most 1,000 hours"),
        Some(time) => Ok(time),
        None => Err("write it in milliseconds, such as 65250, or as minutes and seconds, such as 1:05.250"),
    }
}

/// Reads a time as `replay` prints it, whose fraction of a second may be shorter or missing.
fn clock_time(minutes: &str, seconds: &str) -> Option<Millis> {
    let (seconds, fraction) = seconds.split_once('.').unwrap_or((seconds, "0"));
    let is_digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    if seconds.len() != 2 || !(1..=3).contains(&fraction.len()) || !is_digits(seconds) || !is_digits(fraction) {
        return None;
    }
    let minutes = u64::from(minutes.parse::<u32>().ok()?);
    let seconds = seconds.parse::<u64>().ok().filter(|seconds| *seconds < 60)?;
    let thousandths = format!("{fraction:0<3}").parse().ok()?;
    Some(Millis::seconds(minutes * 60 + seconds) + Millis(thousandths))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_reads_as_it_is_printed() {
        for millis in [0, 1919, 65_250, 3_600_000_000].map(Millis) {
            assert_eq!((time(&millis.to_string()), time(&millis.0.to_string())), (Ok(millis), Ok(millis)));
        }
        assert_eq!(["2:00", "0:01.9"].map(time), [Ok(Millis(120_000)), Ok(Millis(1900))]);
        for text in ["", "1.5", "1:5", "0:60", "0:01.", "0:01.9191", "0:+1", "1:02:03", "-1", "3600000001"] {
            assert!(time(text).is_err(), "{text}");
        }
    }
}
