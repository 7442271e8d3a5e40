//! What a frontend may know of the track between one view and the next.

use super::view::{Tile, Train, View};
use crate::model::{Cell, Millis};

impl Tile {
    /// Returns where a train at its centre would go after some more toggles of it.
    #[doc(hidden)]
    pub fn onward_after(&self, toggles: usize) -> Option<Cell> {
        let branch = (usize::from(self.open) + toggles).checked_rem(self.next().len())?;
        Some(self.next()[branch])
    }
}

impl View {
    /// Returns a train as it will be some time after this view, if no junction is toggled. One that has come to a
    /// station by then stands there.
    #[doc(hidden)]
    pub fn train_after(&self, train: Train, passed: Millis) -> Train {
        let mut train = train;
        while train.eta <= passed {
            let Some(onward) = self.tile(train.to).and_then(Tile::onward) else {
                break;
            };
            train.from = train.to;
            train.to = onward;
            train.eta += self.tile_time;
        }
        train.eta = train.eta - passed;
        train
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::clench::Action;
    use crate::games::{self, Events, GameId, Seat};
    use crate::model::{Seed, Setup};
    use crate::play::Play;

    fn view(play: &Play) -> View {
        let games::View::Clench(view) = play.view(Seat::FIRST) else { panic!("not Color Clench") };
        *view
    }

    #[test]
    fn the_predicted_branch_is_the_one_that_the_rules_open() {
        let mut play = Play::new(Setup::new(GameId::Clench), Seed(1));
        let dealt = view(&play);
        for cell in dealt.junctions() {
            for toggles in 1..=3 {
                play.act(Seat::FIRST, games::Action::Clench(Action::Toggle(cell)), &mut Events::ignored()).unwrap();
                assert_eq!(dealt.tile(cell).unwrap().onward_after(toggles), view(&play).tile(cell).unwrap().onward());
            }
        }
    }

    #[test]
    fn a_predicted_train_runs_as_the_rules_run_it_and_stops_at_a_station() {
        let mut play = Play::new(Setup::new(GameId::Clench), Seed(1));
        let departure = play.next_due().unwrap();
        play.advance(departure, &mut Events::ignored()).unwrap();
        let first_view = view(&play);
        let train = first_view.trains[0];

        let mut passed = Millis::ZERO;
        let mut present = first_view.clone();
        while present.right + present.missed == 0 {
            assert_eq!(first_view.train_after(train, passed), present.trains[0]);
            passed += Millis(50);
            play.advance(departure + passed, &mut Events::ignored()).unwrap();
            present = view(&play);
        }
        let arrived = first_view.train_after(train, passed + Millis::seconds(5));
        assert!(first_view.tile(arrived.to).unwrap().station.is_some());
        assert_eq!(arrived.eta, Millis::ZERO);
    }
}
