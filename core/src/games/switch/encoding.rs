//! Switch for a learning agent. `docs/agents.md` lists its planes and its actions.

use super::action::Action;
use super::config::Config;
use super::elements::Element;
use super::game::Switch;
use super::journey::LARGEST_SIDE;
use super::view::{BoardView, LevelView, View};
use crate::games::encoding::{Choice, Encoding, Extent, Planes, Reward, Sight};
use crate::games::events::Seat;
use crate::model::{Cell, Dir, Hue, Mark, Millis, Seed, Setup};

const FACES: u8 = 6;
const MARKS: usize = 2 * Hue::ALL.len();

/// What the dense reward gives for bringing a block one step nearer to its base, and for clearing ice or fire.
const POINTS_PER_STEP: i64 = 10;
const POINTS_PER_ELEMENT: i64 = 50;
/// What it gives for reaching a trial's next board, which is more than the steps of any new deal take away.
const POINTS_PER_ROUND: i64 = 400;

#[derive(Clone)]
pub(crate) struct SwitchEncoding {
    seat: Seat,
    extent: Extent,
    may_have_elements: bool,
    may_have_dice: bool,
}

/// For each mark, the cells of the bases that have it, as a bit for each cell of the largest board.
struct Bases([u16; MARKS]);

impl Encoding for SwitchEncoding {
    type Game = Switch;

    const TICK: Millis = Millis(500);
    const MAX_STEPS: u32 = 500;
    /// Only a solved board scores, and random play all but never solves one.
    const REWARD: Reward = Reward::Dense;

    fn new(setup: &Setup, seat: Seat, _deal: &Sight<Switch>) -> Self {
        let config = Config::from(setup);
        let is_level = config.level.is_some();
        Self {
            seat,
            extent: Extent::square(if is_level { LARGEST_SIDE } else { config.size }),
            may_have_elements: config.elements || is_level,
            may_have_dice: config.dice || is_level,
        }
    }

    fn extent(&self) -> Extent {
        self.extent
    }

    fn action_count(&self) -> usize {
        Dir::ALL.len()
    }

    fn observe(&self, sight: &Sight<Switch>, planes: &mut Planes) {
        let view = &sight.view;
        let own_board = &view.seats[usize::from(self.seat.0)];
        self.add_board("", own_board, planes);
        for (seat, board) in view.seats.iter().enumerate() {
            if seat != usize::from(self.seat.0) {
                self.add_board("rival_", board, planes);
            }
        }
        if view.rounds > 1 {
            planes.add_number("round", view.rounds, view.round);
        }
        if let Some(level) = &view.level {
            add_level(own_board, level, planes);
        }
    }

    fn mask(&self, sight: &Sight<Switch>, mask: &mut [u8]) {
        sight.allow_legal(mask, number_of);
    }

    fn choose(&mut self, sight: &Sight<Switch>, number: usize) -> Choice<Action> {
        sight.choose_legal(number, number_of)
    }

    fn progress(&mut self, sight: &Sight<Switch>) -> i64 {
        let board = &sight.view.seats[usize::from(self.seat.0)];
        let bases = Bases::of(board);
        let steps: u32 = filled(&board.blocks).map(|(cell, mark)| cell.distance(bases.nearest(mark, cell))).sum();
        let elements = board.ice.len() as i64 + i64::from(board.fire.is_some());
        POINTS_PER_ROUND * i64::from(sight.view.round)
            - POINTS_PER_STEP * i64::from(steps)
            - POINTS_PER_ELEMENT * elements
    }

    fn count_in(deal: &View) -> Millis {
        deal.starts_in.unwrap_or_default()
    }

    fn update_view(game: &Switch, _seat: Seat, view: &mut View) {
        game.update_view(view);
    }

    fn redeal(&self, game: &mut Switch, seed: Seed) {
        game.redeal(seed);
    }
}

impl SwitchEncoding {
    /// Adds the planes of one seat's board, with names that start with `owner`.
    fn add_board(&self, owner: &str, board: &BoardView, planes: &mut Planes) {
        for (name, marks) in [("block", &board.blocks), ("base", &board.bases)] {
            let mark_planes = planes.add_marks(format_args!("{owner}{name}"));
            for (cell, mark) in filled(marks) {
                planes.set_mark(&mark_planes, cell, mark);
            }
        }
        planes.add_cells(format_args!("{owner}gap"), [board.gap()]);
        planes.add_cells(format_args!("{owner}blank_base"), [board.home(None)]);
        self.add_ways_home(owner, board, planes);
        if self.may_have_elements {
            add_elements(owner, board, planes);
        }
        if self.may_have_dice {
            add_dice(board, planes);
        }
        planes.add_number(format_args!("{owner}moves"), u8::MAX, board.moves);
        let par = board.allowed_moves.or(board.par.map(u32::from));
        planes.add_number(format_args!("{owner}par"), u8::MAX, par.unwrap_or(0));
    }

