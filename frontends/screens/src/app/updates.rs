//! Keeps the board, the focus and the sounds in step with the client.

use huebox_client::{Cue, Event, Screen, ScreenKind, menus};
use huebox_core::Millis;
use huebox_core::ports::frame::Area;
use huebox_core::ports::{Snapshot, Voice};

use super::state::App;
use crate::boards;

/// A board that must be at rest at once is made as if it had been dealt this long ago.
const LONG_AGO: Millis = Millis::seconds(10);

/// Tunes, as steps of the scale.
const LESSON_STEP_TUNE: &[i32] = &[7, 10];
const COUNTDOWN_TUNE: &[i32] = &[5, 5, 5];
const TRIUMPH_TUNE: &[i32] = &[5, 7, 8, 10, 12];
const DEFEAT_TUNE: &[i32] = &[4, 2, -1];
const PLAIN_RESULT_TUNE: &[i32] = &[3, 5, 7];
/// The milliseconds between the notes of a tune.
const QUICK_NOTES: u64 = 90;
const SLOW_NOTES: u64 = 130;
const ONE_NOTE_A_SECOND: u64 = 1000;
const TUNE_VOLUME: u8 = 52;

/// What the app needs of its host next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Needs {
    pub redraw: bool,
    /// How soon to call [`App::update`] again, if no input comes and no arcade wakes the host.
    pub update_after: Option<Millis>,
    /// Where the caret is, in pixels, while a text field has the keyboard.
    pub text_caret: Option<Area>,
}

impl App {
    /// Catches up with the client and the clock.
    pub fn update(&mut self) -> Needs {
        self.scene.client.catch_up();
        self.take_client_events();
        self.tick_board();
        // A board's tick may have made a move, which a local arcade answers at once.
        self.scene.client.catch_up();
        self.take_client_events();
        let settles_at = self.scene.board.as_ref().and_then(|board| board.settles_at());
        self.scene.client.show_result_when_due(settles_at);
        self.take_client_events();

        let has_panel_changed = self.guard_board_panels();
        if self.scene.client.take_has_changed() || has_panel_changed {
            self.place_focus();
            self.redraw_now();
        }
        self.play_sounds();

        let now = self.scene.client.now();
        self.effects.tick(now);
        Needs {
            redraw: self.redraw_at.is_some_and(|due| due <= now),
            update_after: self.scene.client.idle_for(self.redraw_at.filter(|due| *due > now)),
            text_caret: self.text_caret(),
        }
    }

    pub(super) fn take_client_events(&mut self) {
        for event in self.scene.client.take_events() {
            match event {
                Event::ScreenChanged => self.enter_screen(),
                Event::NewBoard { snapshot, is_arrival: true } => self.deal_board(&snapshot, self.scene.client.now()),
                Event::NewBoard { snapshot, .. } => self.deal_board(&snapshot, self.scene.client.now() - LONG_AGO),
                Event::PlayChanged(snapshot) => {
                    self.with_board(|board, cx| board.show(&snapshot, cx));
                }
                Event::ActionDropped => {
                    self.with_board(|board, cx| board.action_dropped(cx));
                }
                Event::Cue(cue) => self.mark(cue),
            }
        }
        if self.scene.client.shown_play().is_none() {
            self.scene.board = None;
        }
    }

    /// Shows the keyboard's focus where it belongs, on a screen that has just changed.
    pub(super) fn place_focus(&mut self) {
        if self.scene.board_has_keys() && self.interaction.focus().is_none() {
            return;
        }
        let tree = self.scene.tree(&self.interaction);
        if !self.has_moved_focus || !self.interaction.has_focus_in(&tree) {
            self.interaction.clear_focus();
        }
        match self.scene.client.screen() {
            _ if self.interaction.focus().is_some() || self.scene.board_has_keys() => {}
            _ if self.scene.client.is_asking() && self.uses_keyboard => self.interaction.ensure_focus(&tree),
            Screen::Code(state) => self.interaction.focus_on(&tree, menus::code::entry(state).id),
            // The viewer has keys of its own, which a focus would take.
            Screen::Watch => {}
            _ if self.uses_keyboard => self.interaction.ensure_focus(&tree),
            _ => {}
        }
    }

