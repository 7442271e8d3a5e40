//! Reads a level of Match 3 from its file. `docs/levels.md` describes the fields.

use super::board::{LevelBoard, MOST_FROST, STRONGEST_CRATE};
use super::cascade::Position;
use super::deal;
use super::goals::{Goals, MOST_GOALS, count_on_board};
use crate::games::levels::{BuiltIn, Field, LevelError, LevelFile, Token};
use crate::games::match3::board::{Bits, DOWN, LARGEST_SIZE, bit, cell_of, each};
use crate::games::match3::level_view::{Goal, Target};
use crate::games::match3::tile::{Line, Special, Tile};
use crate::model::{Cell, Hue, Rng, Seed, StarMarks};

pub(crate) const LEVEL_COUNT: usize = 60;
pub(crate) static LEVELS: BuiltIn<Level, LEVEL_COUNT> = BuiltIn::new("match3", Level::read);

#[derive(Debug, PartialEq)]
pub(crate) struct Level {
    /// The goals, and the board with no tile yet on the cells that the seed fills.
    pub(super) start: Position,
    pub(super) moves: u32,
    pub(crate) stars: StarMarks,
    /// The first move, in a level that shows it.
    pub(super) guide: Option<[Cell; 2]>,
}

impl Level {
    pub(crate) fn read(file: &LevelFile) -> Result<Self, LevelError> {
        file.check_names(&["colours", "moves", "goals", "stars", "guide", "doors"], &["board"])?;
        let colours = file.required("colours")?.number(4..=6)? as u8;
        let mut board = read_board(file.picture("board")?, colours)?;
        board.doors = read_doors(file, &board)?;
        let goals = read_goals(file.required("goals")?, &board)?;
        let guide = match file.optional("guide")? {
            Some(field) => Some(read_guide(field, &board)?),
            None => None,
        };
        let moves = file.required("moves")?.number(1..=99)?;
        Ok(Self { start: Position { board, goals }, moves, stars: file.star_scores()?, guide })
    }
}

fn read_board(field: &Field, colours: u8) -> Result<LevelBoard, LevelError> {
    let rows = field.grid(LARGEST_SIZE)?;
    let size = rows.len().max(rows[0].len()) as u8;
    let mut board = LevelBoard::empty(size, colours);
    board.tiles.whole = 0;
    for token in rows.iter().flatten() {
        read_cell(token, &mut board)?;
    }
    if board.tiles.has_match() {
        return Err(field.error("the board has three of a colour in a line"));
    }
    let mut dealt = board;
    deal::fill(&mut dealt, board.vacant(), &mut Rng::new(Seed(0)));
    if !deal::is_playable(&dealt) {
        return Err(field.error("the board has no room for a move"));
    }
    Ok(board)
}

/// Reads a cell such as `R-&~`: what stands on it, then `&` for a chain, and then a `~` for each layer of frost.
fn read_cell(token: &Token, board: &mut LevelBoard) -> Result<(), LevelError> {
    if token.text == "_" {
        return Ok(());
    }
    let cell = bit(token.cell);
    board.tiles.whole |= cell;

    let above_frost = token.text.trim_end_matches('~');
    let frost = token.text.len() - above_frost.len();
    if frost > MOST_FROST {
        return Err(token.error(format!("has more than {MOST_FROST} layers of frost")));
    }
    board.frost.add(cell, frost);

    let thing = above_frost.strip_suffix('&').unwrap_or(above_frost);
    let is_chained = thing != above_frost;
    if is_chained {
        board.chains |= cell;
    }
    let is_crate = (1..=STRONGEST_CRATE).contains(&thing.len()) && thing.chars().all(|letter| letter == 'x');
    match thing {
        "." => {}
        "k" if !is_chained => board.keys |= cell,
        "%" if !is_chained => board.ink |= cell,
        _ if is_crate && !is_chained => board.crates.add(cell, thing.len()),
        _ => {
            let hues = &Hue::DISTINCT[..usize::from(board.tiles.colour_count)];
            let Some(tile) = read_tile(thing, hues) else {
                let letters: String = hues.iter().map(|hue| hue.letter()).collect();
                return Err(token.error(format!("is no cell; this level's colours are {letters}")));
            };
            board.tiles.put_tile(cell, tile);
        }
    }
    Ok(())
}

