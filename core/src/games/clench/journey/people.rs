//! A bot that plays as a person does: it sees only a few tiles ahead of each train, takes time to reach a junction, and
//! overlooks more when the track is busy. It forgets a train that is in a tunnel.

use crate::games::clench::tile::Track;
use crate::games::clench::view::View;
use crate::games::clench::visits::next_visits;
use crate::games::levels::{Person, luck_percent};
use crate::model::{Cell, Millis, Rng};

/// The milliseconds from one look to the next.
const TO_LOOK: u32 = 200;
/// What each station adds to the milliseconds that it takes to work out a train's way.
const PER_STATION: u32 = 25;
/// A paired junction takes this share of the time of a plain one.
const PAIR_TIME_PERCENT: u32 = 130;

#[derive(Clone)]
pub(crate) struct PersonBot {
    /// How many tiles ahead of a train it sees.
    sight: u64,
    /// The usual milliseconds from seeing a junction to toggling it.
    to_toggle: u32,
    /// How often in 1,000, for each train on the track, it is distracted for as long as a toggle takes.
    lapses_in_1000: u32,
    /// How often in 1,000 looks it toggles a junction that is set rightly.
    slips_in_1000: u32,
    reaching_for: Option<Cell>,
    busy_for: u32,
}

impl PersonBot {
    pub(crate) fn new(person: Person) -> Self {
        let (sight, to_toggle, lapses_in_1000, slips_in_1000) = match person {
            Person::Novice => (3, 700, 60, 14),
            Person::Regular => (3, 480, 40, 9),
            Person::Expert => (4, 320, 20, 4),
        };
        Self { sight, to_toggle, lapses_in_1000, slips_in_1000, reaching_for: None, busy_for: TO_LOOK }
    }

    pub(crate) fn delay(&self) -> Millis {
        Millis(self.busy_for.into())
    }

    /// Returns the junction that it has been reaching for. If there is none, it looks for one.
    pub(crate) fn toggle(&mut self, view: &View, rng: &mut Rng) -> Option<Cell> {
        self.busy_for = TO_LOOK;
        if self.reaching_for.is_some() {
            return self.reaching_for.take();
        }
        let mut visits = next_visits(view);
        visits.retain(|visit| visit.eta.0 <= self.sight * view.tile_time.0);
        let is_slip = rng.below(1000) < self.slips_in_1000;
        let visit = if is_slip { rng.pick(&visits) } else { visits.iter().find(|visit| !visit.is_set_right) }?;

        let stations = view.tiles.iter().filter(|tile| tile.station.is_some()).count() as u32;
        self.busy_for = (self.to_toggle + PER_STATION * stations) * luck_percent(rng) / 100;
        if matches!(visit.junction.track, Track::Paired(_)) {
            self.busy_for = self.busy_for * PAIR_TIME_PERCENT / 100;
        }
        let is_distracted = rng.below(1000) < self.lapses_in_1000 * view.trains.len() as u32;
        if !is_distracted {
            self.reaching_for = Some(visit.junction.cell);
        }
        None
    }
}
