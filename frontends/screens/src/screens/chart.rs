//! A chart of results over time. Better is always higher.

use glam::Vec2;
use huebox_core::ports::Standing;
use huebox_core::ports::frame::Align;
use huebox_core::{Hue, Ranking, words};

use crate::ui::canvas::{Canvas, Figure};
use crate::ui::geometry::Rect;
use crate::ui::theme::{BODY, CAPTION, GAP, LABEL, Tint};

/// `recent` is newest first.
pub(super) fn draw(canvas: &mut Canvas, mut rect: Rect, recent: &[Standing], ranking: Ranking) {
    let theme = canvas.theme;
    let mut heading = rect.cut_top(24.0);
    canvas.text("Your progress", heading.cut_left(130.0), LABEL, theme.ink, Align::Left);
    let merit = |standing: &Standing| match ranking {
        Ranking::Time => -(standing.outcome.time.0 as f64),
        Ranking::Moves => -f64::from(standing.outcome.moves),
        _ => standing.outcome.score as f64,
    };
    let by_merit = |a: &&Standing, b: &&Standing| merit(a).total_cmp(&merit(b));
    let ([newest, .., oldest], Some(worst), Some(best)) =
        (recent, recent.iter().min_by(by_merit), recent.iter().max_by(by_merit))
    else {
        return canvas.paragraph("Two results make a chart.", rect, BODY, theme.soft_ink, Align::Centre);
    };
    canvas.text(
        format!("last {}", words::count(recent.len() as u64, "result")),
        heading,
        CAPTION,
        theme.soft_ink,
        Align::Right,
    );
    let (mut axis, mut dates) = (rect.cut_left(64.0), rect.cut_bottom(20.0));
    axis.cut_bottom(20.0);
    canvas.text(words::date(oldest.date), dates.cut_left(dates.size.x / 2.0), CAPTION, theme.soft_ink, Align::Left);
    canvas.text(words::date(newest.date), dates, CAPTION, theme.soft_ink, Align::Right);
    let plot = rect.inset_xy(GAP / 2.0, (rect.size.y * 0.08).max(GAP));
    for line in 0..=4 {
        let share = line as f32 / 4.0;
        canvas.add(Figure::line(plot.at(0.0, share), plot.at(1.0, share), 1.0, theme.line.fade(0.6)));
    }
    for (standing, y) in [(best, plot.min.y), (worst, plot.max().y)] {
        let label = Rect::new(axis.min.x, y - 9.0, axis.size.x - 2.0, 18.0);
        canvas.text(words::result(&standing.outcome, ranking), label, CAPTION, theme.soft_ink, Align::Right);
    }
    let point = |(age, standing): (usize, &Standing)| {
        let down = (merit(best) - merit(standing)) / (merit(best) - merit(worst)).max(1.0);
        plot.at(1.0 - age as f32 / (recent.len() - 1) as f32, down as f32)
    };
    let points: Vec<Vec2> = recent.iter().enumerate().map(point).collect();
    points
        .windows(2)
        .for_each(|pair| canvas.add(Figure::line(pair[0], pair[1], 2.5, theme.accent.mix(theme.card, 0.35))));
    for (at, standing) in points.iter().zip(recent) {
        match standing.save == best.save {
            true => canvas.gem(Hue::Yellow, *at, 10.0),
            false => canvas.add(Figure::circle(*at, if recent.len() > 20 { 3.5 } else { 4.5 }, theme.accent)),
        }
    }
}
