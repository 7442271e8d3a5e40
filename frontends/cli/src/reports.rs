//! What `games` and `replay` print.

use std::collections::BTreeMap;

use huebox_core::{Action, GameId, Millis, Play, Seat, Setup, Status, Values, View};
use serde::Serialize;
use serde_json::{Value, json};

pub(crate) fn games() -> String {
    let mut lines = Vec::new();
    for game in GameId::ALL.iter().map(|game| game.info()) {
        lines.push(format!("{} ({})", game.name, game.title));
        lines.extend(game.modes.iter().map(|mode| format!("  --mode {:<16} {}", mode.name, mode.about)));
        lines.extend(game.options.iter().map(|option| {
            let modes: Vec<&str> =
                game.modes.iter().filter(|mode| option.applies_to(mode)).map(|mode| mode.name).collect();
            let only =
                if modes.len() < game.modes.len() { format!(" (in {})", modes.join(", ")) } else { String::new() };
            format!(
                "  --set {:<17} {}: {}{only}",
                format!("{}={}", option.name, option.default),
                option.title,
                option.values
            )
        }));
        lines.push(String::new());
    }
    lines.join("\n")
}

/// A mode's `options` are its defaults, as a log's header would give them, and `choices` is what each may be.
pub(crate) fn games_json() -> serde_json::Result<String> {
    let mode = |setup: Setup| {
        let options: BTreeMap<_, _> = setup.options().map(|(option, value)| (option.name, value)).collect();
        let choices: BTreeMap<_, _> =
            setup.options().map(|(option, _)| (option.name, choices(option.values))).collect();
        json!({
            "mode": setup.mode().name,
            "rules": setup.rules(),
            "seats": setup.mode().seats,
            "options": options,
            "choices": choices,
        })
    };
    let game = |game: &GameId| {
        let modes: Vec<Value> = Setup::every_mode().filter(|setup| setup.game() == *game).map(mode).collect();
        json!({ "game": game.info().name, "title": game.info().title, "rules": game.info().rules, "modes": modes })
    };
    line(&GameId::ALL.iter().map(game).collect::<Vec<_>>())
}

fn choices(values: Values) -> Value {
    match values {
        Values::Flag => json!([false, true]),
        Values::Range { min, max } => json!({ "min": min, "max": max }),
        Values::Words(words) => json!(words),
    }
}

pub(crate) fn play_json(play: &Play) -> serde_json::Result<String> {
    #[derive(Serialize)]
    struct Report {
        game: &'static str,
        mode: &'static str,
        at: Millis,
        status: Status,
        score: u64,
        view: View,
        legal: Vec<Action>,
    }

    let (seat, setup) = (Seat::FIRST, play.setup());
    let outcome = play.outcome(seat);
    line(&Report {
        game: setup.game().info().name,
        mode: setup.mode().name,
        at: play.now(),
        status: outcome.status,
        score: outcome.score,
        view: play.view(seat),
        legal: play.legal(seat),
    })
}

fn line(value: &impl Serialize) -> serde_json::Result<String> {
    Ok(serde_json::to_string(value)? + "\n")
}
