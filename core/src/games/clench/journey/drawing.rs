//! Reads a track from its drawing. Cells stand on every other line and column, with `-` and `|` between those that are
//! joined, and each line is followed out from its depot.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use crate::games::clench::tile::{Tile, Track};
use crate::games::levels::{Field, LevelError, Token};
use crate::model::{Cell, Dir, Mark};

/// The last character of a drawing of the largest board, which has 9 rows and 13 columns.
const LAST_CHARACTER: Cell = Cell::new(16, 24);
const MOST_DEPOTS: usize = 2;
const DEPOT: &str = "@";

/// The characters of a drawing, by where they stand in it.
struct Drawing<'a>(BTreeMap<Cell, Token<'a>>);

/// One depot's line: its tiles breadth first, with the depot's own first.
pub(super) type Line = Vec<Tile>;

/// Returns the line of each depot, in the reading order of the depots.
pub(super) fn read_lines(field: &Field) -> Result<Vec<Line>, LevelError> {
    let drawing = Drawing(field.characters(LAST_CHARACTER)?.into_iter().map(|token| (token.cell, token)).collect());
    let depots: Vec<&Token> = drawing.0.values().filter(|token| token.text == DEPOT).collect();
    if depots.is_empty() || depots.len() > MOST_DEPOTS {
        return Err(field.error("a track has one or two depots, each drawn as @"));
    }
    let mut visited = BTreeSet::new();
    let mut lines = Vec::new();
    for depot in depots {
        if depot.cell.row % 2 == 1 || depot.cell.col % 2 == 1 {
            return Err(depot.error("is between cells, which stand on every other line and column from the first"));
        }
        lines.push(drawing.follow(depot, &mut visited)?);
    }
    if let Some(stray) = drawing.0.values().find(|token| !visited.contains(&token.cell)) {
        return Err(stray.error("is not joined to a depot"));
    }
    check_partners(&lines.concat(), field)?;
    Ok(lines)
}

fn cell_of(token: &Token) -> Cell {
    Cell::new(token.cell.row / 2, token.cell.col / 2)
}

/// Returns the kind of track that a character stands for, and how many ways lead on from it.
fn read_character(token: &Token, heading: Option<Dir>) -> Result<(Track, usize), LevelError> {
    Ok(match token.text {
        "@" if heading.is_none() => (Track::Plain, 1),
        "." => (Track::Plain, 1),
        "t" => (Track::Tunnel, 1),
        "x" if matches!(heading, Some(Dir::Left | Dir::Right)) => (Track::Over, 1),
        "x" => (Track::Under, 1),
        "+" => (Track::Plain, 2),
        "s" => (Track::Spring, 2),
        "1" => (Track::Paired(1), 2),
        "2" => (Track::Paired(2), 2),
        "3" => (Track::Paired(3), 2),
        _ if station_of(token).is_some() => (Track::Plain, 0),
        _ => return Err(token.error("cannot stand here; a cell is one of . t x + s 1 2 3, or a station's letter")),
    })
}

fn station_of(token: &Token) -> Option<Mark> {
    Mark::of_letter(token.text.chars().next()?)
}

impl<'a> Drawing<'a> {
    fn follow(&self, depot: &Token<'a>, visited: &mut BTreeSet<Cell>) -> Result<Line, LevelError> {
        let mut line = Vec::new();
        let mut queue = VecDeque::from([(*depot, None)]);
        while let Some((token, heading)) = queue.pop_front() {
            let (track, ways_wanted) = read_character(&token, heading)?;
            let is_new = visited.insert(token.cell);
            if !is_new && !track.is_a_crossing() {
                return Err(token.error("is reached twice, and lines can only part or cross"));
            }
            let mut next = Vec::new();
            for dir in ways_on(heading, track) {
                if let Some((link, neighbour)) = self.joined(&token, dir)? {
                    visited.insert(link);
                    next.push(cell_of(&neighbour));
                    queue.push_back((neighbour, Some(dir)));
                }
            }
            let tile = Tile::new(cell_of(&token), &next, 0, station_of(&token)).filter(|_| next.len() == ways_wanted);
            let Some(mut tile) = tile else {
                return Err(token.error(format!("needs {ways_wanted} ways on from it, and has {}", next.len())));
            };
            tile.track = track;
            line.push(tile);
        }
        Ok(line)
    }

    /// Returns the place of the `-` or `|` on one side of a cell, and the cell that it leads to, if there is one.
    fn joined(&self, token: &Token, dir: Dir) -> Result<Option<(Cell, Token<'a>)>, LevelError> {
        let beside = |token: &Token| self.0.get(&token.cell.step(dir, u8::MAX)?);
        let Some(link) = beside(token) else { return Ok(None) };
        let wanted = if matches!(dir, Dir::Left | Dir::Right) { "-" } else { "|" };
        if link.text != wanted {
            return Err(link.error(format!("is between two cells, where only {wanted} or a space can stand")));
        }
        let neighbour = beside(link).ok_or_else(|| link.error("leads to no cell"))?;
        Ok(Some((link.cell, *neighbour)))
    }
}

/// Returns the ways that a train could leave a cell by. Straight on is first, so a junction starts open that way.
fn ways_on(heading: Option<Dir>, track: Track) -> Vec<Dir> {
    let Some(heading) = heading else { return Dir::ALL.to_vec() };
    let mut ways = vec![heading];
    if !track.is_a_crossing() {
        ways.extend(Dir::ALL.into_iter().filter(|dir| *dir != heading && *dir != heading.opposite()));
    }
    ways
}

/// Checks that each bridge has a line under it, and that each paired junction has exactly one partner.
fn check_partners(tiles: &[Tile], field: &Field) -> Result<(), LevelError> {
    for tile in tiles {
        let on_its_cell = tiles.iter().filter(|other| other.cell == tile.cell).count();
        if tile.track.is_a_crossing() && on_its_cell != 2 {
            return Err(field.error(format!("the x on {} needs two lines that cross", tile.cell)));
        }
        if let Track::Paired(pair) = tile.track
            && tiles.iter().filter(|other| other.track == tile.track).count() != 2
        {
            return Err(field.error(format!("the pair {pair} needs exactly two junctions")));
        }
    }
    Ok(())
}
