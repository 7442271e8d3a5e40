//! Sends each input to the controls, a text field, the replay viewer or the board.

use glam::Vec2;
use huebox_core::Name;
use huebox_core::ports::Clock;
use huebox_core::ports::frame::Point;
use huebox_core::ports::input::{Input, Key, Phase, Pointer};

use super::App;
use crate::Settings;
use crate::screens::{Choice, Field, Screen, play, watch};
use crate::table::Table;

const ZOOM_IN_A_TURN: f32 = 1.2;
const MOST_ZOOM_AT_ONCE: f32 = 5.0;

impl App {
    pub fn input(&mut self, input: Input) {
        match input {
            Input::Pointer { pointer, phase, at } => return self.pointer(pointer, phase, Vec2::from(at) / self.scale),
            Input::Key(Key::FullScreen) => {
                let settings = self.world.settings.clone();
                self.remember(Settings { full_screen: !settings.full_screen, ..settings });
            }
            Input::Key(key) => self.key(self.meant(key)),
            Input::Repeat(key) if self.repeats(self.meant(key)) => self.key(self.meant(key)),
            Input::Typed(letter) => self.edit(self.field(), |text| text.push(letter)),
            Input::Wheel { at, turns } => self.zoom(at, ZOOM_IN_A_TURN.powf(turns)),
            Input::Pinch { at, factor } => self.zoom(at, factor),
            Input::Resized { size, scale } => self.resize(size, scale),
            Input::PrefersDark(dark) => self.world.system_is_dark = dark,
            Input::Away => self.look_away(),
            _ => {}
        }
        self.changed();
    }

    /// Answers [`Effect::Paste`](super::Effect::Paste). A code or an address replaces what was there.
    pub fn paste(&mut self, pasted: &str) {
        let field = self.field().or(self.screen().field(&self.world));
        self.edit(field, |text| {
            text.truncate(if field == Some(Field::Name) { text.len() } else { 0 });
            text.extend(pasted.trim().chars().take(1000));
        });
        self.changed();
    }

    /// Pauses a local play. On a server a pause costs the play its rank, so that is left to the player.
    pub(super) fn look_away(&mut self) {
        if self.snapshot().is_some_and(|snapshot| snapshot.hosting.is_none()) {
            self.choose(Choice::Pause);
        }
    }

    fn zoom(&mut self, at: Point, factor: f32) {
        if self.is_playing() {
            let at = Vec2::from(at) / self.scale;
            self.with_board(|board, cx| board.zoom(at, factor.clamp(1.0 / MOST_ZOOM_AT_ONCE, MOST_ZOOM_AT_ONCE), cx));
        }
    }

    /// The text field that has the keyboard.
    fn field(&self) -> Option<Field> {
        Field::ALL.into_iter().find(|field| self.menu.focus() == Some(field.label()))
    }

    fn edit(&mut self, field: Option<Field>, change: impl FnOnce(&mut String)) {
        let Some(field) = field else { return };
        let mut text = field.text(&self.world).to_owned();
        change(&mut text);
        let text = text.chars().filter(|letter| Name::allows(*letter)).take(field.longest()).collect();
        let mut settings = self.world.settings.clone();
        match field {
            Field::Code => self.world.code = text,
            Field::Invitation => self.world.invitation = text,
            Field::Name => settings.name = text,
            Field::Server => settings.server = text,
        }
        if settings != self.world.settings {
            self.remember(settings);
        }
    }

    fn pointer(&mut self, pointer: Pointer, phase: Phase, at: Vec2) {
        let (controls, hover) = (self.screen().controls(&self.world), self.menu.hovered());
        let choice = self.menu.pointer(&controls, pointer, phase, at, self.clock.now());
        self.keyboard &= phase != Phase::Down;
        // A mouse that only drifts over a still screen costs no frames.
        let mut changed = phase != Phase::Move || hover != self.menu.hovered();
        if let Some(choice) = choice {
            self.press(choice);
        } else if self.screen() == Screen::Watch {
            changed |= self.scrub(pointer, phase, at);
        } else if self.is_playing() && !self.menu.is_held_by(pointer) {
            self.held.retain(|other| *other != pointer || phase == Phase::Move);
            self.held.extend((phase == Phase::Down).then_some(pointer));
            changed |= self.with_board(|board, cx| board.pointer(pointer, phase, at, cx)) == Some(true);
        }
        if changed {
            self.changed();
        }
    }

