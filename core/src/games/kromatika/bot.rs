//! Kromatika's bots. In a room they know a thing by its drawing, and in a duel they remember a few cards.

use super::duel::{self, Coin, Memory};
use super::room::{self, Pick};
use super::{Action, Boss, Event, Kromatika, Land, StageView, Story, View};
use crate::games::bot::{Bot, Skill};
use crate::games::game::Seat;
use crate::model::{Cell, Millis, Rng, Status};

pub struct KromatikaBot {
    skill: Skill,
    rng: Rng,
    memory: Memory,
    /// The round whose face-up cards it has looked at.
    looked: u32,
}

impl KromatikaBot {
    /// A bot that remembers the last `cards` cards that it saw.
    pub fn remembering(cards: usize, rng: Rng) -> Self {
        Self { skill: Skill::Best, rng, memory: Memory::new(cards), looked: 0 }
    }

    fn search(&mut self, view: &room::View) -> Option<Action> {
        let anywhere = view.scene.picture.size.map(|side| self.rng.below(side as u32) as i32);
        let point = match (self.skill, self.rng.below(8)) {
            (Skill::Random | Skill::Good, 0) if view.hints > 0 => return Some(Action::Hint),
            (Skill::Random, _) | (Skill::Good, 1) => anywhere,
            _ => view.scene.find(self.rng.pick(&view.list)?)?.1,
        };
        Some(Action::Pick(Pick { point, object: None, radius: 0 }))
    }

    fn duel(&mut self, view: &duel::View) -> Option<Action> {
        if view.toss {
            return Some(Action::Call(Coin::Heads));
        }
        let free: Vec<Cell> = Cell::all(duel::SIDE).filter(|cell| !view.matched.contains(cell)).collect();
        let showing = free.iter().filter_map(|cell| Some((*cell, view.card(*cell)?)));
        if std::mem::replace(&mut self.looked, view.round) != view.round {
            showing.clone().for_each(|(cell, card)| self.memory.see(cell, card));
        }
        self.memory.choose(&free, showing.collect(), view.turned, &mut self.rng).map(Action::Flip)
    }
}

/// The next step of the story, with the latest colour won.
fn onward(story: &Story) -> Option<Action> {
    let boss = *Boss::ALL.get(usize::from(story.bosses_beaten))?;
    Some(match boss.land().filter(|_| !story.can_challenge(boss)) {
        Some(land) => Action::Enter { land, room: story.rooms_won % Land::ROOMS + 1 },
        None => Action::Challenge { boss, colour: story.colours_against(boss).last()? },
    })
}

impl Bot<Kromatika> for KromatikaBot {
    fn new(skill: Skill, _seat: Seat, rng: Rng) -> Self {
        Self { skill, ..Self::remembering([0, 5, 25][skill as usize], rng) }
    }

    fn notice(&mut self, event: &Event) {
        match event {
            Event::Travelled => (self.memory, self.looked) = (self.memory.blank(), 0),
            Event::Duel(duel::Event::Flipped { cell, card: Some(card), .. }) => self.memory.see(*cell, *card),
            Event::Duel(duel::Event::Matched { cells, .. }) => self.memory.forget(cells),
            // Only a perfect memory follows cards as they trade places.
            Event::Duel(duel::Event::Swapped(cells)) if self.memory.is_perfect() => self.memory.follow(*cells),
            Event::Duel(duel::Event::Swapped(cells)) => self.memory.forget(cells),
            _ => {}
        }
    }

    fn think(&mut self) -> Millis {
        Millis(self.rng.between(1500, 4500).into())
    }

    fn choose(&mut self, view: &View) -> Option<Action> {
        match &view.stage {
            StageView::Room(room) if room.status == Status::Playing => self.search(room),
            StageView::Duel(duel) if duel.status == Status::Playing => self.duel(duel),
            StageView::Room(_) | StageView::Duel(_) => Some(Action::Map),
            StageView::Map => onward(view.story.as_ref()?),
        }
    }
}
