//! What a frontend may know of a slide before the rules have answered it.

use super::action::Action;
use super::view::BoardView;
use crate::model::{Cell, Dir};

impl BoardView {
    /// Returns where the gap will be after some slides. One that the rules will refuse leaves the gap where it is.
    #[doc(hidden)]
    pub fn gap_after(&self, slides: impl IntoIterator<Item = Action>) -> Cell {
        let mut gap = self.gap();
        for Action::Slide { from, dir } in slides {
            if self.block_to_slide(dir, gap) == Some(from) {
                gap = from;
            }
        }
        gap
    }

    /// Returns the cell of the one block that can slide in a direction while the gap is at `gap`, if there is one.
    #[doc(hidden)]
    pub fn block_to_slide(&self, dir: Dir, gap: Cell) -> Option<Cell> {
        gap.step(dir.opposite(), self.size()).filter(|cell| self.has_cell(*cell))
    }

    /// Returns the slides that push the block on a cell, and all between it and the gap, one step towards the gap. There
    /// are none unless a straight line of blocks leads from the cell to `gap`.
    #[doc(hidden)]
    pub fn slides_to_push(&self, cell: Cell, gap: Cell) -> Vec<Action> {
        for dir in Dir::ALL {
            let mut slides = Vec::new();
            let mut emptied = gap;
            while let Some(from) = self.block_to_slide(dir, emptied) {
                slides.push(Action::Slide { from, dir });
                if from == cell {
                    return slides;
                }
                emptied = from;
            }
        }
        Vec::new()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::{self, Events, GameId, Seat};
    use crate::model::{Seed, Setup};
    use crate::play::Play;

    fn board(play: &Play) -> BoardView {
        let games::View::Switch(view) = play.view(Seat::FIRST) else { panic!("not Switch") };
        view.seats[0].clone()
    }

    #[test]
    fn the_predicted_gap_is_where_the_rules_put_it_whether_they_accept_a_slide_or_not() {
        for seed in 0..20 {
            let mut play = Play::new(Setup::new(GameId::Switch), Seed(seed));
            let dealt = board(&play);
            let mut slides = Vec::new();
            // Some of these cells are off the board.
            for from in Cell::all(dealt.size() + 1) {
                for dir in Dir::ALL {
                    let is_predicted = dealt.block_to_slide(dir, board(&play).gap()) == Some(from);
                    let slide = Action::Slide { from, dir };
                    let answer = play.act(Seat::FIRST, games::Action::Switch(slide), &mut Events::ignored());
                    slides.push(slide);
                    assert_eq!(answer.is_ok(), is_predicted);
                    assert_eq!(dealt.gap_after(slides.iter().copied()), board(&play).gap());
                }
            }
        }
    }
}
