//! Switch's bots, which are also the three rivals of `versus`.

use super::action::Action;
use super::elements::Burning;
use super::hint::next_slide;
use super::layout::{Layout, NumberSet, SOLVED};
use super::route::{self, Goal};
use super::rules::Switch;
use super::view::{BoardView, View};
use crate::games::events::Seat;
use crate::games::game::Bot;
use crate::games::skill::Skill;
use crate::model::{Cell, Millis, Rng};

/// A wrong slide costs this many moves: itself, and the one that takes it back.
const COST_OF_A_SLIP: u8 = 2;

/// A bot for Switch. It knows the way at every skill, because random slides would burn out in a dozen moves. The
/// skills differ in their pace and in how often they slip.
pub struct SwitchBot {
    skill: Skill,
    seat: Seat,
    rng: Rng,
}

impl Bot<Switch> for SwitchBot {
    fn new(skill: Skill, seat: Seat, rng: Rng) -> Self {
        Self { skill, seat, rng }
    }

    fn think(&mut self) -> Millis {
        let millis = match self.skill {
            Skill::Random => self.rng.between(600, 1000),
            Skill::Good => self.rng.between(450, 700),
            Skill::Best => self.rng.between(260, 380),
        };
        Millis(millis.into())
    }

    fn choose(&mut self, view: &View) -> Option<Action> {
        let board = view.seats.get(usize::from(self.seat.0))?;
        let layout = layout_of(board);
        let fire = board.fire.map(|fire| Burning { block: layout.block(fire.cell), fuse: fire.fuse });
        let mut ice = NumberSet::EMPTY;
        for cell in &board.ice {
            ice.insert(layout.block(*cell));
        }

        let slips_in_100 = match self.skill {
            Skill::Random => 22,
            Skill::Good => 6,
            Skill::Best => 0,
        };
        let wants_to_slip = self.rng.below(100) < slips_in_100;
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
