//! The card above a lesson's play, which says what to do.

use glam::vec2;
use huebox_core::ports::frame::Align;

use super::{Choice, Controls, World};
use crate::ui::canvas::{Canvas, Figure};
use crate::ui::controls::{Control, Style};
use crate::ui::geometry::Rect;
use crate::ui::icons::Icon;
use crate::ui::theme::{CAPTION, CARD_CORNER, GAP, LABEL, PAD, Tint};

pub(super) fn height(screen: Rect) -> f32 {
    if screen.is_wide() { 92.0 } else { 136.0 }
}

/// The card, its progress, its words and its button.
fn layout(mut screen: Rect) -> [Rect; 4] {
    let is_wide = screen.is_wide();
    let card =
        screen.cut_top(height(screen)).inset_xy(GAP, GAP / 2.0).moved(vec2(0.0, GAP / 2.0)).at_most(860.0, f32::MAX);
    let mut inner = card.inset_xy(PAD, 8.0);
    if is_wide {
        let button = inner.cut_right(150.0 + GAP).cut_right(150.0).at_most(150.0, 44.0);
        return [card, inner.cut_top(20.0), inner, button];
    }
    let mut top = inner.cut_top(38.0);
    let button = top.cut_right(136.0);
    [card, top, inner, button]
}

pub(super) fn controls(world: &World) -> Controls {
    let Some(class) = &world.class else { return Controls::new() };
    let (label, style) = match (class.step(), &class.then) {
        (Some(_), _) => ("Skip lesson", Style::Plain(Icon::Skip)),
        (None, Some(_)) => ("Go on", Style::Primary(Icon::Play)),
        (None, None) => ("Done", Style::Primary(Icon::Tick)),
    };
    vec![Control::new(layout(world.screen)[3], label, style, Choice::EndLesson)]
}

pub(super) fn draw(canvas: &mut Canvas, world: &World) {
    let Some(class) = &world.class else { return };
    let (theme, [card, mut progress, words, _]) = (canvas.theme, layout(world.screen));
    canvas.card(card, CARD_CORNER, 4.0, theme.card.mix(theme.accent, 0.06));
    canvas.add(Figure::rect(card, CARD_CORNER, theme.accent).outline(2.0));
    canvas.text("Lesson", progress.cut_left(54.0), CAPTION, theme.accent, Align::Left);
    for step in 0..class.lesson.steps.len() {
        let dot = Figure::circle(progress.cut_left(16.0).centre(), 5.0, theme.accent);
        canvas.add(if step < class.steps_done { dot } else { dot.outline(1.5) });
    }
    let says = class.step().map_or(class.lesson.farewell, |step| step.says);
    canvas.paragraph(says, words, LABEL, theme.ink, Align::Left);
}
