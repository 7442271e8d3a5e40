//! How much is left of each of a level's goals.

use arrayvec::ArrayVec;

use super::board::LevelBoard;
use crate::games::match3::board::{Bits, Board};
use crate::games::match3::level_view::{Goal, Target};
use crate::games::match3::tile::{Line, Special};

pub(super) const MOST_GOALS: usize = 4;

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Goals(pub(super) ArrayVec<Goal, MOST_GOALS>);

/// Returns the tiles that count towards a target as they are destroyed, which are none if it is not about tiles.
pub(super) fn tiles_for(target: Target, tiles: &Board) -> Bits {
    match target {
        Target::Colour(hue) => tiles.of_hue(hue),
        Target::Stripes => tiles.holding(Special::Stripe(Line::Row)) | tiles.holding(Special::Stripe(Line::Column)),
        Target::Bombs => tiles.holding(Special::Bomb),
        Target::Prisms => tiles.holding(Special::Prism),
        Target::Frost | Target::Crates | Target::Keys | Target::Chains | Target::Ink => 0,
    }
}

/// Returns how many cells have something that a target wants all gone, or `None` if it is about tiles.
pub(super) fn count_on_board(target: Target, board: &LevelBoard) -> Option<u32> {
    let cells = match target {
        Target::Frost => board.frost.cells(),
        Target::Crates => board.crates.cells(),
        Target::Keys => board.keys,
        Target::Chains => board.chains,
        Target::Ink => board.ink,
        Target::Colour(_) | Target::Stripes | Target::Bombs | Target::Prisms => return None,
    };
    Some(cells.count_ones())
}

impl Goals {
    pub(super) fn are_met(&self) -> bool {
        self.0.iter().all(|goal| goal.left == 0)
    }

    /// Counts the tiles on some cells, which are about to be destroyed.
    pub(super) fn collect(&mut self, tiles: &Board, destroyed: Bits) {
        for goal in &mut self.0 {
            let wanted = tiles_for(goal.target, tiles);
            if wanted != 0 {
                goal.left = goal.left.saturating_sub((wanted & destroyed).count_ones());
            }
        }
    }

    /// Counts again what is left on the board.
    pub(super) fn recount(&mut self, board: &LevelBoard) {
        for goal in &mut self.0 {
            if let Some(count) = count_on_board(goal.target, board) {
                goal.left = count;
            }
        }
    }
}
