//! Match 3 written the slow and obvious way, to hold the bitboards to. It shares only types with them.

use std::collections::BTreeSet;

use crate::games::match3::{Line, Special, Tile};
use crate::model::{Cell, Dir, Hue, Rng};

/// A cell as column and then row, so that sets of them run down each column in turn, as the rules' ties do.
type Spot = (usize, usize);

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Plain {
    pub(super) rows: Vec<Vec<Tile>>,
    pub(super) hues: Vec<Hue>,
    pub(super) specials: bool,
}

fn spot(cell: Cell) -> Spot {
    (cell.col.into(), cell.row.into())
}

impl Plain {
    fn at(&self, (col, row): Spot) -> Tile {
        self.rows[row][col]
    }

    fn spots(&self, keep: impl Fn(Spot) -> bool) -> BTreeSet<Spot> {
        let size = self.rows.len();
        (0..size).flat_map(|col| (0..size).map(move |row| (col, row))).filter(|&spot| keep(spot)).collect()
    }

    fn coloured(&self, hue: Option<Hue>) -> BTreeSet<Spot> {
        self.spots(|spot| self.at(spot).hue == hue)
    }

    /// Rows before columns, and each kind in the order of its first cell.
    pub(super) fn runs(&self) -> Vec<(Line, Vec<Spot>)> {
        let size = self.rows.len();
        let mut found = Vec::new();
        for line in [Line::Row, Line::Column] {
            for i in 0..size {
                let spots: Vec<Spot> = (0..size).map(|j| if line == Line::Row { (j, i) } else { (i, j) }).collect();
                let same = |a: &Spot, b: &Spot| self.at(*a).hue.is_some() && self.at(*a).hue == self.at(*b).hue;
                found.extend(spots.chunk_by(same).filter(|run| run.len() >= 3).map(|run| (line, run.to_vec())));
            }
        }
        found.sort_by_key(|(line, run)| (*line == Line::Column, run[0]));
        found
    }

    fn swap(&mut self, a: Spot, b: Spot) {
        (self.rows[a.1][a.0], self.rows[b.1][b.0]) = (self.at(b), self.at(a));
    }

    pub(super) fn moves(&self) -> BTreeSet<[Cell; 2]> {
        let size = self.rows.len() as u8;
        let pairs = Cell::all(size).flat_map(|a| [Dir::Right, Dir::Down].map(|dir| a.step(dir, size).map(|b| [a, b])));
        let legal = |pair: &[Cell; 2]| {
            let [a, b] = pair.map(spot);
            let mut after = self.clone();
            after.swap(a, b);
            let (a, b) = (self.at(a), self.at(b));
            a.hue.is_none()
                || b.hue.is_none()
                || (a.special.is_some() && b.special.is_some())
                || !after.runs().is_empty()
        };
        pairs.flatten().filter(legal).collect()
    }

    /// Plays a legal swap, and gives its points and how many steps it took.
    pub(super) fn play(&mut self, pair: [Cell; 2], rng: &mut Rng) -> (u32, u32) {
        let [a, b] = pair.map(spot);
        self.swap(a, b);
        let mut score = 0;
        for step in 1.. {
            let (mut doomed, mut fired) = if step == 1 { self.combination(a, b) } else { Default::default() };
            let runs = self.runs();
            doomed.extend(runs.iter().flat_map(|(_, run)| run));
            if doomed.is_empty() {
                return (score, step - 1);
            }
            while let Some(&next) =
                doomed.iter().find(|&&spot| self.at(spot).special.is_some() && !fired.contains(&spot))
            {
                fired.insert(next);
                doomed.extend(self.blast(next));
            }
            let bonus: usize = runs.iter().map(|(_, run)| [0, 2, 5][run.len().min(5) - 3]).sum();
            score += (doomed.len() + bonus) as u32 * step;
            for (spot, tile) in self.made(runs, &[a, b][..if step == 1 { 2 } else { 0 }]) {
                doomed.remove(&spot);
                self.rows[spot.1][spot.0] = tile;
            }
            self.fall(&doomed, step >= 12, rng);
        }
        unreachable!()
    }

