//! The table that says how each kind of player did at each level.

use huebox_core::tuning::{Results, Trial};
use huebox_core::{GameId, Outcome};

pub(crate) const HEADING: &str = "\
            wins in %                    2 stars in %  3 stars in %    medians of the regular's wins  expert's
level       random novice regular expert novice regular regular expert seconds   moves   score        score";

pub(crate) fn row(game: GameId, level: u32, trial: &Trial) -> String {
    let Trial { random, novice, regular, expert, .. } = trial;
    let columns = [
        (6, random.percent_won().into()),
        (7, novice.percent_won().into()),
        (8, regular.percent_won().into()),
        (7, expert.percent_won().into()),
        (7, novice.percent_with_stars(2).into()),
        (8, regular.percent_with_stars(2).into()),
        (8, regular.percent_with_stars(3).into()),
        (7, expert.percent_with_stars(3).into()),
        (8, median(regular, |outcome| outcome.time.0 / 1000)),
        (8, median(regular, |outcome| outcome.moves.into())),
        (8, median(regular, |outcome| outcome.score)),
        (13, median(expert, |outcome| outcome.score)),
    ];
    let mut row = format!("{game:<7}{level:>2}   ");
    for (width, figure) in columns {
        row += &format!("{figure:>width$}");
    }
    row
}

/// Returns the middle value of some measure of the wins, or 0 if there were none.
fn median(results: &Results, measure: impl Fn(&Outcome) -> u64) -> u64 {
    let mut values: Vec<u64> = results.wins().map(measure).collect();
    values.sort_unstable();
    values.get(values.len() / 2).copied().unwrap_or(0)
}
