//! What the window is like when it opens: its size, its icon and its name.

use std::io::Cursor;

use winit::dpi::LogicalSize;
use winit::event_loop::ActiveEventLoop;
use winit::window::{Icon, Window, WindowAttributes};

const LEAST_SIDE: u32 = 320;
/// Points of a monitor that are left for the window's frame and the desktop's bars, whose true size winit cannot tell.
const RESERVED: [u32; 2] = [16, 96];

#[derive(Clone, Copy, Debug)]
pub struct Look<'a> {
    pub title: &'a str,
    /// In points. It is cut down to what the monitor has room for.
    pub size: [u32; 2],
    /// An RGBA PNG. Wayland and macOS take no icon from a window.
    pub icon: Option<&'a [u8]>,
}

impl Look<'_> {
    pub(super) fn attributes(self, event_loop: &ActiveEventLoop) -> WindowAttributes {
        let monitor = event_loop.primary_monitor().or_else(|| event_loop.available_monitors().next());
        let room = monitor.map(|monitor| monitor.size().to_logical::<u32>(monitor.scale_factor()).into());
        let attributes = Window::default_attributes()
            .with_title(self.title)
            .with_window_icon(self.icon.and_then(decode))
            .with_inner_size(LogicalSize::<u32>::from(fitted(self.size, room)))
            .with_min_inner_size(LogicalSize::new(LEAST_SIDE, LEAST_SIDE));
        // A desktop finds the program's entry, and so its icon, by this name.
        #[cfg(target_os = "linux")]
        let attributes = winit::platform::x11::WindowAttributesExtX11::with_name(
            attributes,
            self.title.to_lowercase(),
            self.title.to_lowercase(),
        );
        attributes
    }
}

fn fitted(size: [u32; 2], monitor: Option<[u32; 2]>) -> [u32; 2] {
    // A monitor that does not know its size gives a tiny one.
    let Some(monitor) = monitor.filter(|monitor| monitor.iter().all(|side| *side >= LEAST_SIDE)) else { return size };
    [0, 1].map(|axis| size[axis].min(monitor[axis] - RESERVED[axis]).max(LEAST_SIDE))
}

fn decode(png: &[u8]) -> Option<Icon> {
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
        let monitors = [Some([1920, 1080]), Some([1366, 768]), Some([360, 720]), Some([0, 0]), None];
        let sizes = [[1280, 800], [1280, 672], [344, 624], [1280, 800], [1280, 800]];
        assert_eq!(monitors.map(|monitor| fitted([1280, 800], monitor)), sizes);
    }
}
