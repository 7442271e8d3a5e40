//! The rules of a whole level: its orders, its clocks, and how it ends.

use super::deal::{self, Laid};
use super::level::{Level, Paths, Round};
use crate::games::events::Events;
use crate::games::klink::action::{Action, Rejection};
use crate::games::klink::level_view::{Guest, LevelView, Order};
use crate::games::klink::scoring::{SKIP_COSTS, WRONG_COSTS, points_for_a_find};
use crate::games::klink::shape::Shape;
use crate::games::klink::spelling::Sheet;
use crate::games::klink::step::check_trace;
use crate::games::klink::view::{Event, Puzzle, View};
use crate::model::{Cell, Millis, Outcome, Rng, Seed, Status};

pub(crate) const PLACES_AT_THE_BANQUET: u8 = 2;
pub(crate) const LIVES: u32 = 3;
const WEREWOLF_PATIENCE_PERCENT: u64 = 60;
/// How long a ghost's order is shown, in a round that does not say.
const GHOST_FADE: Millis = Millis::seconds(4);
/// What each second that is left scores: of the level at its end, or of a guest's patience when they are served.
const POINTS_PER_SPARE_SECOND: u32 = 5;

/// A level being played.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct LevelPlay {
    level: &'static Level,
    pub(crate) rng: Rng,
    grid: Vec<Vec<Shape>>,
    /// The strings that are wanted now, by place.
    orders: Vec<OpenOrder>,
    solved: u32,
    streak: u32,
    guests_seated: usize,
    hungry_guests: u32,
    /// The time left for the whole level. A banquet has none.
    time_left: Option<Millis>,
    pub(crate) outcome: Outcome,
}

#[derive(Clone, Debug, PartialEq)]
struct OpenOrder {
    place: u8,
    guest: Option<Guest>,
    /// The shapes as they are shown, from left to right.
    shown: Vec<Option<Shape>>,
    /// One path that serves it.
    path: Vec<Cell>,
    /// How long it is shown for, if it fades, and how much of that is left.
    fade: Option<Millis>,
    shown_for: Option<Millis>,
    patience_left: Option<Millis>,
    is_second_helping: bool,
}

fn points_for_time(left: Millis) -> u32 {
    POINTS_PER_SPARE_SECOND * left.whole_seconds() as u32
}

impl LevelPlay {
    pub(crate) fn deal(level: &'static Level, seed: Seed) -> Self {
        let mut rng = Rng::new(seed);
        let mut play = Self {
            level,
            grid: deal::new_grid(&level.rounds[0], &mut rng),
            rng,
            orders: Vec::new(),
            solved: 0,
            streak: 0,
            guests_seated: 0,
            hungry_guests: 0,
            time_left: (!level.is_banquet()).then_some(level.time),
            outcome: Outcome::DEALT,
        };
        if level.is_banquet() {
            for place in 0..PLACES_AT_THE_BANQUET {
                play.seat_next_guest(place, &mut Events::ignored());
            }
        } else {
            play.open_order(0, None, false);
        }
        play
    }

    pub(crate) fn next_due(&self) -> Option<Millis> {
        if self.is_waiting() {
            return None;
        }
        let of_orders = self.orders.iter().flat_map(|order| [order.patience_left, order.shown_for]);
        let soonest = of_orders.chain([self.time_left]).flatten().filter(|left| *left > Millis::ZERO).min()?;
        Some(self.outcome.time + soonest)
    }

    pub(crate) fn pass_time(&mut self, to: Millis, events: &mut Events<Event>) {
        let passed = to - self.outcome.time;
        self.outcome.time = to;
        if self.is_waiting() {
            return;
        }
        for order in &mut self.orders {
            if let Some(shown_for) = &mut order.shown_for
                && *shown_for > Millis::ZERO
            {
                *shown_for = *shown_for - passed;
                if *shown_for == Millis::ZERO {
                    events.tell(|| Event::Faded { place: order.place });
                }
            }
        }
        self.spend_time(passed, events);
    }

    pub(crate) fn apply(&mut self, action: &Action, events: &mut Events<Event>) -> Result<(), Rejection> {
        match action {
            Action::Trace(path) => self.trace(path, events)?,
            Action::Skip => self.skip(events),
        }
        self.outcome.moves = self.outcome.moves.saturating_add(1);
        Ok(())
    }

    /// Returns a path that serves the order with the least time left.
    pub(crate) fn hint(&self) -> Option<Vec<Cell>> {
        let most_urgent = self.orders.iter().min_by_key(|order| order.patience_left)?;
        Some(most_urgent.path.clone())
    }

