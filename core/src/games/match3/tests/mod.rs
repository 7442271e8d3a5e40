//! Match 3's rules against boards worked out on paper, and against a plain implementation.

mod plain;

use std::collections::BTreeSet;

use self::plain::Plain;
use super::board::bit;
use super::*;
use crate::games::bot::Skill;
use crate::games::registry::GameId;
use crate::model::Hue;
use crate::play::autoplay;

fn start(mode: &str, options: &[(&str, &str)], seed: u64) -> Match3 {
    Match3::start((&Setup::of(GameId::Match3, mode, options)).into(), Seed(seed))
}

/// An 8×8 game with these tiles, written as a view shows them, on a pattern of four other colours with no move.
fn game_with(tiles: &[(u8, u8, &str)]) -> Match3 {
    let mut game = start("endless", &[("colours", "8")], 1);
    game.board = Board::empty(8, 8);
    for cell in Cell::all(8) {
        let given = tiles.iter().find(|(row, col, _)| Cell::new(*row, *col) == cell);
        let text = given.map_or(["V", "O", "P", "I"][usize::from(cell.row % 2 * 2 + cell.col % 2)], |tile| tile.2);
        let hue = Hue::ALL.into_iter().find(|hue| text.starts_with(hue.letter()));
        let special =
            ["-", "|", "*", "@"].iter().position(|mark| text.ends_with(mark)).map(|slot| board::SPECIALS[slot]);
        game.board.put_tile(bit(cell), Tile { hue, special });
    }
    assert!(!game.board.has_match());
    game
}

fn swap(game: &mut Match3, a: [u8; 2], b: [u8; 2]) -> Result<Vec<Event>, Rejection> {
    let mut events = Events::recorded();
    game.apply(Seat::FIRST, &Action::Swap([a.into(), b.into()]), &mut events)?;
    Ok(events.seen_by(Seat::FIRST).cloned().collect())
}

/// The first step of a swap: tiles destroyed, points, and the specials made.
fn first_step(tiles: &[(u8, u8, &str)], a: [u8; 2], b: [u8; 2]) -> (usize, u32, String) {
    let events = swap(&mut game_with(tiles), a, b).unwrap();
    assert_eq!(swap(&mut game_with(tiles), b, a).unwrap(), events, "the order of the cells must not matter");
    let step = events.into_iter().find_map(|event| match event {
        Event::Cleared { cells, points, made, .. } => {
            Some((cells.len(), points, made.iter().map(|(cell, tile)| format!("{tile}{cell}")).collect()))
        }
        _ => None,
    });
    step.unwrap()
}

fn reds(cells: &[(u8, u8)]) -> Vec<(u8, u8, &'static str)> {
    cells.iter().map(|&(row, col)| (row, col, "R")).collect()
}

