//! Reads the move log that a command is given, and replays it to the moment that is asked for.

use std::fs::File;
use std::io::{self, Read};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use clap::Args;
use huebox_core::log::{self, Warnings};
use huebox_core::{Millis, Play};

use crate::output::{self, is_dash};

/// The arguments that name a log, and a moment in it.
#[derive(Args)]
pub(crate) struct Moment {
    /// A move log, or - for standard input
    file: PathBuf,
    /// The time of play, in milliseconds or such as 1:05.250; the end of the log unless given
    #[arg(long, value_name = "TIME", value_parser = parse_time)]
    at: Option<Millis>,
    /// Show the board just before this line, and read no further; for a log that has a bad line
    #[arg(long, value_name = "N", conflicts_with = "at")]
    before_line: Option<NonZeroUsize>,
}

impl Moment {
    pub(crate) fn end_of(file: PathBuf) -> Self {
        Self { file, at: None, before_line: None }
    }

    /// Returns the play as it stood at this moment, and prints the log's warnings to standard error.
    ///
    /// With `--at` the whole log is still checked. With `--before-line` the rest of it is not.
    pub(crate) fn replay(&self) -> Result<Play> {
        let name = if is_dash(&self.file) { "standard input".to_owned() } else { self.file.display().to_string() };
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

fn read(path: &Path) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> = if is_dash(path) { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    // One byte past the limit is enough for the log's reader to refuse it.
    source.take(log::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Reads a time of play, either in milliseconds or as `replay` prints it.
fn parse_time(text: &str) -> Result<Millis, &'static str> {
    let text = text.trim();
    let time = match text.split_once(':') {
        Some((minutes, seconds)) => parse_minutes_and_seconds(minutes, seconds),
        None => text.parse().ok().map(Millis),
    };
    match time {
        Some(time) if time > log::MAX_TIME => Err("a play lasts at most 1,000 hours"),
        Some(time) => Ok(time),
        None => Err("write it in milliseconds, such as 65250, or as minutes and seconds, such as 1:05.250"),
    }
}

/// Reads the two halves of a time such as `1:05.250`, whose fraction of a second may be shorter or missing.
fn parse_minutes_and_seconds(minutes: &str, seconds: &str) -> Option<Millis> {
    let (seconds, fraction) = seconds.split_once('.').unwrap_or((seconds, "0"));
    let has_good_seconds = seconds.len() == 2 && is_digits(seconds);
    let has_good_fraction = (1..=3).contains(&fraction.len()) && is_digits(fraction);
    if !has_good_seconds || !has_good_fraction {
        return None;
    }

    // It is read as 32 bits, so that the sum below cannot overflow.
    let minutes: u32 = minutes.parse().ok()?;
    let seconds: u64 = seconds.parse().ok()?;
    let thousandths: u64 = format!("{fraction:0<3}").parse().ok()?;
    if seconds >= 60 {
        return None;
    }
    Some(Millis::seconds(u64::from(minutes) * 60 + seconds) + Millis(thousandths))
}

fn is_digits(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_reads_as_it_is_printed_and_in_milliseconds() {
        for time in [0, 1919, 65_250, 3_600_000_000].map(Millis) {
            assert_eq!(parse_time(&time.to_string()), Ok(time));
            assert_eq!(parse_time(&time.0.to_string()), Ok(time));
        }
    }

    #[test]
    fn the_fraction_of_a_second_may_be_short_or_missing() {
        assert_eq!(parse_time("2:00"), Ok(Millis(120_000)));
        assert_eq!(parse_time("0:01.9"), Ok(Millis(1900)));
    }

    #[test]
    fn a_time_that_is_ill_formed_or_too_long_is_refused() {
        for text in ["", "1.5", "1:5", "0:60", "0:01.", "0:01.9191", "0:+1", "1:02:03", "-1", "3600000001"] {
            assert!(parse_time(text).is_err(), "{text}");
        }
    }
}
