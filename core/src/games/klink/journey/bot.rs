//! How a bot plays a level: it reads an order, searches the grid a cell at a time, and traces what it found.

use crate::games::klink::deal::walk;
use crate::games::klink::level_view::{Guest, LevelView, Order};
use crate::games::klink::shape::Shape;
use crate::games::klink::spelling::Sheet;
use crate::games::klink::view::View;
use crate::games::levels::{Person, luck_percent};
use crate::model::{Cell, Millis, Rng};

// How many milliseconds a regular player takes over each part of a find.
const TO_LOOK_UP: u32 = 500;
const TO_READ_A_SHAPE: u32 = 250;
const TO_READ_A_SHAPE_IN_A_MIRROR: u32 = 450;
const TO_GLANCE_AT_A_CELL: u32 = 110;
const TO_TRACE_A_CELL: u32 = 220;
/// Anyone keeps this many shapes in mind without fail.
const SHAPES_NEVER_FORGOTTEN: u32 = 2;

/// How quick and how sure one kind of player is.
#[derive(Clone, Copy)]
pub(crate) struct Habits {
    /// Their times, in percent of a regular player's.
    time_percent: u32,
    /// How often in 100 they trace the wrong path.
    slips_in_100: u32,
    /// How much each further shape adds to that, once an order has faded.
    lapses_in_100: u32,
}

impl Habits {
    pub(crate) const RANDOM: Self = Self { time_percent: 60, slips_in_100: 100, lapses_in_100: 0 };
    pub(crate) const GOOD: Self = Self { time_percent: 60, slips_in_100: 8, lapses_in_100: 0 };
    pub(crate) const BEST: Self = Self { time_percent: 20, slips_in_100: 0, lapses_in_100: 0 };

    pub(crate) fn of(person: Person) -> Self {
        match person {
            Person::Novice => Self { time_percent: 160, slips_in_100: 12, lapses_in_100: 13 },
            Person::Regular => Self { time_percent: 100, slips_in_100: 7, lapses_in_100: 8 },
            Person::Expert => Self { time_percent: 70, slips_in_100: 3, lapses_in_100: 3 },
        }
    }
}

#[derive(Clone)]
pub(crate) struct LevelBot {
    habits: Habits,
    /// The shapes that it last saw at each place.
    remembered: [Vec<Option<Shape>>; 2],
    search: Option<Search>,
}

/// A search that the bot is busy with.
#[derive(Clone)]
struct Search {
    /// The place and the guest of the order that it is for.
    order: (u8, Option<Guest>),
    path: Vec<Cell>,
    takes: Millis,
}

impl LevelBot {
    pub(crate) fn new(habits: Habits) -> Self {
        Self { habits, remembered: [Vec::new(), Vec::new()], search: None }
    }

    /// Returns how long its search takes, or how long it takes to look up before the next.
    pub(crate) fn delay(&self) -> Millis {
        let to_look_up = Millis((TO_LOOK_UP * self.habits.time_percent / 100).into());
        self.search.as_ref().map_or(to_look_up, |search| search.takes)
    }

    /// Returns the path that it has just finished searching for. If there is none, it starts a search.
    pub(crate) fn trace(&mut self, view: &View, level: &LevelView, rng: &mut Rng) -> Option<Vec<Cell>> {
        for order in &level.orders {
            if let Some(remembered) = self.remembered.get_mut(usize::from(order.place))
                && !order.shapes.is_empty()
            {
                remembered.clone_from(&order.shapes);
            }
        }
        if let Some(search) = self.search.take()
            && level.orders.iter().any(|order| (order.place, order.guest) == search.order)
        {
            return Some(search.path);
        }
        let most_urgent = level.orders.iter().min_by_key(|order| order.time_left)?;
        self.search = self.search_for(most_urgent, view, level, rng);
        None
    }

    fn search_for(&self, order: &Order, view: &View, level: &LevelView, rng: &mut Rng) -> Option<Search> {
        let sheet = Sheet { grid: &view.puzzle.grid, holes: &level.holes, wilds: &level.wilds };
        let shown = self.remembered.get(usize::from(order.place))?;
        let mut glances = 0;
        let mut spells = |path: &[Cell]| {
            if path.last().is_some_and(|cell| !level.holes.contains(cell)) {
                glances += 1;
            }
            !shown.is_empty() && sheet.spells(path, shown, order.guest)
        };
        let found = walk(view.puzzle.size(), level.length, Some(rng), &mut spells);

        let length = u32::from(level.length);
        let to_read = if order.guest == Some(Guest::Vampire) { TO_READ_A_SHAPE_IN_A_MIRROR } else { TO_READ_A_SHAPE };
        let usual_time = (to_read + TO_TRACE_A_CELL) * length + TO_GLANCE_AT_A_CELL * glances;
        let takes = Millis((usual_time * self.habits.time_percent / 100 * luck_percent(rng) / 100).into());

        let mut slips_in_100 = self.habits.slips_in_100;
        if order.shapes.is_empty() || order.fades_in.is_some_and(|left| left < takes) {
            slips_in_100 += self.habits.lapses_in_100 * length.saturating_sub(SHAPES_NEVER_FORGOTTEN);
        }
        let path = match found {
            Some(path) if rng.below(100) >= slips_in_100 => path,
            _ => {
                let mut avoids_holes = |path: &[Cell]| !path.iter().any(|cell| level.holes.contains(cell));
                walk(view.puzzle.size(), level.length, Some(rng), &mut avoids_holes)?
            }
        };
        Some(Search { order: (order.place, order.guest), path, takes })
    }
}
