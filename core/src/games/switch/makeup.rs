//! Splits a result of Switch into what a perfect solve gives, and what the further moves cost.

use super::scoring::{POINTS_FOR_PAR, POINTS_PER_BLOCK};
use super::view::{BoardView, Event, View};
use crate::games::makeup::{Makeup, Part, ScoredStep, Unit};

/// The names of a time trial's boards, in order.
const TRIAL_BOARDS: [&str; 3] = ["first-board", "second-board", "third-board"];

/// Returns the makeup of a play that was won. A race and an unsolved board have none.
pub(crate) fn makeup(steps: &[ScoredStep<Event>], view: &View) -> Makeup {
    let mut solved = Vec::new();
    for event in steps.iter().flat_map(|step| &step.events) {
        if let Event::Solved { points, board, .. } = event {
            solved.push((*points, &**board));
        }
    }
    if view.seats.len() > 1 || solved.len() < usize::from(view.rounds) {
        return Makeup::default();
    }
    match solved[..] {
        [(_, board)] if view.level.is_some() => of_level(board),
        [(points, board)] => of_one_board(points, board),
        _ => Makeup::new(
            Unit::Moves,
            TRIAL_BOARDS.into_iter().zip(solved).map(|(name, (_, board))| moves(name, board.moves)),
        ),
    }
}

fn of_level(board: &BoardView) -> Makeup {
    let par = board.par.map_or(board.moves, u32::from).min(board.moves);
    Makeup::new(Unit::Moves, [moves("par", par), moves("beyond-par", board.moves - par)])
}

fn of_one_board(points: u64, board: &BoardView) -> Makeup {
    let blocks = board.blocks.iter().flatten().flatten().count() as u64;
    let (name, count, most_points) = match (board.pips(), board.allowed_moves) {
        (Some(pips), _) => ("pips", pips.into(), POINTS_PER_BLOCK * u64::from(pips)),
        (None, Some(allowed)) => ("solved", allowed.into(), POINTS_FOR_PAR),
        (None, None) => ("blocks", blocks, POINTS_PER_BLOCK * blocks),
    };
    let amount = points.cast_signed() - most_points.cast_signed();
    let cost = match board.allowed_moves {
        Some(allowed) => Part { name: "extra-moves", count: board.moves.saturating_sub(allowed).into(), amount },
        None => Part { name: "moves-and-time", count: board.moves.into(), amount },
    };
    Makeup::new(Unit::Points, [Part { name, count, amount: most_points.cast_signed() }, cost])
}

fn moves(name: &'static str, moves: u32) -> Part {
    Part { name, count: moves.into(), amount: moves.into() }
}
