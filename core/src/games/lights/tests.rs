//! The rules of Lights against boards worked out on paper, and the solver against every board.

use super::*;
use crate::model::Status;

#[test]
fn a_press_flips_a_cell_and_its_neighbours_and_does_not_wrap() {
    let mut board = Board::default();
    board.press(Cell::new(0, 0));
    assert_eq!(board, Board([[true, true, false], [true, false, false], [false, false, false]]));
    board.press(Cell::new(1, 1));
    assert_eq!(board, Board([[true, false, false], [false, true, true], [false, true, false]]));
}

#[test]
fn the_solution_of_every_board_is_the_presses_that_made_it() {
    for set in 0..512 {
        let is_in_set = |cell: &Cell| set & (1 << (cell.row * SIZE + cell.col)) != 0;
        let presses: Vec<Cell> = Cell::all(SIZE).filter(is_in_set).collect();
        let mut board = Board::default();
        for cell in &presses {
            board.press(*cell);
        }
        assert_eq!(board.solution(), presses);
    }
}

#[test]
fn following_the_hints_wins_any_deal_in_four_to_seven_moves() {
    for seed in 0..200 {
        let mut game = Lights::start(Config, Seed(seed));
        while let Some(hint) = game.hint(Seat::FIRST) {
            assert_eq!(game.outcome.status, Status::Playing);
            game.apply(Seat::FIRST, &hint, &mut Events::ignored()).unwrap();
        }
        assert_eq!(game.outcome.status, Status::Won);
        assert!((4..=7).contains(&game.outcome.moves));
    }
}

#[test]
fn a_press_off_the_grid_is_rejected() {
    let outside = Cell::new(0, SIZE);
    let result = Lights::start(Config, Seed(1)).press(outside, &mut Events::ignored());
    assert_eq!(result, Err(Rejection::OffGrid(outside)));
}
