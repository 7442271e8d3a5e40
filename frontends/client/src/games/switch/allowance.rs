//! The moves that a board's result is measured against.

use huebox_core::games::switch::BoardView;

pub(super) struct Allowance {
    pub(super) moves: u32,
    /// Whether they are the fewest that can win, and not an estimate for elements or a big board.
    pub(super) is_par: bool,
}

impl Allowance {
    pub(super) fn of(board: &BoardView) -> Option<Self> {
        let par = board.par.map(u32::from);
        let moves = board.allowance()?;
        Some(Self { moves, is_par: par == Some(moves) })
    }
}