    /// What a swap of specials destroys, and which specials it uses up.
    fn combination(&mut self, a: Spot, b: Spot) -> (BTreeSet<Spot>, BTreeSet<Spot>) {
        let near = |spot: Spot| (spot.0.abs_diff(a.0), spot.1.abs_diff(a.1));
        let bombs = [a, b].iter().filter(|&&spot| self.at(spot).special == Some(Special::Bomb)).count();
        let mut doomed = match (self.at(a), self.at(b)) {
            (Tile { hue: None, .. }, Tile { hue: None, .. }) => self.spots(|_| true),
            (Tile { hue: None, .. }, other) | (other, Tile { hue: None, .. }) => {
                let prism = if self.at(a).hue.is_none() { a } else { b };
                let mut doomed = self.coloured(other.hue);
                for &(col, row) in doomed.iter().filter(|_| other.special.is_some()) {
                    self.rows[row][col] = other;
                }
                doomed.insert(prism);
                return (doomed, [prism].into());
            }
            (Tile { special: None, .. }, _) | (_, Tile { special: None, .. }) => return Default::default(),
            _ if bombs == 2 => self.spots(|spot| near(spot).0 <= 2 && near(spot).1 <= 2),
            _ => self.spots(|spot| near(spot).0 <= bombs || near(spot).1 <= bombs),
        };
        doomed.extend([a, b]);
        (doomed, [a, b].into())
    }

    fn blast(&self, from: Spot) -> BTreeSet<Spot> {
        match self.at(from).special.unwrap() {
            Special::Stripe(Line::Row) => self.spots(|spot| spot.1 == from.1),
            Special::Stripe(Line::Column) => self.spots(|spot| spot.0 == from.0),
            Special::Bomb => self.spots(|spot| spot.0.abs_diff(from.0) <= 1 && spot.1.abs_diff(from.1) <= 1),
            Special::Prism => {
                let sets = self.hues.iter().map(|&hue| self.coloured(Some(hue)));
                sets.reduce(|most, next| if next.len() > most.len() { next } else { most }).unwrap()
            }
        }
    }

    fn made(&self, mut runs: Vec<(Line, Vec<Spot>)>, swapped: &[Spot]) -> Vec<(Spot, Tile)> {
        let mut made = Vec::new();
        while self.specials && !runs.is_empty() {
            let mut group = vec![runs.remove(0)];
            let shares = |run: &[Spot], group: &[(Line, Vec<Spot>)]| {
                group.iter().any(|(_, other)| other.iter().any(|spot| run.contains(spot)))
            };
            while let Some(index) = runs.iter().position(|(_, run)| shares(run, &group)) {
                group.push(runs.remove(index));
            }
            group.sort_by_key(|(line, run)| (usize::MAX - run.len(), *line == Line::Column, run[0]));
            let cells: Vec<Spot> = group.iter().flat_map(|(_, run)| run.clone()).collect();
            let crossing = cells.iter().filter(|spot| cells.iter().filter(|other| other == spot).count() == 2).min();
            let (line, longest) = &group[0];
            let (middle, hue) = (longest[(longest.len() - 1) / 2], self.at(longest[0]).hue);
            let (home, tile) = match (longest.len(), crossing) {
                (5.., _) => (middle, Tile { hue: None, special: Some(Special::Prism) }),
                (_, Some(&crossing)) => (crossing, Tile { hue, special: Some(Special::Bomb) }),
                (4, _) => (middle, Tile { hue, special: Some(Special::Stripe(*line)) }),
                _ => continue,
            };
            made.push((swapped.iter().copied().find(|spot| cells.contains(spot)).unwrap_or(home), tile));
        }
        made
    }

    fn fall(&mut self, holes: &BTreeSet<Spot>, calm: bool, rng: &mut Rng) {
        let (size, nothing) = (self.rows.len(), Tile { hue: None, special: None });
        for col in 0..size {
            let mut kept: Vec<Tile> =
                (0..size).filter(|&row| !holes.contains(&(col, row))).map(|row| self.at((col, row))).collect();
            (0..size).rev().for_each(|row| self.rows[row][col] = kept.pop().unwrap_or(nothing));
        }
        for (col, row) in self.spots(|spot| self.at(spot) == nothing) {
            let matches = |hue: &Hue| {
                let mut tried = self.clone();
                tried.rows[row][col].hue = Some(*hue);
                tried.runs().iter().any(|(_, run)| run.contains(&(col, row)))
            };
            let safe: Vec<Hue> = self.hues.iter().copied().filter(|hue| !calm || !matches(hue)).collect();
            self.rows[row][col].hue = rng.pick(if safe.is_empty() { &self.hues } else { &safe }).copied();
        }
    }
}
