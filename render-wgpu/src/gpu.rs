//! Finds a graphics device, and keeps track of its failures.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

use crate::error::RenderError;

/// A bigger picture would not fit in 256 MiB, which is the biggest buffer that every device allows.
const LARGEST_PICTURE_SIDE: u32 = 8192;

/// Whether a frame may show a panorama blurred, to be done sooner.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Pace {
    SharpAtOnce,
    StripByStrip,
}

/// A graphics device, with its queue.
pub(crate) struct Gpu {
    pub(crate) adapter: wgpu::Adapter,
    pub(crate) device: wgpu::Device,
    pub(crate) queue: wgpu::Queue,
    pace: Pace,
    /// The first error that the device has reported since the last check.
    first_error: Arc<Mutex<Option<String>>>,
    is_lost: Arc<AtomicBool>,
}

impl Gpu {
    /// Opens the device that uses least power, among those that can draw on the surface if there is one.
    pub(crate) async fn new(
        instance: &wgpu::Instance,
        surface: Option<&wgpu::Surface<'_>>,
    ) -> Result<Self, RenderError> {
        let options = wgpu::RequestAdapterOptions {
            power_preference: wgpu::PowerPreference::LowPower,
            compatible_surface: surface,
            ..Default::default()
        };
        let adapter = instance.request_adapter(&options).await.map_err(|_| RenderError::NoAdapter)?;

        let required_limits = wgpu::Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits());
        let request = adapter.request_device(&wgpu::DeviceDescriptor { required_limits, ..Default::default() });
        let (device, queue) = request.await.map_err(RenderError::device)?;

        let first_error = catch_errors(&device);
        let is_lost = watch_for_loss(&device);
        let is_software = adapter.get_info().device_type == wgpu::DeviceType::Cpu;
        let pace = if is_software { Pace::StripByStrip } else { Pace::SharpAtOnce };
        Ok(Self { adapter, device, queue, pace, first_error, is_lost })
    }

    /// Returns how frames that follow one another are painted. A real GPU draws any panorama within a frame.
    pub(crate) fn pace(&self) -> Pace {
        self.pace
    }

    pub(crate) fn is_lost(&self) -> bool {
        self.is_lost.load(Ordering::Relaxed)
    }

    /// Fails with the first error since the last check, and always fails once the device is lost.
    pub(crate) fn check(&self) -> Result<(), RenderError> {
        if self.is_lost() {
            return Err(RenderError::device("it was lost"));
        }
        let mut first_error = self.first_error.lock().unwrap_or_else(PoisonError::into_inner);
        match first_error.take() {
            Some(error) => Err(RenderError::Device(error)),
            None => Ok(()),
        }
    }

    /// Returns the most pixels that a texture can have each way.
    pub(crate) fn largest_side(&self) -> u32 {
        self.device.limits().max_texture_dimension_2d
    }

    /// Returns the most pixels each way of a picture that is drawn off the screen, or of a cached panorama.
    pub(crate) fn largest_picture_side(&self) -> u32 {
        self.largest_side().min(LARGEST_PICTURE_SIDE)
    }
}

/// Returns a place in which the device will leave its first error. Left to itself, wgpu panics on any error.
fn catch_errors(device: &wgpu::Device) -> Arc<Mutex<Option<String>>> {
    let first_error = Arc::new(Mutex::new(None));
    let shared = Arc::clone(&first_error);
    device.on_uncaptured_error(Arc::new(move |error: wgpu::Error| {
        let mut first_error = shared.lock().unwrap_or_else(PoisonError::into_inner);
        if first_error.is_none() {
            *first_error = Some(error.to_string());
        }
    }));
    first_error
}

/// Returns a flag that is set when the device is lost. To wgpu that is no error: it just ignores all that it is asked.
fn watch_for_loss(device: &wgpu::Device) -> Arc<AtomicBool> {
    let is_lost = Arc::new(AtomicBool::new(false));
    let shared = Arc::clone(&is_lost);
    device.set_device_lost_callback(move |_, _| shared.store(true, Ordering::Relaxed));
    is_lost
}

/// Starts wgpu without validation layers, which a developer can ask for with wgpu's own environment variables.
pub(crate) fn instance(descriptor: wgpu::InstanceDescriptor) -> wgpu::Instance {
    let descriptor = wgpu::InstanceDescriptor { flags: wgpu::InstanceFlags::empty(), ..descriptor };
    wgpu::Instance::new(descriptor.with_env())
}
