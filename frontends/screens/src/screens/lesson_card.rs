//! The card above a lesson's play, which says what to do.

use huebox_client::ActiveLesson;
use huebox_client::menus::play::{self, Message};
use huebox_text::text;
use huebox_ui::canvas::{Canvas, Primitive};
use huebox_ui::geometry::Rect;
use huebox_ui::icons::Icon;
use huebox_ui::theme::{CAPTION, CARD_CORNER, GAP, LABEL, PAD, TIGHT, Tint};
use huebox_ui::widgets::{ButtonStyle, Ink, Role, Widget, button, column, label, paragraph, picture, row};

use super::inputs::Inputs;

const WIDEST: f32 = 860.0;
/// The card is high enough for any step's words, so that the board stays put from one step to the next.
const WIDE_HEIGHT: f32 = 80.0;
const UPRIGHT_HEIGHT: f32 = 148.0;
const BUTTON_WIDTH: f32 = 150.0;
const DOT_RADIUS: f32 = 5.0;
const DOT_PITCH: f32 = 16.0;
const EMPTY_DOT_OUTLINE: f32 = 1.5;
const LIFT: f32 = 4.0;
const OUTLINE: f32 = 2.0;
/// How much of the accent colour the card takes.
const ACCENT_TINT: f32 = 0.06;

pub(super) fn view(inputs: Inputs<'_>) -> Option<Widget<'_, Message>> {
    let lesson = inputs.client.lesson()?;
    let style = if lesson.is_done() { ButtonStyle::Main(Icon::Play) } else { ButtonStyle::Plain(Icon::Skip) };
    let offer = play::lesson_button(inputs.client)?;
    let button = button(offer, style).width(BUTTON_WIDTH);
    let words = if inputs.uses_keyboard { lesson.instruction_for_keys() } else { lesson.instruction() };
    let instruction = paragraph(words, LABEL).id("lesson-instruction").announced();

    let card = column().width_up_to(WIDEST).padding_xy(PAD, TIGHT).centre_along().painted(paint_card);
    let card = if inputs.is_wide() {
        let words = column().flex(1.0).child(progress(lesson)).child(instruction);
        card.min_height(WIDE_HEIGHT).child(row().gap(GAP).centre_across().child(words).child(button))
    } else {
        let top = row().centre_across().child(progress(lesson).flex(1.0)).child(button);
        card.min_height(UPRIGHT_HEIGHT).child(top).child(instruction.grow())
    };
    Some(column().padding_xy(GAP, 0.0).space_above(GAP).child(card))
}

/// Makes the word "Lesson" and a dot for each step, which is filled once the step is done.
fn progress<'a>(lesson: &ActiveLesson) -> Widget<'a, Message> {
    let steps = lesson.lesson.steps.len();
    let mut dots = row().described_as(Role::Image, text!("lesson-progress", done = lesson.steps_done, steps = steps));
    for step in 0..steps {
        let is_done = step < lesson.steps_done;
        dots = dots.child(picture(move |canvas, rect| paint_dot(canvas, rect, is_done)).square(DOT_PITCH));
    }
    row().gap(TIGHT).centre_across().child(label(text!("lesson"), CAPTION).ink(Ink::Accent)).child(dots)
}

fn paint_dot(canvas: &mut Canvas, rect: Rect, is_done: bool) {
    let dot = Primitive::circle(rect.centre(), DOT_RADIUS, canvas.theme.accent);
    canvas.add(if is_done { dot } else { dot.outline(EMPTY_DOT_OUTLINE) });
}

fn paint_card(canvas: &mut Canvas, rect: Rect) {
    let theme = canvas.theme;
    canvas.card(rect, CARD_CORNER, LIFT, theme.card.mix(theme.accent, ACCENT_TINT));
    canvas.add(Primitive::rect(rect, CARD_CORNER, theme.accent).outline(OUTLINE));
}
