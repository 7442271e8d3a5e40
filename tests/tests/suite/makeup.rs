//! How a result was made up: its parts add up to it, in every mode, and each part is what its name says.

use huebox_core::log::Assist;
use huebox_core::{Events, GameId, Millis, Play, Seat, Seed, Setup, Skill, Status, Unit, autoplay};
use huebox_tests::setup;

use crate::fixtures::fixtures;

#[track_caller]
fn assert_adds_up(name: &str, play: &Play) {
    let outcome = play.outcome(Seat::FIRST);
    let makeup = play.makeup();
    let is_one_of_switchs_with_none =
        play.setup().game() == GameId::Switch && (outcome.status != Status::Won || play.setup().mode().seats > 1);
    if is_one_of_switchs_with_none {
        assert_eq!(makeup.parts, [], "{name}");
        return;
    }
    let whole = match makeup.unit {
        Unit::Points => outcome.score,
        Unit::Moves => outcome.moves.into(),
    };
    let sum: i64 = makeup.parts.iter().map(|part| part.amount).sum();
    assert_eq!(sum, whole.cast_signed(), "{name}: {makeup:?}");
    for part in &makeup.parts {
        let label = huebox_text::text!(&format!("{}-part-{}", play.setup().game(), part.name), count = part.count);
        assert!(!label.contains("-part-"), "{name}: {label}");
    }
}

/// Makes the move that a hint gives, without the hint.
fn make_good_move(play: &mut Play) {
    let action = play.clone().assist(Seat::FIRST, Assist::Hint, &mut Events::ignored()).unwrap().unwrap();
    play.advance(play.now() + Millis(500), &mut Events::ignored()).unwrap();
    play.act(Seat::FIRST, action, &mut Events::ignored()).unwrap();
}

#[test]
fn the_parts_of_every_fixture_add_up_to_its_result() {
    for (name, play) in fixtures() {
        if play.is_over() {
            assert_adds_up(&name, &play);
        }
    }
}

#[test]
fn the_parts_of_a_bots_play_add_up_in_every_mode() {
    for setup in Setup::every_mode() {
        for (seed, skill) in [(1, Skill::Random), (2, Skill::Good)] {
            let play = autoplay(setup.clone(), Seed(seed), skill);
            assert_adds_up(&format!("{setup} by {skill:?}"), &play);
        }
    }
}

#[test]
fn a_move_that_was_undone_is_no_part_of_the_result() {
    let mut play = Play::new(setup("match3 endless"), Seed(3));
    make_good_move(&mut play);
    let after_one = play.makeup();
    make_good_move(&mut play);
    assert_ne!(play.makeup(), after_one);

    play.assist(Seat::FIRST, Assist::Undo, &mut Events::ignored()).unwrap();
    assert_eq!(play.makeup(), after_one);
    play.assist(Seat::FIRST, Assist::Redo, &mut Events::ignored()).unwrap();
    assert_adds_up("after a redo", &play);
}

/// A string of three shapes is worth 30, and each find before it in a streak adds 5.
#[test]
fn three_strings_in_a_row_are_split_into_their_shapes_and_their_streak() {
    let mut play = Play::new(setup("klink zen"), Seed(1));
    for _ in 0..3 {
        make_good_move(&mut play);
    }
    let parts: Vec<_> = play.makeup().parts.iter().map(|part| (part.name, part.count, part.amount)).collect();
    assert_eq!(parts, [("strings", 3, 90), ("streaks", 3, 5 + 10)]);
}
