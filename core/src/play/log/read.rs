//! Reads a log, checking each line by playing it.

use std::fmt;

use serde::de::{self, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

use super::error::{Cause, LogError};
use super::{Assist, End, FORMAT, MAX_BYTES, MAX_LINE_BYTES, Step, Warnings};
use crate::games::{Events, Seat, Setup};
use crate::model::{Millis, Seed};
use crate::play::Play;

/// Read before the rest of the header, whose fields a newer format may have changed.
#[derive(Deserialize)]
struct Version {
    huebox: Option<u64>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Header {
    #[serde(rename = "huebox")]
    _format: u64,
    game: String,
    mode: String,
    rules: Option<u32>,
    seed: Seed,
    #[serde(default, deserialize_with = "options")]
    options: Vec<(String, String)>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Line<'a> {
    #[serde(deserialize_with = "time")]
    at: Millis,
    #[serde(default)]
    seat: Seat,
    #[serde(rename = "do", borrow, default, deserialize_with = "present")]
    action: Option<&'a RawValue>,
    #[serde(default, deserialize_with = "present")]
    assist: Option<Assist>,
    #[serde(default, deserialize_with = "present")]
    leave: Option<bool>,
    #[serde(default, deserialize_with = "present")]
    end: Option<End>,
}

/// Plays a log from its header to its last line.
pub fn replay(log: &[u8]) -> Result<Play, LogError> {
    read(log, None, &mut Warnings::ignored())
}

/// Plays a log, and notes what is doubtful in it. With `before_line`, it stops short of that line, at that line's time.
#[doc(hidden)]
pub fn read(log: &[u8], before_line: Option<usize>, warnings: &mut Warnings) -> Result<Play, LogError> {
    let fail = |line, cause| LogError { line, cause, follows_header: false };
    if let Some(allowed) = log.get(..MAX_BYTES).filter(|_| log.len() > MAX_BYTES) {
        return Err(fail(allowed.iter().filter(|&&byte| byte == b'\n').count() + 1, Cause::LogTooBig));
    }
    if log.starts_with(b"\xff\xfe") || log.starts_with(b"\xfe\xff") {
        return Err(fail(1, Cause::Utf16));
    }
    let log = log.strip_prefix("\u{feff}".as_bytes()).unwrap_or(log);
    let from_line = |number| log.splitn(number, |&byte| byte == b'\n').last().unwrap_or_default();
    let mut lines = (1..).zip(log.split(|&byte| byte == b'\n')).filter(|(_, line)| !line.trim_ascii().is_empty());

    let (number, header) = lines.next().ok_or(fail(1, Cause::Empty))?;
    warnings.line = number;
    let (setup, seed) = read_header(header, warnings)
        .map_err(|cause| fail(number, cause.explained(header, from_line(number), true)))?;
    let mut play = Play::new(setup, seed);
    for (number, line) in lines {
        if before_line.is_some_and(|before| number >= before) {
            wait_for(&mut play, line);
            break;
        }
        warnings.line = number;
        if let Err(cause) = step(&mut play, line, warnings) {
            let cause = cause.explained(line, from_line(number), false);
            return Err(LogError { line: number, cause, follows_header: true });
        }
    }
    Ok(play)
}

/// Lets time pass up to a line, unless its time is what is wrong with it.
fn wait_for(play: &mut Play, line: &[u8]) {
    #[derive(Deserialize)]
    struct Dated {
        at: Millis,
    }

    if let Ok(Dated { at }) = parse(line) {
        let _ = play.advance(at, &mut Events::ignored());
    }
}

/// The setup that a header names, without dealing its play.
pub(crate) fn setup(header: &str) -> Option<Setup> {
    read_header(header.as_bytes(), &mut Warnings::ignored()).ok().map(|(setup, _)| setup)
}

/// Whether a line ends a play by leaving it.
pub(crate) fn is_leave(line: &str) -> bool {
    parse::<Line<'_>>(line.as_bytes()).is_ok_and(|line| line.leave.is_some())
}

fn read_header(line: &[u8], warnings: &mut Warnings) -> Result<(Setup, Seed), Cause> {
    if line.windows(3).any(|bytes| bytes == b"}\r{") {
        return Err(Cause::BareReturns);
    }
    match parse::<Version>(line)?.huebox {
        Some(FORMAT) => {}
        None | Some(0) => return Err(Cause::NoHeader),
        Some(newer) => return Err(Cause::NewerFormat(newer)),
    }
    let header: Header = parse(line)?;
    // The rules version comes first: newer rules may have modes and options that are unknown here.
    let setup = Setup::new(header.game.parse()?).with_rules(header.rules.unwrap_or(1))?.with_mode(&header.mode)?;
    let setup = setup.with_all(header.options.iter().map(|(name, value)| (name.as_str(), value.as_str())))?;
    for (name, value) in &header.options {
        warnings.note(|| setup.why_ignored(name, value));
    }
    Ok((setup, header.seed))
}

fn step(play: &mut Play, line: &[u8], warnings: &mut Warnings) -> Result<(), Cause> {
    let line: Line<'_> = parse(line)?;
    let game = play.setup().game();
    let step = match (line.action, line.assist, line.leave, line.end) {
        (None, None, None, _) => None,
        (Some(json), None, None, None) => {
            let action = game.parse_action(json.get()).map_err(|error| Cause::NoAction(game, reason(&error)))?;
            warnings.note(|| action.doubt(json.get()));
            Some(Step::Do(action))
        }
        (None, Some(assist), None, None) => Some(Step::Assist(assist)),
        (None, None, Some(true), None) => Some(Step::Leave),
        (None, None, Some(false), None) => return Err(Cause::LeaveFalse),
        _ => return Err(Cause::TwoThings),
    };
    let unheard = &mut Events::ignored();
    play.advance(line.at, unheard).map_err(Cause::Time)?;
    if let Some(step) = step {
        play.take(line.seat, step, unheard).map_err(Cause::Rejected)?;
    }
    match line.end.map(|claimed| (claimed, End::of(play))) {
        Some((claimed, replayed)) if claimed != replayed => Err(Cause::Disagrees {
            claimed: (claimed.status, claimed.score),
            replayed: (replayed.status, replayed.score),
        }),
        _ => Ok(()),
    }
}

fn parse<'a, T: Deserialize<'a>>(line: &'a [u8]) -> Result<T, Cause> {
    if line.strip_suffix(b"\r").unwrap_or(line).len() > MAX_LINE_BYTES {
        return Err(Cause::LineTooBig);
    }
    let text = str::from_utf8(line).map_err(|_| Cause::NotText)?;
    // serde would also read a struct from an array.
    if !text.trim_ascii_start().starts_with('{') {
        return Err(Cause::NotAnObject);
    }
    serde_json::from_str(text).map_err(|error| match error.is_eof() {
        true => Cause::CutShort,
        false => Cause::Json(format!("{} (column {})", reason(&error), error.column())),
    })
}

/// serde_json's message, without its own line number, which is always 1 here.
fn reason(error: &serde_json::Error) -> String {
    let message = error.to_string();
    let reason = message.rsplit_once(" at line ").map_or(message.as_str(), |(reason, _)| reason);
    reason
        .replace("expected u8", "expected a whole number from 0 to 255")
        .replace("expected u64", "expected a whole number")
}

/// Reads an optional field, and refuses `null` in place of leaving it out.
fn present<'de, D: Deserializer<'de>, T: Deserialize<'de>>(deserializer: D) -> Result<Option<T>, D::Error> {
    T::deserialize(deserializer).map(Some)
}

fn time<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Millis, D::Error> {
    let value = serde_json::Value::deserialize(deserializer)?;
    let wrong = || de::Error::custom(format!("\"at\" is a whole number of milliseconds from 0, not {value}"));
    value.as_u64().map(Millis).ok_or_else(wrong)
}

/// Reads the options as the text that `--set` would take, and refuses one that is given twice.
fn options<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<(String, String)>, D::Error> {
    struct Options;

    impl<'de> Visitor<'de> for Options {
        type Value = Vec<(String, String)>;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("an object of options")
        }

        fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
            let mut options = Self::Value::new();
            while let Some((name, value)) = map.next_entry::<String, serde_json::Value>()? {
                if options.iter().any(|(earlier, _)| earlier.trim().eq_ignore_ascii_case(name.trim())) {
                    return Err(de::Error::custom(format!("the option {name:?} is given twice")));
                }
                let text = if value.is_null() { Some("none") } else { value.as_str() };
                options.push((name, text.map_or_else(|| value.to_string(), str::to_owned)));
            }
            Ok(options)
        }
    }

    deserializer.deserialize_map(Options)
}
