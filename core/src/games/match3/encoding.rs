//! Match 3 for a learning agent. `docs/agents.md` lists its planes and its actions.

use super::action::Action;
use super::board::{LARGEST_SIZE, MOST_CELLS};
use super::game::Match3;
use super::journey::{MOST_FROST, STRONGEST_CRATE};
use super::level_view::{LevelView, Target};
use super::rules::MOVE_LIMIT;
use super::tile::{Line, Special};
use super::view::View;
use crate::games::encoding::{Choice, Encoding, Extent, Plane, Planes, Sight};
use crate::games::events::Seat;
use crate::model::{Cell, Hue, Millis, Seed, Setup};

/// What the dense reward gives for each thing that a level's goals ask for.
const POINTS_PER_GOAL: i64 = 10;
const NO_HUE: u8 = Hue::ALL.len() as u8;

#[derive(Clone)]
pub(crate) struct Match3Encoding {
    extent: Extent,
}

impl Match3Encoding {
    /// Numbers a swap by its first cell. All the swaps to the right come before those downwards.
    fn number_of(&self, action: &Action) -> usize {
        let Action::Swap([first, second]) = *action;
        let rows_down = usize::from(second.row - first.row);
        rows_down * self.extent.cells() + self.extent.number_of(first)
    }
}

impl Encoding for Match3Encoding {
    type Game = Match3;

    const TICK: Millis = Millis::seconds(2);
    const MAX_STEPS: u32 = 1000;

    fn new(_setup: &Setup, _seat: Seat, deal: &Sight<Match3>) -> Self {
        let side = if deal.view.level.is_some() { LARGEST_SIZE } else { deal.view.size() };
        Self { extent: Extent::square(side) }
    }

    fn extent(&self) -> Extent {
        self.extent
    }

    fn action_count(&self) -> usize {
        2 * self.extent.cells()
    }

    fn observe(&self, sight: &Sight<Match3>, planes: &mut Planes) {
        let view = &sight.view;
        add_tiles(view, self.extent, planes);
        if let Some(level) = &view.level {
            add_obstacles(view, level, planes);
            add_goals(level, planes);
        }
        if let Some(moves_left) = view.moves_left {
            planes.add_number("moves_left", MOVE_LIMIT as u8, moves_left);
        }
        if let Some(time_left) = view.time_left {
            planes.add_time("seconds_left", time_left, Millis::seconds(1));
        }
        if let Some(goal) = view.goal {
            planes.add_number("percent_of_goal", 100, 100 * view.score / u64::from(goal));
        }
    }

    fn mask(&self, sight: &Sight<Match3>, mask: &mut [u8]) {
        sight.allow_legal(mask, |action| self.number_of(action));
    }

    fn choose(&mut self, _sight: &Sight<Match3>, number: usize) -> Choice<Action> {
        let cells = self.extent.cells();
        let is_downwards = number >= cells;
        let first = self.extent.cell(number % cells);
        let second = Cell::new(first.row + u8::from(is_downwards), first.col + u8::from(!is_downwards));
        Choice::Act(Action::Swap([first, second]))
    }

    fn progress(&mut self, sight: &Sight<Match3>) -> i64 {
        let Some(level) = &sight.view.level else { return 0 };
        let left: u32 = level.goals.iter().map(|goal| goal.left).sum();
        -POINTS_PER_GOAL * i64::from(left)
    }

    fn update_view(game: &Match3, _seat: Seat, view: &mut View) {
        game.update_view(view);
    }

    fn redeal(&self, game: &mut Match3, seed: Seed) {
        game.redeal(seed);
    }
}

fn add_tiles(view: &View, extent: Extent, planes: &mut Planes) {
    let colours = if view.level.is_some() { Hue::DISTINCT.len() } else { view.colours.into() };
    let mut of_colour = [Plane::default(); Hue::DISTINCT.len()];
    for (plane, hue) in of_colour.iter_mut().zip(Hue::DISTINCT).take(colours) {
        *plane = planes.add(hue.name(), 1);
    }
    let row_stripe = planes.add("row_stripe", 1);
    let column_stripe = planes.add("column_stripe", 1);
    let bomb = planes.add("bomb", 1);
    let prism = planes.add("prism", 1);

    // The hues are listed first, since the processor can then compare many cells at a time for each plane.
    let mut hues = [NO_HUE; MOST_CELLS];
    for (row, (tiles, hues_in_row)) in view.board.iter().zip(hues.chunks_mut(extent.columns.into())).enumerate() {
        for (col, (tile, hue)) in tiles.iter().zip(hues_in_row).enumerate() {
            *hue = tile.hue.map_or(NO_HUE, |hue| hue as u8);
            let Some(special) = tile.special else { continue };
            let plane = match special {
                Special::Stripe(Line::Row) => row_stripe,
                Special::Stripe(Line::Column) => column_stripe,
                Special::Bomb => bomb,
                Special::Prism => prism,
            };
            planes.flag(plane, Cell::new(row as u8, col as u8));
        }
    }
    for (plane, hue) in of_colour.into_iter().zip(Hue::DISTINCT).take(colours) {
        planes.flag_each(plane, &hues, hue as u8);
    }
}

fn add_obstacles(view: &View, level: &LevelView, planes: &mut Planes) {
    planes.add_cells("board", Cell::all(view.size()).filter(|cell| !level.gaps.contains(cell)));
    for (name, most, obstacles) in [("frost", MOST_FROST, &level.frost), ("crate", STRONGEST_CRATE, &level.crates)] {
        let plane = planes.add(name, most as u8);
        for obstacle in obstacles {
            planes.set(plane, obstacle.cell, obstacle.layers);
        }
    }
    for (name, cells) in [("key", &level.keys), ("door", &level.doors), ("chain", &level.chains), ("ink", &level.ink)] {
        planes.add_cells(name, cells.iter().copied());
    }
}

fn add_goals(level: &LevelView, planes: &mut Planes) {
    for target in Hue::DISTINCT.map(Target::Colour).into_iter().chain(Target::ALL_BUT_COLOURS) {
        let left = level.goals.iter().find(|goal| goal.target == target).map_or(0, |goal| goal.left);
        planes.add_number(format_args!("goal_{}", target.name()), u8::MAX, left);
    }
}
