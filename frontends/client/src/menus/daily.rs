//! Daily: the puzzles of today or of an earlier day, with the player's one streak.

use huebox_core::ports::Standing;
use huebox_core::{Day, GameId, Medal, Setup};
use huebox_text::{catalogue, text};

use super::controls::{Offer, OptionRow, OptionValue};
use super::wording;
use crate::client::Client;
use crate::screen::{DailyState, ScoreTable, Screen};

#[derive(Clone, Debug)]
pub enum Message {
    Back,
    /// Shows the puzzles of a day.
    Pick(Day),
    Play(GameId),
    Scores(Setup),
}

pub struct DailyCard {
    pub game: GameId,
    pub is_done: bool,
    pub medal: Option<Medal>,
    /// The day's result, or else the puzzle's mode.
    pub status: String,
    pub play: Offer<Message>,
    /// Only today's puzzle has a table.
    pub scores: Option<Offer<Message>>,
}

pub fn picked_day(client: &Client, state: DailyState) -> Day {
    state.past_day.unwrap_or(client.overview().today)
}

pub fn subtitle(client: &Client, state: DailyState) -> String {
    let key = if state.past_day.is_some() { "daily-past-subtitle" } else { "daily-subtitle" };
    text!(key, date = huebox_text::date(picked_day(client, state).start()))
}

/// Returns a stepper through the days up to today, for a frontend that has no room for a calendar.
pub fn day_stepper(client: &Client, state: DailyState) -> OptionRow<Message> {
    let day = picked_day(client, state);
    let value = OptionValue::Stepper {
        shown: huebox_text::date(day.start()),
        previous: day.0.checked_sub(1).map(|before| Message::Pick(Day(before))),
        next: state.past_day.map(|day| Message::Pick(Day(day.0 + 1))),
    };
    OptionRow { id: "day".to_owned(), title: text!("daily-day"), value }
}

/// Returns how many days in a row have a puzzle that was done. A server counts each game's days by itself.
pub fn streak(client: &Client) -> u32 {
    let on_this_machine = client.lifetime().map_or(0, |lifetime| lifetime.streak);
    client.overview().dailies.iter().map(|daily| daily.streak).fold(on_this_machine, u32::max)
}

pub fn streak_line(client: &Client) -> String {
    text!("daily-streak", days = streak(client))
}

pub fn cards(client: &Client, state: DailyState) -> Vec<DailyCard> {
    let mut cards = Vec::new();
    let Some(day) = state.past_day else {
        for daily in &client.overview().dailies {
            let game = daily.setup.game();
            let label = text!("daily-scores", game = catalogue::game_title(game));
            let scores = Offer::labelled(format!("scores-{game}"), label, Message::Scores(daily.setup.clone()));
            let medal = daily.result.as_ref().and_then(|result| medal_today(client, result));
            cards.push(DailyCard { medal, scores: Some(scores), ..card(&daily.setup, daily.result.as_ref()) });
        }
        return cards;
    };
    for &game in GameId::ALL {
        let result = client.lifetime().and_then(|lifetime| lifetime.daily_result(day, game));
        let medal = result.and_then(|result| result.medal);
        cards.push(DailyCard { medal, ..card(&day.setup(game), result.map(|result| &result.standing)) });
    }
    cards
}

/// Returns the medal of today's result, if that was made on this machine. A server does not say whether it had help.
fn medal_today(client: &Client, result: &Standing) -> Option<Medal> {
    let own = client.lifetime()?.daily_result(client.overview().today, result.setup.game())?;
    own.medal.filter(|_| own.standing == *result)
}

fn card(setup: &Setup, result: Option<&Standing>) -> DailyCard {
    let game = setup.game();
    let status = match result {
        Some(result) => text!("daily-done", result = wording::result_of(result)),
        None => catalogue::mode_title(game, setup.mode()),
    };
    let play_label = if result.is_some() { text!("daily-again") } else { text!("play") };
    let play = Offer::labelled(format!("daily-{game}"), play_label, Message::Play(game));
    DailyCard { game, is_done: result.is_some(), medal: None, status, play, scores: None }
}

pub(super) fn update(client: &mut Client, message: Message) {
    let today = client.overview().today;
    let Some(Screen::Daily(state)) = client.screen_mut() else {
        return;
    };
    match (message, state.past_day) {
        (Message::Back, _) => client.back(),
        (Message::Pick(day), _) => state.past_day = Some(day).filter(|day| *day < today),
        (Message::Play(game), None) => client.start_daily(game),
        (Message::Play(game), Some(day)) => client.start_past_daily(game, day),
        (Message::Scores(setup), _) => client.show_scores(ScoreTable { setup, is_daily: true }),
    }
}
