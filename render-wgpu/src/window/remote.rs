//! Reaches the window from other threads.

use huebox_core::ports::input::Input;
use winit::event_loop::EventLoopProxy;

/// What it is asked once the window has closed is dropped.
#[derive(Clone)]
pub struct Remote(pub(super) EventLoopProxy<Message>);

pub(super) enum Message {
    Close,
    Wake,
    Input(Input),
    LoseDevice,
}

impl Remote {
    /// Closes the window as its own button does.
    pub fn close(&self) {
        self.post(Message::Close);
    }

    /// Has the program catch up with the present.
    pub fn wake(&self) {
        self.post(Message::Wake);
    }

    pub fn send(&self, input: Input) {
        self.post(Message::Input(input));
    }

    /// Destroys the graphics device, as a driver's reset would, for a test of what follows.
    pub fn lose_device(&self) {
        self.post(Message::LoseDevice);
    }

    fn post(&self, message: Message) {
        let _ = self.0.send_event(message);
    }
}
