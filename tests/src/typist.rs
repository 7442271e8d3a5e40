//! A player at the terminal's screens, with a double behind every port.

use huebox_client::{Client, CountIn, Opening, Press, Settings};
use huebox_core::doubles::{CountingEntropy, ManualClock, MemoryStore};
use huebox_core::ports::{Clock, Command, Snapshot};
use huebox_core::{Millis, Seed, Service, Setup};
use huebox_terminal::ratatui::buffer::Buffer;
use huebox_terminal::ratatui::crossterm::event::{
    Event, KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use huebox_terminal::ratatui::layout::Rect;
use huebox_terminal::{App, Colours};

use crate::experienced;

/// A person who has waited this many milliseconds has seen a screen that came up by itself.
const READING_TIME: u64 = 1000;
/// Pauses a play, and resumes a paused one.
pub(crate) const PAUSE_KEY: KeyCode = KeyCode::Char('p');

pub struct Typist {
    pub app: App,
    pub clock: ManualClock,
    /// What the app drew last.
    pub buffer: Buffer,
    /// The clock's time when the last count-in ended, from which [`follow`](Self::follow) counts a log's times.
    pub began: Millis,
}

impl Typist {
    /// Makes a player who needs no lesson, at home in a terminal of this many columns and rows.
    pub fn new(size: [u16; 2]) -> Self {
        Self::with_settings(size, experienced(), Colours::Used)
    }

    /// Makes a player who needs no lesson, and who has just started a play.
    pub fn in_play(size: [u16; 2], setup: Setup, seed: u64) -> Self {
        let mut typist = Self::new(size);
        typist.start(setup, seed);
        typist
    }

    /// Makes a player at home, with no plays.
    pub fn with_settings([width, height]: [u16; 2], settings: Settings, colours: Colours) -> Self {
        let clock = ManualClock::default();
        let arcade = Service::new(clock.clone(), CountingEntropy(1), MemoryStore::default());
        let app = App::new(Client::new(arcade, clock.clone(), settings), colours);
        let buffer = Buffer::empty(Rect::new(0, 0, width, height));
        let mut typist = Self { app, clock, buffer, began: Millis::ZERO };
        typist.wait(0);
        typist
    }

    /// Starts a play as the command line does.
    pub fn start(&mut self, setup: Setup, seed: u64) {
        let start = Command::Start { setup, seed: Some(Seed(seed)), rival: None };
        self.app.client_mut().open(Opening::Play(start));
        self.wait(0);
        self.sit_out_count_in();
    }

    /// Waits until a timed play has been counted in, if one is being counted.
    pub fn sit_out_count_in(&mut self) {
        if let Some(count_in) = self.client().count_in() {
            let left = count_in.since + CountIn::LENGTH - self.clock.now();
            self.wait(left.0);
            self.began = self.clock.now();
        }
    }

    pub fn client(&self) -> &Client {
        self.app.client()
    }

    #[track_caller]
    pub fn snapshot(&self) -> &Snapshot {
        self.client().snapshot().expect("a play is open")
    }

    /// Returns what is on the screen, without its colours.
    pub fn screen(&self) -> String {
        let mut screen = String::new();
        for row in self.buffer.content.chunks(self.buffer.area.width.max(1).into()) {
            let line: String = row.iter().map(|cell| cell.symbol()).collect();
            screen.push_str(line.trim_end());
            screen.push('\n');
        }
        screen
    }

    /// Returns the column and the row at which some text first shows.
    pub fn find(&self, text: &str) -> Option<[u16; 2]> {
        for (row, line) in (0..).zip(self.screen().lines()) {
            if let Some((before, _)) = line.split_once(text) {
                return Some([before.chars().count() as u16, row]);
            }
        }
        None
    }

    /// Returns whether the page that is up has an item with an id.
    pub fn has_item(&self, id: &str) -> bool {
        self.app.item_ids().iter().any(|other| other == id)
    }

    /// Lets some milliseconds pass, and then draws if that is due.
    pub fn wait(&mut self, millis: u64) {
        self.clock.pass(Millis(millis));
        if self.app.update() {
            self.buffer.reset();
            self.app.draw(&mut self.buffer);
        }
    }

    pub fn send(&mut self, event: Event) {
        self.app.event(&event);
        self.wait(0);
    }

    pub fn resize(&mut self, [width, height]: [u16; 2]) {
        self.buffer.resize(Rect::new(0, 0, width, height));
        self.send(Event::Resize(width, height));
    }

    pub fn key(&mut self, code: KeyCode) {
        self.send(Event::Key(code.into()));
    }

    /// Presses the key of each character in turn.
    pub fn type_text(&mut self, text: &str) {
        for letter in text.chars() {
            self.key(KeyCode::Char(letter));
        }
    }

    pub fn mouse(&mut self, kind: MouseEventKind, [column, row]: [u16; 2]) {
        self.send(Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE }));
    }

    /// Presses at the first place, drags through the rest, and lets go.
    pub fn stroke(&mut self, places: &[[u16; 2]]) {
        self.mouse(MouseEventKind::Down(MouseButton::Left), places[0]);
        for place in &places[1..] {
            self.mouse(MouseEventKind::Drag(MouseButton::Left), *place);
        }
        self.mouse(MouseEventKind::Up(MouseButton::Left), places[places.len() - 1]);
    }

    /// Clicks the item or the button with an id.
    #[track_caller]
    pub fn click(&mut self, id: &str) {
        self.get_past_press_guard();
        let Some(rect) = self.app.place_of(id) else { panic!("{id} is not in\n{}", self.screen()) };
        self.stroke(&[[rect.x, rect.y]]);
        self.sit_out_count_in();
    }

    /// Presses Down until the focus is on the item with an id.
    #[track_caller]
    pub fn go_to(&mut self, id: &str) {
        assert!(self.has_item(id), "{id} is none of {:?} in\n{}", self.app.item_ids(), self.screen());
        while self.app.focused_id().as_deref() != Some(id) {
            self.key(KeyCode::Down);
        }
    }

    /// Goes down to the item with an id, and presses Enter.
    #[track_caller]
    pub fn choose(&mut self, id: &str) {
        self.get_past_press_guard();
        self.go_to(id);
        self.key(KeyCode::Enter);
        self.sit_out_count_in();
    }

    /// Makes sure that the next press counts. The client ignores one that may have been meant for the last screen.
    pub(crate) fn get_past_press_guard(&mut self) {
        // Any other key shows that a press is not the second of a pair.
        self.key(KeyCode::Null);
        if !self.client().would_ignore(Press::Enter) {
            return;
        }
        if self.client().is_playing() {
            // Pausing and resuming takes no time of play, so that a log's times can be kept.
            self.key(PAUSE_KEY);
            self.key(PAUSE_KEY);
        } else {
            self.wait(READING_TIME);
        }
    }
}
