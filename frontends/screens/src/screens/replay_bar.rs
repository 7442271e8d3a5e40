//! The replay viewer's controls, under the play that they work.

use huebox_client::menus::watch::{self, Message};
use huebox_client::{Replay, ReplayControl};
use huebox_text::text;
use huebox_ui::icons::Icon;
use huebox_ui::theme::{CAPTION, GAP, TIGHT};
use huebox_ui::widgets::{ButtonStyle, Ink, Widget, button, card, column, label, row, slider, spacer};

use super::inputs::Inputs;

const WIDEST: f32 = 1000.0;
const PADDING: f32 = 10.0;
const SPEED_WIDTH: f32 = 54.0;
/// The gap between buttons in an upright window, where six must fit in a row.
const NARROW_GAP: f32 = 6.0;

pub(super) fn view(inputs: Inputs<'_>) -> Option<Widget<'_, Message>> {
    let replay = inputs.client.replay()?;
    let save_log = button(watch::save_log(), ButtonStyle::Round(Icon::Save));
    let buttons = row().centre_across().children(movement_buttons(replay));

    let mut bar = card().width_up_to(WIDEST).padding_xy(PADDING, TIGHT);
    if inputs.is_wide() {
        let take_over = button(watch::take_over(replay), ButtonStyle::Plain(Icon::Pointer));
        bar = bar.child(buttons.gap(TIGHT).child(timeline(inputs, replay).flex(1.0)).child(save_log).child(take_over));
    } else {
        let take_over = button(watch::take_over(replay), ButtonStyle::Round(Icon::Pointer));
        let buttons = buttons.gap(NARROW_GAP).child(spacer()).child(save_log).child(take_over);
        bar = bar.child(timeline(inputs, replay)).child(buttons);
    }
    Some(column().padding_xy(GAP, 0.0).child(bar).child(column().height(GAP)))
}

fn movement_buttons<'a>(replay: &Replay) -> Vec<Widget<'a, Message>> {
    let mut buttons = Vec::new();
    for offer in watch::movement_offers() {
        let icon = match offer.message {
            Message::Control(ReplayControl::StepBack) => Icon::StepBack,
            Message::Control(ReplayControl::StepOn) => Icon::StepOn,
            _ if replay.is_playing() => Icon::Pause,
            _ => Icon::Play,
        };
        buttons.push(button(offer, ButtonStyle::Round(icon)));
    }
    let speed = watch::speed(replay);
    let name = text!("speed", speed = &speed.label);
    buttons.push(button(speed, ButtonStyle::Text).named(name).width(SPEED_WIDTH));
    buttons
}

fn timeline<'a>(inputs: Inputs<'a>, replay: &'a Replay) -> Widget<'a, Message> {
    let seek = |fraction| Message::Control(ReplayControl::Seek(fraction));
    row()
        .padding_xy(GAP, 0.0)
        .gap(2.0 * GAP)
        .centre_across()
        .child(slider("timeline", text!("timeline"), replay.fraction_shown(inputs.now), seek).flex(1.0))
        .child(label(watch::position(replay, inputs.now), CAPTION).ink(Ink::Soft))
        .painted(|canvas, _| {
            if replay.is_playing() {
                canvas.keep_moving();
            }
        })
}
