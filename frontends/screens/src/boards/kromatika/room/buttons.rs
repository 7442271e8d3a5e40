//! The buttons beside a room's list, which zoom and set the story's clock.

use huebox_client::games::GameChoice;
use huebox_client::games::kromatika::Choice;
use huebox_client::menus::Offer;
use huebox_core::games::kromatika::{Action, ClockSetting};
use huebox_ui::icons::Icon;
use huebox_ui::widgets::{ButtonStyle, Widget, button, row};

use super::camera::Camera;
use super::layout::{CHIP_GAP, Layout};

/// What a zoom button stands for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Zoom {
    In,
    Out,
}

pub(super) fn view<'a>(
    camera: &Camera,
    clock_switch: Option<Offer<Choice>>,
    layout: &Layout,
) -> Widget<'a, GameChoice> {
    let mut buttons = row().pack_at_end().centre_across().gap(CHIP_GAP);
    if let Some(switch) = clock_switch {
        let is_off = switch.message == Choice::Act(Action::set_clock(ClockSetting::On));
        let icon = if is_off { Icon::ClockOff } else { Icon::Clock };
        buttons = buttons.child(button(switch, ButtonStyle::Round(icon)).map(GameChoice::new));
    }
    let zoom_in = Offer::new("kromatika-zoom-in", Zoom::In).enabled_if(camera.can_zoom_in());
    let zoom_out = Offer::new("kromatika-zoom-out", Zoom::Out).enabled_if(camera.can_zoom_out(layout.viewport));
    buttons
        .child(button(zoom_in, ButtonStyle::Round(Icon::Plus)).map(GameChoice::new))
        .child(button(zoom_out, ButtonStyle::Round(Icon::Minus)).map(GameChoice::new))
        .pinned_at(layout.buttons)
}
