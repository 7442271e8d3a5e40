//! Match 3 written the slow and obvious way, to hold the bitboards to. It shares only types with them.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use crate::games::match3::{Line, Special, Tile};
use crate::model::{Cell, Dir, Hue, Rng};

/// From this step of a cascade on, new tiles avoid making a match.
pub(super) const FIRST_CALM_STEP: u32 = 12;
pub(super) const NO_TILE: Tile = Tile { hue: None, special: None };

/// A cell with its column first, so that sets of them run down each column in turn, as the rules' ties do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Spot {
    pub(super) col: usize,
    pub(super) row: usize,
}

/// Three or more tiles of one colour in a line.
pub(super) struct Run {
    line: Line,
    pub(super) spots: Vec<Spot>,
}

/// What one step destroys, and which specials have gone off already.
#[derive(Default)]
pub(super) struct Destruction {
    pub(super) doomed: BTreeSet<Spot>,
    pub(super) fired: BTreeSet<Spot>,
}

pub(super) struct Cascade {
    pub(super) points: u32,
    pub(super) steps: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Plain {
    pub(super) rows: Vec<Vec<Tile>>,
    pub(super) hues: Vec<Hue>,
    pub(super) makes_specials: bool,
}

impl Spot {
    pub(super) fn of(cell: Cell) -> Self {
        Self { col: cell.col.into(), row: cell.row.into() }
    }

    fn is_in_square(self, centre: Self, reach: usize) -> bool {
        self.col.abs_diff(centre.col) <= reach && self.row.abs_diff(centre.row) <= reach
    }

    fn is_in_cross(self, centre: Self, reach: usize) -> bool {
        self.col.abs_diff(centre.col) <= reach || self.row.abs_diff(centre.row) <= reach
    }
}

impl Run {
    pub(super) fn bonus(&self) -> usize {
        match self.spots.len() {
            3 => 0,
            4 => 2,
            _ => 5,
        }
    }

    fn crosses(&self, other: &Self) -> bool {
        self.spots.iter().any(|spot| other.spots.contains(spot))
    }
}

impl Plain {
    pub(super) fn at(&self, spot: Spot) -> Tile {
        self.rows[spot.row][spot.col]
    }

    pub(super) fn put(&mut self, spot: Spot, tile: Tile) {
        self.rows[spot.row][spot.col] = tile;
    }

    pub(super) fn swap(&mut self, a: Spot, b: Spot) {
        let was_at_a = self.at(a);
        self.put(a, self.at(b));
        self.put(b, was_at_a);
    }

    pub(super) fn spots_where(&self, keep: impl Fn(Spot) -> bool) -> BTreeSet<Spot> {
        Cell::all(self.rows.len() as u8).map(Spot::of).filter(|spot| keep(*spot)).collect()
    }

    fn spots_of_hue(&self, hue: Option<Hue>) -> BTreeSet<Spot> {
        self.spots_where(|spot| self.at(spot).hue == hue)
    }

    /// Returns every run: rows before columns, and each kind in the order of its first cell.
    pub(super) fn runs(&self) -> Vec<Run> {
        let size = self.rows.len();
        let are_alike = |a: &Spot, b: &Spot| self.at(*a).hue.is_some() && self.at(*a).hue == self.at(*b).hue;
        let mut runs = Vec::new();
        for line in [Line::Row, Line::Column] {
            for number in 0..size {
                let spots: Vec<Spot> = match line {
                    Line::Row => (0..size).map(|col| Spot { col, row: number }).collect(),
                    Line::Column => (0..size).map(|row| Spot { col: number, row }).collect(),
                };
                for alike in spots.chunk_by(are_alike) {
                    if alike.len() >= 3 {
                        runs.push(Run { line, spots: alike.to_vec() });
                    }
                }
            }
        }
        runs.sort_by_key(|run| (run.line == Line::Column, run.spots[0]));
        runs
    }

    pub(super) fn moves(&self) -> BTreeSet<[Cell; 2]> {
        let size = self.rows.len() as u8;
        let mut moves = BTreeSet::new();
        for cell in Cell::all(size) {
            for dir in [Dir::Right, Dir::Down] {
                if let Some(neighbour) = cell.step(dir, size)
                    && self.is_move(Spot::of(cell), Spot::of(neighbour))
                {
                    moves.insert([cell, neighbour]);
                }
            }
        }
        moves
    }

    fn is_move(&self, a: Spot, b: Spot) -> bool {
        let specials = [self.at(a).special, self.at(b).special];
        if specials.contains(&Some(Special::Prism)) || !specials.contains(&None) {
            return true;
        }
        let mut after = self.clone();
        after.swap(a, b);
        !after.runs().is_empty()
    }

    /// Plays a legal swap until the board is still.
    pub(super) fn play(&mut self, pair: [Cell; 2], rng: &mut Rng) -> Cascade {
        let [a, b] = pair.map(Spot::of);
        self.swap(a, b);
        let mut cascade = Cascade { points: 0, steps: 0 };
        let mut destruction = self.combination(a, b);
        let mut swapped = vec![a, b];
        loop {
            let runs = self.runs();
            destruction.doomed.extend(runs.iter().flat_map(|run| &run.spots));
            if destruction.doomed.is_empty() {
                return cascade;
            }
            self.fire_specials(&mut destruction);
            let bonus: usize = runs.iter().map(Run::bonus).sum();
            cascade.steps += 1;
            cascade.points += (destruction.doomed.len() + bonus) as u32 * cascade.steps;

            if self.makes_specials {
                for (spot, tile) in self.specials_made(runs, &swapped) {
                    destruction.doomed.remove(&spot);
                    self.put(spot, tile);
                }
            }
            self.fall(&destruction.doomed);
            self.refill(cascade.steps, rng);
            destruction = Destruction::default();
            swapped.clear();
        }
    }

