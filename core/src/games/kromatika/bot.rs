//! Kromatika's bots. In a room they know a thing by its drawing, and in a duel they remember a few cards.

use super::action::Action;
use super::duel::{self, Coin, KnownCard, Memory, Trick};
use super::lands::{Boss, Land};
use super::room::{self, Pick};
use super::rules::Kromatika;
use super::story::Story;
use super::view::{Event, StageView, View};
use crate::games::events::Seat;
use crate::games::game::Bot;
use crate::games::skill::Skill;
use crate::model::{Cell, Millis, Rng, Status};

/// A bot for Kromatika, which plays rooms, duels and the whole story.
#[derive(Clone)]
pub struct KromatikaBot {
    skill: Skill,
    rng: Rng,
    memory: Memory,
    /// The round of a duel whose face-up cards it has last looked at.
    round_looked_at: u32,
}

impl KromatikaBot {
    /// Makes a bot that remembers the last `cards` cards that it saw.
    pub fn remembering(cards: usize, rng: Rng) -> Self {
        Self { skill: Skill::Best, rng, memory: Memory::new(cards), round_looked_at: 0 }
    }

    fn choose_in_room(&mut self, view: &room::View) -> Option<Action> {
        let [width, height] = view.scene.picture.size;
        let anywhere = [self.rng.below(width as u32) as i32, self.rng.below(height as u32) as i32];
        // One time in eight, the weaker two take a hint. Another time in eight, the good one guesses.
        let point = match (self.skill, self.rng.below(8)) {
            (Skill::Random | Skill::Good, 0) if view.hints > 0 => return Some(Action::Hint),
            (Skill::Random, _) | (Skill::Good, 1) => anywhere,
            _ => {
                let wanted = self.rng.pick(&view.list)?;
                view.aim_for(wanted)?
            }
        };
        Some(Action::Pick(Pick { point, object: None, radius: 0 }))
    }

    fn choose_in_duel(&mut self, view: &duel::View) -> Option<Action> {
        if view.toss {
            return Some(Action::Call(Coin::Heads));
        }
        let unmatched: Vec<Cell> = Cell::all(duel::SIDE).filter(|cell| !view.matched.contains(cell)).collect();
        let mut face_up = Vec::new();
        for &cell in &unmatched {
            if let Some(card) = view.card(cell) {
                face_up.push(KnownCard { cell, card });
            }
        }
        if self.round_looked_at != view.round {
            self.round_looked_at = view.round;
            for known in &face_up {
                self.memory.see(known.cell, known.card);
            }
        }

        let within_reach: Vec<Cell> = unmatched.into_iter().filter(|cell| !self.shuns(view, *cell)).collect();
        self.memory.choose(&within_reach, face_up, view.turned, &mut self.rng).map(Action::Flip)
    }

    /// Returns whether a trick keeps it from turning a card. Of the cards that it does not know, it turns none that is
    /// hot or dark, and first those with a vine to cut.
    fn shuns(&self, view: &duel::View, cell: Cell) -> bool {
        let Some(marks) = view.marks else { return false };
        let is_unknown = |cell: Cell| view.card(cell).is_none() && !self.memory.holds(cell);
        match marks.trick {
            Trick::Tide => marks.has(cell),
            Trick::Embers | Trick::Night => marks.has(cell) && is_unknown(cell),
            Trick::Vines => !marks.has(cell) && is_unknown(cell) && marks.cells().any(is_unknown),
            Trick::Muddle | Trick::Carousel | Trick::Riddle => false,
        }
    }
}

/// Returns the action that goes to the story's next room or duel. It takes the colour that was won last into a duel.
fn next_in_story(story: &Story) -> Option<Action> {
    let boss = *Boss::ALL.get(usize::from(story.bosses_beaten))?;
    if story.can_challenge(boss) {
        let colour = story.colours_against(boss).last()?;
        Some(Action::Challenge { boss, colour })
    } else {
        let land = boss.land()?;
        let room = story.rooms_won % Land::ROOMS + 1;
        Some(Action::Enter { land, room })
    }
}

impl Bot<Kromatika> for KromatikaBot {
    fn new(skill: Skill, _seat: Seat, rng: Rng) -> Self {
        let cards_remembered = match skill {
            Skill::Random => 0,
            Skill::Good => 5,
            Skill::Best => duel::CARDS,
        };
        Self { skill, ..Self::remembering(cards_remembered, rng) }
    }

    fn notice(&mut self, event: &Event) {
        match event {
            Event::Travelled => {
                self.memory.forget_all();
                self.round_looked_at = 0;
            }
            Event::Duel(event) => self.memory.notice(event),
            _ => {}
        }
    }

    fn think(&mut self) -> Millis {
        Millis(self.rng.between(1500, 4500).into())
    }

    fn choose(&mut self, view: &View) -> Option<Action> {
        match &view.stage {
            StageView::Room(room) if room.status == Status::Playing => self.choose_in_room(room),
            StageView::Duel(duel) if duel.status == Status::Playing => self.choose_in_duel(duel),
            StageView::Room(_) | StageView::Duel(_) => Some(Action::Map),
            StageView::Map => view.story.as_ref().and_then(next_in_story),
        }
    }
}