/// Reads a tile as a view writes it.
fn read_tile(text: &str, hues: &[Hue]) -> Option<Tile> {
    if text == "@" {
        return Some(Tile { hue: None, special: Some(Special::Prism) });
    }
    let mut characters = text.chars();
    let hue = Hue::of_letter(characters.next()?).filter(|hue| hues.contains(hue))?;
    let special = match characters.as_str() {
        "" => None,
        "-" => Some(Special::Stripe(Line::Row)),
        "|" => Some(Special::Stripe(Line::Column)),
        "*" => Some(Special::Bomb),
        _ => return None,
    };
    Some(Tile { hue: Some(hue), special })
}

/// Returns the doors of a board that has keys: each cell with no cell below it, in the columns given or else in all.
fn read_doors(file: &LevelFile, board: &LevelBoard) -> Result<Bits, LevelError> {
    if board.keys == 0 {
        if let Some(field) = file.optional("doors")? {
            return Err(field.error("doors need a key on the board"));
        }
        return Ok(0);
    }
    let whole = board.tiles.whole;
    let floors = whole & !(whole >> DOWN);
    let mut doors = floors;
    if let Some(field) = file.optional("doors")? {
        doors = 0;
        for word in field.words() {
            let cell = field.cell_in(word)?;
            let Some(door) = each(floors).find(|floor| cell_of(*floor) == cell) else {
                return Err(field.error(format!("a door is a cell with no cell below it, and {word} is not")));
            };
            doors |= door;
        }
    }
    if doors == 0 || board.keys & doors != 0 {
        return Err(file.picture("board")?.error("keys need a door, and none may start on one"));
    }
    Ok(doors)
}

fn read_goals(field: &Field, board: &LevelBoard) -> Result<Goals, LevelError> {
    let mut goals = Goals::default();
    for words in field.parts() {
        let name = words.first().copied().unwrap_or_default();
        let hues = &Hue::DISTINCT[..usize::from(board.tiles.colour_count)];
        let targets = hues.iter().map(|hue| Target::Colour(*hue)).chain(Target::ALL_BUT_COLOURS);
        let Some(target) = targets.clone().find(|target| target.name().eq_ignore_ascii_case(name)) else {
            let names: Vec<&str> = targets.map(Target::name).collect();
            return Err(field.error(format!("there is no goal {name:?}; the goals are {}", names.join(", "))));
        };
        let left = match (count_on_board(target, board), &words[1..]) {
            (Some(0), _) => return Err(field.error(format!("the board has no {name}"))),
            (Some(count), []) => count,
            (Some(_), _) => return Err(field.error(format!("{name} takes no number, since all must go"))),
            (None, [number]) => field.number_in(number, 1..=999)?,
            (None, _) => return Err(field.error(format!("{name} takes one number, as in \"{name} 10\""))),
        };
        if goals.0.try_push(Goal { target, left }).is_err() {
            return Err(field.error(format!("a level has at most {MOST_GOALS} goals")));
        }
    }
    Ok(goals)
}

/// Reads the two cells of a swap, which the tiles that the picture fixes must make legal on every seed.
fn read_guide(field: &Field, board: &LevelBoard) -> Result<[Cell; 2], LevelError> {
    let [first, second] = field.words()[..] else {
        return Err(field.error("guide has two cells, as in \"guide: 2,3 3,3\""));
    };
    let mut swap = [field.cell_in(first)?, field.cell_in(second)?];
    swap.sort();
    if board.movers().swaps().any(|legal| legal == swap) {
        Ok(swap)
    } else {
        Err(field.error("the tiles in the picture must make this swap legal, and both of its cells need one"))
    }
}
