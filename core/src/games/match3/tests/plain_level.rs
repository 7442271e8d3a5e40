//! A level of the journey written the slow and obvious way, on top of the plain board.

use std::collections::{BTreeMap, BTreeSet};

use super::plain::{Destruction, FIRST_CALM_STEP, NO_TILE, Plain, Run, Spot};
use crate::games::match3::{Goal, Layers, Special, Target, Tile, View};
use crate::model::{Cell, Hue, Rng};

#[derive(Clone, Debug, PartialEq)]
pub(super) struct PlainLevel {
    tiles: Plain,
    cells: BTreeSet<Spot>,
    frost: BTreeMap<Spot, u8>,
    crates: BTreeMap<Spot, u8>,
    keys: BTreeSet<Spot>,
    doors: BTreeSet<Spot>,
    chains: BTreeSet<Spot>,
    ink: BTreeSet<Spot>,
    goals: Vec<Goal>,
    score: u64,
}

/// Takes a layer off a spot, and returns whether it had one.
fn strip(layered: &mut BTreeMap<Spot, u8>, spot: Spot) -> bool {
    let Some(layers) = layered.remove(&spot) else { return false };
    if layers > 1 {
        layered.insert(spot, layers - 1);
    }
    true
}

fn touches_any(spot: Spot, others: &BTreeSet<Spot>) -> bool {
    others.iter().any(|other| other.row.abs_diff(spot.row) + other.col.abs_diff(spot.col) == 1)
}

fn counts_for(target: Target, tile: Tile) -> bool {
    match (target, tile.special) {
        (Target::Colour(hue), _) => tile.hue == Some(hue),
        (Target::Stripes, Some(Special::Stripe(_))) => true,
        (Target::Bombs, Some(Special::Bomb)) | (Target::Prisms, Some(Special::Prism)) => true,
        _ => false,
    }
}

impl PlainLevel {
    pub(super) fn of(view: &View) -> Self {
        let level = view.level.clone().unwrap();
        let spots = |cells: &[Cell]| cells.iter().copied().map(Spot::of).collect();
        let layered = |list: &[Layers]| list.iter().map(|one| (Spot::of(one.cell), one.layers)).collect();
        let hues = Hue::DISTINCT[..usize::from(view.colours)].to_vec();
        Self {
            tiles: Plain { rows: view.board.clone(), hues, makes_specials: true },
            cells: Cell::all(view.size()).filter(|cell| !level.gaps.contains(cell)).map(Spot::of).collect(),
            frost: layered(&level.frost),
            crates: layered(&level.crates),
            keys: spots(&level.keys),
            doors: spots(&level.doors),
            chains: spots(&level.chains),
            ink: spots(&level.ink),
            goals: level.goals,
            score: view.score,
        }
    }

    pub(super) fn has_match(&self) -> bool {
        !self.tiles.runs().is_empty()
    }

    pub(super) fn moves(&self) -> BTreeSet<[Cell; 2]> {
        let mut moves = self.tiles.moves();
        moves.retain(|pair| {
            let spots = pair.map(Spot::of);
            let has_key = spots.iter().any(|spot| self.keys.contains(spot));
            let has_prism = spots.iter().any(|spot| self.tiles.at(*spot).special == Some(Special::Prism));
            spots.iter().all(|spot| self.is_loose(*spot)) && !(has_key && has_prism)
        });
        moves
    }

    /// Plays a legal swap that neither wins nor is the last, until the board is still and any ink has spread.
    pub(super) fn play(&mut self, pair: [Cell; 2], rng: &mut Rng) {
        let [a, b] = pair.map(Spot::of);
        let ink_before = self.ink.len();
        self.exchange(a, b);
        let mut destruction = self.tiles.combination(a, b);
        let mut swapped = vec![a, b];
        for step in 1.. {
            if !self.explode(destruction, &swapped, step) {
                break;
            }
            self.settle(step, rng);
            while let Some(key) = self.keys.intersection(&self.doors).next().copied() {
                let leaving = self.keys.intersection(&self.doors).count();
                self.keys.remove(&key);
                self.score += 25;
                if leaving == 1 {
                    self.settle(step, rng);
                }
            }
            destruction = Destruction::default();
            swapped.clear();
        }
        if self.ink.len() == ink_before {
            self.spread_ink(rng);
        }
        self.recount();
    }

    fn is_loose(&self, spot: Spot) -> bool {
        self.keys.contains(&spot) || (self.tiles.at(spot) != NO_TILE && !self.chains.contains(&spot))
    }

    fn is_vacant(&self, spot: Spot) -> bool {
        let is_taken = self.keys.contains(&spot) || self.crates.contains_key(&spot) || self.ink.contains(&spot);
        self.cells.contains(&spot) && self.tiles.at(spot) == NO_TILE && !is_taken
    }

