//! What `games` and `replay` print.

use std::collections::BTreeMap;

use huebox_core::{Action, GameId, GameInfo, Millis, OptionInfo, Play, Seat, Setup, Status, Values, View};
use serde::Serialize;
use serde_json::{Value, json};

/// Returns a paragraph for each game, with a line for each of its modes and options.
pub(crate) fn games_text() -> String {
    let paragraphs: Vec<String> = GameId::ALL.iter().map(|game| game_paragraph(game.info())).collect();
    paragraphs.join("\n")
}

fn game_paragraph(game: &GameInfo) -> String {
    let mut text = format!("{} ({})\n", game.name, game.title);
    for mode in game.modes {
        text += &format!("  --mode {:<16} {}\n", mode.name, mode.about);
    }
    for option in game.options {
        let default = format!("{}={}", option.name, option.default);
        let modes = modes_note(game, option);
        text += &format!("  --set {default:<17} {}: {}{modes}\n", option.title, option.values);
    }
    text
}

/// Returns a note of the modes that an option applies to, or nothing if it applies to them all.
fn modes_note(game: &GameInfo, option: &OptionInfo) -> String {
    let names: Vec<&str> = game.modes.iter().filter(|mode| option.applies_to(mode)).map(|mode| mode.name).collect();
    if names.len() == game.modes.len() { String::new() } else { format!(" (in {})", names.join(", ")) }
}

/// Returns the games, with their modes and options, as a line of JSON.
pub(crate) fn games_json() -> serde_json::Result<String> {
    let games: Vec<Value> = GameId::ALL.iter().copied().map(game_json).collect();
    json_line(&games)
}

fn game_json(game: GameId) -> Value {
    let setups = Setup::every_mode().filter(|setup| setup.game() == game);
    let modes: Vec<Value> = setups.map(|setup| mode_json(&setup)).collect();
    let info = game.info();
    json!({ "game": info.name, "title": info.title, "rules": info.rules, "modes": modes })
}

/// Describes a mode. Its `options` are its defaults, as a log's header would give them, and its `choices` are what each
/// of those may be.
fn mode_json(setup: &Setup) -> Value {
    let mut options = BTreeMap::new();
    let mut choices = BTreeMap::new();
    for (option, value) in setup.options() {
        options.insert(option.name, value);
        choices.insert(option.name, choices_json(option.values));
    }
    json!({
        "mode": setup.mode().name,
        "rules": setup.rules(),
        "seats": setup.mode().seats,
        "options": options,
        "choices": choices,
    })
}

fn choices_json(values: Values) -> Value {
    match values {
        Values::Flag => json!([false, true]),
        Values::Range { min, max } => json!({ "min": min, "max": max }),
        Values::Words(words) => json!(words),
    }
}

/// How a play stands for its first seat.
#[derive(Serialize)]
struct PlayReport {
    game: &'static str,
    mode: &'static str,
    at: Millis,
    status: Status,
    score: u64,
    /// Only a level of a journey has this.
    #[serde(skip_serializing_if = "Option::is_none")]
    stars: Option<u8>,
    view: View,
    legal: Vec<Action>,
}

/// Returns how a play stands, as a line of JSON.
pub(crate) fn play_json(play: &Play) -> serde_json::Result<String> {
    let setup = play.setup();
    let outcome = play.outcome(Seat::FIRST);
    json_line(&PlayReport {
        game: setup.game().info().name,
        mode: setup.mode().name,
        at: play.now(),
        status: outcome.status,
        score: outcome.score,
        stars: play.stars(),
        view: play.view(Seat::FIRST),
        legal: play.legal(Seat::FIRST),
    })
}

pub(crate) fn json_line(value: &impl Serialize) -> serde_json::Result<String> {
    Ok(serde_json::to_string(value)? + "\n")
}
