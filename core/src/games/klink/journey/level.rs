//! Reads a level of Klink It from its file. `docs/levels.md` describes the fields.

use crate::games::klink::deal::walk;
use crate::games::klink::level_view::Guest;
use crate::games::klink::shape::Shape;
use crate::games::klink::spelling::{has_a_bend, is_bend};
use crate::games::levels::{BuiltIn, Field, LevelError, LevelFile};
use crate::model::{Cell, Millis, Rng, StarMarks};

pub(crate) const LEVEL_COUNT: usize = 40;
pub(crate) static LEVELS: BuiltIn<Level, LEVEL_COUNT> = BuiltIn::new("klink", Level::read);

pub(crate) const LARGEST_GRID: u8 = 7;
pub(crate) const LONGEST_STRING: u8 = 7;

#[derive(Debug, PartialEq)]
pub(crate) struct Level {
    /// There is at least one, and a banquet has just one.
    pub(super) rounds: Vec<Round>,
    /// The time for the whole level, or at a banquet for each guest.
    pub(super) time: Millis,
    /// The guests in the order that they come. Only a banquet has any.
    pub(super) guests: Vec<Guest>,
    /// How many of the first finds are shown.
    pub(super) guided_finds: u32,
    pub(crate) stars: StarMarks,
}

/// Some strings that are found on grids of one pattern.
#[derive(Debug, PartialEq)]
pub(super) struct Round {
    pub(super) strings: u32,
    pub(super) length: u8,
    /// How many of the five shapes it uses.
    pub(super) shapes: u32,
    pub(super) paths: Paths,
    /// How many false trails are laid, which spell all of the string but its last shape.
    pub(super) decoys: u32,
    /// How long a string is shown before it fades.
    pub(super) fade: Option<Millis>,
    /// The side of the square that holds the picture.
    pub(super) size: u8,
    pub(super) holes: Vec<Cell>,
    pub(super) wilds: Vec<Cell>,
    /// The cells whose shape never changes.
    pub(super) fixed: Vec<(Cell, Shape)>,
}

/// The kind of path that a string is laid along. A player may still trace it along any path that spells it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Paths {
    Any,
    Straight,
    /// It turns at least once.
    Bent,
    /// It turns at every step.
    Twisted,
}

impl Level {
    pub(crate) fn read(file: &LevelFile) -> Result<Self, LevelError> {
        file.check_names(&["time", "guests", "guide", "stars"], &["round"])?;
        let mut rounds = Vec::new();
        for field in file.all("round") {
            rounds.push(read_round(field)?);
        }
        if rounds.is_empty() {
            return Err(LevelError::missing("round"));
        }
        let mut guests = Vec::new();
        if let Some(field) = file.optional("guests")? {
            let [round] = &rounds[..] else { return Err(field.error("a banquet has exactly one round")) };
            guests = read_guests(field, round)?;
        }
        let time = Millis::seconds(file.required("time")?.number(3..=600)?.into());
        Ok(Self { rounds, time, guests, guided_finds: file.number_or("guide", 0..=9, 0)?, stars: file.star_scores()? })
    }

    pub(super) fn is_banquet(&self) -> bool {
        !self.guests.is_empty()
    }
}

impl Round {
    /// Finds a path of some kind that keeps out of the holes. Where there are wild cells, one that is not straight
    /// goes through one.
    pub(super) fn find_path(&self, paths: Paths, rng: Option<&mut Rng>) -> Option<Vec<Cell>> {
        let needs_a_wild = !self.wilds.is_empty() && paths != Paths::Straight;
        let mut accept = |path: &[Cell]| {
            let is_whole = path.len() == usize::from(self.length);
            let has_right_form = match paths {
                Paths::Any => true,
                Paths::Straight => !has_a_bend(path),
                Paths::Bent => !is_whole || has_a_bend(path),
                Paths::Twisted => path.windows(3).all(is_bend),
            };
            let lacks_a_wild = is_whole && needs_a_wild && !path.iter().any(|cell| self.wilds.contains(cell));
            has_right_form && !lacks_a_wild && !path.iter().any(|cell| self.holes.contains(cell))
        };
        walk(self.size, self.length, rng, &mut accept)
    }

    /// Returns whether the seed chooses the shape on a cell.
    pub(super) fn is_random(&self, cell: Cell) -> bool {
        let is_fixed = self.fixed.iter().any(|(fixed, _)| *fixed == cell);
        !is_fixed && !self.holes.contains(&cell) && !self.wilds.contains(&cell)
    }
}

fn read_round(field: &Field) -> Result<Round, LevelError> {
    let rows = field.grid(LARGEST_GRID)?;
    let size = rows.len().max(rows[0].len()) as u8;
    let mut round = Round {
        strings: 1,
        length: 3,
        shapes: Shape::ALL.len() as u32,
        paths: Paths::Any,
        decoys: 0,
        fade: None,
        size,
        holes: Cell::all(size).collect(),
        wilds: Vec::new(),
        fixed: Vec::new(),
    };
    for token in rows.iter().flatten() {
        let shape = Shape::ALL.into_iter().find(|shape| token.text == shape.symbol().to_string());
        match (token.text, shape) {
            ("_", _) => continue,
            (".", _) => {}
            ("?", _) => round.wilds.push(token.cell),
            (_, Some(shape)) => round.fixed.push((token.cell, shape)),
            (_, None) => return Err(token.error("is no cell; a cell is one of . _ ? o # ^ % *")),
        }
        round.holes.retain(|hole| *hole != token.cell);
    }
    for words in field.parts() {
        read_setting(field, &words, &mut round)?;
    }
    if round.find_path(round.paths, None).is_none() {
        return Err(field.error(format!("the picture has no room for such a path of {} cells", round.length)));
    }
    Ok(round)
}

fn read_setting(field: &Field, words: &[&str], round: &mut Round) -> Result<(), LevelError> {
    match *words {
        ["strings", number] => round.strings = field.number_in(number, 1..=60)?,
        ["length", number] => round.length = field.number_in(number, 3..=LONGEST_STRING.into())? as u8,
        ["shapes", number] => round.shapes = field.number_in(number, 2..=5)?,
        ["decoys", number] => round.decoys = field.number_in(number, 0..=6)?,
        ["fade", number] => round.fade = Some(Millis(field.number_in(number, 1000..=20_000)?.into())),
        ["straight"] => round.paths = Paths::Straight,
        ["bent"] => round.paths = Paths::Bent,
        ["twisted"] => round.paths = Paths::Twisted,
        _ => {
            let settings = "strings N, length N, shapes N, decoys N, fade MILLISECONDS, straight, bent and twisted";
            return Err(field.error(format!("a round has no setting {:?}; they are {settings}", words.join(" "))));
        }
    }
    Ok(())
}

fn read_guests(field: &Field, round: &Round) -> Result<Vec<Guest>, LevelError> {
    let mut guests = Vec::new();
    for word in field.words() {
        let Some(guest) = Guest::ALL.iter().find(|guest| guest.name().eq_ignore_ascii_case(word)) else {
            let names: Vec<&str> = Guest::ALL.iter().map(|guest| guest.name()).collect();
            return Err(field.error(format!("there is no guest {word:?}; the guests are {}", names.join(", "))));
        };
        guests.push(*guest);
    }
    if guests.is_empty() {
        return Err(field.error("a banquet needs guests"));
    }
    if guests.contains(&Guest::Skeleton) && round.find_path(Paths::Straight, None).is_none() {
        return Err(field.error("the picture has no room for a skeleton's straight line"));
    }
    Ok(guests)
}
