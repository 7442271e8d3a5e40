//! Klink It for a learning agent, which traces a cell at each step. `docs/agents.md` lists its planes and its actions.

use super::action::Action;
use super::game::Klink;
use super::journey::{LARGEST_GRID, LIVES, LONGEST_STRING, PLACES_AT_THE_BANQUET};
use super::level_view::{Guest, LevelView, Order};
use super::scoring::LONGEST_PAID_STREAK;
use super::shape::Shape;
use super::spelling::Sheet;
use super::step::check_step;
use super::view::View;
use crate::games::encoding::{Choice, Encoding, Extent, Planes, Sight, TENTH_OF_A_SECOND};
use crate::games::events::Seat;
use crate::model::{Cell, Millis, Seed, Setup};

/// What the dense reward lends for each cell of a trace that is right so far. The finished trace scores more.
const POINTS_PER_RIGHT_CELL: i64 = 5;

#[derive(Clone)]
pub(crate) struct KlinkEncoding {
    extent: Extent,
    /// The most shapes that a string can have.
    longest_string: u8,
    /// The cells that have been traced so far. The game learns of them only when the trace is whole.
    trace: Vec<Cell>,
}

impl KlinkEncoding {
    /// Returns the number of the action that takes back the last cell. The cells' own numbers come before it.
    fn back(&self) -> usize {
        self.extent.cells()
    }

    fn skip(&self) -> usize {
        self.back() + 1
    }

    fn can_trace(&self, view: &View, cell: Cell) -> bool {
        check_step(&self.trace, cell, view.puzzle.size(), view.holes()).is_ok()
    }

    /// Adds a plane for each shape at each place of a string. Where any shape will do, all five are set.
    fn add_string(&self, name: &str, shapes: &[Option<Shape>], planes: &mut Planes) {
        for place in 0..usize::from(self.longest_string) {
            for shape in Shape::ALL {
                let fits = shapes.get(place).is_some_and(|wanted| wanted.is_none_or(|wanted| wanted == shape));
                planes.add_number(format_args!("{name}_{place}_{}", shape.name()), 1, fits);
            }
        }
    }

    fn add_level(&self, view: &View, level: &LevelView, planes: &mut Planes) {
        planes.add_cells("board", Cell::all(view.puzzle.size()).filter(|cell| !level.holes.contains(cell)));
        let no_order = Order::default();
        for (place, name) in (0..PLACES_AT_THE_BANQUET).zip(["target", "second_target"]) {
            let order = level.orders.iter().find(|order| order.place == place).unwrap_or(&no_order);
            self.add_string(name, &order.shapes, planes);
            for &guest in Guest::ALL {
                planes.add_number(format_args!("{name}_for_{}", guest.name()), 1, order.guest == Some(guest));
            }
            planes.add_time(
                format_args!("{name}_seconds_left"),
                order.time_left.unwrap_or_default(),
                Millis::seconds(1),
            );
            for (what, time) in [("tenths_left", order.time_left), ("tenths_shown", order.fades_in)] {
                planes.add_time(format_args!("{name}_{what}"), time.unwrap_or_default(), TENTH_OF_A_SECOND);
            }
        }
        planes.add_number("length", LONGEST_STRING, level.length);
        planes.add_number("strings_left", u8::MAX, level.left);
        planes.add_number("lives", LIVES as u8, level.lives.unwrap_or(0));
        planes.add_number("clock_waits", 1, level.is_waiting);
    }
}

impl Encoding for KlinkEncoding {
    type Game = Klink;

    const TICK: Millis = Millis(200);
    const MAX_STEPS: u32 = 2000;

    fn new(_setup: &Setup, _seat: Seat, deal: &Sight<Klink>) -> Self {
        let view = &deal.view;
        let is_level = view.level.is_some();
        Self {
            extent: Extent::square(if is_level { LARGEST_GRID } else { view.puzzle.size() }),
            longest_string: if is_level { LONGEST_STRING } else { view.length() as u8 },
            trace: Vec::new(),
        }
    }

    fn extent(&self) -> Extent {
        self.extent
    }

    fn action_count(&self) -> usize {
        self.skip() + 1
    }

    fn observe(&self, sight: &Sight<Klink>, planes: &mut Planes) {
        let view = &sight.view;
        for shape in Shape::ALL {
            let counts_as_it = |cell: &Cell| view.puzzle.shape(*cell) == Some(shape) || view.wilds().contains(cell);
            let cells = Cell::all(view.puzzle.size()).filter(|cell| !view.holes().contains(cell));
            planes.add_cells(shape.name(), cells.filter(counts_as_it));
        }
        for place in 0..usize::from(self.longest_string) - 1 {
            planes.add_cells(format_args!("trace_{place}"), self.trace.get(place).copied());
        }
        match &view.level {
            Some(level) => self.add_level(view, level, planes),
            None => self.add_string("target", &view.puzzle.order().shapes, planes),
        }
        planes.add_number("streak", LONGEST_PAID_STREAK as u8, view.streak);
        if view.time_left.is_some() || view.level.is_some() {
            let time_left = view.time_left.unwrap_or_default();
            planes.add_time("seconds_left", time_left, Millis::seconds(1));
            planes.add_time("tenths_left", time_left, TENTH_OF_A_SECOND);
        }
        if let Some(guests) = view.guests
            && view.level.is_none()
        {
            planes.add_number("strings_left", guests as u8, guests - view.solved);
        }
    }

    fn mask(&self, sight: &Sight<Klink>, mask: &mut [u8]) {
        for cell in Cell::all(self.extent.rows) {
            mask[self.extent.number_of(cell)] = self.can_trace(&sight.view, cell).into();
        }
        mask[self.back()] = (!self.trace.is_empty()).into();
        mask[self.skip()] = 1;
    }

    fn choose(&mut self, sight: &Sight<Klink>, number: usize) -> Choice<Action> {
        if number == self.skip() {
            self.trace.clear();
            return Choice::Act(Action::Skip);
        }
        if number == self.back() {
            return match self.trace.pop() {
                Some(_) => Choice::Wait,
                None => Choice::Masked,
            };
        }
        let cell = self.extent.cell(number);
        if !self.can_trace(&sight.view, cell) {
            return Choice::Masked;
        }
        self.trace.push(cell);
        if self.trace.len() < sight.view.length() {
            return Choice::Wait;
        }
        Choice::Act(Action::Trace(std::mem::take(&mut self.trace)))
    }

    fn progress(&mut self, sight: &Sight<Klink>) -> i64 {
        let view = &sight.view;
        let sheet = Sheet { grid: &view.puzzle.grid, holes: view.holes(), wilds: view.wilds() };
        // An order that has faded earns nothing, since the reward would tell what it was.
        let is_begun =
            |order: &Order| !order.shapes.is_empty() && sheet.spells(&self.trace, &order.shapes, order.guest);
        let is_right_so_far = match &view.level {
            Some(level) => level.orders.iter().any(is_begun),
            None => view.puzzle.is_spelt_by(&self.trace),
        };
        if is_right_so_far { POINTS_PER_RIGHT_CELL * self.trace.len() as i64 } else { 0 }
    }

    fn note(&self) -> Option<String> {
        let cells: String = self.trace.iter().map(Cell::to_string).collect();
        (!cells.is_empty()).then(|| format!("traced {cells}"))
    }

    fn redeal(&self, game: &mut Klink, seed: Seed) {
        game.redeal(seed);
    }
}
