//! A chart of the player's latest results in a table, as balloons over a meadow. Better is always higher.

use glam::Vec2;
use huebox_client::ScoresState;
use huebox_core::ports::Standing;
use huebox_core::{Hue, Ranking};
use huebox_text::text;
use huebox_ui::canvas::{Canvas, Primitive};
use huebox_ui::geometry::Rect;
use huebox_ui::theme::{self, CAPTION, GAP, LABEL, TIGHT, Tint, WHITE};
use huebox_ui::widgets::{Ink, Role, Widget, card, heading, label, picture, row};

const BALLOON_RADIUS: f32 = 9.0;
/// A balloon is this many times as high as it is wide.
const BALLOON_STRETCH: f32 = 1.2;
const GLINT_RADIUS: f32 = 2.2;
const STAR_RADIUS: f32 = 15.0;
const STRING_WIDTH: f32 = 1.0;
const STRING_OPACITY: f32 = 0.4;
const MEADOW_HEIGHT: f32 = 14.0;
/// The sky has this much blue at its top, and the meadow this much green.
const SKY_TINT: f32 = 0.3;
const MEADOW_TINT: f32 = 0.7;
/// The balloons keep this far from the picture's edges.
const MARGIN: f32 = 20.0;

/// The results to plot.
#[derive(Clone, Copy)]
struct Series<'a> {
    /// At least two, newest first.
    results: &'a [Standing],
    ranking: Ranking,
    best: &'a Standing,
    worst: &'a Standing,
}

/// Makes the chart, once there are two results to compare.
pub(super) fn chart<'a, M: 'a>(state: &'a ScoresState) -> Option<Widget<'a, M>> {
    let series = Series::new(&state.scores.as_ref()?.recent, state.table.setup.mode().ranking)?;
    let title = heading(text!("chart-title"), LABEL);
    let count = series.results.len();
    let best = huebox_text::result(&series.best.outcome, series.ranking);
    let worst = huebox_text::result(&series.worst.outcome, series.ranking);
    let summary = text!("chart-summary", count = count, worst = &worst, best = &best);
    let plot = picture(move |canvas, rect| series.paint(canvas, rect)).described_as(Role::Image, summary);
    let count_label = label(text!("chart-count", count = count), CAPTION).ink(Ink::Soft).right_aligned();
    let header = row().padding_xy(TIGHT, 0.0).gap(TIGHT).centre_across().child(title).child(count_label.flex(1.0));
    Some(card().padding(TIGHT).gap(TIGHT / 2.0).child(header).child(plot.grow()))
}

/// Returns a number that is higher for a better result.
fn merit(standing: &Standing, ranking: Ranking) -> f64 {
    let measure = standing.outcome.measure(ranking) as f64;
    if ranking.is_by_score() { measure } else { -measure }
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

    fn paint(self, canvas: &mut Canvas, mut rect: Rect) {
        let ground = canvas.theme.card;
        canvas.add(Primitive::rect(rect, GAP, ground.mix(theme::hue(Hue::Blue), SKY_TINT)).down_to(ground));
        let meadow = rect.cut_bottom(MEADOW_HEIGHT);
        let sky = rect.inset(MARGIN);
        for age in 0..self.results.len() {
            let balloon = self.point(age, sky);
            let colour = canvas.theme.soft_ink.fade(STRING_OPACITY);
            canvas.add(Primitive::line(balloon, balloon.with_y(meadow.centre().y), STRING_WIDTH, colour));
        }
        canvas.add(Primitive::rect(meadow, GAP, ground.mix(theme::hue(Hue::Green), MEADOW_TINT)));
        for (age, hue) in (0..self.results.len()).rev().zip(Hue::ALL.into_iter().cycle()) {
            let centre = self.point(age, sky);
            canvas.add(Primitive::circle(centre, BALLOON_RADIUS, theme::hue(hue)).stretched(1.0, BALLOON_STRETCH));
            canvas.add(Primitive::circle(centre - BALLOON_RADIUS / 3.0, GLINT_RADIUS, WHITE));
        }
        if let Some(age) = self.results.iter().position(|result| result.save == self.best.save) {
            canvas.gem(Hue::Yellow, self.point(age, sky), STAR_RADIUS);
        }
    }
}