    fn exchange(&mut self, a: Spot, b: Spot) {
        self.tiles.swap(a, b);
        let had_keys = [self.keys.remove(&a), self.keys.remove(&b)];
        for (had_key, other) in had_keys.into_iter().zip([b, a]) {
            if had_key {
                self.keys.insert(other);
            }
        }
    }

    /// Takes one step, and returns whether there was anything to destroy.
    fn explode(&mut self, mut destruction: Destruction, swapped: &[Spot], step: u32) -> bool {
        let runs = self.tiles.runs();
        let matched: BTreeSet<Spot> = runs.iter().flat_map(|run| run.spots.clone()).collect();
        destruction.doomed.extend(&matched);
        if destruction.doomed.is_empty() {
            return false;
        }
        destruction.fired.extend(&self.chains);
        self.tiles.fire_specials(&mut destruction);
        let mut points: usize = runs.iter().map(Run::bonus).sum();
        let made = self.tiles.specials_made(runs, swapped);

        for spot in self.cells.clone() {
            let is_struck = destruction.doomed.contains(&spot);
            let is_shaken = is_struck || touches_any(spot, &matched);
            let has_hit_a_cover = (is_shaken && (strip(&mut self.crates, spot) || self.ink.remove(&spot)))
                || (is_struck && self.chains.remove(&spot));
            if has_hit_a_cover {
                points += 3;
            } else if is_struck && !self.keys.contains(&spot) {
                points += 3 * usize::from(strip(&mut self.frost, spot)) + self.destroy_tile(spot);
            }
        }
        for (spot, tile) in made {
            self.tiles.put(spot, tile);
        }
        self.score += points as u64 * u64::from(step);
        true
    }

    /// Destroys and counts the tile on a spot, and returns its points.
    fn destroy_tile(&mut self, spot: Spot) -> usize {
        let tile = self.tiles.at(spot);
        if tile == NO_TILE {
            return 0;
        }
        for goal in self.goals.iter_mut().filter(|goal| counts_for(goal.target, tile)) {
            goal.left = goal.left.saturating_sub(1);
        }
        self.tiles.put(spot, NO_TILE);
        1
    }

    fn settle(&mut self, step: u32, rng: &mut Rng) {
        loop {
            let has_fallen = self.move_all(0);
            let has_filled = self.fill_sources(step, rng);
            if !has_fallen && !has_filled && !self.move_all(1) && !self.move_all(-1) {
                return;
            }
        }
    }

    /// Moves down a row, and some columns to the right, each loose thing that has a vacant cell there.
    fn move_all(&mut self, columns: isize) -> bool {
        let target = |spot: Spot| Some(Spot { col: spot.col.checked_add_signed(columns)?, row: spot.row + 1 });
        let loose = self.cells.iter().copied().filter(|spot| self.is_loose(*spot));
        let moves: Vec<(Spot, Spot)> =
            loose.filter_map(|spot| Some((spot, target(spot).filter(|to| self.is_vacant(*to))?))).collect();
        for &(from, to) in &moves {
            self.exchange(from, to);
        }
        !moves.is_empty()
    }

    fn fill_sources(&mut self, step: u32, rng: &mut Rng) -> bool {
        let is_a_source = |spot: &Spot| spot.row == 0 || !self.cells.contains(&Spot { row: spot.row - 1, ..*spot });
        let empty: Vec<Spot> =
            self.cells.iter().copied().filter(|spot| is_a_source(spot) && self.is_vacant(*spot)).collect();
        for &spot in &empty {
            let mut choices = self.tiles.hues.clone();
            if step >= FIRST_CALM_STEP {
                choices.retain(|hue| !self.tiles.would_match(spot, *hue));
            }
            self.tiles.put(spot, Tile { hue: rng.pick(&choices).copied(), special: None });
        }
        !empty.is_empty()
    }

    fn spread_ink(&mut self, rng: &mut Rng) {
        let loose_tiles = self.tiles.spots_where(|spot| self.is_loose(spot) && !self.keys.contains(&spot));
        let is_within_reach = |spot: &Spot| self.tiles.at(*spot).special.is_none() && touches_any(*spot, &self.ink);
        let within_reach: Vec<Spot> = loose_tiles.iter().copied().filter(is_within_reach).collect();
        if loose_tiles.len() > 18 && !within_reach.is_empty() {
            let spot = *rng.pick(&within_reach).unwrap();
            self.tiles.put(spot, NO_TILE);
            self.ink.insert(spot);
        }
    }

    fn recount(&mut self) {
        for goal in &mut self.goals {
            goal.left = match goal.target {
                Target::Frost => self.frost.len(),
                Target::Crates => self.crates.len(),
                Target::Keys => self.keys.len(),
                Target::Chains => self.chains.len(),
                Target::Ink => self.ink.len(),
                _ => continue,
            } as u32;
        }
    }
}