    /// Adds how far each block has to go in each direction, to the nearest base of its colour.
    fn add_ways_home(&self, owner: &str, board: &BoardView, planes: &mut Planes) {
        let furthest = self.extent.rows - 1;
        let [up, down, left, right] =
            ["up", "down", "left", "right"].map(|way| planes.add(format_args!("{owner}home_{way}"), furthest));
        let bases = Bases::of(board);
        for (cell, mark) in filled(&board.blocks) {
            let home = bases.nearest(mark, cell);
            planes.set(up, cell, cell.row.saturating_sub(home.row));
            planes.set(down, cell, home.row.saturating_sub(cell.row));
            planes.set(left, cell, cell.col.saturating_sub(home.col));
            planes.set(right, cell, home.col.saturating_sub(cell.col));
        }
    }
}

impl Bases {
    const EXTENT: Extent = Extent { rows: LARGEST_SIDE, columns: LARGEST_SIDE };

    fn of(board: &BoardView) -> Self {
        let mut bases = [0; MARKS];
        for (cell, mark) in filled(&board.bases) {
            bases[Self::place_of(mark)] |= 1 << Self::EXTENT.number_of(cell);
        }
        Self(bases)
    }

    fn place_of(mark: Mark) -> usize {
        2 * mark.hue as usize + usize::from(mark.ringed)
    }

    /// Returns the base with a mark that is nearest to a cell, and the first such in a tie.
    fn nearest(&self, mark: Mark, cell: Cell) -> Cell {
        let mut candidates = self.0[Self::place_of(mark)];
        let mut nearest: Option<Cell> = None;
        while candidates != 0 {
            let base = Self::EXTENT.cell(candidates.trailing_zeros() as usize);
            if nearest.is_none_or(|nearest| cell.distance(base) < cell.distance(nearest)) {
                nearest = Some(base);
            }
            // This clears the lowest bit.
            candidates &= candidates - 1;
        }
        nearest.unwrap_or(cell)
    }
}

/// Numbers a slide by the way that its block goes: up, down, left and right.
fn number_of(action: &Action) -> usize {
    let Action::Slide { dir, .. } = *action;
    dir as usize
}

/// Returns each cell of some rows that has something, with what it has.
fn filled<T: Copy>(rows: &[Vec<Option<T>>]) -> impl Iterator<Item = (Cell, T)> {
    (0..).zip(rows).flat_map(|(row, values)| {
        (0..).zip(values).filter_map(move |(col, value)| Some((Cell::new(row, col), (*value)?)))
    })
}

fn add_elements(owner: &str, board: &BoardView, planes: &mut Planes) {
    planes.add_cells(format_args!("{owner}ice"), board.ice.iter().copied());
    planes.add_cells(format_args!("{owner}fire"), board.fire.map(|fire| fire.cell));
    planes.add_number(format_args!("{owner}fuse"), u8::MAX, board.fire.map_or(0, |fire| fire.fuse));
    for (element, sent) in [(Element::Ice, board.ice_waiting), (Element::Fire, board.fire_waiting)] {
        let name = element.name();
        let next = board.coming.iter().find(|coming| coming.element == element);
        // One that waits only for room may land with the next move, and 0 is kept for none.
        let moves_until_next = next.map_or(0, |coming| coming.after_moves.max(1));
        planes.add_number(format_args!("{owner}{name}_in"), u8::MAX, moves_until_next);
        planes.add_number(format_args!("{owner}{name}_sent"), u8::MAX, sent);
    }
}

fn add_dice(board: &BoardView, planes: &mut Planes) {
    let [top, north, east] = ["die_top", "die_north", "die_east"].map(|name| planes.add(name, FACES));
    for (cell, die) in filled(board.dice.as_deref().unwrap_or_default()) {
        planes.set(top, cell, die.top);
        planes.set(north, cell, die.north);
        planes.set(east, cell, die.east);
    }
}

fn add_level(board: &BoardView, level: &LevelView, planes: &mut Planes) {
    planes.add_cells("board", board.cells());
    let face = planes.add("base_face", FACES);
    for (cell, pips) in filled(board.faces.as_deref().unwrap_or_default()) {
        planes.set(face, cell, pips);
    }
    let [ice, fire, fuse] = ["ice_lands_in", "fire_lands_in", "landing_fuse"].map(|name| planes.add(name, u8::MAX));
    // The soonest is drawn last, so that it is the one shown on a block that has several to come.
    for coming in board.coming.iter().rev() {
        let Some(cell) = coming.cell else { continue };
        match coming.element {
            Element::Ice => planes.set(ice, cell, coming.after_moves),
            Element::Fire => {
                planes.set(fire, cell, coming.after_moves);
                planes.set(fuse, cell, coming.fuse.unwrap_or(0));
            }
        }
    }
    planes.add_number("moves_left", u8::MAX, level.moves_left);
}
