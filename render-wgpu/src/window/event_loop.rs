//! Opens the window, and passes each of its events to the program until it closes.

use std::sync::Arc;
use std::time::{Duration, Instant};

use huebox_core::ports::Renderer;
use huebox_core::ports::input::Input;
use winit::application::ApplicationHandler;
use winit::error::EventLoopError;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop, EventLoopProxy};
use winit::window::{Fullscreen, Theme, Window, WindowId};

use super::accessibility::Accessibility;
use super::input::Translator;
use super::input_method::InputMethod;
use super::options::WindowOptions;
use super::presenter::Presenter;
use super::program::Program;
use super::proxy::{Message, WindowProxy};
use super::schedule::{self, Schedule};
use crate::error::RenderError;

/// Opens a window, runs a program in it, and returns when it closes.
pub fn run(options: WindowOptions<'_>, program: &mut dyn Program) -> Result<(), RenderError> {
    let event_loop = EventLoop::with_user_event().build().map_err(explain_no_event_loop)?;
    let proxy = event_loop.create_proxy();
    let mut handler = EventHandler { options, program, proxy, window: None, is_closed: false, failure: None };

    let outcome = event_loop.run_app(&mut handler);
    // The loop may have broken off without saying that it was exiting.
    handler.close();
    if let Err(error) = outcome {
        return Err(RenderError::Display(error.to_string()));
    }
    match handler.failure {
        Some(failure) => Err(failure),
        None => Ok(()),
    }
}

fn explain_no_event_loop(error: EventLoopError) -> RenderError {
    tracing::debug!("{error}");
    if cfg!(target_os = "linux") {
        RenderError::window(
            "no display answers. Is DISPLAY or WAYLAND_DISPLAY set, and are the X11 or Wayland libraries installed?",
        )
    } else {
        RenderError::window(error)
    }
}

/// What winit calls. It opens the window, hands events to it, and closes it.
struct EventHandler<'a> {
    options: WindowOptions<'a>,
    program: &'a mut dyn Program,
    proxy: EventLoopProxy<Message>,
    window: Option<OpenWindow>,
    is_closed: bool,
    /// The error that ended the loop, which [`run`] returns.
    failure: Option<RenderError>,
}

impl EventHandler<'_> {
    fn open(&mut self, event_loop: &ActiveEventLoop) -> Result<(), RenderError> {
        let proxy = WindowProxy::new(self.proxy.clone());
        let display = Box::new(event_loop.owned_display_handle());
        self.program.start(proxy, display);

        let mut window = OpenWindow::new(event_loop, self.options, self.proxy.clone())?;
        window.report_theme(self.program);
        window.report_size_or_hiding(self.program);
        self.window = Some(window);
        Ok(())
    }

    /// Drops the window, and closes the program unless that has been done already.
    fn close(&mut self) {
        self.window = None;
        if !self.is_closed {
            self.is_closed = true;
            self.program.close();
        }
    }

    fn fail(&mut self, event_loop: &ActiveEventLoop, error: RenderError) {
        self.failure = Some(error);
        event_loop.exit();
    }
}

