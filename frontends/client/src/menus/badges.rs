//! Badges: the player's lifetime figures, and every badge with how near they are to it.

use huebox_core::ports::{Badge, Totals};
use huebox_core::{GameId, Medal, Millis};
use huebox_text::text;

use crate::client::Client;

pub struct BadgeCard {
    /// The machine name, which its picture has too.
    pub name: &'static str,
    pub title: String,
    /// Says what it takes.
    pub about: String,
    pub is_earned: bool,
    /// How far the player has come, for one that is counted and not yet earned.
    pub progress: Option<BadgeProgress>,
}

pub struct BadgeProgress {
    /// How much of the goal has been reached, from 0 to 1.
    pub fraction: f32,
    pub words: String,
}

/// One lifetime figure.
pub struct LifetimeFigure {
    pub name: &'static str,
    pub label: String,
    pub value: String,
}

pub fn subtitle(client: &Client) -> String {
    let badges = client.lifetime().map_or(&[][..], |lifetime| &lifetime.badges);
    text!("badges-earned", earned = badges.iter().filter(|badge| badge.is_earned()).count(), badges = badges.len())
}

/// Returns the badges that are earned, and then the others.
pub fn cards(client: &Client) -> Vec<BadgeCard> {
    let mut cards: Vec<BadgeCard> = client.lifetime().iter().flat_map(|lifetime| &lifetime.badges).map(card).collect();
    cards.sort_by_key(|card| !card.is_earned);
    cards
}

pub fn title_of(badge: &str) -> String {
    text!(&format!("badge-{badge}"))
}

fn card(badge: &Badge) -> BadgeCard {
    let is_being_counted = !badge.is_earned() && badge.goal > 1;
    BadgeCard {
        name: badge.name,
        title: title_of(badge.name),
        about: text!(&format!("badge-{}-about", badge.name), goal = badge.goal),
        is_earned: badge.is_earned(),
        progress: is_being_counted.then(|| BadgeProgress {
            fraction: badge.reached as f32 / badge.goal as f32,
            words: text!("badge-progress", reached = badge.reached, goal = badge.goal),
        }),
    }
}

pub fn figures(client: &Client) -> Vec<LifetimeFigure> {
    let total = totals(client, None);
    let longest_streak = client.lifetime().map_or(0, |lifetime| lifetime.longest_streak);
    let stars: u32 = client.overview().career.journeys.iter().map(|journey| journey.stars()).sum();
    let figure = |name, value| LifetimeFigure { name, label: text!(&format!("lifetime-{name}")), value };
    vec![
        figure("plays", huebox_text::number(total.plays)),
        figure("time", hours_and_minutes(total.time)),
        figure("moves", huebox_text::number(total.moves)),
        figure("stars", huebox_text::number(stars)),
        figure("streak", huebox_text::number(longest_streak)),
    ]
}

/// Returns how many plays have earned each medal.
pub fn medal_counts(client: &Client) -> impl Iterator<Item = (Medal, u64)> + use<> {
    Medal::ALL.into_iter().zip(client.medal_counts())
}

/// Says how much a game has been played.
pub fn game_line(client: &Client, game: GameId) -> String {
    let totals = totals(client, Some(game));
    text!("lifetime-game", plays = totals.plays, time = hours_and_minutes(totals.time))
}

fn totals(client: &Client, game: Option<GameId>) -> Totals {
    let Some(lifetime) = client.lifetime() else {
        return Totals::default();
    };
    game.map_or(lifetime.total, |game| lifetime.by_game.get(&game).copied().unwrap_or_default())
}

fn hours_and_minutes(time: Millis) -> String {
    let minutes = time.0 / Millis::seconds(60).0;
    text!("hours-and-minutes", hours = minutes / 60, minutes = minutes % 60)
}
