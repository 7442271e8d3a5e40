//! The signs beside the board that show its figures, such as the score and the clock.

use huebox_client::games::{Figure, FigureValue};
use huebox_text::text;
use huebox_ui::canvas::{Canvas, Primitive};
use huebox_ui::geometry::Rect;
use huebox_ui::theme::{CAPTION, Font, GAP, HEADING, PAD, TIGHT, TITLE, Tint};
use huebox_ui::widgets::{Role, Widget, column, grid, label, picture, row};

use crate::boards::{Painter, Signs};

const LARGE_HEIGHT: f32 = 80.0;
const GOAL_PICTURE_HEIGHT: f32 = 92.0;
/// The picture of the goal has its name over it.
const LARGE_PICTURE_SIGN_HEIGHT: f32 = GOAL_PICTURE_HEIGHT + 48.0;
const SMALL_HEIGHT: f32 = 52.0;
const SMALL_PICTURE_WIDTH: f32 = 56.0;
const SMALL_PADDING: f32 = 7.0;
const TRACK_OPACITY: f32 = 0.25;

/// The line along the foot of a sign that shows the progress towards a goal.
#[derive(Clone, Copy)]
struct ProgressBar {
    thickness: f32,
    height_above_foot: f32,
}

/// Hangs the signs one under another, for the column beside the board. If large ones would be higher than `height`,
/// they are small, and stand two abreast.
pub(super) fn for_column<'a, M: 'a>(
    signs: Signs,
    figures: Vec<Figure>,
    goal: Option<Painter<'a>>,
    height: f32,
) -> Widget<'a, M> {
    let picture_height = if goal.is_some() { LARGE_PICTURE_SIGN_HEIGHT } else { 0.0 };
    if figures.len() as f32 * (LARGE_HEIGHT + GAP) + picture_height <= height {
        let large_signs = figures.into_iter().map(|figure| large(signs, figure));
        let mut chain = column();
        for sign in large_signs.chain(goal.map(|paint| large_picture(signs, paint))) {
            chain = chain.child(picture(move |canvas, gap| signs.paint_link(canvas, gap)).height(GAP)).child(sign);
        }
        return chain;
    }
    let mut small_signs: Vec<Widget<'a, M>> = figures.into_iter().map(|figure| small(signs, figure)).collect();
    small_signs.extend(goal.map(|paint| small_picture(signs, paint).flex(1.0)));
    let cells = small_signs.into_iter().map(|sign| row().height(SMALL_HEIGHT).child(sign));
    grid(cells.collect(), 2, TIGHT).space_above(TIGHT)
}

fn large<'a, M: 'a>(signs: Signs, figure: Figure) -> Widget<'a, M> {
    let bar = ProgressBar { thickness: 4.0, height_above_foot: 9.0 };
    sign(signs, figure, TITLE, bar).height(LARGE_HEIGHT).padding_xy(PAD, 0.0)
}

/// Makes a figure's sign for the bar over the board, which the signs share equally.
pub(super) fn small<'a, M: 'a>(signs: Signs, figure: Figure) -> Widget<'a, M> {
    let bar = ProgressBar { thickness: 3.0, height_above_foot: 6.0 };
    sign(signs, figure, HEADING, bar).flex(1.0).padding_xy(SMALL_PADDING, 0.0)
}

fn large_picture<'a, M: 'a>(signs: Signs, paint: Painter<'a>) -> Widget<'a, M> {
    let name = label(text!("figure-goal"), CAPTION).ink(signs.inks().label).centred();
    let sign = picture_sign(signs).padding_xy(PAD, GAP).gap(TIGHT / 2.0);
    sign.child(name).child(picture(paint).height(GOAL_PICTURE_HEIGHT))
}

/// Makes the sign with a picture of the goal, for the bar over the board.
pub(super) fn small_picture<'a, M: 'a>(signs: Signs, paint: Painter<'a>) -> Widget<'a, M> {
    picture_sign(signs).width(SMALL_PICTURE_WIDTH).padding(SMALL_PADDING).child(picture(paint).grow())
}

fn picture_sign<'a, M: 'a>(signs: Signs) -> Widget<'a, M> {
    let sign = column().id("goal-picture").described_as(Role::Image, text!("figure-goal"));
    sign.painted(move |canvas, rect| signs.paint(canvas, rect))
}

/// Makes a figure's sign. It asks for a frame when the figure will next change, as a clock does.
fn sign<'a, M: 'a>(signs: Signs, figure: Figure, font: Font, bar: ProgressBar) -> Widget<'a, M> {
    let inks = signs.inks();
    let words = figure.value.to_words();
    let sign = column()
        .centre_along()
        .described_as(Role::Label, text!("figure", label = &figure.label, value = &words))
        .child(label(&figure.label, CAPTION).ink(inks.label).centred())
        .child(label(words, font).ink(if figure.is_urgent { inks.urgent } else { inks.value }).centred());
    sign.painted(move |canvas, rect| {
        signs.paint(canvas, rect);
        // A countdown has its own bar, over the board.
        if let Some(progress) = figure.progress.filter(|_| !matches!(figure.value, FigureValue::Countdown(_))) {
            paint_progress(canvas, signs, rect, bar, progress);
        }
        if let Some(wait) = figure.value.changes_in() {
            canvas.redraw_in(wait);
        }
    })
}

fn paint_progress(canvas: &mut Canvas, signs: Signs, sign: Rect, bar: ProgressBar, progress: f32) {
    let colour = signs.inks().label.colour(canvas.theme);
    let track = sign.inset_xy(PAD + TIGHT, bar.height_above_foot);
    let start = track.at(0.0, 1.0);
    canvas.add(Primitive::line(start, track.max(), bar.thickness, colour.fade(TRACK_OPACITY)));
    canvas.add(Primitive::line(start, track.at(progress.clamp(0.0, 1.0), 1.0), bar.thickness, colour));
}
