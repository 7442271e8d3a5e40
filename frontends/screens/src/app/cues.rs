//! Answers the client's cues with tunes and confetti, and hands every sound to the speaker.

use huebox_client::{Channel, Cue};
use huebox_core::ports::{FULL_VOLUME, Voice};
use huebox_ui::sound::Tune;

use super::state::App;

const LESSON_STEP: Tune = Tune { voice: Voice::Chime, steps: &[7, 10], gap: 90, volume: 52 };
const COUNTDOWN: Tune = Tune { voice: Voice::Mallet, steps: &[5, 5, 5], gap: 1000, volume: 52 };
const COUNT: Tune = Tune { voice: Voice::Mallet, steps: &[5], gap: 0, volume: 52 };
const GO: Tune = Tune { voice: Voice::Chime, steps: &[5, 10], gap: 0, volume: 45 };
const TRIUMPH: Tune = Tune { voice: Voice::Chime, steps: &[5, 7, 8, 10, 12], gap: 90, volume: 52 };
const DEFEAT: Tune = Tune { voice: Voice::Mallet, steps: &[4, 2, -1], gap: 130, volume: 52 };
const PLAIN_RESULT: Tune = Tune { voice: Voice::Mallet, steps: &[3, 5, 7], gap: 130, volume: 52 };

/// Confetti starts this fraction of the way down the window, and flies this fraction of its shorter side.
const CONFETTI_DROP: f32 = 0.3;
const CONFETTI_REACH: f32 = 0.6;

impl App {
    pub(super) fn answer_cue(&mut self, cue: Cue) {
        match cue {
            Cue::Refusal => self.sounds.refusal(),
            Cue::LessonStepDone => {
                LESSON_STEP.play(&mut self.sounds);
                // The next step's words may need a higher card.
                self.board_area = self.source.board_area();
            }
            Cue::LessonDone => {
                LESSON_STEP.play(&mut self.sounds);
                self.throw_confetti();
                self.cancel_drags();
            }
            Cue::MatchCountdown => COUNTDOWN.play(&mut self.sounds),
            Cue::CountIn => COUNT.play(&mut self.sounds),
            Cue::Go => GO.play(&mut self.sounds),
            Cue::Triumph => {
                TRIUMPH.play(&mut self.sounds);
                self.throw_confetti();
            }
            Cue::Defeat => DEFEAT.play(&mut self.sounds),
            Cue::PlainResult => PLAIN_RESULT.play(&mut self.sounds),
        }
    }

    /// Throws confetti over the upper part of the window.
    fn throw_confetti(&mut self) {
        let window = self.source.window;
        self.effects.tick(self.source.client.now());
        self.effects.confetti(window.at(0.5, CONFETTI_DROP), window.size.min_element() * CONFETTI_REACH);
    }

    /// Hands the waiting notes to the speaker at the player's volume, or drops them if the sound is off.
    pub(super) fn play_sounds(&mut self) {
        let notes = self.sounds.take();
        let percent = u16::from(self.source.client.settings().audible_volume(Channel::Effects));
        let Some(speaker) = self.speaker.as_mut().filter(|_| percent > 0) else {
            return;
        };
        for mut note in notes {
            note.volume = (u16::from(note.volume) * percent / u16::from(FULL_VOLUME)) as u8;
            speaker.play(note);
        }
    }
}