    /// Gives whether the pointer is dragging the viewer's timeline.
    fn scrub(&mut self, pointer: Pointer, phase: Phase, at: Vec2) -> bool {
        let is_scrubbing = match phase {
            Phase::Down => watch::timeline(&self.world).contains(at),
            Phase::Move => self.held == [pointer],
            Phase::Up | Phase::Cancel => false,
        };
        self.held = is_scrubbing.then_some(pointer).into_iter().collect();
        watch::seek_to(&self.world, at).filter(|_| is_scrubbing).into_iter().for_each(|choice| self.choose(choice));
        is_scrubbing
    }

    /// A key does what its letter does. Where that is nothing, one in the place of W, A, S or D steers as they do, since
    /// many layouts scatter those four.
    fn meant(&self, key: Key) -> Key {
        let Key::InCluster { letter, usual } = key else { return key };
        let steers = |table: &Table| table.board.steers() && !play::is_shortcut(table, letter);
        let is_steering = self.screen() == Screen::Play && self.world.table.as_ref().is_some_and(steers);
        Key::Letter(if is_steering { usual } else { letter })
    }

    fn key(&mut self, key: Key) {
        self.keyboard = true;
        let controls = self.screen().controls(&self.world);
        let has_focus = self.menu.focus().is_some();
        let choice = match (key, self.screen(), self.field()) {
            (Key::Escape, Screen::Home, _) => None,
            (Key::Escape, ..) | (Key::Letter('p'), Screen::Pause, _) => Some(Choice::Back),
            (Key::Paste, ..) => Some(Choice::Paste),
            (Key::Backspace, _, field @ Some(_)) => return self.edit(field, |text| _ = text.pop()),
            (Key::Space, _, Some(_)) => return,
            (Key::Enter, _, Some(_)) => crate::ui::controls::primary(&controls),
            (Key::Letter(letter), Screen::Play, _) => {
                self.world.table.as_ref().and_then(|table| play::shortcut(table, letter))
            }
            (Key::Enter | Key::Space, Screen::Watch, _) if has_focus => None,
            (_, Screen::Watch, _) => watch::shortcut(&self.world, key),
            _ => None,
        };
        // In play the keys are the board's, until Tab moves to the buttons.
        let for_menu = self.screen() != Screen::Play
            || self.is_asking()
            || matches!(key, Key::Tab | Key::BackTab)
            || (has_focus && matches!(key, Key::Enter | Key::Space));
        if let Some(choice) = choice.or_else(|| for_menu.then(|| self.menu.key(&controls, key)).flatten()) {
            self.press(choice);
        } else if !for_menu && self.is_playing() {
            self.menu.blur();
            self.with_board(|board, cx| board.key(key, cx));
        }
    }

    /// A held key may move a cursor or the focus, and never makes a move.
    fn repeats(&self, key: Key) -> bool {
        match self.world.table.as_ref().filter(|_| self.screen() == Screen::Play && !self.is_asking()) {
            Some(table) => table.board.repeats(key),
            None => matches!(key, Key::Arrow(_) | Key::Tab | Key::BackTab | Key::Backspace),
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

    /// Whether the play waits for one of its controls, so that the keyboard is theirs.
    pub(super) fn is_asking(&self) -> bool {
        self.world.is_lesson_done()
            || self.world.table.as_ref().is_some_and(|table| table.board.is_asking() || table.snapshot.is_watched)
    }

    pub(super) fn is_playing(&self) -> bool {
        let is_live = self.world.table.as_ref().is_some_and(|table| !table.is_over() && !table.snapshot.is_watched);
        self.screen() == Screen::Play && is_live && !self.world.is_lesson_done()
    }
}
