//! Shows frames in the window, and builds the graphics afresh when their device is lost.

use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::time::{Duration, Instant};

use huebox_core::ports::{Frame, Renderer};
use winit::event_loop::OwnedDisplayHandle;
use winit::window::Window;

use super::surface::Surface;
use crate::RenderError;

/// How long to wait after a frame could not be shown, so that a covered window does not spin.
const RETRY_AFTER: Duration = Duration::from_millis(250);
/// How long a driver is given to come back.
const GIVE_UP_AFTER: Duration = Duration::from_secs(20);

pub(super) struct Presenter {
    /// `None` while there is no device.
    surface: Option<Surface>,
    /// When the device was lost, unless a frame has been shown since.
    lost_at: Option<Instant>,
    /// When to try again to show a frame that could not be shown.
    pub(super) retry_at: Option<Instant>,
    display: OwnedDisplayHandle,
    /// Last, so that it outlives the surface that draws on it.
    pub(super) window: Arc<Window>,
}

impl Presenter {
    pub(super) fn new(window: Arc<Window>, display: OwnedDisplayHandle) -> Result<Self, RenderError> {
        let surface = Surface::new(Arc::clone(&window), display.clone())?;
        Ok(Self { surface: Some(surface), lost_at: None, retry_at: None, display, window })
    }

    /// Whether the device has gone and no new one could be had, so that the player sees nothing new.
    pub(super) fn is_frozen(&self) -> bool {
        self.surface.is_none()
    }

    pub(super) fn destroy_device(&self) {
        if let Some(surface) = &self.surface {
            surface.gpu().device.destroy();
        }
    }

    fn rebuild(&mut self) -> Result<(), RenderError> {
        if self.lost_at.is_none() {
            tracing::warn!("the graphics device was lost, and is being set up again");
        }
        let is_too_late = self.lost_at.get_or_insert_with(Instant::now).elapsed() > GIVE_UP_AFTER;
        // A window can have only one swap chain, so the old one goes first.
        self.surface = None;
        if is_too_late {
            return Err(RenderError::device("it was lost, and has not come back"));
        }
        self.surface = Surface::new(Arc::clone(&self.window), self.display.clone()).ok();
        Ok(())
    }
}

impl Renderer for Presenter {
    type Error = RenderError;

    fn draw(&mut self, frame: &Frame) -> Result<(), RenderError> {
        self.retry_at = Some(Instant::now() + RETRY_AFTER);
        let Some(surface) = &mut self.surface else { return self.rebuild() };
        // wgpu's and glyphon's helpers panic if the device is lost while they fill a new buffer.
        match panic::catch_unwind(AssertUnwindSafe(|| surface.show(frame))) {
            Ok(Ok(true)) => {
                self.retry_at = None;
                self.lost_at = None;
            }
            _ if surface.gpu().is_lost() => self.rebuild()?,
            Ok(Ok(false)) => {}
            Ok(Err(error)) => return Err(error),
            Err(cause) => panic::resume_unwind(cause),
        }
        Ok(())
    }
}
