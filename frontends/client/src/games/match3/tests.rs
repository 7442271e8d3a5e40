//! Match 3's model and words, against the real rules.

use huebox_core::games::match3::{Action, Rejection, Tile};
use huebox_core::log::Assist;
use huebox_core::ports::Snapshot;
use huebox_core::ports::input::Key;
use huebox_core::{Cell, Dir, Events, GameId, Play, Seat, Seed, Setup, View};

use super::{Match3Model, PieceId, Profile, Step};
use crate::games::{GameProfile, Outbox};

/// A model, and the play that answers its actions.
struct Fixture {
    play: Play,
    model: Match3Model,
    outbox: Outbox,
    /// What the last reply from the rules did, in words.
    narration: Vec<String>,
}

impl Fixture {
    fn new(seed: u64) -> Self {
        let setup = Setup::new(GameId::Match3).with_mode("endless").unwrap();
        let play = Play::new(setup, Seed(seed));
        let model = Match3Model::new(&Snapshot::of(&play)).unwrap();
        Self { play, model, outbox: Outbox::default(), narration: Vec::new() }
    }

    fn good_swap(&self) -> [Cell; 2] {
        let hint = self.play.clone().assist(Seat::FIRST, Assist::Hint, &mut Events::ignored());
        let Ok(Some(huebox_core::Action::Match3(Action::Swap(cells)))) = hint else {
            panic!("there is no hint");
        };
        cells
    }

    fn piece_at(&self, cell: Cell) -> Option<PieceId> {
        self.model.pieces().at(cell).map(|piece| piece.id)
    }

    fn tap(&mut self, cell: Cell) {
        self.model.press(self.piece_at(cell));
        self.model.release();
    }

    fn drag(&mut self, [from, to]: [Cell; 2]) {
        self.model.press(self.piece_at(from));
        self.model.drag_onto(self.piece_at(to));
    }

    /// Takes every step that can be taken without a reply from the rules.
    fn take_steps(&mut self) -> Vec<Step> {
        let mut steps = Vec::new();
        while let Some(step) = self.model.next_step(&mut self.outbox) {
            steps.push(step);
        }
        steps
    }

    /// Plays the one action that the model has sent, and shows it the result.
    fn reply(&mut self) {
        assert_eq!(self.outbox.actions.len(), 1);
        let (seat, action) = self.outbox.actions.remove(0);
        let before = Snapshot::of(&self.play);
        let mut events = Events::recorded();
        self.play.act(seat, action, &mut events).unwrap();
        let mut after = Snapshot::of(&self.play);
        after.events = events.seen_by(seat).cloned().collect();
        self.show(&before, &after);
    }

    fn assist(&mut self, assist: Assist) {
        let before = Snapshot::of(&self.play);
        let hint = self.play.assist(Seat::FIRST, assist, &mut Events::ignored()).unwrap();
        let mut after = Snapshot::of(&self.play);
        after.hint = hint;
        self.show(&before, &after);
    }

    fn show(&mut self, before: &Snapshot, after: &Snapshot) {
        self.narration = Profile.narrate(before, after);
        self.model.show(after);
    }

    /// Makes a good move, and returns the steps that follow the swap.
    fn make_move(&mut self) -> Vec<Step> {
        self.drag(self.good_swap());
        assert_eq!(self.take_steps(), [Step::Swapped]);
        self.reply();
        self.take_steps()
    }

    fn shows_the_play(&self) -> bool {
        let View::Match3(view) = self.play.view(Seat::FIRST) else {
            panic!("the play is not of Match 3");
        };
        let is_shown =
            |(cell, tile): (Cell, Tile)| self.model.pieces().at(cell).is_some_and(|piece| piece.tile == tile);
        view.tiles().all(is_shown) && self.model.score() == view.score
    }
}

#[test]
fn the_events_alone_bring_the_pieces_to_the_next_view() {
    for seed in 0..20 {
        let mut fixture = Fixture::new(seed);
        for _ in 0..40 {
            let steps = fixture.make_move();
            assert!(matches!(steps[0], Step::Cleared(_) | Step::Charged), "the swap is not shown twice");
            assert!(!steps.contains(&Step::Dealt), "no piece had to be corrected");
            assert!(fixture.shows_the_play());
        }
    }
}

#[test]
fn a_dropped_swap_slides_back() {
    let mut fixture = Fixture::new(1);
    fixture.drag(fixture.good_swap());
    fixture.take_steps();
    assert!(!fixture.shows_the_play());
    assert!(!fixture.model.is_up_to_date());

    fixture.model.drop_action();
    assert_eq!(fixture.take_steps(), [Step::Swapped]);
    assert!(fixture.shows_the_play());
    assert!(fixture.model.is_up_to_date());
}

