//! The program that the window runs. It passes the window's calls to the screens, and their requests to the host.

use std::task::Waker;

use accesskit::{ActionRequest, TreeUpdate};
use huebox_core::ports::Frame;
use huebox_core::ports::input::Input;
use huebox_files::{ClipboardRequest, Host};
use huebox_render_wgpu::{HasDisplayHandle, Needs, Program, WindowProxy};
use huebox_screens::App;
use huebox_text::text;

use crate::clipboard::Clipboard;

pub(crate) struct Desktop {
    app: App,
    host: Host,
    /// It is called once as the window opens, with the means to wake the window.
    on_start: Option<Box<dyn FnOnce(Waker)>>,
    clipboard: Clipboard,
    /// The system's theme is followed for as long as this is kept.
    #[cfg(target_os = "linux")]
    theme: Option<mundy::Subscription>,
}

impl Desktop {
    pub(crate) fn new(app: App, host: Host, on_start: Box<dyn FnOnce(Waker)>) -> Self {
        Self {
            app,
            host,
            on_start: Some(on_start),
            clipboard: Clipboard::Usual(None),
            #[cfg(target_os = "linux")]
            theme: None,
        }
    }

    /// Keeps the window's size for the next start, unless it fills the screen.
    fn remember_size(&mut self, size_in_pixels: [u32; 2], scale: f32) {
        let client = self.app.client_mut();
        if !client.settings().full_screen {
            let size_in_points = size_in_pixels.map(|side| (side as f32 / scale).round() as u32);
            client.change_settings(|settings| settings.window = size_in_points);
        }
    }

    fn copy(&mut self, code: &str) {
        if let Err(error) = self.clipboard.copy(code) {
            tracing::warn!("cannot copy {code}: {error}");
            self.app.client_mut().warn(text!("clipboard-cannot-copy", code = code));
        }
    }

    fn paste(&mut self) {
        match self.clipboard.paste() {
            Ok(pasted) => self.app.paste(&pasted),
            Err(error) => {
                tracing::warn!("cannot paste: {error}");
                self.app.client_mut().tell(text!("clipboard-empty"));
            }
        }
    }
}

impl Program for Desktop {
    fn start(&mut self, window: WindowProxy, display: Box<dyn HasDisplayHandle>) {
        self.app.client_mut().wake_with(window.waker());
        self.host.wake_with(window.waker());
        if let Some(on_start) = self.on_start.take() {
            on_start(window.waker());
        }
        if let Err(cause) = self.host.connect_at_start(self.app.client_mut()) {
            self.app.client_mut().warn(cause);
        }

        self.clipboard = Clipboard::of(display);
        huebox_native::close_own_console();
        #[cfg(target_os = "linux")]
        {
            self.theme = Some(crate::theme::follow(window.clone()));
        }
        #[cfg(unix)]
        if let Err(error) = crate::signals::close_on_signal(window) {
            tracing::warn!("cannot listen for signals: {error}");
        }
    }

    fn input(&mut self, input: Input) {
        self.app.input(input);
        if let Input::Resized { size, scale } = input {
            self.remember_size(size, scale);
            // The command line's play opens only now that the window has a size, or its clock would run unseen.
            self.host.open_at_start(self.app.client_mut());
            self.app.update();
        }
    }

    fn compose(&mut self, text: &str, caret: Option<usize>) {
        self.app.compose(text, caret);
    }

    fn update(&mut self) -> Needs {
        self.app.update();
        for request in self.host.serve(self.app.client_mut()) {
            match request {
                ClipboardRequest::Copy(code) => self.copy(&code),
                ClipboardRequest::Paste => self.paste(),
            }
        }
        // The host may have told the client something that must be drawn.
        let needs = self.app.update();
        let full_screen = self.app.client().settings().full_screen;
        Needs { redraw: needs.redraw, update_after: needs.update_after, full_screen, text_caret: needs.text_caret }
    }

    fn frame(&mut self) -> Frame {
        self.app.frame()
    }

    fn accessibility_tree(&mut self) -> TreeUpdate {
        self.app.accessibility_tree()
    }

    fn accessibility_action(&mut self, request: ActionRequest) {
        self.app.accessibility_action(&request);
    }

    fn close(&mut self) {
        self.host.close(self.app.client_mut());
        // This drops the clipboard. On X11 that hands what was copied to the desktop, and on Wayland it must happen
        // before the connection closes.
        self.clipboard = Clipboard::Usual(None);
    }
}
