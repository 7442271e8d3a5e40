//! What the story's map offers: its places, and the panel that leads into one of them.

use huebox_core::Hue;
use huebox_core::games::kromatika::{Action, Boss, Land, Story};
use huebox_text::text;

use super::choice::Choice;
use super::{names, spells};
use crate::menus::Offer;

/// How far the player has come with a place or a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    Locked,
    /// It is the story's next step.
    Open,
    Won,
}

/// A land or the tower, as the map lists it.
pub struct MapPlace {
    pub boss: Boss,
    pub access: Access,
    /// Its access in a word or two.
    pub note: String,
    /// The stars of each of its rooms that has been won.
    pub stars: Vec<u8>,
    pub offer: Offer<Choice>,
}

/// The panel of one place: its boss, its rooms, and the way into its duel.
pub struct PlacePanel {
    pub boss: Boss,
    pub title: String,
    pub boss_name: String,
    /// What the boss says, in quotation marks.
    pub greeting: String,
    pub rooms: Vec<RoomOffer>,
    /// The colours that may be taken into the duel. It is empty while there is nothing to choose.
    pub colours: Vec<ColourOffer>,
    pub challenge: Offer<Choice>,
    pub close: Offer<Choice>,
}

pub struct RoomOffer {
    pub access: Access,
    /// It is 0 until the room is won, and under rules 1.
    pub stars: u8,
    pub offer: Offer<Choice>,
}

pub struct ColourOffer {
    pub colour: Option<Hue>,
    pub is_picked: bool,
    /// Says what taking it does.
    pub about: String,
    pub offer: Offer<Choice>,
}

impl MapPlace {
    /// Lists every place, in the order that they open.
    pub fn all(story: &Story) -> Vec<Self> {
        Boss::ALL.into_iter().map(|boss| Self::new(story, boss)).collect()
    }

    fn new(story: &Story, boss: Boss) -> Self {
        let access = if story.is_beaten(boss) {
            Access::Won
        } else if story.has_reached(boss) {
            Access::Open
        } else {
            Access::Locked
        };
        let note = match access {
            Access::Locked => text!("kromatika-locked"),
            Access::Open => text!("kromatika-place-open"),
            Access::Won => text!("kromatika-place-won"),
        };
        let id = format!("kromatika-place-{}", names::machine_name_of(boss));
        let offer = Offer::labelled(id, names::place(boss), Choice::OpenPlace(boss));
        let mut stars = Vec::new();
        if let Some(land) = boss.land() {
            stars.extend((1..=Land::ROOMS).map(|room| story.stars_of(land, room)).filter(|stars| *stars > 0));
        }
        Self { boss, access, note, stars, offer: offer.enabled_if(access != Access::Locked) }
    }
}

impl PlacePanel {
    /// Makes the panel of a boss's place. `picked_colour` is the colour that the player will take into the duel.
    pub(super) fn new(story: &Story, boss: Boss, picked_colour: Option<Hue>) -> Self {
        let mut rooms = Vec::new();
        if let Some(land) = boss.land() {
            rooms.extend((1..=Land::ROOMS).map(|room| RoomOffer::new(story, land, room)));
        }

        let mut colours = Vec::new();
        let has_colour_to_take = story.colours_against(boss).any(|colour| colour.is_some());
        if story.can_challenge(boss) && has_colour_to_take {
            colours.extend(story.colours_against(boss).map(|colour| ColourOffer::new(colour, picked_colour)));
        }

        let challenge = Choice::Act(Action::Challenge { boss, colour: picked_colour });
        Self {
            boss,
            title: names::place(boss),
            boss_name: names::boss(boss),
            greeting: text!("kromatika-quotation", words = names::greeting(boss)),
            rooms,
            colours,
            challenge: Offer::new("kromatika-challenge", challenge).enabled_if(story.can_challenge(boss)),
            close: Offer::new("kromatika-close-place", Choice::ClosePlace),
        }
    }
}

impl RoomOffer {
    fn new(story: &Story, land: Land, room: u8) -> Self {
        let access = if story.is_won(land, room) {
            Access::Won
        } else if story.is_open(land, room) {
            Access::Open
        } else {
            Access::Locked
        };
        let enter = Choice::Act(Action::Enter { land, room });
        let offer = Offer::labelled(format!("kromatika-enter-{room}"), names::room(land, room), enter);
        Self { access, stars: story.stars_of(land, room), offer: offer.enabled_if(access != Access::Locked) }
    }
}

impl ColourOffer {
    fn new(colour: Option<Hue>, picked_colour: Option<Hue>) -> Self {
        let about = match colour.and_then(spells::of_hue) {
            Some(spell) => text!("kromatika-colour-about", spell = names::spell(spell)),
            None => text!("kromatika-colour-none-about"),
        };
        let key = format!("kromatika-option-colour-{}", colour.map_or("none", Hue::name));
        Self { colour, is_picked: colour == picked_colour, about, offer: Offer::new(&key, Choice::TakeColour(colour)) }
    }
}
