//! How a tab's player makes moves by touch, and what the browser has stored of them.

use std::thread;
use std::time::{Duration, Instant};

use glam::{UVec2, Vec2};
use huebox_core::games::kromatika::{self, room};
use huebox_core::log::{self, Entry, Step};
use huebox_core::ports::frame::Point;
use huebox_core::{Action, Cell, Events, Millis, Play};
use serde_json::Value;

use super::tab::{PHONE, Tab};
use crate::gestures::strokes_of;
use crate::playing_kromatika::coin_id;

/// Gives the text of every row of the game's database, oldest first.
const READ_ROWS: &str = "new Promise((resolve) => {
    indexedDB.open('huebox').onsuccess = ({ target: { result: database } }) => {
        database.transaction('plays').objectStore('plays').getAll().onsuccess = (event) => {
            database.close();
            resolve(event.target.result);
        };
    };
})";
/// A point of a room is tapped once it is within this share of the screen from the middle, or can come no nearer.
const NEAR_ENOUGH: f32 = 0.2;
const LONGEST_DRAG: f32 = 0.3;

impl Tab {
    /// Replays each play that IndexedDB has, in the order of their last writes.
    pub fn stored_plays(&mut self) -> Vec<Play> {
        let mut plays = Vec::new();
        for text in self.run(READ_ROWS).as_array().unwrap() {
            let row: Value = text.as_str().unwrap().parse().unwrap();
            let mut lines = vec![row["record"]["header"].as_str().unwrap()];
            lines.extend(row["lines"].as_array().unwrap().iter().map(|line| line[0].as_str().unwrap()));
            let mut play = log::replay(lines.join("\n").as_bytes()).unwrap();
            // A play may have run on after its last line, and have ended by itself.
            let time = Millis(row["progress"]["time"].as_u64().unwrap());
            if !play.is_over() && time > play.now() {
                play.advance(time, &mut Events::ignored()).unwrap();
            }
            plays.push(play);
        }
        plays
    }

    #[track_caller]
    pub fn last_stored_play(&mut self) -> Play {
        self.stored_plays().pop().expect("no play is stored")
    }

    /// Makes each move of a log as soon as the board is at rest.
    pub fn make_moves(&mut self, entries: &[Entry]) {
        for entry in entries {
            self.wait_for("!huebox.isCatchingUp()");
            self.make_move(entry);
        }
    }

    /// Makes each move of a log at its time, in a play that has just begun.
    pub fn make_moves_in_time(&mut self, entries: &[Entry]) {
        let began = Instant::now();
        for entry in entries {
            thread::sleep(Duration::from_millis(entry.at.0).saturating_sub(began.elapsed()));
            self.wait_for("!huebox.isCatchingUp()");
            self.make_move(entry);
        }
    }

    fn make_move(&mut self, entry: &Entry) {
        if let Step::Do(action) = &entry.step {
            self.act(action);
        }
    }

    pub fn act(&mut self, action: &Action) {
        match action {
            Action::Kromatika(kromatika::Action::Pick(pick)) => self.tap_in_room(pick.point),
            Action::Kromatika(kromatika::Action::Call(coin)) => self.press(coin_id(*coin)),
            _ => {
                for cells in strokes_of(action) {
                    let points: Vec<Point> = cells.iter().map(|cell| self.locate(*cell)).collect();
                    self.stroke(&points);
                }
            }
        }
    }

    pub fn locate(&mut self, cell: Cell) -> Point {
        serde_json::from_value(self.run(&format!("[...huebox.locate({}, {})]", cell.row, cell.col))).unwrap()
    }

    pub fn locate_in_room(&mut self, [x, y]: room::Point) -> Vec2 {
        serde_json::from_value::<Point>(self.run(&format!("[...huebox.locatePoint({x}, {y})]"))).unwrap().into()
    }

    /// Drags the room until a point is in easy reach, and taps it.
    fn tap_in_room(&mut self, point: room::Point) {
        let screen = UVec2::from(PHONE).as_vec2();
        let middle = screen / 2.0;
        let mut place = self.locate_in_room(point);
        while (middle - place).abs().cmpgt(screen * NEAR_ENOUGH).any() {
            let drag = (middle - place).clamp(-screen * LONGEST_DRAG, screen * LONGEST_DRAG);
            self.stroke(&[middle.into(), (middle + drag).into()]);
            let before = std::mem::replace(&mut place, self.locate_in_room(point));
            if before.distance(place) < 1.0 {
                break;
            }
        }
        self.stroke(&[place.into()]);
    }
}
