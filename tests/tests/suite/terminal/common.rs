//! What the terminal's tests share.

use huebox_core::{Seed, Skill, autoplay};
use huebox_tests::{Typist, setup};

/// The smallest terminal that Huebox plays in.
pub(super) const SMALL: [u16; 2] = [80, 24];
pub(super) const SEED: u64 = 7;

/// Starts a play of a setup such as `"match3 moves"`, and makes the best bot's first few moves in it.
pub(super) fn playing(words: &str, moves: usize) -> Typist {
    let mut typist = Typist::in_play(SMALL, setup(words), SEED);
    typist.follow(&autoplay(setup(words), Seed(SEED), Skill::Best).entries()[..moves]);
    typist
}

#[track_caller]
pub(super) fn moves(typist: &Typist) -> u32 {
    typist.snapshot().outcomes[0].moves
}

/// Pauses the open play, and ends it.
#[track_caller]
pub(super) fn end_game(typist: &mut Typist) {
    typist.type_text("p");
    typist.choose("end-game");
    typist.choose("confirm");
}

/// Checks that some words are on the screen, even if they are wrapped inside a frame.
#[track_caller]
pub(super) fn assert_shows(typist: &Typist, words: &str) {
    let screen = typist.screen().replace('│', " ");
    let on_one_line = screen.split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(on_one_line.contains(words), "{words:?} is not in\n{}", typist.screen());
}
