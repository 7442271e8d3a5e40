//! Keeps the app in step with the client, as time passes and after each control's message.

use huebox_client::{Event, Screen, menus};
use huebox_core::Millis;
use huebox_core::ports::frame::Area;

use super::state::App;
use crate::screens::Message;

/// A board that must be at rest at once is made as if it had been dealt this long ago.
const LONG_AGO: Millis = Millis::seconds(10);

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
        self.source.client.catch_up();
        self.take_client_events();
        self.tick_board();
        // A board's tick may have made a move, which a local arcade answers at once.
        self.source.client.catch_up();
        self.take_client_events();
        let settles_at = self.source.board.as_ref().and_then(|board| board.settles_at());
        self.source.client.show_result_when_due(settles_at);
        self.take_client_events();

        let has_panel_changed = self.guard_board_panels();
        if self.source.client.take_has_changed() || has_panel_changed {
            self.place_focus();
            self.redraw_now();
        }
        self.nudge_if_due();
        self.tick_off_last_seconds();
        self.play_sounds();
        self.follow_with_music();

        let now = self.source.client.now();
        self.effects.tick(now);
        let next_due = [self.redraw_at.filter(|due| *due > now), self.nudge_due_at()].into_iter().flatten().min();
        Needs {
            redraw: self.redraw_at.is_some_and(|due| due <= now),
            update_after: self.source.client.idle_for(next_due),
            text_caret: self.text_caret(),
        }
    }

    /// Hands the message of a control to the client or the board, and catches up with what that changed.
    pub(super) fn send(&mut self, message: Message) {
        match message {
            Message::Client(message) => self.source.client.send(message),
            Message::Board(choice) => {
                self.with_board(|board, cx| board.choose(&choice, cx));
            }
        }
        // The player opened any panel that is up now. Noting it here keeps the next update from taking it for a
        // surprise, and dropping their presses. A panel that has closed is left for that update to find.
        if self.source.is_board_asking() {
            self.was_board_asking = true;
        }
        self.take_client_events();
        self.place_focus();
        self.redraw_now();
    }

    /// Carries out all that the client has reported, and drops the board once no play is shown.
    pub(super) fn take_client_events(&mut self) {
        for event in self.source.client.take_events() {
            match event {
                Event::ScreenChanged => self.enter_screen(),
                Event::NewBoard { snapshot, deals_itself_out: true } => {
                    self.deal_board(&snapshot, self.source.client.now())
                }
                Event::NewBoard { snapshot, .. } => self.deal_board(&snapshot, self.source.client.now() - LONG_AGO),
                Event::PlayChanged(snapshot) => {
                    self.note_moves(&snapshot);
                    self.with_board(|board, cx| board.show(&snapshot, cx));
                }
                Event::ActionDropped => {
                    self.with_board(|board, cx| board.action_dropped(cx));
                }
                Event::Cue(cue) => self.answer_cue(cue),
            }
        }
        if self.source.client.shown_play().is_none() {
            self.source.board = None;
        }
    }

    /// Puts the keyboard's focus where it belongs, after anything on the screen has changed.
    ///
    /// It stays where the player moved it, while that control can still be worked.
    fn place_focus(&mut self) {
        if self.source.board_has_keys() && self.interaction.focus().is_none() {
            return;
        }
        let tree = self.source.tree(&self.interaction);
        if !self.has_moved_focus || !self.interaction.has_focus_in(&tree) {
            self.interaction.clear_focus();
        }
        match self.source.client.screen() {
            _ if self.interaction.focus().is_some() || self.source.board_has_keys() => {}
            _ if self.source.client.is_asking() && self.source.uses_keyboard => self.interaction.ensure_focus(&tree),
            Screen::Code(state) => self.interaction.focus_on(&tree, menus::code::entry(state).id),
            // The viewer has keys of its own, which a focus would take.
            Screen::Watch => {}
            _ if self.source.uses_keyboard => self.interaction.ensure_focus(&tree),
            _ => {}
        }
    }

    /// Forgets what belonged to the last screen, and notes where the board is on the new one.
    fn enter_screen(&mut self) {
        self.cancel_drags();
        self.interaction.reset();
        self.has_moved_focus = false;
        self.postpone_nudge();
        self.effects.clear();
        self.board_area = self.source.board_area();
    }

    fn text_caret(&self) -> Option<Area> {
        // With no focus there is no caret, and no need to lay out a tree.
        self.interaction.focus()?;
        let tree = self.source.tree(&self.interaction);
        let caret = self.interaction.caret_rect(&tree)?;
        Some(Area { min: self.to_pixels(caret.min), max: self.to_pixels(caret.max()) })
    }
}
