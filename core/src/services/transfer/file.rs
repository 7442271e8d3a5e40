//! The file of a player's plays: one JSON object, which holds each play's log and what a log does not say of it.

use serde::{Deserialize, Serialize};

use crate::model::Millis;

pub(super) const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
pub(super) struct PlaysFile {
    /// The version of the format.
    pub(super) huebox_plays: u32,
    pub(super) plays: Vec<FiledPlay>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct FiledPlay {
    /// When it was last played, in milliseconds since 1970.
    pub(super) date: Millis,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub(super) name: String,
    /// The day whose puzzle it is, counted from 1970.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) day: Option<u32>,
    /// Whether it was begun after that day.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) late: bool,
    /// The skill of the bot in its second seat.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) rival: Option<String>,
    pub(super) log: String,
}

/// Why a text is no file of plays.
#[derive(Debug, thiserror::Error)]
pub(super) enum FileError {
    #[error("it is empty")]
    Empty,
    #[error("it is the log of one play, and not a file that Export wrote")]
    OneLog,
    #[error("it is not a file that Export wrote")]
    Foreign,
    #[error("it is in format {0}, and this Huebox reads format {FORMAT}: upgrade Huebox")]
    Newer(u32),
    #[error("it stops short, so it was not copied whole")]
    Cut,
    #[error("it is damaged: {0}")]
    Damaged(serde_json::Error),
}

/// The keys by which a file of plays and a move log begin.
#[derive(Deserialize)]
struct Versions {
    huebox_plays: Option<u32>,
    huebox: Option<u32>,
}

impl PlaysFile {
    pub(super) fn parse(text: &str) -> Result<Self, FileError> {
        let text = text.trim_start_matches('\u{feff}');
        let first_value = serde_json::Deserializer::from_str(text).into_iter::<Versions>().next();
        match first_value.ok_or(FileError::Empty)? {
            Ok(Versions { huebox_plays: Some(newer), .. }) if newer > FORMAT => Err(FileError::Newer(newer)),
            Ok(Versions { huebox_plays: Some(FORMAT), .. }) => serde_json::from_str(text).map_err(FileError::Damaged),
            Ok(Versions { huebox: Some(_), .. }) => Err(FileError::OneLog),
            Err(error) if error.is_eof() => Err(FileError::Cut),
            Err(error) if text.contains("huebox_plays") => Err(FileError::Damaged(error)),
            _ => Err(FileError::Foreign),
        }
    }

    pub(super) fn to_text(&self) -> String {
        serde_json::to_string_pretty(self).expect("the file has only string keys, so it always serialises") + "\n"
    }
}
