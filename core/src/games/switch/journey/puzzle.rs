//! What never changes in a level, how its blocks lie, and what one slide does to them.
//!
//! Cells are numbered in reading order. A block is known by the number of the cell that it lay on in the view that the
//! puzzle was made from.

use arrayvec::ArrayVec;

use crate::games::switch::action::Action;
use crate::games::switch::die::Die;
use crate::games::switch::elements::{Burning, Element};
use crate::games::switch::layout::{MOST_CELLS, NumberSet, index};
use crate::games::switch::view::{BoardView, Coming, Fire};
use crate::model::{Cell, Dir, Mark};

#[derive(Debug, PartialEq)]
pub(super) struct Puzzle {
    /// The board that it was made from, which has its bases and its walls.
    start: BoardView,
    /// The mark of each block. A number that is no block has none.
    pub(super) marks: [Option<Mark>; MOST_CELLS],
    pub(super) bases: [Option<Mark>; MOST_CELLS],
    /// The face that a die must show on each base.
    pub(super) faces: [Option<u8>; MOST_CELLS],
    /// The number of the blank base.
    pub(super) blank: u8,
    /// For each cell, the slides that there are while the gap is on it.
    pub(super) slides: [ArrayVec<Slide, 4>; MOST_CELLS],
    pub(super) landings: Vec<Landing>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Slide {
    pub(super) from: u8,
    pub(super) dir: Dir,
}

/// An element that is to land on a block, straight after a move.
#[derive(Debug, PartialEq)]
pub(super) struct Landing {
    pub(super) after_move: u32,
    block: u8,
    element: Element,
    fuse: Option<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Position {
    /// The block on each cell. The numbers on the gap and on walls are no blocks.
    pub(super) blocks: [u8; MOST_CELLS],
    pub(super) gap: u8,
    /// How each block lies, if it is a die.
    pub(super) dice: [Option<Die>; MOST_CELLS],
    pub(super) ice: NumberSet,
    pub(super) fire: Option<Burning>,
    pub(super) moves: u32,
}

/// What a slide did, beside moving a block.
#[derive(Default)]
pub(super) struct Effects {
    pub(super) cleared: Option<Element>,
    pub(super) has_burnt_out: bool,
    pub(super) is_solved: bool,
    /// The element that landed, and the number of its cell.
    pub(super) landed: Option<(Element, u8)>,
}

impl Position {
    /// Returns the number of the cell that a block is on.
    pub(super) fn find(&self, block: u8) -> u8 {
        self.blocks.iter().position(|other| *other == block).unwrap_or(0) as u8
    }
}

impl Puzzle {
    /// Makes the puzzle and the position that a board shows, unless it has too many cells.
    pub(super) fn of(board: &BoardView) -> Option<(Self, Position)> {
        if board.cells().next().is_none() || usize::from(board.rows()) * usize::from(board.columns()) > MOST_CELLS {
            return None;
        }
        let number = |cell: Cell| cell.row * board.columns() + cell.col;
        let mut puzzle = Self {
            start: board.clone(),
            marks: [None; MOST_CELLS],
            bases: [None; MOST_CELLS],
            faces: [None; MOST_CELLS],
            blank: number(board.home(None)),
            slides: Default::default(),
            landings: Vec::new(),
        };
        let mut position = Position {
            blocks: std::array::from_fn(|number| number as u8),
            gap: number(board.gap()),
            dice: [None; MOST_CELLS],
            ice: NumberSet::EMPTY,
            fire: board.fire.map(|fire| Burning { block: number(fire.cell), fuse: fire.fuse }),
            moves: board.moves,
        };
        for cell in board.cells() {
            let at = index(number(cell));
            puzzle.marks[at] = board.block(cell);
            puzzle.bases[at] = board.base(cell);
            puzzle.faces[at] = board.face(cell);
            position.dice[at] = board.die(cell);
            if board.ice.contains(&cell) {
                position.ice.insert(number(cell));
            }
            for dir in Dir::ALL {
                if let Some(from) = board.block_to_slide(dir, cell) {
                    puzzle.slides[at].push(Slide { from: number(from), dir });
                }
            }
        }
        for coming in &board.coming {
            let after_move = board.moves + coming.after_moves;
            let block = number(coming.cell?);
            puzzle.landings.push(Landing { after_move, block, element: coming.element, fuse: coming.fuse });
        }
        Some((puzzle, position))
    }

