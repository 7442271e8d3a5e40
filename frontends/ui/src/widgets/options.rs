//! The controls of options: a value between two buttons, a switch, and a card that is switched on and off.

use accesskit::Role;
use glam::vec2;
use huebox_client::menus::{Offer, OptionRow, OptionValue};
use huebox_text::text;

use super::buttons::{pressable_card, ring_and_tick, round_button};
use super::containers::row;
use super::text::paragraph;
use super::widget::{Content, Widget, WidgetState};
use crate::canvas::{Canvas, Primitive};
use crate::geometry::Rect;
use crate::icons::Icon;
use crate::theme::{CAPTION, LABEL, TIGHT, TOUCH_TARGET, Tint, WHITE};

/// A value with more characters than this is set in smaller letters, on two lines if need be.
const LONGEST_LARGE_VALUE: usize = 24;
const SWITCH_WIDTH: f32 = 52.0;
const SWITCH_HEIGHT: f32 = 30.0;
const SWITCH_KNOB_RADIUS: f32 = 11.5;
/// How much whiter a switch's track is under the mouse.
const HOVER_LIGHTENING: f32 = 0.12;

/// Makes an option's switch or stepper alone. Only a screen reader is told the option's title.
pub fn option_control<'a, M: 'a>(option: OptionRow<M>) -> Widget<'a, M> {
    option_around(option, |shown| {
        let font = if shown.chars().count() > LONGEST_LARGE_VALUE { CAPTION } else { LABEL };
        paragraph(shown, font).centred()
    })
}

/// Makes the same as [`option_control`], with a stepper's value shown in some other way.
///
/// A stepper's buttons have the option's id with `-previous` and `-next`.
pub fn option_around<'a, M: 'a>(option: OptionRow<M>, show: impl FnOnce(String) -> Widget<'a, M>) -> Widget<'a, M> {
    let OptionRow { id, title, value } = option;
    match value {
        OptionValue::Toggle { is_on, flip } => switch(is_on, flip).id(id).named(title),
        OptionValue::Stepper { shown, previous, next } => {
            let previous_name = text!("stepper-previous", option = &title, value = &shown);
            let next_name = text!("stepper-next", option = &title, value = &shown);
            row()
                .centre_across()
                .gap(TIGHT / 2.0)
                .child(round_button(format!("{id}-previous"), previous_name, Icon::Back, previous))
                .child(show(shown).flex(1.0))
                .child(round_button(format!("{id}-next"), next_name, Icon::Next, next))
        }
    }
}

/// Makes a card round some content, which has a ring and a tick while its option is on. A stepper gets its usual control.
pub fn toggle_card<'a, M: 'a>(option: OptionRow<M>, content: Widget<'a, M>) -> Widget<'a, M> {
    let OptionRow { id, title, value: OptionValue::Toggle { is_on, flip: Some(flip) } } = option else {
        return option_control(option);
    };
    let mut card = pressable_card(Offer::labelled(id, title, flip)).child(content.grow()).child(ring_and_tick(is_on));
    card.properties.role = Some(Role::Switch);
    card.properties.is_on = Some(is_on);
    card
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
