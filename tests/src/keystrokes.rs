//! How a [`Typist`] makes each game's actions with the terminal's keys.

use huebox_core::games::kromatika::{Boss, StageView, room};
use huebox_core::games::{clench, klink, kromatika, match3, switch};
use huebox_core::log::{Assist, Entry, Step};
use huebox_core::ports::Clock;
use huebox_core::{Action, Cell, Dir, Seat, View};
use huebox_terminal::ratatui::crossterm::event::{Event, KeyCode};

use crate::gestures::{cells_named_in, junction_letter, wasd_letter};
use crate::playing_kromatika::{coin_id, place_id};
use crate::typist::{PAUSE_KEY, Typist};

/// No board has this many cells to a side, so this many arrows take a cursor to its edge.
const ACROSS_ANY_BOARD: u32 = 20;
/// At a room's closest zoom, an arrow moves the aim by this many of the room's units.
const AIM_STEP: i32 = 32;
/// This many presses of `+` reach that zoom from any other.
const ZOOM_STEPS: u32 = 8;

impl Typist {
    /// Does what a log's entries did, by keyboard, each at its time.
    pub fn follow(&mut self, entries: &[Entry]) {
        for entry in entries {
            self.wait((self.began + entry.at - self.clock.now()).0);
            match &entry.step {
                Step::Do(action) => self.act(entry.seat, action),
                Step::Assist(assist) => self.key(assist_key(*assist)),
                Step::Leave => {
                    self.key(PAUSE_KEY);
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
        self.get_past_press_guard();
        match (self.snapshot().view.clone(), action) {
            (_, Action::Klink(klink::Action::Trace(path))) => self.select_and_trace(path),
            (_, Action::Klink(klink::Action::Skip)) => self.type_text("s"),
            (_, Action::Match3(match3::Action::Swap(pair))) => self.select_and_trace(pair),
            (_, Action::Switch(switch::Action::Slide { dir, .. })) if seat == Seat::FIRST => {
                self.key(KeyCode::Char(wasd_letter(*dir)));
            }
            (_, Action::Switch(switch::Action::Slide { dir, .. })) => self.key(arrow_key(*dir)),
            (View::Clench(view), Action::Clench(clench::Action::Toggle(cell))) => {
                self.key(KeyCode::Char(junction_letter(&view, *cell)));
            }
            (View::Kromatika(view), Action::Kromatika(action)) => self.act_in_kromatika(&view.stage, action),
            _ => self.press_cells(&cells_named_in(action)),
        }
    }

    fn act_in_kromatika(&mut self, stage: &StageView, action: &kromatika::Action) {
        if self.has_item("kromatika-skip-scene") {
            self.choose("kromatika-skip-scene");
            self.get_past_press_guard();
        }
        match (stage, action) {
            (StageView::Room(room), kromatika::Action::Pick(pick)) => self.pick_in_room(room, pick.point),
            (_, kromatika::Action::Hint) => self.type_text("h"),
            (_, kromatika::Action::Map) => self.type_text("m"),
            (_, kromatika::Action::Call(coin)) => self.choose(coin_id(*coin)),
            (_, kromatika::Action::Enter { land, room }) => {
                self.open_place_of(land.boss());
                self.choose(&format!("kromatika-enter-{room}"));
            }
            (_, kromatika::Action::Challenge { boss, .. }) => {
                self.open_place_of(*boss);
                self.choose("kromatika-challenge");
            }
            _ => self.press_cells(&cells_named_in(&Action::Kromatika(action.clone()))),
        }
    }

    fn open_place_of(&mut self, boss: Boss) {
        if self.has_item("kromatika-close-place") {
            self.choose("kromatika-close-place");
        }
        self.choose(&place_id(boss));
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

    /// Walks to each cell in turn, and presses Space there.
    fn press_cells(&mut self, cells: &[Cell]) {
        let mut cursor = self.walk_to_corner();
        for &cell in cells {
            self.walk(cursor, cell);
            self.type_text(" ");
            cursor = cell;
        }
    }

    /// Walks to the first cell, presses Space, and walks through the rest.
    fn select_and_trace(&mut self, cells: &[Cell]) {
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

fn assist_key(assist: Assist) -> KeyCode {
    match assist {
        Assist::Hint => KeyCode::Char('h'),
        Assist::Undo => KeyCode::Char('u'),
        Assist::Redo => KeyCode::Char('r'),
        _ => panic!("no key asks for {assist}"),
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
