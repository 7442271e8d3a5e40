//! How a person makes each game's actions, by pointer and by keyboard.

use huebox_core::games::{clench, klink, kromatika, match3, switch};
use huebox_core::ports::frame::Point;
use huebox_core::ports::input::Key;
use huebox_core::{Action, Cell, Dir, Seat, View};
use huebox_screens::App;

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
}

/// The same in the window and the terminal.
pub(crate) fn junction_key(view: &clench::View, junction: Cell) -> char {
    view.junctions().zip("abcdefgjklmnr".chars()).find(|(cell, _)| *cell == junction).unwrap().1
}

/// Remembers where it left a game's keyboard cursor.
#[derive(Debug, Default)]
pub struct Hands {
    cursor: Option<Cell>,
}

impl Hands {
    /// `app` need only show the same deal at the same size, and `view` is the board as it stands.
    pub fn gestures(&mut self, app: &App, view: &View, seat: Seat, action: &Action, device: Device) -> Vec<Gesture> {
        let stroke =
            |cells: &[Cell]| vec![Gesture::Stroke(cells.iter().map(|cell| app.locate(seat, *cell).unwrap()).collect())];
        if device == Device::Pointer {
            self.cursor = None;
        }
        match (view, action, device) {
            (_, Action::Match3(match3::Action::Swap(pair)), Device::Pointer) => stroke(pair),
            (View::Match3(view), Action::Match3(match3::Action::Swap([a, b])), Device::Keyboard) => {
                let middle = Cell::new(view.size() / 2, view.size() / 2);
                [self.walk(middle, *a), vec![Gesture::Key(Key::Space)], self.walk(middle, *b)].concat()
            }
            (_, Action::Klink(klink::Action::Trace(path)), Device::Pointer) => stroke(path),
            (View::Klink(view), Action::Klink(klink::Action::Trace(path)), Device::Keyboard) => {
                let middle = Cell::new(view.puzzle.size() / 2, view.puzzle.size() / 2);
                let start = [self.walk(middle, path[0]), vec![Gesture::Key(Key::Space)]].concat();
                start.into_iter().chain(path[1..].iter().flat_map(|cell| self.walk(middle, *cell))).collect()
            }
            (_, Action::Klink(klink::Action::Skip), _) => vec![Gesture::Key(Key::Letter('s'))],
            (_, Action::Switch(switch::Action::Slide { from, dir }), Device::Pointer) => {
                stroke(&[*from, from.step(*dir, 4).unwrap()])
            }
            (_, Action::Switch(switch::Action::Slide { dir, .. }), Device::Keyboard) => {
                vec![Gesture::Key(if seat == Seat::FIRST {
                    Key::Letter(['w', 's', 'a', 'd'][*dir as usize])
                } else {
                    Key::Arrow(*dir)
                })]
            }
            (_, Action::Clench(clench::Action::Toggle(cell)), Device::Pointer) => stroke(&[*cell]),
            (View::Clench(view), Action::Clench(clench::Action::Toggle(cell)), Device::Keyboard) => {
                vec![Gesture::Key(Key::Letter(junction_key(view, *cell)))]
            }
            (_, Action::Kromatika(kromatika::Action::Flip(cell)), Device::Pointer) => stroke(&[*cell]),
            (_, Action::Kromatika(kromatika::Action::Flip(cell)), Device::Keyboard) => {
                [self.walk(Cell::new(2, 2), *cell), vec![Gesture::Key(Key::Space)]].concat()
            }
            _ => panic!("no gesture makes {action:?}"),
        }
    }

    fn walk(&mut self, start: Cell, to: Cell) -> Vec<Gesture> {
        let from = self.cursor.replace(to).unwrap_or(start);
        let legs = [
            (Dir::Up, from.row.saturating_sub(to.row)),
            (Dir::Down, to.row.saturating_sub(from.row)),
            (Dir::Left, from.col.saturating_sub(to.col)),
            (Dir::Right, to.col.saturating_sub(from.col)),
        ];
        legs.into_iter().flat_map(|(dir, steps)| vec![Gesture::Key(Key::Arrow(dir)); steps.into()]).collect()
    }
}
