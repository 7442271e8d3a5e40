//! What the targets share: the plays that their samples are made from, and what must hold for any play.

use huebox_core::{Events, Play, Seed, Setup, Skill, autoplay, log};

/// Returns a bot's play of each mode.
pub(crate) fn sample_plays() -> impl Iterator<Item = Play> {
    Setup::every_mode().map(|setup| autoplay(setup, Seed(1), Skill::Good))
}

/// Panics unless a play can be exported and read again, shown as text, and played on.
pub(crate) fn check_play(play: &Play) {
    let mut read_again = log::replay(log::export(play).as_bytes()).unwrap();
    if read_again.is_over() {
        // An export leaves out any time after the end.
        read_again.advance(play.now(), &mut Events::ignored()).unwrap();
    }
    assert_eq!(&read_again, play);
    assert!(play.to_string().starts_with("at "));
    for seat in play.seats() {
        if let Some(action) = play.legal(seat).pop() {
            play.clone().act(seat, action, &mut Events::recorded()).unwrap();
        }
    }
}
