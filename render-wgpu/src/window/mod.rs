//! The window: runs a program, feeds it input, and draws only when it has something new to show.

mod input;
mod keys;
mod opening;
mod presenter;
mod remote;
mod surface;

use std::sync::Arc;
use std::time::{Duration, Instant};

use huebox_core::Millis;
use huebox_core::ports::input::Input;
use huebox_core::ports::{Frame, Renderer};
use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::raw_window_handle::HasDisplayHandle;
use winit::window::{Fullscreen, Theme, WindowId};

use self::input::Translator;
pub use self::opening::Look;
use self::presenter::Presenter;
use self::remote::Message;
pub use self::remote::Remote;
use crate::RenderError;

/// Frames come no faster than this where the display does not say how often it refreshes, or does not hold them back.
const USUAL_REFRESH_MILLIHERTZ: u32 = 60_000;

pub trait Program {
    /// Is called once, just before the window opens.
    fn start(&mut self, remote: Remote, display: Box<dyn HasDisplayHandle>);

    fn input(&mut self, input: Input);

    /// Catches up with the present, and says what it needs next.
    fn update(&mut self) -> Wake;

    fn frame(&mut self) -> Frame;

    /// Is called once, when the window has gone. The process may end as soon as this returns, as after Cmd+Q.
    fn close(&mut self);
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Wake {
    /// Whether the picture has changed since the last frame.
    pub redraw: bool,
    /// When to update again if no input comes.
    pub after: Option<Millis>,
    pub full_screen: bool,
}

/// Opens a window, and returns when it closes.
pub fn run(look: Look<'_>, program: &mut dyn Program) -> Result<(), RenderError> {
    let event_loop = EventLoop::with_user_event().build().map_err(|error| {
        tracing::debug!("{error}");
        RenderError::window(if cfg!(target_os = "linux") {
            "no display answers. Is DISPLAY or WAYLAND_DISPLAY set, and are the X11 or Wayland libraries installed?"
                .to_owned()
        } else {
            error.to_string()
        })
    })?;
    let translator = Translator::default();
    let mut shell = Shell {
        look,
        program,
        remote: Remote(event_loop.create_proxy()),
        is_closed: false,
        presenter: None,
        translator,
        hidden: false,
        is_full_screen: false,
        next_frame: Instant::now(),
        failure: None,
    };
    let ran = event_loop.run_app(&mut shell);
    shell.close();
    ran.map_err(|error| RenderError::Display(error.to_string()))?;
    shell.failure.map_or(Ok(()), Err)
}

struct Shell<'a> {
    look: Look<'a>,
    program: &'a mut dyn Program,
    remote: Remote,
    is_closed: bool,
    presenter: Option<Presenter>,
    translator: Translator,
    is_full_screen: bool,
    hidden: bool,
    next_frame: Instant,
    failure: Option<RenderError>,
}

impl Shell<'_> {
    fn open(&mut self, event_loop: &ActiveEventLoop) -> Result<(), RenderError> {
        self.program.start(self.remote.clone(), Box::new(event_loop.owned_display_handle()));
        let attributes = self.look.attributes(event_loop);
        let window = Arc::new(event_loop.create_window(attributes).map_err(RenderError::window)?);
        self.program.input(Input::PrefersDark(window.theme() == Some(Theme::Dark)));
        self.presenter = Some(Presenter::new(window, event_loop.owned_display_handle())?);
        self.resized();
        Ok(())
    }

    fn resized(&mut self) {
        let Some(Presenter { window, .. }) = &self.presenter else { return };
        let size: [u32; 2] = window.inner_size().into();
        // Some systems minimise a window by making it empty.
        self.hidden = size.contains(&0);
        self.program.input(if self.hidden {
            Input::Away
        } else {
            Input::Resized { size, scale: window.scale_factor() as f32 }
        });
    }

    fn redraw(&mut self) -> Result<(), RenderError> {
        let Some(presenter) = self.presenter.as_mut().filter(|_| !self.hidden) else { return Ok(()) };
        let refresh = presenter.window.current_monitor().and_then(|monitor| monitor.refresh_rate_millihertz());
        let refresh = refresh.filter(|rate| *rate > 0).unwrap_or(USUAL_REFRESH_MILLIHERTZ);
        // A little under one refresh, so that a display that does hold frames back sets the pace.
        self.next_frame = Instant::now() + Duration::from_secs(900) / refresh;
        presenter.draw(&self.program.frame())?;
        if presenter.is_frozen() {
            self.program.input(Input::Away);
        }
        Ok(())
    }

    fn close(&mut self) {
        self.presenter = None;
        if !self.is_closed {
            self.is_closed = true;
            self.program.close();
        }
    }

    fn fail_on(&mut self, result: Result<(), RenderError>, event_loop: &ActiveEventLoop) {
        if let Err(error) = result {
            self.failure = Some(error);
            event_loop.exit();
        }
    }
}

