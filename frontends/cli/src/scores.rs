//! What `scores` prints.

use std::collections::BTreeMap;

use anyhow::{Result, bail};
use huebox_core::ports::{Command, Reply, Standing};
use huebox_core::{GameId, Setup};
use huebox_text::catalogue;
use serde_json::{Value, json};

use crate::data_folder::{self, ask};
use crate::reports::json_line;

/// How many places of each table are printed.
const PLACES: usize = 10;

/// The best plays of one setup, from first place down.
struct Leaderboard {
    setup: Setup,
    best: Vec<Standing>,
}

/// Returns a table for each setup that has scores, of one game or of all.
pub(crate) fn text(game: Option<GameId>) -> Result<String> {
    let tables: Vec<String> = leaderboards(game)?.iter().map(leaderboard_text).collect();
    if tables.is_empty() {
        return Ok("No scores yet.\n".to_owned());
    }
    Ok(tables.join("\n"))
}

/// Returns the scores of one game or of all, as a line of JSON.
pub(crate) fn json(game: Option<GameId>) -> Result<String> {
    let tables: Vec<Value> = leaderboards(game)?.iter().map(leaderboard_json).collect();
    Ok(json_line(&tables)?)
}

/// Reads the leaderboards from the player's database. It makes no database where there is none.
fn leaderboards(only_game: Option<GameId>) -> Result<Vec<Leaderboard>> {
    let Some(mut service) = data_folder::existing_service()? else {
        return Ok(Vec::new());
    };
    let Some(Reply::Overview(overview)) = ask(&mut service, Command::Overview)? else {
        bail!("the scores cannot be read");
    };

    let mut leaderboards = Vec::new();
    for Standing { setup, .. } in overview.bests {
        if only_game.is_some_and(|game| game != setup.game()) {
            continue;
        }
        let command = Command::Scores { setup: setup.clone(), daily: false };
        if let Some(Reply::Scores(scores)) = ask(&mut service, command)? {
            leaderboards.push(Leaderboard { setup, best: scores.best.into_iter().take(PLACES).collect() });
        }
    }
    leaderboards.sort_by_key(|leaderboard| leaderboard.setup.game());
    Ok(leaderboards)
}

fn leaderboard_text(leaderboard: &Leaderboard) -> String {
    let setup = &leaderboard.setup;
    let mut text = format!("{} · {}\n", setup.game().info().title, catalogue::variant(setup));
    for (index, standing) in leaderboard.best.iter().enumerate() {
        let place = index + 1;
        let result = huebox_text::result(&standing.outcome, setup.mode().ranking);
        let date = huebox_text::date(standing.date);
        let name = huebox_text::player_name(&standing.name);
        text += &format!("{place:>4}  {result:>10}  {date:>11}  {name}\n");
    }
    text
}

fn leaderboard_json(leaderboard: &Leaderboard) -> Value {
    let setup = &leaderboard.setup;
    let options: BTreeMap<_, _> = setup.options().map(|(option, value)| (option.name, value)).collect();
    let scores: Vec<Value> = leaderboard.best.iter().map(standing_json).collect();
    json!({
        "game": setup.game().info().name,
        "mode": setup.mode().name,
        "rules": setup.rules(),
        "options": options,
        "scores": scores,
    })
}

fn standing_json(standing: &Standing) -> Value {
    json!({
        "name": standing.name,
        "status": standing.outcome.status,
        "score": standing.outcome.score,
        "moves": standing.outcome.moves,
        "time": standing.outcome.time,
        "date": standing.date,
    })
}
