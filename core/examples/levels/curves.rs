//! Draws how often each kind of player wins each level of a journey, as an SVG picture.

use std::collections::BTreeMap;

use huebox_core::GameId;
use huebox_core::tuning::{LEVELS_IN_A_CHAPTER, Trial};

const WIDTH: u32 = 800;
const HEIGHT: u32 = 280;
const LEFT: u32 = 50;
const RIGHT: u32 = 780;
const TOP: u32 = 50;
const HEIGHT_PER_PERCENT: u32 = 2;
const LEGEND_LEFT: u32 = 380;
const LEGEND_SPACING: u32 = 100;

struct Curve {
    name: &'static str,
    colour: &'static str,
    /// The pattern of its line, so that the picture can be read without colour.
    dashes: &'static str,
    percent: fn(&Trial) -> u32,
}

const CURVES: [Curve; 4] = [
    Curve { name: "expert", colour: "#17713f", dashes: "10 3", percent: |trial| trial.expert.percent_won() },
    Curve { name: "regular", colour: "#4d46c8", dashes: "none", percent: |trial| trial.regular.percent_won() },
    Curve { name: "novice", colour: "#c4560a", dashes: "4 3", percent: |trial| trial.novice.percent_won() },
    Curve { name: "random", colour: "#665e6e", dashes: "1 3", percent: |trial| trial.random.percent_won() },
];

pub(crate) fn draw(game: GameId, trials: &BTreeMap<u32, Trial>) -> String {
    let last_level = trials.keys().max().copied().unwrap_or(1).max(2);
    let x_of = |level: u32| LEFT + (level - 1) * (RIGHT - LEFT) / (last_level - 1);
    let y_of = |percent: u32| TOP + (100 - percent) * HEIGHT_PER_PERCENT;
    let bottom = y_of(0);

    let mut lines = vec![
        format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}" font-family="sans-serif">"#),
        format!(r#"<rect width="{WIDTH}" height="{HEIGHT}" fill="white"/>"#),
        format!(r#"<text x="{LEFT}" y="28" font-size="16">{}: wins at each level</text>"#, game.info().title),
    ];
    for percent in [0, 25, 50, 75, 100] {
        let y = y_of(percent);
        lines.push(format!(r#"<path d="M{LEFT} {y}H{RIGHT}" stroke="gainsboro"/>"#));
        lines.push(format!(
            r#"<text x="{LEFT}" y="{y}" dx="-6" dy="4" font-size="12" text-anchor="end">{percent}%</text>"#
        ));
    }
    for level in (1..=last_level).step_by(LEVELS_IN_A_CHAPTER as usize) {
        let x = x_of(level);
        lines.push(format!(r#"<path d="M{x} {TOP}V{bottom}" stroke="gainsboro"/>"#));
        lines.push(format!(r#"<text x="{x}" y="{bottom}" dy="18" font-size="12" text-anchor="middle">{level}</text>"#));
    }
    for (place, Curve { name, colour, dashes, percent }) in (0..).zip(CURVES) {
        let style = format!(r#"fill="none" stroke="{colour}" stroke-width="2" stroke-dasharray="{dashes}""#);
        let points: Vec<String> =
            trials.iter().map(|(level, trial)| format!("{},{}", x_of(*level), y_of(percent(trial)))).collect();
        lines.push(format!(r#"<polyline points="{}" {style}/>"#, points.join(" ")));
        let x = LEGEND_LEFT + place * LEGEND_SPACING;
        lines.push(format!(
            r#"<path d="M{x} 24h30" {style}/><text x="{x}" y="28" dx="36" font-size="13">{name}</text>"#
        ));
    }
    lines.push("</svg>\n".to_owned());
    lines.join("\n")
}