#[test]
fn a_second_swap_waits_and_is_abandoned_if_its_tiles_are_destroyed() {
    let mut fixture = Fixture::new(1);
    let cells = fixture.good_swap();
    fixture.drag(cells);
    fixture.take_steps();
    fixture.drag(cells);
    assert!(fixture.model.should_hurry());
    assert_eq!(fixture.take_steps(), []);

    fixture.reply();
    assert_eq!(fixture.take_steps().last(), Some(&Step::SwapAbandoned));
    assert!(fixture.outbox.actions.is_empty());
    assert_eq!(fixture.outbox.remark.as_deref(), Some("Those tiles have moved apart"));
}

#[test]
fn a_tap_selects_a_tile_and_a_second_tap_puts_it_down_or_swaps_it() {
    let mut fixture = Fixture::new(1);
    let corner = Cell::new(0, 0);
    fixture.tap(corner);
    assert_eq!(fixture.model.selected(), fixture.piece_at(corner));
    fixture.tap(corner);
    assert_eq!(fixture.model.selected(), None);

    let cells = [Cell::new(3, 3), Cell::new(3, 4)];
    fixture.tap(corner);
    fixture.tap(cells[0]);
    fixture.tap(cells[1]);
    fixture.take_steps();
    assert_eq!(fixture.outbox.actions, [(Seat::FIRST, huebox_core::Action::Match3(Action::Swap(cells)))]);
}

#[test]
fn an_arrow_swaps_only_a_tile_that_was_picked_up() {
    let mut fixture = Fixture::new(1);
    fixture.model.key(Key::Arrow(Dir::Up));
    assert_eq!(fixture.take_steps(), []);
    fixture.model.key(Key::Space);
    fixture.model.key(Key::Arrow(Dir::Left));
    fixture.take_steps();
    let cells = [Cell::new(3, 4), Cell::new(3, 3)];
    assert_eq!(fixture.outbox.actions, [(Seat::FIRST, huebox_core::Action::Match3(Action::Swap(cells)))]);
    assert_eq!(fixture.model.cursor(), Some(cells[1]));
}

#[test]
fn a_hint_stays_until_the_next_move_and_an_undo_puts_the_tiles_back() {
    let mut fixture = Fixture::new(1);
    fixture.assist(Assist::Hint);
    assert_eq!(fixture.model.hint(), Some(fixture.good_swap()));
    assert!(fixture.narration[0].starts_with("Hint: swap row "));

    fixture.make_move();
    assert_eq!(fixture.model.hint(), None);
    assert!(fixture.narration[0].starts_with("Cleared "));

    fixture.assist(Assist::Undo);
    assert_eq!(fixture.take_steps(), [Step::Dealt]);
    assert!(fixture.shows_the_play());
    assert_eq!(fixture.narration[0], "Took a move back.");
    assert_eq!(fixture.narration[2], "The score is 0.");
}

#[test]
fn a_new_special_is_told_at_the_cell_where_it_comes_to_rest() {
    let mut fixture = Fixture::new(1);
    let mut specials_told = 0;
    for _ in 0..40 {
        fixture.make_move();
        let grid = Profile.describe_cells(&Snapshot::of(&fixture.play)).remove(0);
        let mut true_sentences = Vec::new();
        for cell in Cell::all(fixture.model.size()) {
            let tile = &grid.rows[usize::from(cell.row)][usize::from(cell.col)];
            true_sentences.push(format!("New at row {}, column {}: {tile}.", cell.row + 1, cell.col + 1));
        }
        for sentence in fixture.narration.iter().filter(|sentence| sentence.starts_with("New at")) {
            assert!(true_sentences.contains(sentence), "{sentence}");
            specials_told += 1;
        }
    }
    assert!(specials_told > 0);
}

#[test]
fn ending_with_no_points_earns_no_praise() {
    let mut fixture = Fixture::new(1);
    fixture.play.leave(Seat::FIRST).unwrap();
    let verdict = Profile.verdict(&Snapshot::of(&fixture.play));
    assert_eq!(verdict.headline, "Game ended");
    assert_eq!(verdict.detail, "0 points in 0 moves and 0:00");
}

#[test]
fn every_rejection_is_explained() {
    for rejection in [Rejection::OffBoard(Cell::new(20, 0)), Rejection::NotNeighbours, Rejection::NoMatch] {
        assert!(Profile.explain(&huebox_core::Rejection::Match3(rejection)).is_some());
    }
}
