//! How a person makes each game's actions in the window, by pointer and by keyboard.

use huebox_core::games::{clench, klink, kromatika, match3, switch};
use huebox_core::ports::frame::Point;
use huebox_core::ports::input::Key;
use huebox_core::{Action, Cell, Dir, Millis, Seat, View};
use huebox_screens::App;
use serde_json::Value;

/// The most cells along a side of a Switch board.
const LARGEST_SWITCH_BOARD: u8 = 4;
/// The keys of Color Clench's junctions, in the order that its view lists them.
const JUNCTION_LETTERS: &str = "abcdefgjklmnr";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    Pointer,
    Keyboard,
}

#[derive(Clone, Debug)]
pub enum Gesture {
    /// Presses at the first point, moves through the rest, and lets go. One point is a click.
    Stroke(Vec<Point>),
    Key(Key),
    Wait(Millis),
}

/// Returns the letter of a junction, which is the same in the window and the terminal.
pub(crate) fn junction_letter(view: &clench::View, junction: Cell) -> char {
    let place = view.junctions().position(|cell| cell == junction).unwrap();
    JUNCTION_LETTERS.chars().nth(place).unwrap()
}

/// Returns the cells that an action's JSON names, in order. A game that has no gestures of its own here is played by
/// pressing those.
pub(crate) fn cells_named_in(action: &Action) -> Vec<Cell> {
    fn collect(json: &Value, cells: &mut Vec<Cell>) {
        match (serde_json::from_value(json.clone()), json) {
            (Ok(cell), _) => cells.push(cell),
            (_, Value::Array(items)) => {
                for item in items {
                    collect(item, cells);
                }
            }
            (_, Value::Object(fields)) => {
                for field in fields.values() {
                    collect(field, cells);
                }
            }
            _ => {}
        }
    }

    let mut cells = Vec::new();
    collect(&serde_json::to_value(action).unwrap(), &mut cells);
    assert!(!cells.is_empty(), "no gesture makes {action:?}");
    cells
}

/// Works out gestures, and remembers where they left a game's keyboard cursor.
#[derive(Debug, Default)]
pub struct Hands {
    cursor: Option<Cell>,
}

impl Hands {
    /// Returns the gestures that make an action.
    ///
    /// `app` need only show the same deal at the same size, and `view` is the board as it stands.
    pub fn gestures(&mut self, app: &App, view: &View, seat: Seat, action: &Action, device: Device) -> Vec<Gesture> {
        match device {
            Device::Pointer => {
                self.cursor = match action {
                    Action::Kromatika(kromatika::Action::Flip(cell)) => Some(*cell),
                    _ => None,
                };
                by_pointer(app, seat, action)
            }
            Device::Keyboard => self.by_keyboard(view, seat, action).into_iter().map(Gesture::Key).collect(),
        }
    }

    fn by_keyboard(&mut self, view: &View, seat: Seat, action: &Action) -> Vec<Key> {
        match (view, action) {
            (View::Match3(view), Action::Match3(match3::Action::Swap(pair))) => {
                self.pick_up_and_lead(view.size(), pair)
            }
            (View::Klink(view), Action::Klink(klink::Action::Trace(path))) => {
                self.pick_up_and_lead(view.puzzle.size(), path)
            }
            (_, Action::Klink(klink::Action::Skip)) => vec![Key::Letter('s')],
            (_, Action::Switch(switch::Action::Slide { dir, .. })) => vec![slide_key(seat, *dir)],
            (View::Clench(view), Action::Clench(clench::Action::Toggle(cell))) => {
                vec![Key::Letter(junction_letter(view, *cell))]
            }
            (_, Action::Kromatika(kromatika::Action::Flip(cell))) => {
                self.press_cells(middle(kromatika::duel::SIDE), &[*cell])
            }
            _ => self.press_cells(Cell::new(0, 0), &cells_named_in(action)),
        }
    }

    /// Returns the keys that press Space on the first of some cells, and walk through the rest.
    fn pick_up_and_lead(&mut self, board_size: u8, cells: &[Cell]) -> Vec<Key> {
        let mut keys = self.press_cells(middle(board_size), &cells[..1]);
        for cell in &cells[1..] {
            keys.extend(self.walk(middle(board_size), *cell));
        }
        keys
    }

    /// Returns the keys that walk to each cell and press Space there.
    fn press_cells(&mut self, cursor_start: Cell, cells: &[Cell]) -> Vec<Key> {
        let mut keys = Vec::new();
        for cell in cells {
            keys.extend(self.walk(cursor_start, *cell));
            keys.push(Key::Space);
        }
        keys
    }

    /// Returns the arrows that take the cursor to a cell. `cursor_start` is where the board first shows it.
    fn walk(&mut self, cursor_start: Cell, to: Cell) -> Vec<Key> {
        let from = self.cursor.unwrap_or(cursor_start);
        self.cursor = Some(to);
        let legs = [
            (Dir::Up, from.row.saturating_sub(to.row)),
            (Dir::Down, to.row.saturating_sub(from.row)),
            (Dir::Left, from.col.saturating_sub(to.col)),
            (Dir::Right, to.col.saturating_sub(from.col)),
        ];
        let mut keys = Vec::new();
        for (dir, steps) in legs {
            keys.extend(std::iter::repeat_n(Key::Arrow(dir), steps.into()));
        }
        keys
    }
}

fn by_pointer(app: &App, seat: Seat, action: &Action) -> Vec<Gesture> {
    if *action == Action::Klink(klink::Action::Skip) {
        return vec![Gesture::Key(Key::Letter('s'))];
    }
    let stroke =
        |cells: Vec<Cell>| Gesture::Stroke(cells.iter().map(|cell| app.locate(seat, *cell).unwrap()).collect());
    strokes_of(action).into_iter().map(stroke).collect()
}

/// Returns the cells that a pointer goes through, in each of the strokes that make an action.
pub(crate) fn strokes_of(action: &Action) -> Vec<Vec<Cell>> {
    match action {
        Action::Match3(match3::Action::Swap(pair)) => vec![pair.to_vec()],
        Action::Klink(klink::Action::Trace(path)) => vec![path.to_vec()],
        Action::Switch(switch::Action::Slide { from, dir }) => {
            vec![vec![*from, from.step(*dir, LARGEST_SWITCH_BOARD).unwrap()]]
        }
        _ => cells_named_in(action).into_iter().map(|cell| vec![cell]).collect(),
    }
}

/// Returns the key that slides a block in Switch. The first seat has W, A, S and D, and the second has the arrows.
fn slide_key(seat: Seat, dir: Dir) -> Key {
    if seat == Seat::FIRST { Key::Letter(wasd_letter(dir)) } else { Key::Arrow(dir) }
}

/// Returns which of W, A, S and D stands for a direction.
pub(crate) fn wasd_letter(dir: Dir) -> char {
    match dir {
        Dir::Up => 'w',
        Dir::Left => 'a',
        Dir::Down => 's',
        Dir::Right => 'd',
    }
}

fn middle(board_size: u8) -> Cell {
    Cell::new(board_size / 2, board_size / 2)
}