impl ApplicationHandler<Message> for EventHandler<'_> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.window.is_none()
            && let Err(error) = self.open(event_loop)
        {
            self.fail(event_loop, error);
        }
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, message: Message) {
        match message {
            Message::Close => event_loop.exit(),
            Message::Input(input) => self.program.input(input),
            // Waking is enough, since the program is updated before each sleep.
            Message::Wake => {}
            Message::LoseDevice => {
                if let Some(window) = &self.window {
                    window.presenter.destroy_device();
                }
            }
            Message::Accessibility(event) => {
                if let Some(window) = &mut self.window {
                    window.accessibility.reader_event(event, self.program);
                }
            }
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        if matches!(event, WindowEvent::CloseRequested | WindowEvent::Destroyed) {
            event_loop.exit();
            return;
        }
        if let Some(window) = &mut self.window
            && let Err(error) = window.handle(&event, self.program)
        {
            self.fail(event_loop, error);
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        if let Some(window) = &mut self.window {
            let sleep = window.update(self.program);
            event_loop.set_control_flow(sleep);
        }
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.close();
    }
}

/// The window, with all that lasts only while it is open.
struct OpenWindow {
    accessibility: Accessibility,
    presenter: Presenter,
    translator: Translator,
    input_method: InputMethod,
    is_full_screen: bool,
    is_hidden: bool,
    /// The earliest time for the next frame.
    next_frame: Instant,
    /// It comes last, so that it is dropped after all that is attached to it.
    window: Arc<Window>,
}

impl OpenWindow {
    fn new(
        event_loop: &ActiveEventLoop,
        options: WindowOptions<'_>,
        proxy: EventLoopProxy<Message>,
    ) -> Result<Self, RenderError> {
        // Screen readers can be offered only a window that has never been shown.
        let attributes = options.attributes(event_loop).with_visible(false);
        let window = event_loop.create_window(attributes).map_err(RenderError::window)?;
        let window = Arc::new(window);
        let accessibility = Accessibility::new(event_loop, &window, proxy);
        window.set_visible(true);

        let presenter = Presenter::new(Arc::clone(&window), event_loop.owned_display_handle())?;
        Ok(Self {
            accessibility,
            presenter,
            translator: Translator::default(),
            input_method: InputMethod::default(),
            is_full_screen: false,
            is_hidden: false,
            next_frame: Instant::now(),
            window,
        })
    }

    fn handle(&mut self, event: &WindowEvent, program: &mut dyn Program) -> Result<(), RenderError> {
        self.accessibility.window_event(&self.window, event);
        match event {
            WindowEvent::Resized(_) | WindowEvent::ScaleFactorChanged { .. } | WindowEvent::Occluded(false) => {
                self.report_size_or_hiding(program);
            }
            WindowEvent::Focused(true) => {
                self.translator.translate(event, self.window.scale_factor());
                self.report_size_or_hiding(program);
            }
            WindowEvent::Occluded(true) => {
                self.is_hidden = true;
                program.input(Input::Hidden);
            }
            WindowEvent::RedrawRequested => self.draw(program)?,
            WindowEvent::Ime(event) => self.input_method.handle_event(&self.window, event, program),
            _ => {
                if let Some(input) = self.translator.translate(event, self.window.scale_factor()) {
                    program.input(input);
                }
                for input in self.translator.typed(event) {
                    program.input(input);
                }
            }
        }
        Ok(())
    }

    fn report_theme(&self, program: &mut dyn Program) {
        program.input(Input::PrefersDark(self.window.theme() == Some(Theme::Dark)));
    }

    /// Tells the program the window's size, or that it is hidden if it has none. It also sets `is_hidden`.
    fn report_size_or_hiding(&mut self, program: &mut dyn Program) {
        let size: [u32; 2] = self.window.inner_size().into();
        // Some systems minimise a window by making it empty.
        self.is_hidden = size.contains(&0);
        if self.is_hidden {
            program.input(Input::Hidden);
        } else {
            program.input(Input::Resized { size, scale: self.window.scale_factor() as f32 });
        }
    }

    fn draw(&mut self, program: &mut dyn Program) -> Result<(), RenderError> {
        if self.is_hidden {
            return Ok(());
        }
        self.next_frame = Instant::now() + schedule::time_between_frames(&self.window);
        self.presenter.draw(&program.frame())?;
        self.accessibility.note_change();
        // The player can see nothing new, so a play must not run on.
        if !self.presenter.has_device() {
            program.input(Input::Away);
        }
        Ok(())
    }

    /// Updates the program, does what it needs, and returns how long the window may then sleep.
    fn update(&mut self, program: &mut dyn Program) -> ControlFlow {
        let needs = program.update();
        if needs.full_screen != self.is_full_screen {
            self.is_full_screen = needs.full_screen;
            self.window.set_fullscreen(needs.full_screen.then_some(Fullscreen::Borderless(None)));
        }
        self.input_method.follow_caret(&self.window, needs.text_caret);

        let now = Instant::now();
        self.accessibility.send_tree_if_due(now, program);

        let new_frame = needs.redraw.then_some(self.next_frame);
        let schedule = Schedule {
            frame: schedule::earliest([new_frame, self.presenter.retry_at()]),
            update: needs.update_after.map(|wait| now + Duration::from_millis(wait.0)),
            accessibility_tree: self.accessibility.tree_due(),
            is_hidden: self.is_hidden,
        };
        if schedule.should_draw(now) {
            self.window.request_redraw();
        }
        schedule.sleep(now)
    }
}