#[test]
fn matches_score_their_tiles_and_bonus_and_make_their_special_on_the_swapped_cell() {
    let check = |cells: &[(u8, u8)], from, destroyed, points, made: &str| {
        assert_eq!(first_step(&reds(cells), from, [3, 3]), (destroyed, points, made.to_owned()), "{cells:?}");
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
    let destroyed = |special, more: &[(u8, u8, &'static str)]| {
        first_step(&[&[(3, 1, "R"), (3, 2, special), (2, 3, "R")], more].concat(), [2, 3], [3, 3]).0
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
    let destroyed = |a, b| first_step(&[(3, 3, a), (3, 4, b), (0, 0, "G"), (6, 6, "G")], [3, 3], [3, 4]).0;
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
    let points = |event| if let Event::Cleared { points, .. } = event { Some(points) } else { None };
    let steps: Vec<u32> = swap(&mut game, [6, 1], [7, 1]).unwrap().into_iter().filter_map(points).collect();
    assert_eq!(steps[..2], [3, 6]);
    assert_eq!(game.outcome.score, u64::from(steps.iter().sum::<u32>()));
}

fn plain_copy(game: &Match3) -> Plain {
    let hues = Hue::DISTINCT[..usize::from(game.config.colours)].to_vec();
    Plain { rows: game.view(Seat::FIRST).board, hues, specials: game.config.specials }
}

fn sorted_tiles(rows: &[Vec<Tile>]) -> Vec<String> {
    let mut tiles: Vec<String> = rows.iter().flatten().map(Tile::to_string).collect();
    tiles.sort();
    tiles
}

fn every_board() -> impl Iterator<Item = [String; 2]> {
    (6..=10).flat_map(|size: u8| (4..=8).map(move |colours: u8| [size.to_string(), colours.to_string()]))
}

#[test]
fn the_bitboards_agree_with_the_plain_implementation() {
    let (mut shuffles, mut longest, mut shapes) = (0, 0, BTreeSet::new());
    for ([size, colours], seed) in every_board().flat_map(|board| (0..4).map(move |seed| (board.clone(), seed))) {
        let specials = if seed == 0 { "false" } else { "true" };
        let mut game = start("endless", &[("size", &size), ("colours", &colours), ("specials", specials)], seed);
        let mut chooser = Rng::new(Seed(seed));
        for _ in 0..60 {
            let (mut plain, mut rng, score) = (plain_copy(&game), game.rng.clone(), game.outcome.score);
            let moves: Vec<[Cell; 2]> = game.board.moves().collect();
            assert_eq!(moves.len(), plain.moves().len());
            assert_eq!(moves.iter().copied().collect::<BTreeSet<_>>(), plain.moves());
            let pair = *chooser.pick(&moves).expect("a board always has a move");
            let events = swap(&mut game, pair[0].into(), pair[1].into()).unwrap();
            let (points, steps) = plain.play(pair, &mut rng);
            assert_eq!(game.outcome.score - score, u64::from(points));
            let after = plain_copy(&game);
            if plain.moves().is_empty() {
                shuffles += 1;
                assert_eq!(sorted_tiles(&after.rows), sorted_tiles(&plain.rows));
                assert!(after.runs().is_empty());
            } else {
                assert_eq!(after, plain);
            }
            longest = longest.max(steps);
            for event in events {
                if let Event::Cleared { blasts, .. } = event {
                    shapes.extend(blasts.iter().map(|blast| format!("{:.6}", format!("{:?}", blast.shape))));
                }
            }
        }
    }
    assert!(shuffles > 10 && longest > 12, "{shuffles} shuffles, and a cascade of {longest}");
    assert!(shapes.len() >= 5, "{shapes:?}");
}

#[test]
fn every_deal_has_a_move_and_no_match() {
    for [size, colours] in every_board() {
        for seed in 0..100 {
            let plain = plain_copy(&start("moves", &[("size", &size), ("colours", &colours)], seed));
            assert!(plain.runs().is_empty() && !plain.moves().is_empty(), "{size} {colours} {seed}");
        }
    }
}

#[test]
fn cascades_end_still_on_the_liveliest_board() {
    for seed in 0..200 {
        let mut game = start("moves", &[("size", "10"), ("colours", "4")], seed);
        while let Some(hint) = game.hint(Seat::FIRST).filter(|_| game.outcome.moves < 20) {
            game.apply(Seat::FIRST, &hint, &mut Events::ignored()).unwrap();
            assert!(!game.board.has_match());
        }
    }
}

#[test]
fn tiles_that_no_shuffle_can_save_are_dealt_afresh() {
    let mut board = Board::empty(6, 4);
    board.put(board.whole, Some(0), None);
    let mut events = Events::recorded();
    deal::shuffle(&mut board, &mut Rng::new(Seed(1)), &mut events);
    assert!(matches!(events.seen_by(Seat::FIRST).next(), Some(Event::Dealt(tiles)) if tiles.len() == 36));
    assert!(board.has_move() && !board.has_match());
}

fn bot_outcome(mode: &str, options: &[(&str, &str)], seed: u64, skill: Skill) -> Outcome {
    autoplay(Setup::of(GameId::Match3, mode, options), Seed(seed), skill).outcome(Seat::FIRST)
}

#[test]
fn each_mode_ends_at_its_limit() {
    let timed = bot_outcome("timed", &[], 1, Skill::Random);
    assert_eq!((timed.status, timed.time), (Status::Ended, Millis(180_000)));
    let moves = bot_outcome("moves", &[], 1, Skill::Random);
    assert_eq!((moves.status, moves.moves), (Status::Ended, 100));
    let target = bot_outcome("target", &[("goal", "3")], 1, Skill::Random);
    assert_eq!((target.status, target.moves), (Status::Won, 1));
}

#[test]
fn a_stuck_board_ends_the_play_only_when_asked_to() {
    let cramped = |stuck| [("size", "6"), ("colours", "8"), ("stuck", stuck)];
    let stuck = bot_outcome("moves", &cramped("end"), 1, Skill::Random);
    assert!(stuck.status == Status::Ended && stuck.moves < 100);
    assert_eq!(bot_outcome("target", &cramped("end"), 1, Skill::Random).status, Status::Lost);
    assert_eq!(bot_outcome("moves", &cramped("shuffle"), 1, Skill::Random).moves, 100);
}

#[test]
fn the_hint_prefers_five_in_a_line_to_three() {
    let game = game_with(&reds(&[(3, 1), (3, 2), (3, 4), (3, 5), (2, 3), (7, 0), (7, 1), (6, 2)]));
    assert_eq!(game.hint(Seat::FIRST), Some(Action::Swap([Cell::new(2, 3), Cell::new(3, 3)])));
}

#[test]
fn better_bots_score_more() {
    let total = |skill| (0..10).map(|seed| bot_outcome("moves", &[], seed, skill).score).sum::<u64>();
    let [random, good, best] = Skill::ALL.map(total);
    assert!(random < good && good < best, "{random} {good} {best}");
}
