//! Reads a level of Switch from its file. `docs/levels.md` describes the fields.

use super::puzzle::{Position, Puzzle};
use super::search::Search;
use crate::games::levels::{BuiltIn, Field, LevelError, LevelFile, Token};
use crate::games::switch::die::Die;
use crate::games::switch::elements::Element;
use crate::games::switch::view::{BoardView, Coming, Fire};
use crate::model::{Cell, Mark, StarMarks, StarMeasure};

pub(crate) const LEVEL_COUNT: usize = 40;
pub(crate) static LEVELS: BuiltIn<Level, LEVEL_COUNT> = BuiltIn::new("switch", Level::read);

pub(crate) const LARGEST_SIDE: u8 = 4;
const MOST_MOVES: u32 = 99;
const WALL: &str = "x";
const NOTHING: &str = ".";

#[derive(Debug, PartialEq)]
pub(crate) struct Level {
    pub(super) puzzle: Puzzle,
    pub(super) start: Position,
    /// The moves that it allows.
    pub(super) moves: u32,
    /// How many of the first moves are shown.
    pub(super) guided_moves: u32,
    /// The mark for three stars is par.
    pub(crate) stars: StarMarks,
}

impl Level {
    pub(crate) fn read(file: &LevelFile) -> Result<Self, LevelError> {
        file.check_names(&["par", "two stars", "moves", "guide", "ice", "fire"], &["blocks", "bases"])?;
        let par = file.required("par")?.number(1..=MOST_MOVES - 1)?;
        let two_stars = file.required("two stars")?.number(par + 1..=MOST_MOVES)?;
        let moves = file.required("moves")?.number(two_stars..=MOST_MOVES)?;

        let blocks = file.picture("blocks")?;
        let mut board = read_blocks(blocks)?;
        read_bases(file.picture("bases")?, &mut board)?;
        board.par = Some(par as u8);
        for field in file.all("ice") {
            read_element(field, Element::Ice, &mut board)?;
        }
        for field in file.all("fire") {
            read_element(field, Element::Fire, &mut board)?;
        }
        board.coming.sort_by_key(|coming| coming.after_moves);

        let (puzzle, start) = Puzzle::of(&board).ok_or_else(|| blocks.error("the board has too many cells"))?;
        if puzzle.is_solved(&start) {
            return Err(blocks.error("the board is solved already"));
        }
        let guided_moves = file.number_or("guide", 0..=MOST_MOVES, 0)?;
        Ok(Self { puzzle, start, moves, guided_moves, stars: StarMarks::new(StarMeasure::Moves, two_stars, par) })
    }

    pub(super) fn par(&self) -> u32 {
        self.stars.three
    }

    /// Returns what is wrong with its par, if it is not the fewest moves that a hint's search finds.
    pub(crate) fn fault_in_par(&self) -> Option<String> {
        match Search::new(&self.puzzle, &self.start).shortest(&self.start, self.moves) {
            Some(slides) if slides.len() == self.par() as usize => None,
            Some(slides) => Some(format!("par is {}, not {}", slides.len(), self.par())),
            None => Some("it cannot be solved in its moves, or is too deep for a hint to solve".to_owned()),
        }
    }
}

/// Reads a mark's letter and the faces that follow it, as in `R65`. A wall and a `.` have neither.
fn read_token(token: &Token) -> Result<(Option<Mark>, Vec<u8>), LevelError> {
    if [WALL, NOTHING].contains(&token.text) {
        return Ok((None, Vec::new()));
    }
    let mut characters = token.text.chars();
    let mark = characters.next().and_then(Mark::of_letter);
    let face = |character: char| ('1'..='6').position(|digit| digit == character).map(|place| place as u8 + 1);
    match (mark, characters.map(face).collect()) {
        (Some(mark), Some(faces)) => Ok((Some(mark), faces)),
        _ => Err(token.error("is no cell; a cell is x, a dot, or one of RYGBVOPI with any faces of a die after it")),
    }
}

