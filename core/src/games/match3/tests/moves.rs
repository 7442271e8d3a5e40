//! Single moves, on boards worked out on paper.

use super::helpers::{start, swap};
use crate::games::match3::board::{Board, bit};
use crate::games::match3::rules::FreePlay;
use crate::games::match3::{Action, Event, Line, Rejection, Special, Tile, bot};
use crate::model::{Cell, Hue};

/// A row, a column, and a tile written as a view shows it.
type Placed = (u8, u8, &'static str);

/// Makes an 8×8 game with these tiles, on a pattern of four other colours that has no move.
fn game_with(tiles: &[Placed]) -> FreePlay {
    const PATTERN: [[&str; 2]; 2] = [["V", "O"], ["P", "I"]];
    let mut game = start("endless", &[("colours", "8")], 1);
    game.board = Board::empty(8, 8);
    for cell in Cell::all(8) {
        let text = match tiles.iter().find(|(row, col, _)| Cell::new(*row, *col) == cell) {
            Some((_, _, text)) => text,
            None => PATTERN[usize::from(cell.row % 2)][usize::from(cell.col % 2)],
        };
        game.board.put_tile(bit(cell), parse_tile(text));
    }
    assert!(!game.board.has_match());
    game.movers = game.board.movers();
    game
}

fn parse_tile(text: &str) -> Tile {
    let hue = Hue::ALL.into_iter().find(|hue| text.starts_with(hue.letter()));
    let special = match text.chars().last() {
        Some('-') => Some(Special::Stripe(Line::Row)),
        Some('|') => Some(Special::Stripe(Line::Column)),
        Some('*') => Some(Special::Bomb),
        Some('@') => Some(Special::Prism),
        _ => None,
    };
    Tile { hue, special }
}

fn reds(cells: &[(u8, u8)]) -> Vec<Placed> {
    cells.iter().map(|&(row, col)| (row, col, "R")).collect()
}

/// What the first step of a swap did.
#[derive(Debug, PartialEq)]
struct FirstStep {
    destroyed: usize,
    points: u32,
    /// Each special that it made, followed by its cell.
    made: String,
}

fn first_step(tiles: &[Placed], a: [u8; 2], b: [u8; 2]) -> FirstStep {
    let events = swap(&mut game_with(tiles), a, b).unwrap();
    assert_eq!(swap(&mut game_with(tiles), b, a).unwrap(), events, "the order of the cells must not matter");
    for event in events {
        if let Event::Cleared { cells, points, made, .. } = event {
            let made = made.iter().map(|(cell, tile)| format!("{tile}{cell}")).collect();
            return FirstStep { destroyed: cells.len(), points, made };
        }
    }
    panic!("the swap cleared nothing");
}

#[test]
fn matches_score_their_tiles_and_bonus_and_make_their_special_on_the_swapped_cell() {
    // The red at `from` is swapped onto [3,3].
    let check = |cells: &[(u8, u8)], from, destroyed, points, made: &str| {
        let expected = FirstStep { destroyed, points, made: made.to_owned() };
        assert_eq!(first_step(&reds(cells), from, [3, 3]), expected, "{cells:?}");
    };
    check(&[(3, 1), (3, 2), (2, 3)], [2, 3], 3, 3, "");
    check(&[(3, 1), (3, 2), (3, 4), (2, 3)], [2, 3], 4, 4 + 2, "R-[3,3]");
    check(&[(1, 3), (2, 3), (4, 3), (3, 2)], [3, 2], 4, 4 + 2, "R|[3,3]");
    check(&[(3, 1), (3, 2), (4, 3), (5, 3), (2, 3)], [2, 3], 5, 5, "R*[3,3]");
    check(&[(3, 2), (3, 4), (4, 3), (5, 3), (2, 3)], [2, 3], 5, 5, "R*[3,3]");
    check(&[(3, 1), (3, 2), (3, 4), (4, 3), (5, 3), (2, 3)], [2, 3], 6, 6 + 2, "R*[3,3]");
    check(&[(3, 1), (3, 2), (3, 4), (3, 5), (2, 3)], [2, 3], 5, 5 + 5, "@[3,3]");
    check(&[(3, 1), (3, 2), (3, 4), (3, 5), (4, 3), (5, 3), (2, 3)], [2, 3], 7, 7 + 5, "@[3,3]");
}

#[test]
fn a_matched_special_fires_and_sets_off_the_next() {
    let destroyed = |special, more: &[Placed]| {
        let mut tiles = vec![(3, 1, "R"), (3, 2, special), (2, 3, "R")];
        tiles.extend(more);
        first_step(&tiles, [2, 3], [3, 3]).destroyed
    };
    assert_eq!(destroyed("R-", &[]), 8);
    assert_eq!(destroyed("R|", &[]), 8 + 2);
    assert_eq!(destroyed("R*", &[]), 9);
    assert_eq!(destroyed("R-", &[(3, 7, "G*")]), 8 + 4);
    // Violet has all 16 of its tiles, none in row 3, and is the first of the commonest colours.
    assert_eq!(destroyed("R-", &[(3, 7, "@")]), 8 + 16);
}

#[test]
fn swapped_specials_combine() {
    let destroyed = |a, b| first_step(&[(3, 3, a), (3, 4, b), (0, 0, "G"), (6, 6, "G")], [3, 3], [3, 4]).destroyed;
    assert_eq!(destroyed("R-", "G-"), 15);
    assert_eq!(destroyed("R|", "G*"), 24 + 24 - 9);
    assert_eq!(destroyed("R*", "G*"), 25);
    assert_eq!(destroyed("@", "@"), 64);
    assert_eq!(destroyed("@", "G"), 1 + 3);
    assert_eq!(destroyed("@", "G-"), 3 * 8);
    assert_eq!(destroyed("G*", "@"), 4 + 9 + 9);
}

#[test]
fn a_bad_swap_is_rejected_with_its_reason_and_is_not_counted() {
    let mut game = game_with(&reds(&[(3, 1), (3, 2), (2, 3)]));
    let before = game.clone();
    assert_eq!(swap(&mut game, [0, 0], [0, 1]), Err(Rejection::NoMatch));
    assert_eq!(swap(&mut game, [2, 3], [3, 4]), Err(Rejection::NotNeighbours));
    assert_eq!(swap(&mut game, [2, 3], [2, 3]), Err(Rejection::NotNeighbours));
    assert_eq!(swap(&mut game, [7, 7], [7, 8]), Err(Rejection::OffBoard(Cell::new(7, 8))));
    assert_eq!(swap(&mut game, [255, 255], [255, 254]), Err(Rejection::OffBoard(Cell::new(255, 255))));
    assert_eq!(game, before);
}

#[test]
fn the_second_step_of_a_cascade_counts_twice() {
    // Clearing the reds drops the green at [6,2] in line with the two at [7,3] and [7,4].
    let mut game = game_with(&[(7, 0, "R"), (6, 1, "R"), (7, 2, "R"), (6, 2, "G"), (7, 3, "G"), (7, 4, "G")]);
    let mut steps = Vec::new();
    for event in swap(&mut game, [6, 1], [7, 1]).unwrap() {
        if let Event::Cleared { points, .. } = event {
            steps.push(points);
        }
    }
    assert_eq!(steps[..2], [3, 6]);
    assert_eq!(game.outcome.score, u64::from(steps.iter().sum::<u32>()));
}

#[test]
fn the_hint_prefers_five_in_a_line_to_three() {
    let game = game_with(&reds(&[(3, 1), (3, 2), (3, 4), (3, 5), (2, 3), (7, 0), (7, 1), (6, 2)]));
    assert_eq!(bot::greedy(&game.board, true), Some(Action::Swap([Cell::new(2, 3), Cell::new(3, 3)])));
}
