//! Daily: the day's puzzle in each game, with its streak.

use huebox_core::ports::Daily;
use huebox_core::{GameId, Setup};
use huebox_text::{catalogue, text};

use super::controls::Offer;
use super::wording;
use crate::client::Client;
use crate::screen::ScoreTable;

#[derive(Clone, Debug)]
pub enum Message {
    Back,
    Play(GameId),
    Scores(Setup),
}

pub struct DailyCard {
    pub game: GameId,
    pub is_done: bool,
    /// Today's result, or else the puzzle's mode.
    pub status: String,
    pub has_streak: bool,
    pub streak: String,
    pub play: Offer<Message>,
    pub scores: Offer<Message>,
}

pub fn subtitle(client: &Client) -> String {
    text!("daily-subtitle", date = huebox_text::date(client.overview().today.start()))
}

pub fn cards(client: &Client) -> Vec<DailyCard> {
    client.overview().dailies.iter().map(card).collect()
}

fn card(daily: &Daily) -> DailyCard {
    let game = daily.setup.game();
    let status = match &daily.result {
        Some(result) => text!("daily-done", result = wording::result_of(result)),
        None => catalogue::mode_title(game, daily.setup.mode()),
    };
    let play_label = if daily.result.is_some() { text!("daily-again") } else { text!("play") };
    let scores_label = text!("daily-scores", game = catalogue::game_title(game));
    DailyCard {
        game,
        is_done: daily.result.is_some(),
        status,
        has_streak: daily.streak > 0,
        streak: text!("daily-streak", days = daily.streak),
        play: Offer::labelled(format!("daily-{game}"), play_label, Message::Play(game)),
        scores: Offer::labelled(format!("scores-{game}"), scores_label, Message::Scores(daily.setup.clone())),
    }
}

pub(super) fn update(client: &mut Client, message: Message) {
    match message {
        Message::Back => client.back(),
        Message::Play(game) => client.start_daily(game),
        Message::Scores(setup) => client.show_scores(ScoreTable { setup, is_daily: true }),
    }
}
