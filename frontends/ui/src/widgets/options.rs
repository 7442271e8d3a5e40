//! A panel of options, each with a switch or a value to step through.

use accesskit::Role;
use glam::vec2;
use huebox_client::menus::{OptionRow, OptionValue};
use huebox_text::text;

use super::buttons::round_button;
use super::containers::{card, row};
use super::text::paragraph;
use super::widget::{Content, Widget, WidgetState};
use crate::canvas::{Canvas, Primitive};
use crate::geometry::Rect;
use crate::icons::Icon;
use crate::theme::{BODY, CAPTION, LABEL, PAD, TIGHT, TOUCH_TARGET, Tint, WHITE};

const ROW_HEIGHT: f32 = 64.0;
const DIVIDER_OPACITY: f32 = 0.6;
/// A stepper takes half of its row, within these widths. Its value has no say, so that its buttons stay put.
const NARROWEST_STEPPER: f32 = 184.0;
const WIDEST_STEPPER: f32 = 220.0;
/// A value with more characters than this is set in smaller letters, on two lines if need be.
const LONGEST_LARGE_VALUE: usize = 24;
const SWITCH_WIDTH: f32 = 52.0;
const SWITCH_HEIGHT: f32 = 30.0;
const SWITCH_KNOB_RADIUS: f32 = 11.5;
/// How much whiter a switch's track is under the mouse.
const HOVER_LIGHTENING: f32 = 0.12;

/// Makes a card with a row for each option: its title, and then its control.
pub fn option_panel<'a, M: 'a>(options: Vec<OptionRow<M>>) -> Widget<'a, M> {
    let mut panel = card().padding_xy(PAD, TIGHT);
    for (index, option) in options.into_iter().enumerate() {
        let title = paragraph(option.title.clone(), BODY).flex(1.0);
        let is_stepper = matches!(option.value, OptionValue::Stepper { .. });
        let mut control = option_control(option);
        if is_stepper {
            control = control.flex(1.0).min_width(NARROWEST_STEPPER).max_width(WIDEST_STEPPER);
        }
        let mut line = row().min_height(ROW_HEIGHT).gap(TIGHT).centre_across().child(title).child(control);
        if index > 0 {
            line = line.painted(|canvas, rect| canvas.divider(rect, DIVIDER_OPACITY));
        }
        panel = panel.child(line);
    }
    panel
}

/// Makes an option's switch or stepper alone. Only a screen reader is told the option's title.
pub fn option_control<'a, M: 'a>(option: OptionRow<M>) -> Widget<'a, M> {
    let OptionRow { id, title, value } = option;
    match value {
        OptionValue::Toggle { is_on, flip } => switch(is_on, flip).id(id).named(title),
        OptionValue::Stepper { shown, previous, next } => stepper(&id, &title, shown, previous, next),
    }
}

/// Makes a value between two buttons, whose ids are `id` with `-previous` and `-next`.
fn stepper<'a, M: 'a>(id: &str, title: &str, shown: String, previous: Option<M>, next: Option<M>) -> Widget<'a, M> {
    let previous_name = text!("stepper-previous", option = title, value = &shown);
    let next_name = text!("stepper-next", option = title, value = &shown);
    let font = if shown.chars().count() > LONGEST_LARGE_VALUE { CAPTION } else { LABEL };
    row()
        .centre_across()
        .gap(TIGHT / 2.0)
        .child(round_button(format!("{id}-previous"), previous_name, Icon::Back, previous))
        .child(paragraph(shown, font).centred().flex(1.0))
        .child(round_button(format!("{id}-next"), next_name, Icon::Next, next))
}

fn switch<'a, M: 'a>(is_on: bool, flip: Option<M>) -> Widget<'a, M> {
    let mut switch = Widget::new(Content::Button(flip)).width(SWITCH_WIDTH).height(TOUCH_TARGET);
    switch.properties.role = Some(Role::Switch);
    switch.properties.is_on = Some(is_on);
    switch.properties.corner = TOUCH_TARGET;
    switch.painted_by_state(move |canvas, rect, state| paint_switch(canvas, rect, state, is_on))
}

fn paint_switch(canvas: &mut Canvas, rect: Rect, state: WidgetState, is_on: bool) {
    let theme = canvas.theme;
    let track = rect.at_most(SWITCH_WIDTH, SWITCH_HEIGHT);
    let track_colour = if is_on { theme.accent } else { theme.line };
    canvas.add(Primitive::rect(track, SWITCH_HEIGHT, track_colour.lighter(HOVER_LIGHTENING * state.hover)));

    let travel = vec2((SWITCH_WIDTH - SWITCH_HEIGHT) / 2.0, 0.0);
    if is_on {
        let knob = track.centre() + travel;
        canvas.add(Primitive::circle(knob, SWITCH_KNOB_RADIUS, theme.on_accent));
        canvas.icon(Icon::Tick, knob, SWITCH_HEIGHT / 2.0, theme.accent);
    } else {
        canvas.add(Primitive::circle(track.centre() - travel, SWITCH_KNOB_RADIUS, WHITE));
    }
}
