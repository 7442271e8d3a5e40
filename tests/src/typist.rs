//! A player at the terminal's screens, with a double behind every port.

use huebox_client::{Client, Opening, Press, Settings, games};
use huebox_core::doubles::{CountingEntropy, ManualClock, MemoryStore};
use huebox_core::games::kromatika::{Boss, StageView, room};
use huebox_core::games::{clench, klink, kromatika, match3, switch};
use huebox_core::log::{Entry, Step};
use huebox_core::ports::{Clock, Command, Snapshot};
use huebox_core::{Action, Cell, Dir, GameId, Millis, Seat, Seed, Service, Setup, View};
use huebox_terminal::ratatui::buffer::Buffer;
use huebox_terminal::ratatui::crossterm::event::{
    Event, KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use huebox_terminal::ratatui::layout::Rect;
use huebox_terminal::{App, Colours};

/// No board has this many cells to a side, so this many arrows take a cursor to its edge.
const ACROSS_ANY_BOARD: u32 = 20;
/// At a room's closest zoom, an arrow moves the aim by this many of the room's units.
const AIM_STEP: i32 = 32;
/// This many presses of `+` reach that zoom from any other.
const ZOOM_STEPS: u32 = 8;
/// A person who has waited this long has seen a screen that came up by itself.
const READING_TIME: u64 = 1000;

pub struct Typist {
    pub app: App,
    pub clock: ManualClock,
    pub buffer: Buffer,
}

impl Typist {
    /// Starts a player who has had every lesson: at home, or in the play with a setup and a seed.
    pub fn new(size: [u16; 2], play: Option<(Setup, u64)>) -> Self {
        let mut settings = Settings::default();
        for &game in GameId::ALL {
            settings.taught.extend(games::profile(game).lessons().iter().map(|lesson| lesson.name.to_owned()));
        }
        let mut typist = Self::with_settings(size, settings, Colours::Used);
        if let Some((setup, seed)) = play {
            typist.app.client_mut().open(Opening::Play(Command::Start { setup, seed: Some(Seed(seed)), rival: None }));
            typist.wait(0);
        }
        typist
    }

    /// Starts at home.
    pub fn with_settings([width, height]: [u16; 2], settings: Settings, colours: Colours) -> Self {
        let clock = ManualClock::default();
        let arcade = Service::new(clock.clone(), CountingEntropy(1), MemoryStore::default());
        let app = App::new(Client::new(arcade, clock.clone(), settings), colours);
        let mut typist = Self { app, clock, buffer: Buffer::empty(Rect::new(0, 0, width, height)) };
        typist.wait(0);
        typist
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
        self.take_in_screen();
        let Some(rect) = self.app.place_of(id) else { panic!("{id} is not in\n{}", self.screen()) };
        self.stroke(&[[rect.x, rect.y]]);
    }

    /// Goes down to the item with an id.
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
        self.take_in_screen();
        self.go_to(id);
        self.key(KeyCode::Enter);
    }

    /// Does what it takes for the next press not to be mistaken for one that was meant for the last screen.
    fn take_in_screen(&mut self) {
        // Any other key shows that a press is not the second of a pair.
        self.key(KeyCode::Null);
        if !self.client().would_ignore(Press::Enter) {
            return;
        }
        if self.client().is_playing() {
            // Pausing and resuming takes no time of play, so that a log's times can be kept.
            self.type_text("pp");
        } else {
            self.wait(READING_TIME);
        }
    }

    /// Does what a log's entries did, by keyboard, each at its time.
    pub fn follow(&mut self, entries: &[Entry]) {
        for entry in entries {
            self.wait((entry.at - self.clock.now()).0);
            match &entry.step {
                Step::Do(action) => self.act(entry.seat, action),
                // An assist's key is its first letter.
                Step::Assist(assist) => self.type_text(&assist.to_string()[..1]),
                Step::Leave => {
                    self.type_text("p");
                    self.choose("end-game");
                }
            }
            if self.client().is_asking() {
                self.choose("confirm");
            }
        }
    }

    /// Makes an action by keyboard. In a game that is not named here, it presses Space on each of the action's cells.
    pub fn act(&mut self, seat: Seat, action: &Action) {
        self.take_in_screen();
        match (self.snapshot().view.clone(), action) {
            (_, Action::Klink(klink::Action::Trace(path))) => self.lead_through(path),
            (_, Action::Klink(klink::Action::Skip)) => self.type_text("s"),
            (_, Action::Match3(match3::Action::Swap(pair))) => self.lead_through(pair),
            (_, Action::Switch(switch::Action::Slide { dir, .. })) if seat == Seat::FIRST => self.key(wasd_key(*dir)),
            (_, Action::Switch(switch::Action::Slide { dir, .. })) => self.key(arrow_key(*dir)),
            (View::Clench(view), Action::Clench(clench::Action::Toggle(cell))) => {
                self.key(KeyCode::Char(crate::gestures::junction_key(&view, *cell)));
            }
            (View::Kromatika(view), Action::Kromatika(action)) => self.act_in_kromatika(&view.stage, action),
            _ => self.press_cells_of(serde_json::to_value(action).unwrap()),
        }
    }

    fn act_in_kromatika(&mut self, stage: &StageView, action: &kromatika::Action) {
        if self.has_item("kromatika-skip-scene") {
            self.choose("kromatika-skip-scene");
            self.take_in_screen();
        }
        match (stage, action) {
            (StageView::Room(room), kromatika::Action::Pick(pick)) => self.pick_in_room(room, pick.point),
            (_, kromatika::Action::Hint) => self.type_text("h"),
            (_, kromatika::Action::Map) => self.type_text("m"),
            (_, kromatika::Action::Call(coin)) => self.choose(crate::searching::coin_id(*coin)),
            (_, kromatika::Action::Enter { land, room }) => {
                self.open_place_of(land.boss());
                self.choose(&format!("kromatika-enter-{room}"));
            }
            (_, kromatika::Action::Challenge { boss, .. }) => {
                self.open_place_of(*boss);
                self.choose("kromatika-challenge");
            }
            _ => self.press_cells_of(serde_json::to_value(action).unwrap()),
        }
    }

    fn open_place_of(&mut self, boss: Boss) {
        if self.has_item("kromatika-close-place") {
            self.choose("kromatika-close-place");
        }
        self.choose(&crate::searching::place_id(boss));
    }

    /// Zooms right in, takes the aim to the room's top left corner, and counts its steps from there.
    fn pick_in_room(&mut self, room: &room::View, [x, y]: [i32; 2]) {
        let [width, height] = room.scene.picture.size;
        let steps_for = |distance: i32| ((distance + AIM_STEP / 2) / AIM_STEP).unsigned_abs();
        self.hold(KeyCode::Char('+'), ZOOM_STEPS);
        self.hold(KeyCode::Left, steps_for(width) + 1);
        self.hold(KeyCode::Up, steps_for(height) + 1);
        self.hold(KeyCode::Right, steps_for(x));
        self.hold(KeyCode::Down, steps_for(y));
        self.type_text(" ");
    }

    /// Walks to each cell that an action's JSON names, in order, and presses Space there.
    fn press_cells_of(&mut self, action: serde_json::Value) {
        let cells = cells_in(&action);
        assert!(!cells.is_empty(), "no keys make {action}");
        let mut cursor = self.walk_to_corner();
        for cell in cells {
            self.walk(cursor, cell);
            self.type_text(" ");
            cursor = cell;
        }
    }

    /// Walks to the first cell, presses Space, and walks through the rest.
    fn lead_through(&mut self, cells: &[Cell]) {
        let corner = self.walk_to_corner();
        self.walk(corner, cells[0]);
        self.type_text(" ");
        for pair in cells.windows(2) {
            self.walk(pair[0], pair[1]);
        }
    }

    /// Takes the board's cursor to the top left from wherever it is, and returns that cell.
    fn walk_to_corner(&mut self) -> Cell {
        self.hold(KeyCode::Up, ACROSS_ANY_BOARD);
        self.hold(KeyCode::Left, ACROSS_ANY_BOARD);
        Cell::new(0, 0)
    }

    fn walk(&mut self, from: Cell, to: Cell) {
        let up_or_down = if to.row < from.row { KeyCode::Up } else { KeyCode::Down };
        let left_or_right = if to.col < from.col { KeyCode::Left } else { KeyCode::Right };
        self.hold(up_or_down, to.row.abs_diff(from.row).into());
        self.hold(left_or_right, to.col.abs_diff(from.col).into());
        self.wait(0);
    }

    /// Repeats a key with no drawing between, as when it is held down.
    fn hold(&mut self, code: KeyCode, times: u32) {
        for _ in 0..times {
            self.app.event(&Event::Key(code.into()));
        }
    }
}

/// Returns each `[row, column]` in some JSON, in order.
fn cells_in(json: &serde_json::Value) -> Vec<Cell> {
    if let Ok(cell) = serde_json::from_value(json.clone()) {
        return vec![cell];
    }
    match json {
        serde_json::Value::Array(values) => values.iter().flat_map(cells_in).collect(),
        serde_json::Value::Object(fields) => fields.values().flat_map(cells_in).collect(),
        _ => Vec::new(),
    }
}

fn arrow_key(dir: Dir) -> KeyCode {
    match dir {
        Dir::Up => KeyCode::Up,
        Dir::Down => KeyCode::Down,
        Dir::Left => KeyCode::Left,
        Dir::Right => KeyCode::Right,
    }
}

fn wasd_key(dir: Dir) -> KeyCode {
    match dir {
        Dir::Up => KeyCode::Char('w'),
        Dir::Down => KeyCode::Char('s'),
        Dir::Left => KeyCode::Char('a'),
        Dir::Right => KeyCode::Char('d'),
    }
}
