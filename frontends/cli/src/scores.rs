//! What `scores` prints.

use std::collections::BTreeMap;
use std::fmt::Write;

use anyhow::{Result, bail};
use huebox_core::ports::{Arcade, Command, Reply, Standing};
use huebox_core::{GameId, Service, Setup, words};
use serde_json::json;

use crate::system::{self, SystemClock, SystemEntropy};

pub(crate) fn report(game: Option<GameId>, is_json: bool) -> Result<String> {
    let tables = tables(game)?;
    if is_json {
        return Ok(serde_json::to_string(&tables.iter().map(json).collect::<Vec<_>>())? + "\n");
    }
    let mut text = String::new();
    for (setup, best) in &tables {
        writeln!(text, "{} · {}", setup.game().info().title, words::variant(setup))?;
        for (place, standing) in (1..).zip(best) {
            let (result, date) = (words::result(&standing.outcome, setup.mode().ranking), words::date(standing.date));
            writeln!(text, "{place:>4}  {result:>10}  {date:>11}  {}", words::name(&standing.name))?;
        }
        text.push('\n');
    }
    text.pop();
    Ok(if text.is_empty() { "No scores yet.\n".to_owned() } else { text })
}

fn tables(game: Option<GameId>) -> Result<Vec<(Setup, Vec<Standing>)>> {
    let path = system::home()?.join(system::DATABASE);
    if !path.exists() {
        return Ok(Vec::new());
    }
    let mut arcade = Service::new(SystemClock::start(), SystemEntropy, system::open_store(&path)?);
    let mut ask = |command| {
        arcade.submit(command);
        match arcade.poll().map(|update| update.reply) {
            Some(Reply::Failed(failure)) => bail!(failure),
            reply => Ok(reply),
        }
    };
    let Some(Reply::Overview(overview)) = ask(Command::Overview)? else { bail!("the scores cannot be read") };
    let mut tables = Vec::new();
    for Standing { setup, .. } in
        overview.bests.into_iter().filter(|best| game.is_none_or(|game| game == best.setup.game()))
    {
        if let Some(Reply::Scores(scores)) = ask(Command::Scores { setup: setup.clone(), daily: false })? {
            tables.push((setup, scores.best));
        }
    }
    tables.sort_by_key(|(setup, _)| setup.game());
    Ok(tables)
}

fn json((setup, best): &(Setup, Vec<Standing>)) -> serde_json::Value {
    let options: BTreeMap<_, _> = setup.options().map(|(option, value)| (option.name, value)).collect();
    let entry = |Standing { name, outcome, date, .. }: &Standing| json!({ "name": name, "status": outcome.status, "score": outcome.score, "moves": outcome.moves, "time": outcome.time, "date": date });
    let scores: Vec<_> = best.iter().map(entry).collect();
    json!({ "game": setup.game().info().name, "mode": setup.mode().name, "rules": setup.rules(), "options": options, "scores": scores })
}
