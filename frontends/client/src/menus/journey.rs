//! A journey's map: one chapter's levels with their stars, and the card of the level that is picked.

use huebox_core::ports::Snapshot;
use huebox_core::tuning::LEVELS_IN_A_CHAPTER;
use huebox_core::{GameId, Play, Seed, Setup, StarMarks};
use huebox_text::{journeys, text};

use super::controls::Offer;
use super::setup;
use crate::client::Client;
use crate::games;
use crate::screen::{JourneyState, Screen};

#[derive(Clone, Debug)]
pub enum Message {
    Back,
    Help,
    /// Opens the game's other modes.
    Modes,
    /// Shows a level's card, and its chapter.
    Pick(u32),
    Play,
}

/// A level on the map.
pub struct Stop {
    pub level: u32,
    /// Picks it. Its label says all that the map shows of it.
    pub offer: Offer<Message>,
    pub stars: u8,
    pub is_open: bool,
    pub is_next: bool,
    pub is_picked: bool,
}

/// The chapter that the map shows.
pub struct Chapter {
    /// Its number, from 1.
    pub number: u32,
    pub title: String,
    pub stops: Vec<Stop>,
    pub previous: Offer<Message>,
    pub next: Offer<Message>,
}

/// What is shown of a level before it starts.
pub struct Card {
    pub caption: String,
    pub title: String,
    pub goal: String,
    /// The level's setup, for its picture.
    pub setup: Setup,
    /// What each of the three stars takes.
    pub star_terms: [String; 3],
    /// The stars that it has earned.
    pub stars: u8,
    /// Says why it is closed, or that it can be passed over.
    pub note: Option<String>,
    pub play: Offer<Message>,
}

/// Says how many of the journey's stars have been earned.
pub fn stars_line(client: &Client, game: GameId) -> String {
    let progress = client.progress_in(game);
    text!("journey-stars", stars = progress.stars(), most = progress.level_count() * u32::from(StarMarks::MOST))
}

pub fn chapter(client: &Client, state: &JourneyState) -> Chapter {
    let progress = client.progress_in(state.game);
    let number = state.level.div_ceil(LEVELS_IN_A_CHAPTER);
    let levels_of = |chapter: u32| (chapter - 1) * LEVELS_IN_A_CHAPTER + 1..=chapter * LEVELS_IN_A_CHAPTER;
    let next_level = progress.next_level();

    let mut stops = Vec::new();
    for level in levels_of(number) {
        let stars = progress.record(level).stars;
        let is_open = progress.is_open(level);
        let key = if is_open { "journey-stop" } else { "journey-stop-closed" };
        let label = text!(key, level = level, title = journeys::level_title(state.game, level), stars = stars);
        let offer = Offer::labelled(format!("level-{level}"), label, Message::Pick(level));
        stops.push(Stop {
            level,
            offer,
            stars,
            is_open,
            is_next: level == next_level,
            is_picked: level == state.level,
        });
    }

    // Another chapter opens on the next level if it has that, and otherwise on its first.
    let turn_to = |label_key: &str, chapter: u32| {
        let exists = (1..=progress.level_count() / LEVELS_IN_A_CHAPTER).contains(&chapter);
        let levels = levels_of(if exists { chapter } else { number });
        let level = if levels.contains(&next_level) { next_level } else { *levels.start() };
        Offer::new(label_key, Message::Pick(level)).enabled_if(exists)
    };
    Chapter {
        number,
        title: journeys::chapter_title(state.game, number),
        stops,
        previous: turn_to("previous-chapter", number - 1),
        next: turn_to("next-chapter", number + 1),
    }
}

pub fn card(client: &Client, state: &JourneyState) -> Option<Card> {
    let JourneyState { game, level } = *state;
    let setup = Setup::of_level(game, level)?;
    let progress = client.progress_in(game);
    let record = progress.record(level);
    let note = if !progress.is_open(level) {
        Some(text!("journey-closed", level = level - 1))
    } else if record.can_be_passed_over() && progress.is_open(level + 1) {
        Some(text!("journey-can-pass-over", level = level + 1))
    } else {
        None
    };
    let label_key = if client.unfinished_level(&setup).is_some() { "continue" } else { "play" };
    let star_terms = journeys::star_terms(setup.star_marks()?);
    let dealt = Snapshot::of(&Play::new(setup.clone(), Seed(level.into())));
    Some(Card {
        caption: text!("level-number", level = level),
        title: journeys::level_title(game, level),
        goal: games::profile(game).goal_of_level(&dealt),
        setup,
        star_terms,
        stars: record.stars,
        note,
        play: Offer::labelled("play", text!(label_key), Message::Play).enabled_if(progress.is_open(level)),
    })
}

pub(super) fn update(client: &mut Client, message: Message) {
    let Screen::Journey(state) = *client.screen() else {
        return;
    };
    match message {
        Message::Back => client.back(),
        Message::Help => client.push(Screen::Help(state.game)),
        Message::Modes => setup::open(client, state.game),
        Message::Pick(level) => {
            if let Some(Screen::Journey(state)) = client.screen_mut() {
                state.level = level;
            }
        }
        Message::Play => client.play_level(state),
    }
}
