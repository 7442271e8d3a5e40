//! Reads a level of Color Clench from its file. `docs/levels.md` describes the fields.

use super::drawing::{Line, read_lines};
use crate::games::levels::{BuiltIn, LevelError, LevelFile};
use crate::model::{Mark, Millis, StarMarks};

pub(crate) const LEVEL_COUNT: usize = 40;
pub(crate) static LEVELS: BuiltIn<Level, LEVEL_COUNT> = BuiltIn::new("clench", Level::read);

#[derive(Debug, PartialEq)]
pub(crate) struct Level {
    pub(super) lines: Vec<Line>,
    pub(super) tile_time: Millis,
    pub(super) trains: u32,
    /// The milliseconds from each train to the next, which repeat.
    pub(super) gaps: Vec<u32>,
    /// The line that each train leaves on, as an index. These repeat too.
    pub(super) turns: Vec<usize>,
    /// The colours of the first trains. The seed chooses the rest.
    pub(super) first_colours: Vec<Mark>,
    /// The misses that lose it.
    pub(super) lives: u32,
    /// How many of the first trains wait at a junction that is set wrongly.
    pub(super) guided_trains: u32,
    pub(crate) stars: StarMarks,
}

impl Level {
    pub(crate) fn read(file: &LevelFile) -> Result<Self, LevelError> {
        let plain = ["tile time", "trains", "gaps", "depots", "first", "lives", "guide", "stars"];
        file.check_names(&plain, &["track"])?;
        let lines = read_lines(file.picture("track")?)?;
        let turns = match file.optional("depots")? {
            Some(field) => field.numbers(1..=lines.len() as u32)?.into_iter().map(|depot| depot as usize - 1).collect(),
            None => (0..lines.len()).collect(),
        };
        let mut level = Self {
            lines,
            tile_time: Millis(file.required("tile time")?.number(400..=2000)?.into()),
            trains: file.required("trains")?.number(1..=99)?,
            gaps: file.required("gaps")?.numbers(300..=20_000)?,
            turns,
            first_colours: Vec::new(),
            lives: file.number_or("lives", 1..=9, 3)?,
            guided_trains: file.number_or("guide", 0..=99, 0)?,
            stars: file.star_scores()?,
        };
        if let Some(field) = file.optional("first")? {
            for (train, word) in field.words().into_iter().enumerate() {
                let colours = level.colours_on(level.line_of(train));
                let Some(colour) = colours.into_iter().find(|colour| colour.letter().to_string() == word) else {
                    return Err(field.error(format!("train {} leaves on a line with no station {word:?}", train + 1)));
                };
                level.first_colours.push(colour);
            }
        }
        for line in 0..level.lines.len() {
            let mut colours = level.colours_on(line);
            colours.sort();
            if colours.windows(2).any(|pair| pair[0] == pair[1]) {
                return Err(file.picture("track")?.error("one depot's line has two stations of the same colour"));
            }
        }
        Ok(level)
    }

    /// Returns the index of the line that a train leaves on. Trains count from 0.
    pub(super) fn line_of(&self, train: usize) -> usize {
        self.turns[train % self.turns.len()]
    }

    pub(super) fn colours_on(&self, line: usize) -> Vec<Mark> {
        self.lines[line].iter().filter_map(|tile| tile.station).collect()
    }
}