    pub(super) fn tick_board(&mut self) {
        let is_replay = self.scene.client.is_on(ScreenKind::Watch);
        // A move that waits for an animation would be refused by a play that is paused.
        let is_in_play = self.scene.client.is_on(ScreenKind::Play) && !self.scene.client.is_paused_for_question();
        if is_replay || is_in_play {
            self.with_board(|board, cx| board.tick(cx));
        }
        if is_replay {
            self.with_board(|board, cx| board.skip_interlude(cx));
        }
    }

    fn enter_screen(&mut self) {
        self.cancel_drags();
        self.interaction.reset();
        self.has_moved_focus = false;
        self.effects.clear();
        self.board_area = self.scene.board_area();
    }

    fn deal_board(&mut self, snapshot: &Snapshot, dealt_at: Millis) {
        self.scene.board = (boards::look(snapshot.setup.game()).new_board)(snapshot, dealt_at);
        self.was_board_asking = self.scene.is_board_asking();
        self.pointers_on_board.clear();
        self.effects.clear();
        self.board_area = self.scene.board_area();
    }

    /// Guards against stray presses when one of the board's panels has come or gone, and returns whether one has.
    fn guard_board_panels(&mut self) -> bool {
        let is_asking = self.scene.is_board_asking();
        if is_asking == self.was_board_asking {
            return false;
        }
        self.was_board_asking = is_asking;
        if is_asking {
            self.scene.client.guard_against_surprise();
        } else {
            self.scene.client.guard_against_double_press();
        }
        true
    }

    fn mark(&mut self, cue: Cue) {
        match cue {
            Cue::Refusal => self.sounds.refusal(),
            Cue::LessonStepDone => {
                self.sounds.tune(Voice::Chime, LESSON_STEP_TUNE, QUICK_NOTES, TUNE_VOLUME);
                // The next step's words may need a higher card.
                self.board_area = self.scene.board_area();
            }
            Cue::LessonDone => {
                self.sounds.tune(Voice::Chime, LESSON_STEP_TUNE, QUICK_NOTES, TUNE_VOLUME);
                self.throw_confetti();
                self.cancel_drags();
            }
            Cue::MatchCountdown => self.sounds.tune(Voice::Mallet, COUNTDOWN_TUNE, ONE_NOTE_A_SECOND, TUNE_VOLUME),
            Cue::Triumph => {
                self.sounds.tune(Voice::Chime, TRIUMPH_TUNE, QUICK_NOTES, TUNE_VOLUME);
                self.throw_confetti();
            }
            Cue::Defeat => self.sounds.tune(Voice::Mallet, DEFEAT_TUNE, SLOW_NOTES, TUNE_VOLUME),
            Cue::PlainResult => self.sounds.tune(Voice::Mallet, PLAIN_RESULT_TUNE, SLOW_NOTES, TUNE_VOLUME),
        }
    }

    /// Throws confetti over the upper part of the window.
    fn throw_confetti(&mut self) {
        let window = self.scene.window;
        self.effects.tick(self.scene.client.now());
        self.effects.confetti(window.at(0.5, 0.3), window.size.min_element() * 0.6);
    }

    fn play_sounds(&mut self) {
        let notes = std::mem::take(&mut self.sounds.0);
        let percent = u16::from(self.scene.client.settings().audible_volume());
        let Some(speaker) = self.speaker.as_mut().filter(|_| percent > 0) else {
            return;
        };
        for mut note in notes {
            note.volume = (u16::from(note.volume) * percent / 100) as u8;
            speaker.play(note);
        }
    }

    fn text_caret(&self) -> Option<Area> {
        self.interaction.focus()?;
        let caret = self.interaction.caret_rect(&self.scene.tree(&self.interaction))?;
        Some(Area { min: self.to_pixels(caret.min), max: self.to_pixels(caret.max()) })
    }
}
