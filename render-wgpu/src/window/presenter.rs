//! Shows frames in the window, and builds the graphics afresh when their device is lost.

use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::time::{Duration, Instant};

use huebox_core::ports::{Frame, Renderer};
use winit::event_loop::OwnedDisplayHandle;
use winit::window::Window;

use super::outage::Outage;
use crate::error::RenderError;
use crate::surface::{self, FrameOutcome, Surface};

/// How long to wait after a frame could not be shown, so that a covered window does not spin.
const RETRY_AFTER: Duration = Duration::from_millis(250);

/// The window's renderer, which outlives any one graphics device.
pub(super) struct Presenter {
    /// There is no surface while there is no device.
    surface: Option<Surface>,
    /// There is an outage from when the device is lost until a frame has been shown again.
    outage: Option<Outage>,
    retry_at: Option<Instant>,
    display: OwnedDisplayHandle,
    /// It comes last, so that it is dropped after the surface that draws on it.
    window: Arc<Window>,
}

impl Presenter {
    pub(super) fn new(window: Arc<Window>, display: OwnedDisplayHandle) -> Result<Self, RenderError> {
        let surface = open_surface(&window, &display)?;
        Ok(Self { surface: Some(surface), outage: None, retry_at: None, display, window })
    }

    /// Returns false from when the device is lost until a new one can be had.
    pub(super) fn has_device(&self) -> bool {
        self.surface.is_some()
    }

    /// Returns when to try again, if the last frame could not be shown or was unfinished.
    pub(super) fn retry_at(&self) -> Option<Instant> {
        self.retry_at
    }

    /// Destroys the graphics device as a driver's reset would. Only a test asks for this.
    pub(super) fn destroy_device(&self) {
        if let Some(surface) = &self.surface {
            surface.gpu().device.destroy();
        }
    }

    /// Tries once to get a new device, or gives up with an error if none has worked for too long.
    fn replace_device(&mut self) -> Result<(), RenderError> {
        if self.outage.is_none() {
            tracing::warn!("the graphics device was lost, and is being set up again");
        }
        let now = Instant::now();
        let outage = self.outage.get_or_insert(Outage::new(now));
        outage.note_try(now);
        // A window can have only one swap chain, so the old one goes first.
        self.surface = None;
        if outage.is_hopeless() {
            return Err(RenderError::device("it was lost, and has not come back"));
        }
        match open_surface(&self.window, &self.display) {
            Ok(surface) => self.surface = Some(surface),
            Err(error) => tracing::debug!(%error, "there is no graphics device yet"),
        }
        Ok(())
    }
}

impl Renderer for Presenter {
    type Error = RenderError;

    /// Shows a frame. If the window is busy or the device is lost it still succeeds, and sets a time to try again.
    fn draw(&mut self, frame: &Frame) -> Result<(), RenderError> {
        // This is taken back if the frame is shown.
        self.retry_at = Some(Instant::now() + RETRY_AFTER);
        let Some(surface) = &mut self.surface else { return self.replace_device() };
        match show_or_skip_if_lost(surface, frame) {
            Ok(FrameOutcome::Shown) => {
                self.retry_at = surface.is_unfinished().then(Instant::now);
                self.outage = None;
                Ok(())
            }
            // A lost device explains any skip or error, so it is looked for before them.
            _ if surface.gpu().is_lost() => self.replace_device(),
            Ok(FrameOutcome::Skipped) => Ok(()),
            Err(error) => Err(error),
        }
    }
}

impl surface::Window for Arc<Window> {
    fn surface_target(&self) -> wgpu::SurfaceTarget<'static> {
        Arc::clone(self).into()
    }

    fn before_present(&self) {
        self.pre_present_notify();
    }
}

fn open_surface(window: &Arc<Window>, display: &OwnedDisplayHandle) -> Result<Surface, RenderError> {
    let descriptor = wgpu::InstanceDescriptor::new_with_display_handle(Box::new(display.clone()));
    pollster::block_on(Surface::new(Arc::clone(window), descriptor))
}

/// Shows a frame. wgpu's and glyphon's helpers panic if the device is lost while they fill a new buffer, and such a
/// frame counts as skipped. Any other panic goes on.
fn show_or_skip_if_lost(surface: &mut Surface, frame: &Frame) -> Result<FrameOutcome, RenderError> {
    match panic::catch_unwind(AssertUnwindSafe(|| surface.show(frame))) {
        Ok(result) => result,
        Err(_) if surface.gpu().is_lost() => Ok(FrameOutcome::Skipped),
        Err(cause) => panic::resume_unwind(cause),
    }
}
