//! Finds a graphics device, and says what to do where there is none.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum RenderError {
    #[error(
        "no graphics adapter was found. Install your graphics card's Vulkan driver, or a software one: on Debian and \
         Ubuntu, `sudo apt install mesa-vulkan-drivers libvulkan1`"
    )]
    NoAdapter,
    #[error("the graphics device failed: {0}")]
    Device(String),
    #[error("cannot open a window: {0}")]
    Window(String),
    #[error("the window has lost its display: {0}")]
    Display(String),
    #[error("a picture is from 1 to {most} pixels each way, not {}x{}", size[0], size[1])]
    Size { size: [u32; 2], most: u32 },
    #[error("cannot encode the picture: {0}")]
    Png(#[from] png::EncodingError),
}

impl RenderError {
    pub(crate) fn device(error: impl ToString) -> Self {
        Self::Device(error.to_string())
    }

    pub(crate) fn window(error: impl ToString) -> Self {
        Self::Window(error.to_string())
    }
}

pub(crate) struct Gpu {
    pub(crate) adapter: wgpu::Adapter,
    pub(crate) device: wgpu::Device,
    pub(crate) queue: wgpu::Queue,
    fault: Arc<Mutex<Option<String>>>,
    is_lost: Arc<AtomicBool>,
}

impl Gpu {
    pub(crate) fn new(instance: &wgpu::Instance, surface: Option<&wgpu::Surface<'_>>) -> Result<Self, RenderError> {
        let options = wgpu::RequestAdapterOptions {
            power_preference: wgpu::PowerPreference::LowPower,
            compatible_surface: surface,
            ..Default::default()
        };
        let adapter = pollster::block_on(instance.request_adapter(&options)).map_err(|_| RenderError::NoAdapter)?;
        let required_limits = wgpu::Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits());
        let request = adapter.request_device(&wgpu::DeviceDescriptor { required_limits, ..Default::default() });
        let (device, queue) = pollster::block_on(request).map_err(RenderError::device)?;
        // Left to itself, wgpu panics on any error.
        let fault = Arc::new(Mutex::new(None));
        let slot = Arc::clone(&fault);
        device.on_uncaptured_error(Arc::new(move |error: wgpu::Error| {
            slot.lock().unwrap_or_else(PoisonError::into_inner).get_or_insert(error.to_string());
        }));
        // A lost device is no error to wgpu, which tells of it only here, and then ignores all that it is asked.
        let is_lost = Arc::new(AtomicBool::new(false));
        let flag = Arc::clone(&is_lost);
        device.set_device_lost_callback(move |_, _| flag.store(true, Ordering::Relaxed));
        Ok(Self { adapter, device, queue, fault, is_lost })
    }

    pub(crate) fn is_lost(&self) -> bool {
        self.is_lost.load(Ordering::Relaxed)
    }

    /// Gives the first error since the last check, and always fails once the device is lost.
    pub(crate) fn check(&self) -> Result<(), RenderError> {
        if self.is_lost() {
            return Err(RenderError::device("it was lost"));
        }
        let fault = self.fault.lock().unwrap_or_else(PoisonError::into_inner).take();
        fault.map_or(Ok(()), |fault| Err(RenderError::Device(fault)))
    }

    pub(crate) fn largest_side(&self) -> u32 {
        self.device.limits().max_texture_dimension_2d
    }
}

/// Validation layers are a developer's to ask for, with wgpu's own environment variables.
pub(crate) fn instance(descriptor: wgpu::InstanceDescriptor) -> wgpu::Instance {
    wgpu::Instance::new(wgpu::InstanceDescriptor { flags: wgpu::InstanceFlags::empty(), ..descriptor }.with_env())
}
