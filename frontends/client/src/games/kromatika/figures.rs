//! The figures that stand beside the map, a room and a duel.

use huebox_core::Millis;
use huebox_core::games::kromatika::{Land, Story, duel, room};
use huebox_text::text;

use crate::games::figure::Figure;

/// How many gems the story has: one for each land. The final boss has none.
pub(super) const GEMS: usize = Land::ALL.len();

pub(super) fn gems_won(story: &Story) -> usize {
    usize::from(story.bosses_beaten).min(GEMS)
}

pub(super) fn story_figures(story: &Story) -> Vec<Figure> {
    let gems = text!("kromatika-out-of", count = gems_won(story), total = GEMS);
    vec![Figure::score(story.score), Figure::words(text!("kromatika-figure-gems"), gems)]
}

/// Returns the figures that stand beside a room. `age` is how long the play's clock has run since the view was made.
pub(super) fn room_figures(room: &room::View, age: Millis) -> Vec<Figure> {
    let found = text!("kromatika-out-of", count = room.found.len(), total = room.found.len() + room.list.len());
    let mut figures = vec![
        Figure::words(text!("kromatika-figure-found"), found),
        Figure::count(text!("kromatika-figure-hints"), room.hints),
    ];
    if let Some(time_left) = room.time_left {
        // A room's own clock stops when it is over, though the story's goes on.
        let passed = if room.status.is_over() { Millis::ZERO } else { age };
        figures.push(Figure::countdown(time_left - passed, room.time_limit));
    }
    figures
}

pub fn duel_figures(duel: &duel::View) -> Vec<Figure> {
    let [player_pairs, boss_pairs] = duel.matches;
    let pairs = if duel.turns {
        text!("kromatika-pairs-of-both", player = player_pairs, boss = boss_pairs)
    } else {
        huebox_text::number(player_pairs)
    };
    vec![
        Figure::score(duel.score),
        Figure::words(text!("kromatika-figure-pairs"), pairs),
        Figure::count(text!("kromatika-figure-round"), duel.round),
    ]
}
