//! Resolves a move on a level's board: matches explode and hit obstacles, things fall, and keys leave.

use super::board::{LevelBoard, cells_in};
use super::falling::settle;
use super::goals::Goals;
use crate::games::events::Events;
use crate::games::match3::blast::Damage;
use crate::games::match3::board::{Bits, bit, cell_of, each};
use crate::games::match3::cascade::FIRST_CALM_STEP;
use crate::games::match3::matches::Matches;
use crate::games::match3::tile::Special;
use crate::games::match3::view::Event;
use crate::model::{Cell, Rng};

/// What a hit on an obstacle scores, where a tile scores 1.
const POINTS_PER_HIT: u32 = 3;
const POINTS_PER_KEY: u32 = 25;

/// What starts a cascade.
#[derive(Clone, Copy)]
pub(super) enum Spark {
    /// A legal swap, which has not been made yet.
    Swap([Cell; 2]),
    /// The specials on these cells go off.
    Specials(Bits),
}

/// A level's board and goals, with what a move has done to them so far.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Position {
    pub(super) board: LevelBoard,
    pub(super) goals: Goals,
}

/// What a cascade did.
#[derive(Default)]
pub(super) struct Cascade {
    pub(super) points: u32,
    pub(super) has_hit_ink: bool,
}

impl Position {
    /// Runs a cascade until the board is still, or for `most_steps` steps.
    pub(super) fn resolve(
        &mut self,
        spark: Spark,
        most_steps: u32,
        rng: &mut Rng,
        events: &mut Events<Event>,
    ) -> Cascade {
        let ink_before = self.board.ink;
        let mut points = 0;
        let mut spark = Some(spark);
        for step in 1..=most_steps {
            let Some(step_points) = self.explode(spark.take(), step, events) else { break };
            points += step_points;
            points += self.settle_and_unlock(step >= FIRST_CALM_STEP, rng, events);
        }
        Cascade { points, has_hit_ink: self.board.ink != ink_before }
    }

    /// Takes one step of a cascade, as on a plain board, and returns its points. Returns `None` if there is nothing to
    /// destroy. A chained tile loses its chain and stays, and a key cannot be destroyed.
    fn explode(&mut self, spark: Option<Spark>, step: u32, events: &mut Events<Event>) -> Option<u32> {
        let mut damage = Damage::new(events.are_recorded());
        damage.muffle(self.board.chains);
        let mut swapped_cells = 0;
        match spark {
            Some(Spark::Swap([a, b])) => {
                self.board.swap([a, b]);
                swapped_cells = bit(a) | bit(b);
                if let Some(charge) = damage.add_swapped_specials(&mut self.board.tiles, [a, b]) {
                    let cells = each(charge.tiles).map(cell_of);
                    events.tell(|| Event::Charged { cells: cells.collect(), special: charge.special });
                }
            }
            Some(Spark::Specials(cells)) => damage.cells |= cells,
            None => {}
        }
        let matches = Matches::find(&self.board.tiles, swapped_cells);
        damage.cells |= matches.cells;
        if damage.cells == 0 {
            return None;
        }
        damage.fire_hit_specials(&self.board.tiles);

        let destroyed = damage.cells & self.board.loose_tiles();
        self.goals.collect(&self.board.tiles, destroyed);
        let hits = self.board.hit(damage.cells, matches.cells);
        let hit_count = hits.count();
        if hit_count > 0 {
            self.goals.recount(&self.board);
        }
        let points = (destroyed.count_ones() + matches.bonus + POINTS_PER_HIT * hit_count) * step;

        let tiles = &mut self.board.tiles;
        tiles.clear(destroyed);
        for earned in &matches.earned {
            let colour = if earned.special == Special::Prism { None } else { Some(earned.colour.into()) };
            // A tile that has just lost its chain may still be there.
            tiles.clear(bit(earned.cell));
            tiles.put(bit(earned.cell), colour, Some(earned.special));
        }
        events.tell(|| Event::Cleared {
            step,
            points,
            cells: each(destroyed).map(cell_of).collect(),
            blasts: damage.blasts.unwrap_or_default(),
            made: matches.earned.iter().map(|earned| (earned.cell, tiles.tile(bit(earned.cell)))).collect(),
        });
        if hit_count > 0 {
            events.tell(|| Event::Hit(self.board.describe(&hits)));
        }
        events.tell(|| Event::Counted(self.goals.0.to_vec()));
        Some(points)
    }

    /// Lets things fall, and takes away each key that comes to rest on a door. Returns the points for those keys.
    fn settle_and_unlock(&mut self, is_calm: bool, rng: &mut Rng, events: &mut Events<Event>) -> u32 {
        let mut total = 0;
        loop {
            settle(&mut self.board, is_calm, rng, events);
            let leaving = self.board.keys & self.board.doors;
            if leaving == 0 {
                return total;
            }
            self.board.keys &= !leaving;
            self.goals.recount(&self.board);
            let points = POINTS_PER_KEY * leaving.count_ones();
            total += points;
            events.tell(|| Event::Unlocked { cells: cells_in(leaving), points });
            events.tell(|| Event::Counted(self.goals.0.to_vec()));
        }
    }
}
