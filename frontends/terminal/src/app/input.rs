//! Sends each key and click to a page or to the board.

use huebox_core::{Dir, Millis};
use ratatui::crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::Position;

use super::{App, Choice, Screen};
use crate::boards::Input;
use crate::layouts::latin_letter;
use crate::page::Page;

impl App {
    pub fn event(&mut self, event: &Event) {
        let choice = match *event {
            Event::Key(key) if key.kind != KeyEventKind::Release => self.key(key),
            Event::Mouse(MouseEvent { kind: MouseEventKind::Moved, .. }) => return,
            Event::Mouse(mouse) => self.mouse(mouse),
            Event::FocusLost => return self.look_away(),
            _ => None,
        };
        choice.into_iter().for_each(|choice| self.choose(choice));
        self.redraw_at = Some(Millis::ZERO);
        // Keys that were typed ahead must find the board as the ones before them left it.
        self.update();
    }

    fn key(&mut self, key: KeyEvent) -> Option<Choice> {
        let code = if let KeyCode::Char(letter) = key.code { KeyCode::Char(latin_letter(letter)) } else { key.code };
        let shortcuts =
            self.world.table.iter().filter(|_| self.screen() == Screen::Play).flat_map(|table| table.shortcuts());
        let shortcut =
            shortcuts.filter(|(letter, ..)| code == KeyCode::Char(*letter)).map(|(.., choice)| choice).next();
        match (code, self.screen()) {
            _ if key.modifiers.contains(KeyModifiers::CONTROL) => (code == KeyCode::Char('c')).then_some(Choice::Quit),
            (KeyCode::Esc, _) | (KeyCode::Char('p'), Screen::Pause) => Some(Choice::Back),
            (KeyCode::Char(letter), Screen::Join) => {
                self.world.code.extend(
                    Some(letter.to_ascii_uppercase())
                        .filter(|_| letter.is_ascii_alphanumeric() && self.world.code.len() < 20),
                );
                None
            }
            (KeyCode::Backspace, Screen::Join) => self.world.code.pop().and(None),
            (KeyCode::Char('q'), screen) if screen != Screen::Play => Some(Choice::Quit),
            _ if shortcut.is_some() => shortcut,
            _ => match self.page() {
                Some(page) => self.page_key(code, page),
                None => self.for_board(match code {
                    KeyCode::Up => Input::Arrow(Dir::Up),
                    KeyCode::Down => Input::Arrow(Dir::Down),
                    KeyCode::Left => Input::Arrow(Dir::Left),
                    KeyCode::Right => Input::Arrow(Dir::Right),
                    KeyCode::Enter | KeyCode::Char(' ') => Input::Confirm,
                    KeyCode::Char(letter) => Input::Letter(letter),
                    _ => return None,
                }),
            },
        }
    }

    fn page_key(&mut self, code: KeyCode, mut page: Page) -> Option<Choice> {
        let place = self.focused(&page);
        let item = page.items.get_mut(place)?;
        match code {
            KeyCode::Up | KeyCode::BackTab | KeyCode::Char('k') => self.focus -= 1,
            KeyCode::Down | KeyCode::Tab | KeyCode::Char('j') => self.focus += 1,
            KeyCode::Left | KeyCode::Right => return item.steps.as_mut()?[usize::from(code == KeyCode::Right)].take(),
            KeyCode::Enter | KeyCode::Char(' ') => return self.for_page(item.choice.take()),
            _ => {}
        }
        None
    }

    /// A board's page gives way to another when something on it is chosen.
    fn for_page(&mut self, choice: Option<Choice>) -> Option<Choice> {
        if matches!(
            choice,
            Some(Choice::Act(..) | Choice::Ask(crate::boards::Request::Open(_) | crate::boards::Request::Close))
        ) {
            self.focus = 0;
        }
        choice
    }

    fn mouse(&mut self, MouseEvent { kind, column, row, .. }: MouseEvent) -> Option<Choice> {
        let at = Position::new(column, row);
        let target = self.targets.iter().rfind(|(rect, ..)| rect.contains(at)).cloned();
        let input = match (kind, target) {
            (MouseEventKind::Down(MouseButton::Left), Some((_, item, choice))) => {
                self.focus_on(item);
                return self.for_page(choice);
            }
            _ if self.page().is_some() => return None,
            (MouseEventKind::Down(MouseButton::Left), None) => Input::Press(at),
            (MouseEventKind::Drag(MouseButton::Left), _) => Input::Drag(at),
            (MouseEventKind::Up(MouseButton::Left), _) => Input::Release(at),
            (MouseEventKind::ScrollUp | MouseEventKind::ScrollDown, _) => {
                Input::Zoom { at, closer: kind == MouseEventKind::ScrollUp }
            }
            _ => return None,
        };
        self.for_board(input)
    }

    fn for_board(&mut self, input: Input) -> Option<Choice> {
        let table =
            self.world.table.as_mut().filter(|table| !table.snapshot.is_over() && !table.snapshot.is_watched)?;
        table.board.input(input).map(|(seat, action)| Choice::Act(seat, action))
    }
}
