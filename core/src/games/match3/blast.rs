//! What special tiles destroy, alone and swapped together.

use super::board::{Bits, Board, LARGEST_SIZE, bit, cell_of, each};
use super::tile::{Line, Special, Tile};
use super::view::{Blast, BlastShape};
use crate::model::{Cell, Hue};

/// A reach that spans any board.
const FAR: u8 = LARGEST_SIZE;

/// The tiles that one step of a cascade destroys. It grows as matches and blasts are added.
pub(super) struct Damage {
    pub(super) cells: Bits,
    /// Specials that have had their effect.
    spent: Bits,
    /// Each special that has gone off. They are listed only when somebody listens to events.
    pub(super) blasts: Option<Vec<Blast>>,
}

/// The tiles that a prism has turned into specials.
pub(super) struct Charge {
    pub(super) tiles: Bits,
    pub(super) special: Special,
}

impl Damage {
    pub(super) fn new(lists_blasts: bool) -> Self {
        Self { cells: 0, spent: 0, blasts: lists_blasts.then(Vec::new) }
    }

    /// Adds the effect of swapping a prism, or two specials. The board has been swapped already, and the effect is
    /// centred on the pair's first cell in reading order. Returns the tiles that a prism turned into specials.
    pub(super) fn add_swapped_specials(&mut self, board: &mut Board, [first, second]: [Cell; 2]) -> Option<Charge> {
        let both = bit(first) | bit(second);
        if board.any_special() & both == 0 {
            return None;
        }
        let shape = match (board.special_at(bit(first)), board.special_at(bit(second))) {
            (Some(Special::Prism), Some(Special::Prism)) => BlastShape::Board,
            (Some(Special::Prism), _) => return self.fire_prism(board, first, second),
            (_, Some(Special::Prism)) => return self.fire_prism(board, second, first),
            (Some(Special::Bomb), Some(Special::Bomb)) => BlastShape::Square { reach: 2 },
            (Some(Special::Bomb), Some(_)) | (Some(_), Some(Special::Bomb)) => BlastShape::Cross { reach: 1 },
            (Some(_), Some(_)) => BlastShape::Cross { reach: 0 },
            (None, _) | (_, None) => return None,
        };
        self.spent |= both;
        self.cells |= both;
        self.strike(board, first, shape);
        None
    }

    /// Strikes the colour of the tile that a prism was swapped with. If that tile is a special, all of the colour first
    /// become the same special.
    fn fire_prism(&mut self, board: &mut Board, prism: Cell, partner: Cell) -> Option<Charge> {
        let Tile { hue, special } = board.tile(bit(partner));
        let hue = hue?;
        let charge = special.map(|special| Charge { tiles: board.of_hue(hue), special });
        if let Some(charge) = &charge {
            board.charge(charge.tiles, charge.special);
        }
        // The partner is not spent, since it is one of the tiles that the prism sets off.
        self.spent |= bit(prism);
        self.cells |= bit(prism);
        self.strike(board, prism, BlastShape::Colour(hue));
        charge
    }

    /// Keeps the specials on some cells from going off when they are hit.
    pub(super) fn muffle(&mut self, cells: Bits) {
        self.spent |= cells;
    }

    /// Fires every special that has been hit, and those that they hit in turn.
    pub(super) fn fire_hit_specials(&mut self, board: &Board) {
        let specials = board.any_special();
        while let Some(next) = each(self.cells & specials & !self.spent).next() {
            self.spent |= next;
            let shape = match board.special_at(next) {
                Some(Special::Stripe(line)) => BlastShape::Line(line),
                Some(Special::Bomb) => BlastShape::Square { reach: 1 },
                Some(Special::Prism) | None => BlastShape::Colour(Hue::DISTINCT[board.commonest()]),
            };
            self.strike(board, cell_of(next), shape);
        }
    }

    /// Adds the cells that one blast reaches.
    fn strike(&mut self, board: &Board, origin: Cell, shape: BlastShape) {
        let reach = match shape {
            BlastShape::Line(Line::Row) => board.around(origin, 0, FAR),
            BlastShape::Line(Line::Column) => board.around(origin, FAR, 0),
            BlastShape::Square { reach } => board.around(origin, reach, reach),
            BlastShape::Cross { reach } => board.around(origin, reach, FAR) | board.around(origin, FAR, reach),
            BlastShape::Colour(hue) => board.of_hue(hue),
            BlastShape::Board => board.whole,
        };
        let cells = reach & board.whole;
        self.cells |= cells;
        if let Some(blasts) = &mut self.blasts {
            blasts.push(Blast { origin, shape, cells: each(cells).map(cell_of).collect() });
        }
    }
}
