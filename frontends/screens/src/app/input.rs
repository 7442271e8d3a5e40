//! Sends each input to the controls or to the board.

use glam::Vec2;
use huebox_core::ports::input::{Input, Key, Phase, Pointer};

use super::App;
use crate::screens::{Choice, Screen, play};

impl App {
    pub fn input(&mut self, input: Input) {
        match input {
            Input::Pointer { pointer, phase, at } => return self.pointer(pointer, phase, Vec2::from(at) / self.scale),
            Input::Key(key) => self.key(key),
            Input::Repeat(key) if self.repeats(key) => self.key(key),
            Input::Wheel { at, turns } if self.is_playing() => {
                let at = Vec2::from(at) / self.scale;
                self.with_board(|board, cx| board.wheel(at, turns, cx));
            }
            Input::Resized { size, scale } => self.resize(size, scale),
            Input::PrefersDark(dark) => self.world.system_is_dark = dark,
            Input::Away => self.choose(Choice::Pause),
            _ => {}
        }
        self.changed();
    }

    fn pointer(&mut self, pointer: Pointer, phase: Phase, at: Vec2) {
        let (controls, hover) = (self.screen().controls(&self.world), self.menu.hovered());
        let choice = self.menu.pointer(&controls, pointer, phase, at, self.clock.now());
        self.keyboard &= phase != Phase::Down;
        // A mouse that only drifts over a still screen costs no frames.
        let mut changed = phase != Phase::Move || hover != self.menu.hovered();
        if let Some(choice) = choice {
            self.press(choice);
        } else if self.is_playing() && !self.menu.is_held_by(pointer) {
            self.held.retain(|other| *other != pointer || phase == Phase::Move);
            self.held.extend((phase == Phase::Down).then_some(pointer));
            changed |= self.with_board(|board, cx| board.pointer(pointer, phase, at, cx)) == Some(true);
        }
        if changed {
            self.changed();
        }
    }

    fn key(&mut self, key: Key) {
        self.keyboard = true;
        let choice = match (key, self.screen(), &self.world.table) {
            (Key::Escape, Screen::Home, _) => None,
            (Key::Escape, ..) | (Key::Letter('p'), Screen::Pause, _) => Some(Choice::Back),
            (Key::Letter(letter), Screen::Play, Some(table)) => play::shortcut(table, letter),
            _ => None,
        };
        // In play the keys are the board's, until Tab moves to the buttons.
        let for_menu = self.screen() != Screen::Play
            || self.is_asking()
            || matches!(key, Key::Tab | Key::BackTab)
            || (self.menu.focus().is_some() && matches!(key, Key::Enter | Key::Space));
        let controls = self.screen().controls(&self.world);
        if let Some(choice) = choice.or_else(|| for_menu.then(|| self.menu.key(&controls, key)).flatten()) {
            self.press(choice);
        } else if !for_menu && self.is_playing() {
            self.menu.blur();
            self.with_board(|board, cx| board.key(key, cx));
        }
    }

    /// A held key may move a cursor or the focus, and never makes a move.
    fn repeats(&self, key: Key) -> bool {
        match self.world.table.as_ref().filter(|table| self.screen() == Screen::Play && !table.board.is_asking()) {
            Some(table) => table.board.repeats(key),
            None => matches!(key, Key::Arrow(_) | Key::Tab | Key::BackTab),
        }
    }

    /// Ends every drag on the board, whose pointers will lift where it cannot see them.
    pub(super) fn let_go(&mut self) {
        for pointer in std::mem::take(&mut self.held) {
            self.with_board(|board, cx| board.pointer(pointer, Phase::Cancel, Vec2::ZERO, cx));
        }
    }

    fn press(&mut self, choice: Choice) {
        self.sounds.click();
        self.choose(choice);
        if self.screen() == Screen::Play
            && !self.controls().iter().any(|(label, _)| Some(label.as_str()) == self.menu.focus())
        {
            self.menu.blur();
            self.show_focus();
        }
    }

    pub(super) fn is_asking(&self) -> bool {
        self.world.table.as_ref().is_some_and(|table| table.board.is_asking())
    }

    pub(super) fn is_playing(&self) -> bool {
        self.screen() == Screen::Play && self.world.table.as_ref().is_some_and(|table| !table.is_over())
    }
}
