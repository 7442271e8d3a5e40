//! Each game's board in character cells.

mod clench;
mod klink;
mod kromatika;
mod match3;
mod switch;

use huebox_core::ports::Snapshot;
use huebox_core::{Action, Dir, GameId, Hue, Millis, Seat, events, words};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use crate::page::Page;
use crate::table::Shortcut;

pub(crate) struct Face {
    pub(crate) hue: Hue,
    /// For the page of rules.
    pub(crate) controls: &'static str,
    pub(crate) board: fn(&Snapshot) -> Option<Box<dyn Board>>,
}

pub(crate) fn face(game: GameId) -> &'static Face {
    /// In the registry's order.
    const FACES: [&Face; GameId::ALL.len()] =
        [&klink::FACE, &switch::FACE, &clench::FACE, &kromatika::FACE, &match3::FACE];
    FACES[game as usize]
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Input {
    Arrow(Dir),
    /// Space or Enter.
    Confirm,
    Letter(char),
    Press(Position),
    Drag(Position),
    Release(Position),
    Zoom {
        at: Position,
        closer: bool,
    },
}

/// What one of a board's own items asks of it, when that is no action. Each board numbers its own parts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Request {
    Open(usize),
    Select(usize),
    Close,
}

/// A label and its value.
pub(crate) type Figure = (&'static str, String);

/// Shows one play, and turns keys and clicks into actions. It asks, and the rules answer.
///
/// `now` is the clock's time, and `age` is how long the play has run since its last view.
pub(crate) trait Board {
    /// Gives a remark, if what has happened is worth one.
    fn show(&mut self, snapshot: &Snapshot, now: Millis) -> Option<String>;

    /// Its oldest action has had its answer, whatever that was.
    fn answered(&mut self) {}

    fn input(&mut self, input: Input) -> Option<(Seat, Action)>;

    /// It keeps where it drew things, for the next click. Gives how soon it will look different, if it is moving.
    fn draw(&mut self, buffer: &mut Buffer, area: Rect, now: Millis, age: Millis) -> Option<Millis>;

    /// `time` is the time of play.
    fn figures(&self, time: Millis, age: Millis) -> Vec<Figure>;

    /// Its controls, in a few words.
    fn advice(&self) -> &'static str;

    fn shortcuts(&self) -> Vec<Shortcut> {
        Vec::new()
    }

    /// A page that lies over the board, and has the keyboard.
    fn page(&self, _now: Millis) -> Option<Page> {
        None
    }

    fn request(&mut self, _request: Request) {}
}

/// Whole seconds, rounded up so that 0:00 means the end.
fn countdown(left: Option<Millis>, age: Millis) -> Option<Figure> {
    left.map(|left| ("time", words::clock(left - age + Millis(999))))
}

fn count(label: &'static str, value: impl Into<u64>) -> Figure {
    (label, words::number(value.into()))
}

/// The direction of a drag, in which a row counts for two columns.
fn heading(from: Position, to: Position) -> Dir {
    let (right, down) = (i32::from(to.x) - i32::from(from.x), 2 * (i32::from(to.y) - i32::from(from.y)));
    match right.abs() > down.abs() {
        true if right > 0 => Dir::Right,
        true => Dir::Left,
        false if down > 0 => Dir::Down,
        false => Dir::Up,
    }
}