fn read_blocks(field: &Field) -> Result<BoardView, LevelError> {
    let mut board = BoardView::default();
    let mut dice = Vec::new();
    for tokens in field.grid(LARGEST_SIDE)? {
        let mut row_of_blocks = Vec::new();
        let mut row_of_dice = Vec::new();
        for token in tokens {
            let (mark, faces) = read_token(&token)?;
            let die = Die::every_way().find(|die| faces == [die.top, die.north]);
            if die.is_none() && !faces.is_empty() {
                return Err(token.error("is no die; a die has its top face and its north face, which are not opposite"));
            }
            if token.text == WALL {
                board.walls.push(token.cell);
            }
            row_of_blocks.push(mark);
            row_of_dice.push(die);
        }
        board.blocks.push(row_of_blocks);
        dice.push(row_of_dice);
    }
    if dice.iter().flatten().any(Option::is_some) {
        board.dice = Some(dice);
    }
    if board.cells().filter(|cell| board.block(*cell).is_none()).count() != 1 {
        return Err(field.error("the blocks leave exactly one gap, which is a dot"));
    }
    Ok(board)
}

fn read_bases(field: &Field, board: &mut BoardView) -> Result<(), LevelError> {
    let rows = field.grid(LARGEST_SIDE)?;
    if rows.len() != board.blocks.len() || rows[0].len() != board.blocks[0].len() {
        return Err(field.error("the bases need as many rows and columns as the blocks have"));
    }
    let mut wanted_faces = Vec::new();
    for tokens in rows {
        let mut row_of_bases = Vec::new();
        let mut row_of_faces = Vec::new();
        for token in tokens {
            let (mark, faces) = read_token(&token)?;
            if (token.text == WALL) != board.walls.contains(&token.cell) {
                return Err(token.error("differs from the blocks, whose walls the bases must share"));
            }
            if faces.len() > 1 {
                return Err(token.error("is no base; a base asks for one face at most"));
            }
            row_of_bases.push(mark);
            row_of_faces.push(faces.first().copied());
        }
        board.bases.push(row_of_bases);
        wanted_faces.push(row_of_faces);
    }
    if wanted_faces.iter().flatten().any(Option::is_some) {
        board.faces = Some(wanted_faces);
    }
    let sorted = |rows: &[Vec<Option<Mark>>]| {
        let mut marks = rows.concat();
        marks.sort();
        marks
    };
    if sorted(&board.blocks) != sorted(&board.bases) {
        return Err(field.error("there must be as many bases of each colour as there are blocks"));
    }
    Ok(())
}

/// Reads a value such as `1,2 after 4 fuse 6`: where the block starts, the move that the element lands after, and a
/// fire's fuse. With no `after`, it is there from the start.
fn read_element(field: &Field, element: Element, board: &mut BoardView) -> Result<(), LevelError> {
    let words = field.words();
    let (words, fuse) = match (element, &words[..]) {
        (Element::Fire, [rest @ .., "fuse", fuse]) => (rest, Some(field.number_in(fuse, 1..=MOST_MOVES)? as u8)),
        (Element::Fire, _) => return Err(field.error("a fire ends with its fuse, as in \"fire: 1,2 fuse 6\"")),
        (Element::Ice, words) => (words, None),
    };
    let (cell, after_moves) = match words {
        [cell] => (field.cell_in(cell)?, 0),
        [cell, "after", moves] => (field.cell_in(cell)?, field.number_in(moves, 1..=MOST_MOVES)?),
        _ => return Err(field.error("an element has a block's cell, and may go on as in \"1,2 after 4\"")),
    };
    if board.block(cell).is_none() {
        return Err(field.error(format!("no block starts on {cell}")));
    }
    if after_moves == 0 {
        return place_at_the_start(field, cell, fuse, board);
    }
    if board.coming.iter().any(|coming| coming.after_moves == after_moves) {
        return Err(field.error("only one element can land after each move"));
    }
    board.coming.push(Coming { element, after_moves, cell: Some(cell), fuse });
    Ok(())
}

/// Puts a fire with a fuse on a cell, or else ice.
fn place_at_the_start(field: &Field, cell: Cell, fuse: Option<u8>, board: &mut BoardView) -> Result<(), LevelError> {
    let is_free = !board.ice.contains(&cell);
    match fuse {
        Some(fuse) if is_free && board.fire.is_none() && board.block(cell) != board.base(cell) => {
            board.fire = Some(Fire { cell, fuse });
        }
        None if is_free && board.base(cell).is_some() => board.ice.push(cell),
        Some(_) => return Err(field.error("only one fire can start, on a block that is off its base and not frozen")),
        None => return Err(field.error("ice cannot start on the blank base, or twice on one block")),
    }
    Ok(())
}
