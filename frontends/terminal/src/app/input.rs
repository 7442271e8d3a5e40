//! Sends each key and click to a shortcut, a page or the board.

use huebox_client::games::Outbox;
use huebox_client::menus::{Message, watch};
use huebox_client::{Press, ScreenKind};
use huebox_core::ports::input::Key;
use ratatui::crossterm::event::{Event, KeyEvent, KeyEventKind, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;

use super::state::App;
use crate::boards::Input;
use crate::choice::Choice;
use crate::keys::{is_interrupt, key_of};
use crate::page::Page;
use crate::play::{play_shortcuts, replay_shortcuts};

/// The size of a character in points, in which the client measures a double click. By these sizes, its two clicks are
/// on one row and two columns apart at most.
const COLUMN_IN_POINTS: f32 = 12.0;
const ROW_IN_POINTS: f32 = 25.0;
/// How many rows a notch of the wheel scrolls a page by.
const WHEEL_ROWS: i16 = 2;

impl App {
    /// Carries out one of the terminal's events, and then [updates](Self::update). A bare move of the mouse is ignored.
    pub fn event(&mut self, event: &Event) {
        match event {
            Event::Key(key) if key.kind != KeyEventKind::Release => self.handle_key(*key),
            Event::Mouse(MouseEvent { kind: MouseEventKind::Moved, .. }) => return,
            Event::Mouse(mouse) => self.handle_mouse(*mouse),
            Event::Paste(pasted) => self.handle_paste(pasted),
            Event::FocusLost => self.client.look_away(),
            _ => {}
        }
        self.redraw_now();
        // Keys that were typed ahead must find the board as the ones before them left it.
        self.update();
    }

    fn handle_key(&mut self, event: KeyEvent) {
        let key = key_of(event);
        let press = key.map_or(Press::OtherKey, Press::of_key);
        if !self.client.admit(press) {
            return;
        }
        if is_interrupt(event) || (key == Some(Key::Letter('q')) && self.does_q_quit()) {
            self.choose(Choice::Quit);
        } else if let Some(page) = self.page() {
            self.handle_page_key(&page, event);
        } else if let Some(key) = key {
            self.handle_board_key(key);
        }
    }

    /// Returns whether Q quits just now. In a play it may be one of the board's keys, and in a text field it is typed.
    fn does_q_quit(&mut self) -> bool {
        !self.client.is_on(ScreenKind::Play) && !self.is_typing()
    }

    /// Returns whether a text field has the keyboard.
    pub(super) fn is_typing(&mut self) -> bool {
        let Some(page) = self.page() else {
            return false;
        };
        self.focus_history.visit(&page).item(&page).is_some_and(|item| item.is_text_field())
    }

    fn handle_page_key(&mut self, page: &Page, event: KeyEvent) {
        // A board's buttons work while its own page is up, but Escape and the like belong to the page.
        let from_shortcut = match key_of(event) {
            Some(key @ Key::Letter(_)) => self.shortcut_choice(key),
            _ => None,
        };
        let choice = from_shortcut.or_else(|| self.focus_history.visit(page).press(page, event));
        if let Some(choice) = choice {
            self.choose(choice);
        }
    }

    fn handle_board_key(&mut self, key: Key) {
        if let Some(choice) = self.shortcut_choice(key) {
            self.choose(choice);
        } else if !self.client.is_on(ScreenKind::Watch) {
            self.pass_input_to_board(Input::Key(key));
        } else if let Some(message) = watch::shortcut(key) {
            self.client.send(Message::Watch(message));
        }
    }

    /// Returns what a key chooses, if it is one of those on the bottom line of a play or a replay.
    fn shortcut_choice(&self, key: Key) -> Option<Choice> {
        if self.client.is_asking() {
            return None;
        }
        let shortcuts = match (self.client.screen().kind(), &self.board, self.client.replay()) {
            (ScreenKind::Play, Some(board), _) => play_shortcuts(&self.client, board.as_ref()),
            (ScreenKind::Watch, _, Some(replay)) => replay_shortcuts(replay),
            _ => return None,
        };
        let shortcut = shortcuts.into_iter().find(|shortcut| shortcut.key == key)?;
        shortcut.choice
    }

    fn handle_mouse(&mut self, mouse: MouseEvent) {
        let at = Position::new(mouse.column, mouse.row);
        match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => self.handle_click(at),
            MouseEventKind::Drag(MouseButton::Left) => self.pass_input_to_board(Input::Drag(at)),
            MouseEventKind::Up(MouseButton::Left) => self.pass_input_to_board(Input::Release(at)),
            MouseEventKind::ScrollUp => self.handle_wheel(-WHEEL_ROWS, Input::WheelUp(at)),
            MouseEventKind::ScrollDown => self.handle_wheel(WHEEL_ROWS, Input::WheelDown(at)),
            _ => {}
        }
    }

    fn handle_click(&mut self, at: Position) {
        let in_points = [f32::from(at.x) * COLUMN_IN_POINTS, f32::from(at.y) * ROW_IN_POINTS];
        if !self.client.admit(Press::Pointer(in_points)) {
            return;
        }
        // What was drawn last lies on top.
        let Some(target) = self.targets.iter().rfind(|target| target.rect.contains(at)).cloned() else {
            self.pass_input_to_board(Input::Press(at));
            return;
        };
        if let Some(page) = self.page() {
            self.focus_history.visit(&page).move_to(&target.id);
        }
        if let Some(choice) = target.choice {
            self.choose(choice);
        }
    }

    /// Scrolls the page that is up by some rows, or else gives the board an input.
    fn handle_wheel(&mut self, rows: i16, input: Input) {
        match self.page() {
            Some(page) => self.focus_history.visit(&page).scroll_by(rows),
            None => self.pass_input_to_board(input),
        }
    }

    fn handle_paste(&mut self, pasted: &str) {
        if let Some(page) = self.page()
            && let Some(choice) = self.focus_history.visit(&page).paste(&page, pasted)
        {
            self.choose(choice);
        }
    }

    /// Gives the board an input, if the player may move and no page covers it.
    fn pass_input_to_board(&mut self, input: Input) {
        if !self.client.is_playing() || self.board_page().is_some() {
            return;
        }
        if let Some(board) = &mut self.board {
            let mut outbox = Outbox::default();
            board.input(input, self.client.now(), &mut outbox);
            self.client.take_from_board(outbox);
        }
        if matches!(input, Input::Key(_) | Input::Press(_)) {
            self.was_using_board = true;
        }
    }

    fn choose(&mut self, choice: Choice) {
        self.was_using_board = false;
        // Until the screen is drawn again, a click must not choose from the one that has gone.
        self.targets.clear();
        match choice {
            Choice::Client(message) => self.client.send(message),
            Choice::Back => self.client.back(),
            Choice::Quit => self.has_quit = true,
            Choice::Board(choice) => {
                if let Some(board) = &mut self.board {
                    let mut outbox = Outbox::default();
                    board.choose(&choice, self.client.now(), &mut outbox);
                    self.client.take_from_board(outbox);
                }
            }
        }
    }
}
