//! What is heard when the theme, the tension or the volume changes.

use huebox_core::GameId;
use huebox_core::ports::{Music, MusicTheme};

use super::listening::{change, listen, loudness, music, peak, playing, sharpest_bend};
use crate::MusicPlayer;
use crate::synth::samples_in;

/// Its wave is the smoothest, so a click stands out best in it.
const KLINK: MusicTheme = MusicTheme::Game(GameId::Klink);
/// Played calm, the first bars of Klink It's and home's themes bend by less than this.
const SHARPEST_BEND_OF_A_NOTE: f32 = 0.002;

#[test]
fn no_change_makes_a_click_however_soon_the_next_one_comes() {
    let klink = music(KLINK, 0);
    let home = music(MusicTheme::Home, 0);
    let quiet = Music { volume: 1, ..klink };
    let changes = [Some(quiet), Some(klink), None, Some(klink), Some(home), Some(klink), None, Some(home), None];
    for seconds_between in [0.003, 0.31, 1.1] {
        let mut player = playing(klink);
        let mut frames = listen(&mut player, 1.0);
        for music in changes {
            change(&mut player, music);
            frames.extend(listen(&mut player, seconds_between));
        }
        assert!(sharpest_bend(&frames) < SHARPEST_BEND_OF_A_NOTE, "it bends by {}", sharpest_bend(&frames));
    }
}

#[test]
fn a_leap_of_tension_comes_in_gradually() {
    let mut calm = playing(music(KLINK, 0));
    let mut roused = playing(music(KLINK, 0));
    assert_eq!(listen(&mut calm, 1.0), listen(&mut roused, 1.0));

    change(&mut roused, Some(music(KLINK, 100)));
    assert_eq!(listen(&mut calm, 0.25), listen(&mut roused, 0.25));
    assert!(loudness(&listen(&mut roused, 8.0)) > loudness(&listen(&mut calm, 8.0)) + 1.0);
}

#[test]
fn stopping_fades_to_silence_within_a_second() {
    let mut player = playing(music(KLINK, 100));
    listen(&mut player, 1.0);
    change(&mut player, None);
    assert!(peak(&listen(&mut player, 0.2)) > 0.01);
    listen(&mut player, 0.8);
    assert_eq!(peak(&listen(&mut player, 1.0)), 0.0);
}

#[test]
fn a_new_theme_starts_from_its_first_bar_once_the_old_one_has_faded() {
    let duel = music(MusicTheme::Duel, 0);
    let mut player = playing(music(KLINK, 0));
    listen(&mut player, 1.0);
    change(&mut player, Some(duel));
    let heard = listen(&mut player, 2.0);

    let opening = listen(&mut playing(duel), 0.1);
    assert!(heard[..samples_in(1.0)].windows(opening.len()).any(|stretch| stretch == opening));
}

#[test]
fn a_theme_goes_on_where_it_was_after_a_rest_or_one_other_theme() {
    let klink = music(KLINK, 0);
    let unbroken = listen(&mut playing(klink), 6.0);
    for interruption in [None, Some(music(MusicTheme::Home, 0))] {
        let mut player = playing(klink);
        listen(&mut player, 2.0);
        change(&mut player, interruption);
        listen(&mut player, 10.0);
        change(&mut player, Some(klink));
        listen(&mut player, 2.0);

        let resumed = listen(&mut player, 0.1);
        assert!(unbroken[samples_in(3.0)..].windows(resumed.len()).any(|stretch| stretch == resumed));
    }
}

#[test]
fn half_the_volume_is_half_the_amplitude() {
    let full = listen(&mut playing(music(KLINK, 0)), 1.0);
    let half = listen(&mut playing(Music { volume: 50, ..music(KLINK, 0) }), 1.0);
    assert_eq!(peak(&half) * 2.0, peak(&full));
}

#[test]
fn a_theme_that_is_not_loaded_yet_is_silence() {
    let mut player = MusicPlayer::default();
    player.set_music(Some(music(KLINK, 0)));
    assert_eq!(peak(&listen(&mut player, 0.1)), 0.0);
}