    pub(crate) fn to_view(&self) -> View {
        let round = self.round();
        let orders: Vec<Order> = self.orders.iter().map(|order| self.order_view(order)).collect();
        let target = match &orders[..] {
            [only] if only.guest.is_none() => only.shapes.iter().flatten().copied().collect(),
            _ => Vec::new(),
        };
        let level = LevelView {
            holes: round.holes.clone(),
            wilds: round.wilds.clone(),
            length: round.length,
            orders,
            left: self.left(),
            lives: self.level.is_banquet().then(|| LIVES - self.hungry_guests),
            is_waiting: self.is_waiting(),
            stars: self.level.stars,
            guide: if self.solved < self.level.guided_finds { self.hint() } else { None },
        };
        View {
            puzzle: Puzzle { grid: self.grid.clone(), target },
            score: self.outcome.score,
            solved: self.solved,
            streak: self.streak,
            time_left: self.time_left,
            time_allowed: self.time_left.map(|_| self.level.time),
            guests: self.level.is_banquet().then_some(self.level.guests.len() as u32),
            missed: None,
            level: Some(level),
        }
    }

    fn order_view(&self, order: &OpenOrder) -> Order {
        let has_faded = order.shown_for == Some(Millis::ZERO) && !self.outcome.status.is_over();
        Order {
            place: order.place,
            guest: order.guest,
            shapes: if has_faded { Vec::new() } else { order.shown.clone() },
            fades_in: order.shown_for.filter(|left| *left > Millis::ZERO),
            time_left: order.patience_left,
            time_allowed: order.guest.map(|guest| self.patience_of(guest)),
        }
    }

    /// Returns whether the clocks stand still, as they do until the first find and through those that are shown.
    fn is_waiting(&self) -> bool {
        self.solved < self.level.guided_finds.max(1)
    }

