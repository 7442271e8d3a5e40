//! Scores: the best plays of one table, each with its replay.

use huebox_core::ports::SaveId;
use huebox_core::{GameId, Medal, Ranking, Setup};
use huebox_text::{catalogue, text};

use super::controls::{Offer, OptionRow, Pick};
use super::{match_setup, wording};
use crate::client::Client;
use crate::screen::{ScoreTable, ScoresState, Screen};

#[derive(Clone, Debug)]
pub enum Message {
    Back,
    Show(ScoreTable),
    /// Shows this machine's table, or else the server's.
    ShowLocal(bool),
    Watch(SaveId),
}

pub struct ScoreRow {
    /// Its place in the table, from 1.
    pub place: usize,
    pub name: String,
    pub result: String,
    pub date: String,
    pub medal: Option<Medal>,
    /// Opens its replay. Its label reads the whole row.
    pub watch: Offer<Message>,
}

pub fn title(client: &Client) -> String {
    if client.shows_local_scores() { text!("scores") } else { text!("leaderboards") }
}

/// Returns the choice between this machine's table and the server's. It is empty unless there are both.
pub fn sources(client: &Client, state: &ScoresState) -> Vec<Pick<Message>> {
    let mut picks = Vec::new();
    if client.has_servers_table(&state.table.setup) {
        for (id, is_local) in [("scores-here", true), ("scores-on-server", false)] {
            let is_picked = is_local == client.shows_local_scores();
            picks.push(Pick::plain(Offer::new(id, Message::ShowLocal(is_local)), is_picked));
        }
    }
    picks
}

pub fn games(client: &Client, state: &ScoresState) -> Vec<Pick<Message>> {
    match_setup::game_picks(state.table.setup.game(), |game| Message::Show(first_table(client, game)))
}

/// Returns the stepper that goes through the tables of the game that is shown.
pub fn table_stepper(client: &Client, state: &ScoresState) -> OptionRow<Message> {
    let table = &state.table;
    let name = if table.is_daily { text!("todays-puzzle") } else { catalogue::variant(&table.setup) };
    OptionRow::cycle("table", name, &tables(client, state), table, |table| Some(Message::Show(table)))
}

pub fn rows(state: &ScoresState) -> Vec<ScoreRow> {
    let mut rows = Vec::new();
    let Some(scores) = &state.scores else {
        return rows;
    };
    let marks = state.table.setup.medal_marks();
    for (place, standing) in (1..).zip(&scores.best) {
        let name = huebox_text::player_name(&standing.name);
        let result = wording::result_of(standing);
        let date = huebox_text::date(standing.date);
        let label =
            text!("scores-row", place = huebox_text::place(place), name = &name, result = &result, date = &date);
        let watch = Offer::labelled(format!("watch-{place}"), label, Message::Watch(standing.save));
        let medal = marks.and_then(|marks| marks.earned(&standing.outcome));
        rows.push(ScoreRow { place, name, result, date, medal, watch });
    }
    rows
}

/// Says how to get on the table, or that its mode has none. It is `None` until the scores come, and if there are any.
pub fn advice_if_empty(client: &Client, state: &ScoresState) -> Option<String> {
    let scores = state.scores.as_ref()?;
    if !scores.best.is_empty() {
        return None;
    }
    Some(if state.table.setup.mode().ranking == Ranking::Match {
        text!("scores-no-table")
    } else if !client.shows_local_scores() && !state.table.is_daily {
        text!("scores-empty-online")
    } else {
        text!("scores-empty")
    })
}

/// Returns the table that a game opens on: that of the setup last played if it has a score, or else any that has, or
/// else that of the game's default setup.
pub(super) fn first_table(client: &Client, game: GameId) -> ScoreTable {
    let overview = client.overview();
    let any_best = overview.bests.iter().find(|best| best.setup.game() == game && best.setup.level().is_none());
    match overview.best(&client.last_free_setup(game)).or(any_best) {
        Some(best) => ScoreTable::of(best.setup.clone()),
        None => ScoreTable::of(Setup::new(game)),
    }
}

pub(super) fn update(client: &mut Client, message: Message) {
    match message {
        Message::Back => client.back(),
        Message::Show(table) => client.show_scores(table),
        Message::ShowLocal(is_local) => {
            if let Screen::Scores(state) = client.screen() {
                client.show_scores_of(state.table.clone(), is_local);
            }
        }
        Message::Watch(save) => client.watch_stored_play(save),
    }
}

/// Lists a game's tables: each mode with its defaults and then with the other options that were played, and the daily.
/// A journey has its map instead.
fn tables(client: &Client, state: &ScoresState) -> Vec<ScoreTable> {
    let game = state.table.setup.game();
    let mut played: Vec<&Setup> = client.overview().bests.iter().map(|best| &best.setup).collect();
    played.push(&state.opened_on);

    let mut tables = Vec::new();
    for usual in Setup::every_mode() {
        if usual.game() != game || usual.mode().ranking == Ranking::Match || usual.mode().is_journey() {
            continue;
        }
        tables.push(ScoreTable::of(usual.clone()));
        for &setup in &played {
            let table = ScoreTable::of(setup.clone());
            if setup.game() == game && setup.mode() == usual.mode() && !tables.contains(&table) {
                tables.push(table);
            }
        }
    }
    tables.push(ScoreTable { setup: client.overview().today.setup(game), is_daily: true });
    tables
}
