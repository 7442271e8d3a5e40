//! What the play and the result say of a level of a journey.

use huebox_core::ports::Snapshot;
use huebox_core::{StarMarks, StarMeasure, Status};
use huebox_text::{journeys, text};

use crate::client::Client;
use crate::games;

/// The strip over a level's board.
pub struct Banner {
    pub title: String,
    /// The level's tip if it has one, and otherwise its goal.
    pub words: String,
    /// The stars that a win would earn as the play stands.
    pub stars: u8,
    /// Says what the next star takes, or how long the present ones last.
    pub star_note: String,
}

/// Returns the banner of the level that is shown. A lesson has its own words.
pub fn banner(client: &Client) -> Option<Banner> {
    let snapshot = client.snapshot().filter(|_| client.lesson().is_none())?;
    let game = snapshot.setup.game();
    let level = snapshot.setup.level()?;
    let marks = snapshot.setup.star_marks()?;
    let mut at_best = snapshot.outcomes[0];
    if !snapshot.is_over() {
        // A win takes at least one more move.
        at_best.moves += 1;
    }
    let stars = marks.within_reach(&at_best, snapshot.assisted);
    Some(Banner {
        title: text!("level-with-title", level = level, title = journeys::level_title(game, level)),
        words: journeys::tip(game, level).unwrap_or_else(|| games::profile(game).goal_of_level(snapshot)),
        stars,
        star_note: star_note(marks, stars, snapshot.assisted),
    })
}

fn star_note(marks: StarMarks, stars: u8, is_assisted: bool) -> String {
    match (marks.by, stars) {
        (StarMeasure::Moves, 3) => text!("stars-within", moves = marks.three),
        (StarMeasure::Moves, 2) => text!("stars-within", moves = marks.two),
        (StarMeasure::Score, 1) => text!("star-next-at", score = marks.two),
        (StarMeasure::Score, 2) if !is_assisted => text!("star-next-at", score = marks.three),
        _ => text!("stars-for-a-win"),
    }
}

/// Says what the next star would have taken, after a win with fewer than all.
pub fn next_star_line(snapshot: &Snapshot) -> Option<String> {
    let marks = snapshot.setup.star_marks()?;
    let stars = snapshot.stars()?;
    if stars == 0 || stars == StarMarks::MOST {
        return None;
    }
    let stars_without_help = marks.earned(&snapshot.outcomes[0], false);
    if stars_without_help > stars {
        return Some(text!("star-needs-no-help"));
    }
    let mark = if stars == 1 { marks.two } else { marks.three };
    let key = if marks.by == StarMeasure::Moves { "star-takes-moves" } else { "star-takes-score" };
    Some(text!(key, star = stars + 1, mark = mark))
}

/// Returns the level after the one that has just ended, if that is open now.
pub(super) fn open_level_after(client: &Client, snapshot: &Snapshot) -> Option<u32> {
    let level = snapshot.setup.level()?;
    let progress = client.overview().career.journey(snapshot.setup.game())?;
    // The overview may not have heard of a win yet.
    let is_won = snapshot.outcomes[0].status == Status::Won;
    let leads_on = is_won || progress.record(level).can_be_passed_over();
    (leads_on && level < progress.level_count()).then_some(level + 1)
}