impl ApplicationHandler<Message> for Shell<'_> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.presenter.is_none() {
            let opened = self.open(event_loop);
            self.fail_on(opened, event_loop);
        }
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, message: Message) {
        match message {
            Message::Close => event_loop.exit(),
            Message::Input(input) => self.program.input(input),
            Message::LoseDevice => {
                if let Some(presenter) = &self.presenter {
                    presenter.destroy_device();
                }
            }
            // The program is updated before each sleep.
            Message::Wake => {}
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => event_loop.exit(),
            WindowEvent::Resized(_) | WindowEvent::ScaleFactorChanged { .. } | WindowEvent::Occluded(false) => {
                self.resized()
            }
            WindowEvent::Occluded(true) => {
                self.hidden = true;
                self.program.input(Input::Away);
            }
            WindowEvent::RedrawRequested => {
                let drawn = self.redraw();
                self.fail_on(drawn, event_loop);
            }
            event => {
                let scale = self.presenter.as_ref().map_or(1.0, |presenter| presenter.window.scale_factor());
                let inputs = self.translator.translate(&event, scale).into_iter().chain(self.translator.typed(&event));
                inputs.for_each(|input| self.program.input(input));
            }
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let Some(presenter) = &self.presenter else { return };
        let wake = self.program.update();
        if wake.full_screen != std::mem::replace(&mut self.is_full_screen, wake.full_screen) {
            presenter.window.set_fullscreen(wake.full_screen.then_some(Fullscreen::Borderless(None)));
        }
        let frame_due = (wake.redraw.then_some(self.next_frame).into_iter().chain(presenter.retry_at)).min();
        let (draw, flow) = pace(Instant::now(), frame_due, wake.after, self.hidden);
        if draw {
            presenter.window.request_redraw();
        }
        event_loop.set_control_flow(flow);
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.close();
    }
}

/// Whether to draw now, and how long to sleep. A hidden window never wakes for a frame.
fn pace(now: Instant, frame_due: Option<Instant>, update_after: Option<Millis>, hidden: bool) -> (bool, ControlFlow) {
    let frame_due = frame_due.filter(|_| !hidden);
    let update_due = update_after.map(|after| now + Duration::from_millis(after.0));
    let wake = frame_due.filter(|due| *due > now).into_iter().chain(update_due).min();
    (frame_due.is_some_and(|due| due <= now), wake.map_or(ControlFlow::Wait, ControlFlow::WaitUntil))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_still_or_hidden_window_sleeps_and_a_moving_one_keeps_its_pace() {
        let now = Instant::now();
        let soon = now + Duration::from_millis(5);
        assert_eq!(pace(now, None, None, false), (false, ControlFlow::Wait));
        assert_eq!(pace(now, Some(now), None, true), (false, ControlFlow::Wait));
        assert_eq!(pace(now, Some(now), Some(Millis(5)), true), (false, ControlFlow::WaitUntil(soon)));
        assert_eq!(pace(now, Some(now), None, false), (true, ControlFlow::Wait));
        assert_eq!(pace(now, Some(soon), Some(Millis(9)), false), (false, ControlFlow::WaitUntil(soon)));
    }
}
