//! Color Clench's bots and its hint.

use super::action::Action;
use super::journey::PersonBot;
use super::view::View;
use super::visits::next_visits;
use crate::games::levels::Person;
use crate::games::skill::Skill;
use crate::model::{Cell, Millis, Rng};

/// A bot for Color Clench. The good one and the best differ only in how often they look.
#[derive(Clone)]
pub struct ClenchBot {
    player: Player,
    rng: Rng,
}

#[derive(Clone)]
enum Player {
    Skilled(Skill),
    Person(PersonBot),
}

impl ClenchBot {
    pub(super) fn with_skill(skill: Skill, rng: Rng) -> Self {
        Self { player: Player::Skilled(skill), rng }
    }

    pub(super) fn like(person: Person, rng: Rng) -> Self {
        Self { player: Player::Person(PersonBot::new(person)), rng }
    }

    pub(super) fn delay(&mut self) -> Millis {
        match &self.player {
            Player::Skilled(Skill::Random | Skill::Good) => Millis(self.rng.between(500, 1100).into()),
            Player::Skilled(Skill::Best) => Millis(100),
            Player::Person(person) => person.delay(),
        }
    }

    pub(super) fn action(&mut self, view: &View) -> Option<Action> {
        match &mut self.player {
            Player::Skilled(Skill::Random) => {
                let junctions: Vec<Cell> = view.junctions().collect();
                self.rng.pick(&junctions).copied().map(Action::Toggle)
            }
            Player::Skilled(Skill::Good | Skill::Best) => most_urgent(view),
            Player::Person(person) => person.toggle(view, &mut self.rng).map(Action::Toggle),
        }
    }
}

/// Returns the toggle of the junction that is set wrongly for the next train to reach it, and will be reached soonest.
pub(super) fn most_urgent(view: &View) -> Option<Action> {
    let visit = next_visits(view).into_iter().find(|visit| !visit.is_set_right)?;
    Some(Action::Toggle(visit.junction.cell))
}
