//! Deals, cascades and shuffles on boards of every size, held to the plain implementation.

use std::collections::BTreeSet;

use super::helpers::{start, swap};
use super::plain::Plain;
use crate::games::events::{Events, Seat};
use crate::games::match3::board::Board;
use crate::games::match3::rules::FreePlay;
use crate::games::match3::{Action, BlastShape, Event, Line, Tile, bot, deal};
use crate::model::{Cell, Hue, Rng, Seed};

fn plain_copy(game: &FreePlay) -> Plain {
    let hues = Hue::DISTINCT[..usize::from(game.config.colours)].to_vec();
    Plain { rows: game.to_view().board, hues, makes_specials: game.config.makes_specials }
}

fn sorted_tiles(rows: &[Vec<Tile>]) -> Vec<String> {
    let mut tiles: Vec<String> = rows.iter().flatten().map(Tile::to_string).collect();
    tiles.sort();
    tiles
}

const SIZES: [&str; 5] = ["6", "7", "8", "9", "10"];
const COLOURS: [&str; 5] = ["4", "5", "6", "7", "8"];

/// What the random moves have met with, to show that they reached the rare cases.
#[derive(Default)]
struct Coverage {
    shuffles: u32,
    longest_cascade: u32,
    blast_kinds: BTreeSet<&'static str>,
}

#[test]
fn the_bitboards_agree_with_the_plain_implementation() {
    let mut coverage = Coverage::default();
    for size in SIZES {
        for colours in COLOURS {
            for seed in 0..4 {
                let specials = if seed == 0 { "false" } else { "true" };
                let mut game = start("endless", &[("size", size), ("colours", colours), ("specials", specials)], seed);
                let mut chooser = Rng::new(Seed(seed));
                for _ in 0..60 {
                    compare_a_random_move(&mut game, &mut chooser, &mut coverage);
                }
            }
        }
    }
    assert!(coverage.shuffles > 10, "{} shuffles", coverage.shuffles);
    assert!(coverage.longest_cascade > 12, "a cascade of {}", coverage.longest_cascade);
    assert!(coverage.blast_kinds.len() >= 5, "{:?}", coverage.blast_kinds);
}

fn compare_a_random_move(game: &mut FreePlay, chooser: &mut Rng, coverage: &mut Coverage) {
    let mut plain = plain_copy(game);
    let moves: Vec<[Cell; 2]> = game.movers.swaps().collect();
    assert_eq!(moves.len(), plain.moves().len());
    assert_eq!(moves.iter().copied().collect::<BTreeSet<_>>(), plain.moves());

    let [a, b] = *chooser.pick(&moves).expect("a board always has a move");
    let cascade = plain.play([a, b], &mut game.rng.clone());
    let score_before = game.outcome.score;
    let events = swap(game, a.into(), b.into()).unwrap();
    assert_eq!(game.outcome.score - score_before, u64::from(cascade.points));

    let after = plain_copy(game);
    if plain.moves().is_empty() {
        // The plain one does not shuffle, so only the tiles themselves can be compared.
        coverage.shuffles += 1;
        assert_eq!(sorted_tiles(&after.rows), sorted_tiles(&plain.rows));
        assert!(after.runs().is_empty());
    } else {
        assert_eq!(after, plain);
    }

    coverage.longest_cascade = coverage.longest_cascade.max(cascade.steps);
    for event in events {
        if let Event::Cleared { blasts, .. } = event {
            coverage.blast_kinds.extend(blasts.iter().map(|blast| kind_of(blast.shape)));
        }
    }
}

fn kind_of(shape: BlastShape) -> &'static str {
    match shape {
        BlastShape::Line(Line::Row) => "row",
        BlastShape::Line(Line::Column) => "column",
        BlastShape::Square { .. } => "square",
        BlastShape::Cross { .. } => "cross",
        BlastShape::Colour(_) => "colour",
        BlastShape::Board => "board",
    }
}

#[test]
fn every_deal_has_a_move_and_no_match() {
    for size in SIZES {
        for colours in COLOURS {
            for seed in 0..100 {
                let plain = plain_copy(&start("moves", &[("size", size), ("colours", colours)], seed));
                assert!(plain.runs().is_empty(), "{size} {colours} {seed}");
                assert!(!plain.moves().is_empty(), "{size} {colours} {seed}");
            }
        }
    }
}

#[test]
fn cascades_end_still_on_the_liveliest_board() {
    for seed in 0..200 {
        let mut game = start("moves", &[("size", "10"), ("colours", "4")], seed);
        for _ in 0..20 {
            let Action::Swap(hint) = bot::greedy(&game.board, true).unwrap();
            game.swap(hint, &mut Events::ignored()).unwrap();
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
    assert!(board.has_move());
    assert!(!board.has_match());
}
