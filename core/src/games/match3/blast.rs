//! What special tiles destroy, alone and swapped together.

use super::board::{Bits, Board, bit, cell_of, each};
use super::{Blast, BlastShape, Line, Special};
use crate::model::{Cell, Hue};

/// Further than any board reaches.
const FAR: u8 = 10;

/// The tiles that one step destroys, as that set grows.
pub(super) struct Damage {
    pub(super) cells: Bits,
    /// Specials that have had their effect.
    spent: Bits,
    /// Kept only for a listener.
    pub(super) blasts: Option<Vec<Blast>>,
}

impl Damage {
    pub(super) fn new(recorded: bool) -> Self {
        Self { cells: 0, spent: 0, blasts: recorded.then(Vec::new) }
    }

    /// Adds the effect of swapping a prism, or two specials. The board has been swapped already, and the effect
    /// is centred on the pair's first cell in reading order. Gives the tiles that a prism turned into specials.
    pub(super) fn combine(&mut self, board: &mut Board, [first, second]: [Cell; 2]) -> Option<(Bits, Special)> {
        let both = bit(first) | bit(second);
        if board.any_special() & both == 0 {
            return None;
        }
        let mut charged = None;
        let (origin, shape) = match (board.special_at(bit(first)), board.special_at(bit(second))) {
            (Some(Special::Prism), Some(Special::Prism)) => (first, BlastShape::Board),
            (Some(Special::Prism), partner) | (partner, Some(Special::Prism)) => {
                let prism = board.holding(Special::Prism) & both;
                let colour = board.colour_at(both ^ prism)?;
                if let Some(special) = partner {
                    let tiles = board.colours()[colour];
                    board.charge(tiles, special);
                    charged = Some((tiles, special));
                }
                (cell_of(prism), BlastShape::Colour(Hue::DISTINCT[colour]))
            }
            (Some(Special::Bomb), Some(Special::Bomb)) => (first, BlastShape::Square { reach: 2 }),
            (Some(Special::Bomb), Some(_)) | (Some(_), Some(Special::Bomb)) => (first, BlastShape::Cross { reach: 1 }),
            (Some(_), Some(_)) => (first, BlastShape::Cross { reach: 0 }),
            _ => return None,
        };
        // A prism's partner is one of the tiles that it sets off.
        self.spent |= if charged.is_some() { bit(origin) } else { both };
        self.cells |= both;
        self.strike(board, origin, shape);
        charged
    }

    /// Fires every special that has been hit, and those that they hit in turn.
    pub(super) fn chain(&mut self, board: &Board) {
        let specials = board.any_special();
        while let Some(next) = each(self.cells & specials & !self.spent).next() {
            self.spent |= next;
            let shape = match board.special_at(next) {
                Some(Special::Stripe(line)) => BlastShape::Line(line),
                Some(Special::Bomb) => BlastShape::Square { reach: 1 },
                _ => BlastShape::Colour(Hue::DISTINCT[board.commonest()]),
            };
            self.strike(board, cell_of(next), shape);
        }
    }

    fn strike(&mut self, board: &Board, origin: Cell, shape: BlastShape) {
        let cells = match shape {
            BlastShape::Line(Line::Row) => board.around(origin, 0, FAR),
            BlastShape::Line(Line::Column) => board.around(origin, FAR, 0),
            BlastShape::Square { reach } => board.around(origin, reach, reach),
            BlastShape::Cross { reach } => board.around(origin, reach, FAR) | board.around(origin, FAR, reach),
            BlastShape::Colour(hue) => board
                .colours()
                .iter()
                .zip(Hue::DISTINCT)
                .find(|(_, other)| *other == hue)
                .map_or(0, |(cells, _)| *cells),
            BlastShape::Board => board.whole,
        };
        self.cells |= cells;
        if let Some(blasts) = &mut self.blasts {
            blasts.push(Blast { origin, shape, cells: each(cells).map(cell_of).collect() });
        }
    }
}
