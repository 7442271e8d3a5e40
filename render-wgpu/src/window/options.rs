//! What the window is like when it opens: its size, its icon and its name.

use std::io::Cursor;

use winit::dpi::LogicalSize;
use winit::event_loop::ActiveEventLoop;
use winit::window::{Icon, Window, WindowAttributes};

/// The least width and height of the window, in points.
const LEAST_SIDE: u32 = 320;
/// The points of a monitor that are left for the window's frame and the desktop's bars, whose size winit cannot tell.
const RESERVED_WIDTH: u32 = 16;
const RESERVED_HEIGHT: u32 = 96;

/// How the window is to open.
#[derive(Clone, Copy, Debug)]
pub struct WindowOptions<'a> {
    pub title: &'a str,
    /// The width and height in points. They are cut down to what the monitor has room for.
    pub size: [u32; 2],
    /// An RGBA PNG. Wayland and macOS take no icon from a window.
    pub icon: Option<&'a [u8]>,
}

impl WindowOptions<'_> {
    pub(super) fn attributes(self, event_loop: &ActiveEventLoop) -> WindowAttributes {
        let [width, height] = fit_to_monitor(self.size, monitor_size(event_loop));
        let attributes = Window::default_attributes()
            .with_title(self.title)
            .with_window_icon(self.icon.and_then(decode_icon))
            .with_inner_size(LogicalSize::new(width, height))
            .with_min_inner_size(LogicalSize::new(LEAST_SIDE, LEAST_SIDE));
        with_desktop_name(attributes, &self.title.to_lowercase())
    }
}

/// Gives the window the name by which a Linux desktop finds the program's entry, and so its icon.
#[cfg(target_os = "linux")]
fn with_desktop_name(attributes: WindowAttributes, name: &str) -> WindowAttributes {
    use winit::platform::x11::WindowAttributesExtX11;

    attributes.with_name(name, name)
}

#[cfg(not(target_os = "linux"))]
fn with_desktop_name(attributes: WindowAttributes, _name: &str) -> WindowAttributes {
    attributes
}

/// Returns the size, in points, of the monitor that the window is likely to open on.
fn monitor_size(event_loop: &ActiveEventLoop) -> Option<[u32; 2]> {
    let monitor = event_loop.primary_monitor().or_else(|| event_loop.available_monitors().next())?;
    Some(monitor.size().to_logical::<u32>(monitor.scale_factor()).into())
}

fn fit_to_monitor(size: [u32; 2], monitor: Option<[u32; 2]>) -> [u32; 2] {
    let Some([monitor_width, monitor_height]) = monitor else { return size };
    // A monitor that does not know its size gives a tiny one.
    if monitor_width < LEAST_SIDE || monitor_height < LEAST_SIDE {
        return size;
    }
    let width = size[0].min(monitor_width - RESERVED_WIDTH);
    let height = size[1].min(monitor_height - RESERVED_HEIGHT);
    [width.max(LEAST_SIDE), height.max(LEAST_SIDE)]
}

fn decode_icon(png: &[u8]) -> Option<Icon> {
    let mut reader = png::Decoder::new(Cursor::new(png)).read_info().ok()?;
    let mut pixels = vec![0; reader.output_buffer_size()?];
    let frame = reader.next_frame(&mut pixels).ok()?;
    Icon::from_rgba(pixels, frame.width, frame.height).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_window_is_cut_down_only_by_a_monitor_that_is_too_small() {
        let size = [1280, 800];
        assert_eq!(fit_to_monitor(size, Some([1920, 1080])), size);
        assert_eq!(fit_to_monitor(size, Some([1366, 768])), [1280, 672]);
        assert_eq!(fit_to_monitor(size, Some([360, 720])), [344, 624]);
        assert_eq!(fit_to_monitor(size, Some([0, 0])), size);
        assert_eq!(fit_to_monitor(size, None), size);
    }
}