    pub(super) fn cell(&self, number: u8) -> Cell {
        let columns = self.start.columns();
        Cell::new(number / columns, number % columns)
    }

    pub(super) fn action(&self, slide: Slide) -> Action {
        Action::Slide { from: self.cell(slide.from), dir: slide.dir }
    }

    /// Makes one of the [slides](Self::slides) that there are.
    pub(super) fn slide(&self, position: &mut Position, slide: Slide) -> Effects {
        let to = position.gap;
        let block = position.blocks[index(slide.from)];
        position.blocks.swap(index(slide.from), index(to));
        position.gap = slide.from;
        position.moves += 1;
        let die = &mut position.dice[index(block)];
        *die = die.map(|die| die.rolled(slide.dir));

        let mut effects = Effects::default();
        if position.ice.contains(block) && to == self.blank {
            position.ice.remove(block);
            effects.cleared = Some(Element::Ice);
        } else if position.fire.is_some_and(|fire| fire.block == block) && self.is_on_its_colour(block, to) {
            position.fire = None;
            effects.cleared = Some(Element::Fire);
        }
        if let Some(fire) = &mut position.fire {
            fire.fuse = fire.fuse.saturating_sub(1);
            effects.has_burnt_out = fire.fuse == 0;
        }
        effects.is_solved = self.is_solved(position);
        if !effects.is_solved && !effects.has_burnt_out {
            effects.landed = self.land(position);
        }
        effects
    }

    pub(super) fn is_solved(&self, position: &Position) -> bool {
        let is_home = |at: usize| {
            let block = index(position.blocks[at]);
            let shows_its_face = self.faces[at].is_none() || position.dice[block].map(|die| die.top) == self.faces[at];
            self.marks[block] == self.bases[at] && shows_its_face
        };
        position.gap == self.blank && position.ice == NumberSet::EMPTY && (0..MOST_CELLS).all(is_home)
    }

    pub(super) fn to_view(&self, position: &Position) -> BoardView {
        let cell_of = |block| self.cell(position.find(block));
        let mut view = self.start.clone();
        view.moves = position.moves;
        view.fire = position.fire.map(|fire| Fire { cell: cell_of(fire.block), fuse: fire.fuse });
        view.ice = position.ice.numbers().map(cell_of).collect();
        view.ice.sort();
        for (at, &block) in (0..view.rows() * view.columns()).zip(&position.blocks) {
            let Cell { row, col } = self.cell(at);
            view.blocks[usize::from(row)][usize::from(col)] = self.marks[index(block)];
            if let Some(dice) = &mut view.dice {
                dice[usize::from(row)][usize::from(col)] = position.dice[index(block)];
            }
        }
        view.coming.clear();
        for &Landing { after_move, block, element, fuse } in &self.landings {
            if after_move > position.moves {
                view.coming.push(Coming {
                    element,
                    after_moves: after_move - position.moves,
                    cell: Some(cell_of(block)),
                    fuse,
                });
            }
        }
        view
    }

    fn is_on_its_colour(&self, block: u8, cell: u8) -> bool {
        self.marks[index(block)] == self.bases[index(cell)]
    }

    /// Lands the element that is due after this move, if one is. It comes to nothing if its block has an element
    /// already, or is on a cell that would clear it, and so does a second fire.
    fn land(&self, position: &mut Position) -> Option<(Element, u8)> {
        let &Landing { block, element, fuse, .. } =
            self.landings.iter().find(|due| due.after_move == position.moves)?;
        if position.ice.contains(block) || position.fire.is_some_and(|fire| fire.block == block) {
            return None;
        }
        let cell = position.find(block);
        match element {
            Element::Ice if cell != self.blank => position.ice.insert(block),
            Element::Fire if position.fire.is_none() && !self.is_on_its_colour(block, cell) => {
                position.fire = Some(Burning { block, fuse: fuse? });
            }
            Element::Ice | Element::Fire => return None,
        }
        Some((element, cell))
    }
}
