//! Switch's bots, which are also the three rivals of `versus`.

use super::layout::{Layout, SOLVED};
use super::{Action, Switch, View, route};
use crate::games::bot::{Bot, Skill};
use crate::games::game::Seat;
use crate::model::{Cell, Millis, Rng};

/// One that slid only at random would burn out in a dozen moves, and be no rival. So each knows the way, and they
/// differ in their pace and in how often they stray from it.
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
        let (least, most) = [(600, 1000), (450, 700), (260, 380)][self.skill as usize];
        Millis(self.rng.between(least, most).into())
    }

    fn choose(&mut self, view: &View) -> Option<Action> {
        let board = view.seats.get(usize::from(self.seat.0))?;
        let mut layout = Layout { size: board.size(), blocks: SOLVED, gap: board.gap(), blank: 0 };
        layout.blank = layout.number(board.home(None));
        for (at, cell) in Cell::all(layout.size).enumerate() {
            layout.blocks[at] = layout.number(board.home(board.block(cell)));
        }
        let fire = board.fire.map(|fire| (layout.block(fire.cell), fire.fuse));
        let has_slack = |(block, fuse)| {
            route::shortest(&layout, &[(block, block)], 0).is_some_and(|route| route.length + 2 <= fuse)
        };
        if self.rng.below(100) < [22, 6, 0][self.skill as usize] && fire.is_none_or(has_slack) {
            let mut slides = Vec::new();
            layout.slides(&mut slides);
            return self.rng.pick(&slides).copied();
        }
        route::next_slide(&layout, board.ice.iter().fold(0, |ice, cell| ice | 1 << layout.block(*cell)), fire)
    }
}