    /// Returns the round that the next find belongs to, or the last once all are found.
    fn round(&self) -> &'static Round {
        let rounds = &self.level.rounds;
        let mut strings_so_far = 0;
        for round in rounds {
            strings_so_far += round.strings;
            if self.solved < strings_so_far {
                return round;
            }
        }
        &rounds[rounds.len() - 1]
    }

    fn left(&self) -> u32 {
        if self.level.is_banquet() {
            (self.level.guests.len() - self.guests_seated + self.orders.len()) as u32
        } else {
            self.level.rounds.iter().map(|round| round.strings).sum::<u32>() - self.solved
        }
    }

    fn patience_of(&self, guest: Guest) -> Millis {
        let percent = if guest == Guest::Werewolf { WEREWOLF_PATIENCE_PERCENT } else { 100 };
        Millis(self.level.time.0 * percent / 100)
    }

    fn trace(&mut self, path: &[Cell], events: &mut Events<Event>) -> Result<(), Rejection> {
        let round = self.round();
        check_trace(path, round.length, round.size, &round.holes)?;
        let sheet = Sheet { grid: &self.grid, holes: &round.holes, wilds: &round.wilds };
        let served = (0..self.orders.len()).filter(|index| {
            let order = &self.orders[*index];
            sheet.spells(path, &order.shown, order.guest)
        });
        if let Some(index) = served.min_by_key(|index| self.orders[*index].patience_left) {
            self.serve(index, path, events);
            return Ok(());
        }
        events.tell(|| Event::Wrong { path: path.to_vec(), cost: (!self.is_waiting()).then_some(WRONG_COSTS) });
        // A mistake shows again what has faded.
        for order in &mut self.orders {
            order.shown_for = order.fade;
        }
        self.penalise(WRONG_COSTS, events);
        Ok(())
    }

    /// Deals a new grid, with a new string for each order. Guests keep what is left of their patience.
    fn skip(&mut self, events: &mut Events<Event>) {
        events.tell(|| Event::Skipped { cost: (!self.is_waiting()).then_some(SKIP_COSTS) });
        self.grid = deal::new_grid(self.round(), &mut self.rng);
        for old in std::mem::take(&mut self.orders) {
            self.open_order(old.place, old.guest, old.is_second_helping).patience_left = old.patience_left;
        }
        self.penalise(SKIP_COSTS, events);
    }

    fn penalise(&mut self, cost: Millis, events: &mut Events<Event>) {
        self.streak = 0;
        if !self.is_waiting() {
            self.spend_time(cost, events);
        }
    }

    /// Takes time off the level's clock or off each guest's patience, and does what follows when that runs out.
    fn spend_time(&mut self, spent: Millis, events: &mut Events<Event>) {
        self.time_left = self.time_left.map(|left| left - spent);
        if self.time_left == Some(Millis::ZERO) {
            self.outcome.status = Status::Lost;
            events.tell(|| Event::TimeUp);
            return;
        }
        for order in &mut self.orders {
            order.patience_left = order.patience_left.map(|left| left - spent);
        }
        while !self.outcome.status.is_over()
            && let Some(index) = self.orders.iter().position(|order| order.patience_left == Some(Millis::ZERO))
        {
            let place = self.orders.remove(index).place;
            self.hungry_guests += 1;
            self.streak = 0;
            events.tell(|| Event::Left { place, is_fed: false });
            if self.hungry_guests == LIVES {
                self.outcome.status = Status::Lost;
            } else {
                self.seat_next_guest(place, events);
            }
        }
    }

    fn serve(&mut self, index: usize, path: &[Cell], events: &mut Events<Event>) {
        let order = self.orders.remove(index);
        let points = points_for_a_find(path.len(), self.streak) + order.patience_left.map_or(0, points_for_time);
        self.outcome.score += u64::from(points);
        self.solved += 1;
        self.streak += 1;
        events.tell(|| Event::Right { path: path.to_vec(), points });

        if let Some(guest) = order.guest {
            events.tell(|| Event::Served { place: order.place });
            self.renew_cells(path);
            if guest == Guest::Ogre && !order.is_second_helping {
                self.open_order(order.place, order.guest, true);
            } else {
                events.tell(|| Event::Left { place: order.place, is_fed: true });
                self.seat_next_guest(order.place, events);
            }
        } else if self.left() == 0 {
            let points = self.time_left.map_or(0, points_for_time);
            self.outcome.score += u64::from(points);
            self.outcome.status = Status::Won;
            events.tell(|| Event::TimeBonus { points });
        } else {
            self.grid = deal::new_grid(self.round(), &mut self.rng);
            self.open_order(0, None, false);
        }
    }

    /// Draws new shapes for the cells that a dish has used up, but for those that the other order was laid along.
    fn renew_cells(&mut self, used: &[Cell]) {
        let round = self.round();
        let is_needed = |cell: &Cell| self.orders.iter().any(|order| order.path.contains(cell));
        let free_cells = used.iter().copied().filter(|cell| !is_needed(cell));
        deal::renew(&mut self.grid, round, free_cells, &mut self.rng);
    }

    /// Brings the next guest to an empty place. When all have come and gone, the banquet is won.
    fn seat_next_guest(&mut self, place: u8, events: &mut Events<Event>) {
        if let Some(&guest) = self.level.guests.get(self.guests_seated) {
            self.guests_seated += 1;
            self.open_order(place, Some(guest), false);
            events.tell(|| Event::Seated { place, guest });
        } else if self.orders.is_empty() {
            self.outcome.status = Status::Won;
        }
    }

    /// Lays a string in the grid, and asks for it at a place.
    fn open_order(&mut self, place: u8, guest: Option<Guest>, is_second_helping: bool) -> &mut OpenOrder {
        let round = self.round();
        let paths = if guest == Some(Guest::Skeleton) { Paths::Straight } else { round.paths };
        let laid = deal::lay_string(&self.grid, round, paths, &mut self.rng);
        let fade = match guest {
            None => {
                deal::lay_decoys(&mut self.grid, round, &laid, &mut self.rng);
                round.fade
            }
            Some(Guest::Ghost) => round.fade.or(Some(GHOST_FADE)),
            Some(_) => None,
        };
        let order = OpenOrder {
            place,
            guest,
            shown: as_shown(&laid, guest),
            path: laid.path,
            fade,
            shown_for: fade,
            patience_left: guest.map(|guest| self.patience_of(guest)),
            is_second_helping,
        };
        let index = self.orders.partition_point(|other| other.place < place);
        self.orders.insert(index, order);
        &mut self.orders[index]
    }
}

fn as_shown(laid: &Laid, guest: Option<Guest>) -> Vec<Option<Shape>> {
    let mut shown: Vec<Option<Shape>> = laid.shapes.iter().copied().map(Some).collect();
    let middle = shown.len() / 2;
    match guest {
        Some(Guest::Vampire) => shown.reverse(),
        Some(Guest::Mummy) => shown[middle] = None,
        _ => {}
    }
    shown
}
