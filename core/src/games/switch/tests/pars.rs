//! Confirms each level's par by a breadth-first search, which has rules of its own and shares no code with the solver.

use std::collections::BTreeSet;

use crate::games::switch::{BoardView, Element};
use crate::games::{GameId, Seat, View};
use crate::model::{Cell, Mark, Seed, Setup};
use crate::play::Play;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Block {
    place: (i32, i32),
    mark: Mark,
    /// A die's faces: top, north, east, bottom, south and west.
    faces: Option<[u8; 6]>,
    is_frozen: bool,
    fuse: Option<u8>,
    /// What is to land on it: the move that brings it, and a fuse if it is a fire.
    coming: Vec<(u32, Option<u8>)>,
}

fn place_of(cell: Cell) -> (i32, i32) {
    (cell.row.into(), cell.col.into())
}

fn cell_of((row, col): (i32, i32)) -> Cell {
    Cell::new(row as u8, col as u8)
}

fn blocks_of(board: &BoardView) -> Vec<Block> {
    let block_on = |cell: Cell| {
        let coming = board.coming.iter().filter(|coming| coming.cell == Some(cell));
        Some(Block {
            place: place_of(cell),
            mark: board.block(cell)?,
            faces: board.die(cell).map(|die| [die.top, die.north, die.east, 7 - die.top, 7 - die.north, 7 - die.east]),
            is_frozen: board.ice.contains(&cell),
            fuse: board.fire.filter(|fire| fire.cell == cell).map(|fire| fire.fuse),
            coming: coming.map(|due| (due.after_moves, due.fuse.filter(|_| due.element == Element::Fire))).collect(),
        })
    };
    Cell::all(4).filter_map(block_on).collect()
}

fn rolled([top, north, east, bottom, south, west]: [u8; 6], step: (i32, i32)) -> [u8; 6] {
    match step {
        (-1, 0) => [south, top, east, north, bottom, west],
        (1, 0) => [north, bottom, east, south, top, west],
        (0, 1) => [west, north, top, east, south, bottom],
        _ => [east, north, bottom, west, south, top],
    }
}

fn is_won(board: &BoardView, blocks: &[Block]) -> bool {
    blocks.iter().all(|block| {
        let cell = cell_of(block.place);
        let has_its_face = board.face(cell).is_none() || board.face(cell) == block.faces.map(|faces| faces[0]);
        board.base(cell) == Some(block.mark) && has_its_face && !block.is_frozen
    })
}

/// Moves one block into the gap and burns any fuse. Returns `None` if that runs out.
fn after_slide(board: &BoardView, blocks: &[Block], mover: usize, gap: (i32, i32)) -> Option<Vec<Block>> {
    let mut blocks = blocks.to_vec();
    let block = &mut blocks[mover];
    block.faces = block.faces.map(|faces| rolled(faces, (gap.0 - block.place.0, gap.1 - block.place.1)));
    block.place = gap;
    match board.base(cell_of(gap)) {
        None => block.is_frozen = false,
        Some(base) if base == block.mark => block.fuse = None,
        Some(_) => {}
    }
    for fuse in blocks.iter_mut().filter_map(|block| block.fuse.as_mut()) {
        *fuse -= 1;
        if *fuse == 0 {
            return None;
        }
    }
    blocks.sort();
    Some(blocks)
}

fn land_elements(board: &BoardView, blocks: &mut [Block]) {
    let is_any_burning = blocks.iter().any(|block| block.fuse.is_some());
    for block in blocks {
        let base = board.base(cell_of(block.place));
        for (moves_left, fuse) in &mut block.coming {
            *moves_left -= 1;
            if *moves_left > 0 || block.is_frozen || block.fuse.is_some() {
                continue;
            }
            match fuse {
                None => block.is_frozen = base.is_some(),
                Some(_) if is_any_burning || base == Some(block.mark) => {}
                Some(fuse) => block.fuse = Some(*fuse),
            }
        }
        block.coming.retain(|(moves_left, _)| *moves_left > 0);
    }
}

fn fewest_moves(board: &BoardView) -> Option<u8> {
    let places: Vec<(i32, i32)> = board.cells().map(place_of).collect();
    let mut frontier = vec![blocks_of(board)];
    let mut seen = BTreeSet::new();
    for moves in 1..100 {
        for blocks in std::mem::take(&mut frontier) {
            let gap = *places.iter().find(|place| blocks.iter().all(|block| block.place != **place))?;
            let is_beside_gap = |block: &Block| (block.place.0 - gap.0).abs() + (block.place.1 - gap.1).abs() == 1;
            for mover in (0..blocks.len()).filter(|index| is_beside_gap(&blocks[*index])) {
                let Some(mut next) = after_slide(board, &blocks, mover, gap) else { continue };
                if is_won(board, &next) {
                    return Some(moves);
                }
                land_elements(board, &mut next);
                if seen.insert(next.clone()) {
                    frontier.push(next);
                }
            }
        }
    }
    None
}

#[test]
fn every_par_is_the_fewest_moves_and_earns_three_stars() {
    let mut levels_confirmed = 0;
    for setup in Setup::every_level(GameId::Switch) {
        let View::Switch(view) = Play::new(setup.clone(), Seed(0)).view(Seat::FIRST) else { panic!("not Switch") };
        let board = &view.seats[0];
        assert_eq!(fewest_moves(board), board.par, "{setup}");
        assert_eq!(board.par.map(u32::from), Some(setup.star_marks().unwrap().three));
        levels_confirmed += 1;
    }
    assert_eq!(levels_confirmed, 40);
}
