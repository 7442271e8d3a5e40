//! A window that does nothing but clear itself. The game's launch is given as a ratio to its launch.

use std::sync::Arc;

use winit::application::ApplicationHandler;
use winit::dpi::LogicalSize;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::window::{Window, WindowId};

/// Given this flag, the benchmarks' program opens the window instead.
pub(crate) const FLAG: &str = "--bare-window";
/// The game's window opens at this size.
const SIZE: LogicalSize<u32> = LogicalSize::new(1280, 800);

struct Graphics {
    surface: wgpu::Surface<'static>,
    device: wgpu::Device,
    queue: wgpu::Queue,
}

struct BareWindow(Option<Graphics>);

pub(crate) fn run() {
    EventLoop::new().unwrap().run_app(&mut BareWindow(None)).unwrap();
}

impl ApplicationHandler for BareWindow {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        let window = Arc::new(event_loop.create_window(Window::default_attributes().with_inner_size(SIZE)).unwrap());
        let mut descriptor =
            wgpu::InstanceDescriptor::new_with_display_handle(Box::new(event_loop.owned_display_handle()));
        descriptor.flags = wgpu::InstanceFlags::empty();
        let instance = wgpu::Instance::new(descriptor);
        let surface = instance.create_surface(Arc::clone(&window)).unwrap();
        let options = wgpu::RequestAdapterOptions { compatible_surface: Some(&surface), ..Default::default() };
        let adapter = pollster::block_on(instance.request_adapter(&options)).unwrap();
        let (device, queue) = pollster::block_on(adapter.request_device(&Default::default())).unwrap();

        let size = window.inner_size();
        surface.configure(&device, &surface.get_default_config(&adapter, size.width, size.height).unwrap());
        window.request_redraw();
        self.0 = Some(Graphics { surface, device, queue });
    }

    fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        if event == WindowEvent::RedrawRequested
            && let Some(graphics) = &self.0
        {
            graphics.clear();
        }
    }
}

impl Graphics {
    fn clear(&self) {
        let wgpu::CurrentSurfaceTexture::Success(image) = self.surface.get_current_texture() else {
            panic!("the window has no image to draw on")
        };
        let attachment = wgpu::RenderPassColorAttachment {
            view: &image.texture.create_view(&Default::default()),
            depth_slice: None,
            resolve_target: None,
            ops: wgpu::Operations { load: wgpu::LoadOp::Clear(wgpu::Color::BLUE), store: wgpu::StoreOp::Store },
        };
        let pass = wgpu::RenderPassDescriptor { color_attachments: &[Some(attachment)], ..Default::default() };
        let mut encoder = self.device.create_command_encoder(&Default::default());
        encoder.begin_render_pass(&pass);
        self.queue.submit([encoder.finish()]);
        self.queue.present(image);
        // These are the words that the game logs at the same point.
        eprintln!("showed a frame");
    }
}