    /// Returns what a swap of a prism or of two specials destroys. Any other swap destroys nothing by itself.
    pub(super) fn combination(&mut self, a: Spot, b: Spot) -> Destruction {
        let mut doomed = match (self.at(a).special, self.at(b).special) {
            (Some(Special::Prism), Some(Special::Prism)) => self.spots_where(|_| true),
            (Some(Special::Prism), _) => return self.prism_with(a, self.at(b)),
            (_, Some(Special::Prism)) => return self.prism_with(b, self.at(a)),
            (None, _) | (_, None) => return Destruction::default(),
            (Some(Special::Bomb), Some(Special::Bomb)) => self.spots_where(|spot| spot.is_in_square(a, 2)),
            (Some(Special::Bomb), _) | (_, Some(Special::Bomb)) => self.spots_where(|spot| spot.is_in_cross(a, 1)),
            _ => self.spots_where(|spot| spot.is_in_cross(a, 0)),
        };
        doomed.extend([a, b]);
        Destruction { doomed, fired: [a, b].into() }
    }

    fn prism_with(&mut self, prism: Spot, partner: Tile) -> Destruction {
        let mut doomed = self.spots_of_hue(partner.hue);
        if partner.special.is_some() {
            for &spot in &doomed {
                self.put(spot, partner);
            }
        }
        doomed.insert(prism);
        Destruction { doomed, fired: [prism].into() }
    }

    pub(super) fn fire_specials(&self, Destruction { doomed, fired }: &mut Destruction) {
        while let Some(&next) = doomed.iter().find(|spot| self.at(**spot).special.is_some() && !fired.contains(spot)) {
            fired.insert(next);
            doomed.extend(self.blast(next));
        }
    }

    fn blast(&self, from: Spot) -> BTreeSet<Spot> {
        match self.at(from).special.unwrap() {
            Special::Stripe(Line::Row) => self.spots_where(|spot| spot.row == from.row),
            Special::Stripe(Line::Column) => self.spots_where(|spot| spot.col == from.col),
            Special::Bomb => self.spots_where(|spot| spot.is_in_square(from, 1)),
            Special::Prism => {
                let by_hue = self.hues.iter().map(|&hue| self.spots_of_hue(Some(hue)));
                // Unlike `max_by_key`, this takes the first in a tie.
                by_hue.min_by_key(|spots| Reverse(spots.len())).unwrap()
            }
        }
    }

    /// Gathers runs that cross into matches, and returns the special that each match makes.
    pub(super) fn specials_made(&self, mut runs: Vec<Run>, swapped: &[Spot]) -> Vec<(Spot, Tile)> {
        let mut made = Vec::new();
        while !runs.is_empty() {
            let mut one_match = vec![runs.remove(0)];
            while let Some(index) = runs.iter().position(|run| one_match.iter().any(|other| run.crosses(other))) {
                one_match.push(runs.remove(index));
            }
            made.extend(self.special_of(one_match, swapped));
        }
        made
    }

    fn special_of(&self, mut runs: Vec<Run>, swapped: &[Spot]) -> Option<(Spot, Tile)> {
        runs.sort_by_key(|run| (Reverse(run.spots.len()), run.line == Line::Column, run.spots[0]));
        let longest = &runs[0];
        let middle = longest.spots[(longest.spots.len() - 1) / 2];
        let hue = self.at(middle).hue;
        let runs_through = |spot: Spot| runs.iter().filter(|run| run.spots.contains(&spot)).count();
        let first_crossing = self.spots_where(|spot| runs_through(spot) == 2).pop_first();

        let (usual_spot, tile) = match (longest.spots.len(), first_crossing) {
            (5.., _) => (middle, Tile { hue: None, special: Some(Special::Prism) }),
            (_, Some(crossing)) => (crossing, Tile { hue, special: Some(Special::Bomb) }),
            (4, None) => (middle, Tile { hue, special: Some(Special::Stripe(longest.line)) }),
            _ => return None,
        };
        let swapped_spot = swapped.iter().copied().find(|spot| runs_through(*spot) > 0);
        Some((swapped_spot.unwrap_or(usual_spot), tile))
    }

    fn fall(&mut self, holes: &BTreeSet<Spot>) {
        let size = self.rows.len();
        for col in 0..size {
            let column = (0..size).map(|row| Spot { col, row });
            let mut kept: Vec<Tile> = column.filter(|spot| !holes.contains(spot)).map(|spot| self.at(spot)).collect();
            for row in (0..size).rev() {
                self.put(Spot { col, row }, kept.pop().unwrap_or(NO_TILE));
            }
        }
    }

    fn refill(&mut self, step: u32, rng: &mut Rng) {
        for spot in self.spots_where(|spot| self.at(spot) == NO_TILE) {
            let mut choices = self.hues.clone();
            if step >= FIRST_CALM_STEP {
                choices.retain(|hue| !self.would_match(spot, *hue));
            }
            if choices.is_empty() {
                choices = self.hues.clone();
            }
            self.put(spot, Tile { hue: rng.pick(&choices).copied(), special: None });
        }
    }

    pub(super) fn would_match(&self, spot: Spot, hue: Hue) -> bool {
        let mut tried = self.clone();
        tried.put(spot, Tile { hue: Some(hue), special: None });
        tried.runs().iter().any(|run| run.spots.contains(&spot))
    }
}
