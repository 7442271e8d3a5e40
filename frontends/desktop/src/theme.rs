//! Follows the desktop's choice of a light or a dark theme on Linux, where winit knows nothing of it.

use huebox_core::ports::input::Input;
use huebox_render_wgpu::WindowProxy;
use mundy::{Interest, Preferences, Subscription};

/// Tells the window of the desktop's choice, now and at each change, until the subscription is dropped.
pub(crate) fn follow(window: WindowProxy) -> Subscription {
    Preferences::subscribe(Interest::ColorScheme, move |preferences: Preferences| {
        window.send(Input::PrefersDark(preferences.color_scheme.is_dark()));
    })
}
