//! Switch's bots, which are also the rivals of `versus`.

use super::action::Action;
use super::elements::Burning;
use super::hint::next_slide;
use super::journey::{Habits, LevelBot};
use super::layout::{Layout, NumberSet, SOLVED};
use super::rival::Rival;
use super::route::{self, Goal};
use super::view::{BoardView, View};
use crate::games::events::Seat;
use crate::games::levels::Person;
use crate::games::skill::Skill;
use crate::model::{Cell, Millis, Rng};

/// A wrong slide costs this many moves: itself, and the one that takes it back.
const COST_OF_A_SLIP: u8 = 2;

/// A bot for Switch. On a dealt board it knows the way at every skill, because random slides would burn out in a dozen
/// moves. The skills differ in their pace and in how often they slip.
#[derive(Clone)]
pub struct SwitchBot {
    rival: Rival,
    level_bot: LevelBot,
    /// Whether it has seen that it plays a level of the journey.
    is_in_a_level: bool,
    seat: Seat,
    rng: Rng,
}

impl SwitchBot {
    pub(super) fn with_skill(skill: Skill, seat: Seat, rng: Rng) -> Self {
        let (rival, habits) = match skill {
            Skill::Random => (Rival::RANDOM, Habits::RANDOM),
            Skill::Good => (Rival::GOOD, Habits::GOOD),
            Skill::Best => (Rival::BEST, Habits::BEST),
        };
        Self { rival, level_bot: LevelBot::new(habits), is_in_a_level: false, seat, rng }
    }

    pub(super) fn like(person: Person, rng: Rng) -> Self {
        let level_bot = LevelBot::new(Habits::of(person));
        Self { rival: Rival::GOOD, level_bot, is_in_a_level: true, seat: Seat::FIRST, rng }
    }

    /// Plays as a rival from the ladder, unless it has the first seat.
    pub(super) fn take_the_part_of(&mut self, rival: Option<Rival>) {
        if let Some(rival) = rival
            && self.seat != Seat::FIRST
        {
            self.rival = rival;
        }
    }

    pub(super) fn delay(&mut self) -> Millis {
        if self.is_in_a_level {
            return self.level_bot.delay();
        }
        let [least, most] = self.rival.pace;
        Millis(self.rng.between(least, most).into())
    }

    pub(super) fn action(&mut self, view: &View) -> Option<Action> {
        let board = view.seats.get(usize::from(self.seat.0))?;
        if let Some(level) = &view.level {
            self.is_in_a_level = true;
            return self.level_bot.slide(board, level, &mut self.rng);
        }
        if view.starts_in.is_some() {
            return None;
        }
        let layout = layout_of(board);
        let fire = board.fire.map(|fire| Burning { block: layout.block(fire.cell), fuse: fire.fuse });
        let mut ice = NumberSet::EMPTY;
        for cell in &board.ice {
            ice.insert(layout.block(*cell));
        }

        let wants_to_slip = self.rng.below(100) < self.rival.slips_in_100;
        if wants_to_slip && can_afford_a_slip(&layout, fire) {
            let mut slides = Vec::new();
            layout.add_slides(&mut slides);
            return self.rng.pick(&slides).copied();
        }
        next_slide(&layout, ice, fire)
    }
}

/// Rebuilds a layout from a view, which has marks in place of numbers.
fn layout_of(board: &BoardView) -> Layout {
    // `blocks` and `blank` are filled in below, because it takes a layout to number a cell.
    let mut layout = Layout { size: board.size(), blocks: SOLVED, gap: board.gap(), blank: 0 };
    // The gap has no mark, and its home is the blank base.
    let blank_base = board.home(None);
    layout.blank = layout.number(blank_base);
    for (at, cell) in Cell::all(layout.size).enumerate() {
        let base = board.home(board.block(cell));
        layout.blocks[at] = layout.number(base);
    }
    layout
}

/// Returns whether the fire, if there is one, could still be put out after a wrong slide.
fn can_afford_a_slip(layout: &Layout, fire: Option<Burning>) -> bool {
    let Some(fire) = fire else { return true };
    let way_home = route::shortest(layout, &[Goal::home(fire.block)], NumberSet::EMPTY);
    way_home.is_some_and(|route| route.length + COST_OF_A_SLIP <= fire.fuse)
}
