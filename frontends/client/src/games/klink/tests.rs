//! Klink It's model and words, against the real rules.

use huebox_core::games::klink::{Action, Rejection};
use huebox_core::log::Assist;
use huebox_core::ports::Snapshot;
use huebox_core::ports::input::Key;
use huebox_core::{Cell, Dir, Events, GameId, Millis, Play, Seat, Seed, Setup};

use super::{KlinkModel, Profile};
use crate::games::{GameProfile, Outbox};

const START: Millis = Millis::ZERO;

/// A model, and the play that answers its actions.
struct Fixture {
    play: Play,
    model: KlinkModel,
    outbox: Outbox,
}

impl Fixture {
    /// Starts a play on a grid of five by five, with strings of five shapes.
    fn new(mode: &str) -> Self {
        let setup = Setup::new(GameId::Klink).with_mode(mode).unwrap();
        let setup = setup.with_all([("size", "5"), ("length", "5")]).unwrap();
        let play = Play::new(setup, Seed(1));
        let model = KlinkModel::new(&Snapshot::of(&play), START).unwrap();
        Self { play, model, outbox: Outbox::default() }
    }

    fn solution(&self) -> Vec<Cell> {
        let hint = self.play.clone().assist(Seat::FIRST, Assist::Hint, &mut Events::ignored());
        let Ok(Some(huebox_core::Action::Klink(Action::Trace(path)))) = hint else {
            panic!("there is no hint");
        };
        path
    }

    /// Presses the first cell and drags through the rest, without letting go.
    fn drag(&mut self, cells: &[Cell]) {
        self.model.press(Some(cells[0]));
        for cell in &cells[1..] {
            self.model.drag_to(*cell);
        }
    }

    fn tap(&mut self, cell: Cell) {
        self.model.press(Some(cell));
        self.model.release(&mut self.outbox);
    }

    /// Plays the one action that the model has sent, shows it the result, and returns the narration.
    fn reply(&mut self) -> Vec<String> {
        assert_eq!(self.outbox.actions.len(), 1);
        let (seat, action) = self.outbox.actions.remove(0);
        let before = Snapshot::of(&self.play);
        let mut events = Events::recorded();
        self.play.act(seat, action, &mut events).unwrap();
        let mut after = Snapshot::of(&self.play);
        after.events = events.seen_by(seat).cloned().collect();
        self.model.show(&after, START, &mut self.outbox);
        Profile.narrate(&before, &after)
    }
}

/// Returns the four cells at the top left, clockwise, so that the last touches the first.
fn loop_of_four() -> [Cell; 4] {
    [Cell::new(0, 0), Cell::new(0, 1), Cell::new(1, 1), Cell::new(1, 0)]
}

#[test]
fn a_drag_goes_back_one_step_at_a_time() {
    let mut fixture = Fixture::new("zen");
    let cells = loop_of_four();
    fixture.drag(&cells);
    assert!(!fixture.model.drag_to(cells[0]), "brushing the first cell changes nothing");
    assert_eq!(fixture.model.trace(), cells);
    assert!(fixture.model.drag_to(cells[2]));
    assert!(fixture.model.drag_to(cells[1]));
    assert_eq!(fixture.model.trace(), &cells[..2]);
}

#[test]
fn a_full_trace_is_sent_when_the_pointer_lifts_and_only_once() {
    let mut fixture = Fixture::new("zen");
    let solution = fixture.solution();
    fixture.drag(&solution);
    assert!(fixture.outbox.actions.is_empty());
    fixture.model.release(&mut fixture.outbox);
    fixture.tap(solution[4]);
    fixture.model.skip(START, &mut fixture.outbox);
    assert_eq!(fixture.model.settles_at(), None);

    let narration = fixture.reply();
    assert_eq!(fixture.model.view().solved, 1);
    assert!(fixture.model.trace().is_empty());
    assert_eq!(narration[0], "Found, for 50 points.");
    assert!(narration[1].starts_with("The next string is "));
}

#[test]
fn a_short_drag_is_dropped_and_short_taps_stay() {
    let mut fixture = Fixture::new("zen");
    let cells = loop_of_four();
    fixture.drag(&cells);
    fixture.model.release(&mut fixture.outbox);
    assert!(fixture.model.trace().is_empty());
    assert_eq!(fixture.outbox.remark.as_deref(), Some("Trace all 5 shapes"));

    fixture.tap(cells[0]);
    fixture.tap(cells[1]);
    assert_eq!(fixture.model.trace(), &cells[..2]);
    let far_away = Cell::new(4, 4);
    fixture.tap(far_away);
    assert_eq!(fixture.model.trace(), [far_away]);
    assert!(fixture.outbox.actions.is_empty());
}

#[test]
fn the_arrows_lead_a_trace_and_a_wrong_one_is_spelt_out() {
    let mut fixture = Fixture::new("classic");
    fixture.model.key(Key::Space, &mut fixture.outbox);
    for dir in [Dir::Up, Dir::Left, Dir::Down, Dir::Right] {
        fixture.model.key(Key::Arrow(dir), &mut fixture.outbox);
    }
    assert_eq!(fixture.model.cursor(), Some(Cell::new(2, 1)), "the cursor cannot cross the trace");
    fixture.model.key(Key::Arrow(Dir::Down), &mut fixture.outbox);

    let narration = fixture.reply();
    assert_eq!(fixture.outbox.remark.as_deref(), Some("That spells something else"));
    assert!(narration[0].starts_with("That spells "));
    assert_eq!(narration[1], "It costs 2 seconds.");
}

#[test]
fn a_second_skip_only_uncovers_the_puzzle_that_the_answer_hides() {
    let mut fixture = Fixture::new("zen");
    let solution = fixture.solution();
    fixture.model.skip(START, &mut fixture.outbox);
    let narration = fixture.reply();
    assert!(narration[1].starts_with("The string was at row "));

    let answer = fixture.model.answer(START).unwrap();
    assert_eq!(answer.solution.path, solution);
    assert!(fixture.model.answer(answer.until()).is_none());
    fixture.model.skip(START, &mut fixture.outbox);
    assert!(fixture.model.answer(START).is_none());
    assert!(fixture.outbox.actions.is_empty());
}

#[test]
fn a_dropped_action_frees_the_board() {
    let mut fixture = Fixture::new("zen");
    fixture.model.skip(START, &mut fixture.outbox);
    assert!(!fixture.model.press(Some(Cell::new(0, 0))));
    fixture.model.drop_action();
    assert!(fixture.model.press(Some(Cell::new(0, 0))));
}

#[test]
fn ending_with_nothing_found_earns_no_praise() {
    let mut fixture = Fixture::new("zen");
    fixture.play.leave(Seat::FIRST).unwrap();
    let verdict = Profile.verdict(&Snapshot::of(&fixture.play));
    assert_eq!(verdict.headline, "Game ended");
    assert_eq!(verdict.detail, "0 strings found in 0:00");
}

#[test]
fn every_rejection_is_explained() {
    let cell = Cell::new(0, 0);
    for rejection in
        [Rejection::WrongLength(3), Rejection::OffGrid(cell), Rejection::Repeats(cell), Rejection::Jumps(cell)]
    {
        assert!(Profile.explain(&huebox_core::Rejection::Klink(rejection)).is_some());
    }
}
