//! Reaches the window from other threads.

use std::sync::Arc;
use std::task::{Wake, Waker};

use huebox_core::ports::input::Input;
use winit::event_loop::EventLoopProxy;

/// Sends requests to the window from any thread. A request that is made after the window has closed is dropped.
#[derive(Clone)]
pub struct WindowProxy {
    event_loop: EventLoopProxy<Message>,
}

/// What another thread sends to the window's thread.
pub(super) enum Message {
    Close,
    Wake,
    Input(Input),
    LoseDevice,
    Accessibility(accesskit_winit::WindowEvent),
}

impl From<accesskit_winit::Event> for Message {
    fn from(event: accesskit_winit::Event) -> Self {
        Self::Accessibility(event.window_event)
    }
}

impl WindowProxy {
    pub(super) fn new(event_loop: EventLoopProxy<Message>) -> Self {
        Self { event_loop }
    }

    /// Closes the window as its own button does.
    pub fn close(&self) {
        self.post(Message::Close);
    }

    /// Makes the window update its program.
    pub fn wake(&self) {
        self.post(Message::Wake);
    }

    /// Returns a waker that makes the window update its program.
    pub fn waker(&self) -> Waker {
        Waker::from(Arc::new(self.clone()))
    }

    /// Gives the program an input, as if the window had reported it.
    pub fn send(&self, input: Input) {
        self.post(Message::Input(input));
    }

    /// Destroys the graphics device, as a driver's reset would, for a test of what follows.
    pub fn lose_device(&self) {
        self.post(Message::LoseDevice);
    }

    fn post(&self, message: Message) {
        // It fails only once the window has closed, and then there is nobody to tell.
        let _ = self.event_loop.send_event(message);
    }
}

impl Wake for WindowProxy {
    fn wake(self: Arc<Self>) {
        self.post(Message::Wake);
    }
}
