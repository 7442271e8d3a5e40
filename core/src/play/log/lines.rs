//! Parses one line of a log, with messages that say how to mend it.

use std::fmt;

use serde::de::{self, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

use super::error::Cause;
use super::format::{End, MAX_LINE_BYTES};
use crate::games::Seat;
use crate::model::{Millis, Seed};
use crate::play::entry::Assist;

/// The part of the header that is read first, since a newer format may have changed the other fields.
#[derive(Deserialize)]
pub(super) struct Version {
    pub(super) huebox: Option<u64>,
}

/// A log's first line.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Header {
    #[serde(rename = "huebox")]
    _format: u64,
    pub(super) game: String,
    pub(super) mode: String,
    pub(super) rules: Option<u32>,
    pub(super) seed: Seed,
    /// Each option's name and the text of its value.
    #[serde(default, deserialize_with = "read_options")]
    pub(super) options: Vec<(String, String)>,
}

/// Any line after the header. Only the game knows how to read its action.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Line<'a> {
    #[serde(deserialize_with = "read_time")]
    pub(super) at: Millis,
    #[serde(default)]
    pub(super) seat: Seat,
    #[serde(rename = "do", borrow, default, deserialize_with = "read_non_null")]
    pub(super) action: Option<&'a RawValue>,
    #[serde(default, deserialize_with = "read_non_null")]
    pub(super) assist: Option<Assist>,
    #[serde(default, deserialize_with = "read_non_null")]
    pub(super) leave: Option<bool>,
    #[serde(default, deserialize_with = "read_non_null")]
    pub(super) end: Option<End>,
}

pub(super) fn parse<'a, T: Deserialize<'a>>(line: &'a [u8]) -> Result<T, Cause> {
    if line.strip_suffix(b"\r").unwrap_or(line).len() > MAX_LINE_BYTES {
        return Err(Cause::LineTooBig);
    }
    let text = str::from_utf8(line).map_err(|_| Cause::NotText)?;
    // serde would also read a struct from an array.
    if !text.trim_ascii_start().starts_with('{') {
        return Err(Cause::NotAnObject);
    }
    match serde_json::from_str(text) {
        Ok(parsed) => Ok(parsed),
        Err(error) if error.is_eof() => Err(Cause::CutShort),
        Err(error) => Err(Cause::Json(format!("{} (column {})", reason(&error), error.column()))),
    }
}

/// Returns serde_json's message without its position, whose line is always 1 here, and with Rust's number types put
/// into words.
pub(super) fn reason(error: &serde_json::Error) -> String {
    let message = error.to_string();
    let reason = message.rsplit_once(" at line ").map_or(message.as_str(), |(reason, _)| reason);
    reason
        .replace("expected u8", "expected a whole number from 0 to 255")
        .replace("expected u64", "expected a whole number")
}

/// Reads an optional field, and refuses `null` in place of leaving it out.
fn read_non_null<'de, D: Deserializer<'de>, T: Deserialize<'de>>(deserializer: D) -> Result<Option<T>, D::Error> {
    T::deserialize(deserializer).map(Some)
}

/// Reads `at`, with an error that says what it should be.
fn read_time<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Millis, D::Error> {
    let value = serde_json::Value::deserialize(deserializer)?;
    let wrong = || de::Error::custom(format!("\"at\" is a whole number of milliseconds from 0, not {value}"));
    value.as_u64().map(Millis).ok_or_else(wrong)
}

/// Reads the options as the text that `--set` would take, and refuses one that is given twice.
fn read_options<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<(String, String)>, D::Error> {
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
                let text = match value {
                    serde_json::Value::Null => "none".to_owned(),
                    serde_json::Value::String(text) => text,
                    other => other.to_string(),
                };
                options.push((name, text));
            }
            Ok(options)
        }
    }

    deserializer.deserialize_map(Options)
}
