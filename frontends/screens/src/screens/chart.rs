//! A chart of the player's latest results in a table. Better is always higher.

use glam::Vec2;
use huebox_client::ScoresState;
use huebox_core::ports::Standing;
use huebox_core::{Hue, Ranking};
use huebox_text::text;
use huebox_ui::canvas::{Canvas, Primitive};
use huebox_ui::geometry::Rect;
use huebox_ui::theme::{CAPTION, GAP, LABEL, PAD, TIGHT, Tint};
use huebox_ui::widgets::{Ink, Role, Widget, card, column, heading, label, picture, row, spacer};

const GRID_LINES: u8 = 5;
const GRID_LINE_WIDTH: f32 = 1.0;
const GRID_LINE_OPACITY: f32 = 0.6;
const LINE_WIDTH: f32 = 2.5;
/// The line that joins the dots has this fraction of the card's colour.
const LINE_PALENESS: f32 = 0.35;
const DOT_RADIUS: f32 = 4.0;
const STAR_RADIUS: f32 = 10.0;
/// The plot stops this far short of each end of its axis, so that its top and bottom lines are level with the labels.
const HALF_A_LABEL: f32 = 9.0;

/// The results to plot.
#[derive(Clone, Copy)]
struct Series<'a> {
    /// At least two, newest first.
    results: &'a [Standing],
    ranking: Ranking,
    best: &'a Standing,
    worst: &'a Standing,
}

/// Makes the chart, once there are two results to join.
pub(super) fn chart<'a, M: 'a>(state: &'a ScoresState) -> Option<Widget<'a, M>> {
    let series = Series::new(&state.scores.as_ref()?.recent, state.table.setup.mode().ranking)?;
    let title = heading(text!("chart-title"), LABEL);
    let count = series.results.len();
    let best = huebox_text::result(&series.best.outcome, series.ranking);
    let worst = huebox_text::result(&series.worst.outcome, series.ranking);
    let summary = text!("chart-summary", count = count, worst = &worst, best = &best);
    let axis = column().child(small(best).right_aligned()).child(spacer()).child(small(worst).right_aligned());
    let plot = picture(move |canvas, rect| series.paint(canvas, rect)).described_as(Role::Image, summary);
    let dates = row()
        .child(small(huebox_text::date(series.results[count - 1].date)))
        .child(spacer())
        .child(small(huebox_text::date(series.results[0].date)));
    let count_label = small(text!("chart-count", count = count));
    let header = row().centre_across().child(title).child(spacer()).child(count_label);
    let body = row().grow().gap(GAP).child(axis).child(plot.flex(1.0));
    Some(card().padding_xy(PAD, GAP).gap(TIGHT).child(header).child(body).child(dates))
}

fn small<'a, M: 'a>(words: String) -> Widget<'a, M> {
    label(words, CAPTION).ink(Ink::Soft)
}

/// Returns a number that is higher for a better result.
fn merit(standing: &Standing, ranking: Ranking) -> f64 {
    match ranking {
        Ranking::Time => -(standing.outcome.time.0 as f64),
        Ranking::Moves => -f64::from(standing.outcome.moves),
        _ => standing.outcome.score as f64,
    }
}

impl<'a> Series<'a> {
    fn new(results: &'a [Standing], ranking: Ranking) -> Option<Self> {
        if results.len() < 2 {
            return None;
        }
        let by_merit = |one: &&Standing, other: &&Standing| merit(one, ranking).total_cmp(&merit(other, ranking));
        let best = results.iter().max_by(by_merit)?;
        let worst = results.iter().min_by(by_merit)?;
        Some(Self { results, ranking, best, worst })
    }

    /// Returns where a result is plotted. `age` is how many came after it.
    fn point(self, age: usize, plot: Rect) -> Vec2 {
        let best = merit(self.best, self.ranking);
        let range = (best - merit(self.worst, self.ranking)).max(1.0);
        let below_best = (best - merit(&self.results[age], self.ranking)) / range;
        let before_newest = age as f32 / (self.results.len() - 1) as f32;
        plot.at(1.0 - before_newest, below_best as f32)
    }

    fn paint(self, canvas: &mut Canvas, rect: Rect) {
        let theme = canvas.theme;
        let plot = rect.inset_xy(DOT_RADIUS, HALF_A_LABEL);
        let grid_colour = theme.line.fade(GRID_LINE_OPACITY);
        for line in 0..GRID_LINES {
            let height = f32::from(line) / f32::from(GRID_LINES - 1);
            canvas.add(Primitive::line(plot.at(0.0, height), plot.at(1.0, height), GRID_LINE_WIDTH, grid_colour));
        }
        for age in 1..self.results.len() {
            let colour = theme.accent.mix(theme.card, LINE_PALENESS);
            canvas.add(Primitive::line(self.point(age - 1, plot), self.point(age, plot), LINE_WIDTH, colour));
        }
        for (age, result) in self.results.iter().enumerate() {
            if result.save == self.best.save {
                canvas.gem(Hue::Yellow, self.point(age, plot), STAR_RADIUS);
            } else {
                canvas.add(Primitive::circle(self.point(age, plot), DOT_RADIUS, theme.accent));
            }
        }
    }
}
