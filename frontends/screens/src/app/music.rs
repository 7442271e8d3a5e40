//! Chooses the music: its theme from the screen, and its tension from the play.

use huebox_client::games::{Figure, FigureValue};
use huebox_client::{Channel, ScreenKind};
use huebox_core::ports::{Music, MusicTheme};

use super::state::App;
use crate::screens::setup_on_screen;

/// Any play is this tense, so that it sounds unlike its game's menus.
const CALM_PLAY: f32 = 0.2;
/// A clock or a goal adds up to this much as it nears its end.
const NEARING_THE_END: f32 = 0.5;
/// The tension is rounded to a multiple of this percentage, so that the speaker hears of it seldom.
const TENSION_STEP: f32 = 10.0;

impl App {
    /// Tells the speaker of any change to the music.
    pub(super) fn follow_with_music(&mut self) {
        let music = self.wanted_music();
        if music != self.music
            && let Some(speaker) = &mut self.speaker
        {
            speaker.set_music(music);
            self.music = music;
        }
    }

    fn wanted_music(&self) -> Option<Music> {
        let inputs = self.source.inputs();
        let volume = inputs.client.settings().audible_volume(Channel::Music);
        if volume == 0 || self.is_away {
            return None;
        }
        let theme = match setup_on_screen(inputs.client) {
            _ if inputs.board.is_some_and(|board| board.is_a_duel()) => MusicTheme::Duel,
            Some(setup) if !inputs.client.is_on(ScreenKind::Scores) => MusicTheme::Game(setup.game()),
            _ => MusicTheme::Home,
        };
        let is_running = inputs.client.is_playing() || inputs.client.is_on(ScreenKind::Watch);
        let tension = match inputs.board.filter(|_| is_running) {
            Some(board) => board.figures(inputs.moment()).iter().map(pressure_of).fold(board.excitement(), f32::max),
            None => return Some(Music { theme, tension: 0, volume }),
        };
        let percent = 100.0 * (CALM_PLAY + (1.0 - CALM_PLAY) * tension.clamp(0.0, 1.0));
        Some(Music { theme, tension: ((percent / TENSION_STEP).round() * TENSION_STEP) as u8, volume })
    }
}

/// Returns how hard a figure presses on the player, from 0 to 1.
fn pressure_of(figure: &Figure) -> f32 {
    match (&figure.value, figure.progress) {
        _ if figure.is_urgent => 1.0,
        (FigureValue::Countdown(_), Some(fraction_left)) => NEARING_THE_END * (1.0 - fraction_left),
        (_, Some(reached)) => NEARING_THE_END * reached,
        (_, None) => 0.0,
    }
}
