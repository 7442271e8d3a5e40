//! How loud each theme is, and how it passes its join.

use super::listening::{listen, loudness, music, peak, playing, sharpest_bend};
use crate::effects::EFFECT_PEAK;
use crate::synth::{samples_in, seconds_of};
use crate::themes::score_of;
use crate::{all_themes, theme_name};

#[test]
fn at_its_most_tense_each_theme_is_steady_and_peaks_at_under_half_of_an_effect() {
    for theme in all_themes() {
        let name = theme_name(theme);
        let frames = listen(&mut playing(music(theme, 100)), seconds_of(score_of(theme).frames()) + 2.0);
        assert!(peak(&frames) < EFFECT_PEAK / 2.0, "{name} peaks at {}", peak(&frames));
        for stretch in frames.chunks_exact(samples_in(4.0)) {
            assert!((-38.0..-31.0).contains(&loudness(stretch)), "{name} has 4 s at {} dB", loudness(stretch));
        }
    }
}

/// The themes are played calm, so that a click could not hide among the percussion.
#[test]
fn each_theme_runs_through_its_join_with_no_jump_and_no_gap() {
    for theme in all_themes() {
        let name = theme_name(theme);
        let join = score_of(theme).frames();
        let frames = listen(&mut playing(music(theme, 0)), seconds_of(join) + 8.0);

        let margin = samples_in(0.002);
        let at_the_join = sharpest_bend(&frames[join - margin..join + margin]);
        assert!(at_the_join <= sharpest_bend(&frames[..join - margin]), "{name} jumps at its join");
        assert!(loudness(&frames[join - samples_in(0.1)..join]) > -55.0, "{name} has a gap before its join");

        // Once the end has stopped ringing, the second time round is the first again.
        for frame in samples_in(6.0)..samples_in(7.0) {
            assert!((frames[frame].left - frames[join + frame].left).abs() < 1e-4, "{name} drifts");
        }
    }
}

#[test]
fn each_theme_grows_with_every_rise_of_tension() {
    for theme in all_themes() {
        let name = theme_name(theme);
        let levels = [0, 30, 60, 100].map(|tension| loudness(&listen(&mut playing(music(theme, tension)), 8.0)));
        assert!(levels.is_sorted_by(|calmer, tenser| calmer < tenser), "{name}: {levels:?}");
        assert!(levels[3] - levels[0] > 2.0, "{name}: {levels:?}");
    }
}
