//! The screens in a window, with sound, the clipboard, and the files that they ask for.
//!
//! It is a part of the `huebox` binary, and nothing in it is promised to other programs.

#![doc(hidden)]

mod audio;
mod clipboard;
mod close_at_exit;
mod files;
#[cfg(unix)]
mod signals;
#[cfg(target_os = "linux")]
mod theme;

use std::path::PathBuf;
use std::time::{Duration, Instant};

pub use huebox_client::Opening;
use huebox_client::{Client, HostRequest};
use huebox_core::Play;
use huebox_core::ports::input::Input;
use huebox_core::ports::{Arcade, Clock, Frame};
pub use huebox_render_wgpu::RenderError;
use huebox_render_wgpu::{HasDisplayHandle, Needs, Offscreen, Program, WindowOptions, WindowProxy};
use huebox_screens::App;

use self::audio::Audio;
use self::clipboard::Clipboard;
use self::close_at_exit::ClosedAtExit;
use self::files::{LoadedSettings, SettingsFile};

/// Made by `rsvg-convert -w 128 -h 128 huebox.svg -o huebox.png`.
const ICON: &[u8] = include_bytes!("../../../packaging/huebox.png");
/// How long closing waits for a server to take the last commands, and how often it looks.
const CLOSING_WAIT: Duration = Duration::from_secs(2);
const CLOSING_POLL: Duration = Duration::from_millis(5);

/// Makes an arcade from a server's address and the player's name, or says why it cannot.
pub type Connector = Box<dyn Fn(&str, &str) -> Result<Box<dyn Arcade>, String>>;

/// Where `--log` goes.
pub trait LogKeeper {
    /// Is given each play's log as the play is put away.
    fn keep(&mut self, log: String) -> std::io::Result<()>;

    /// Is called when no more will come.
    fn finish(&mut self);
}

/// How the window starts.
#[derive(Default)]
#[non_exhaustive]
pub struct Launch {
    /// The data folder, for settings and saved logs.
    pub home: PathBuf,
    pub opening: Option<Opening>,
    pub log_keeper: Option<Box<dyn LogKeeper>>,
    /// Something to tell the player at once.
    pub notice: Option<String>,
    pub connector: Option<Connector>,
    /// A server to connect to at once.
    pub server: Option<String>,
    /// Is given the means to reach the window, as it opens.
    pub on_start: Option<Box<dyn FnOnce(WindowProxy)>>,
}

/// Opens the window, and returns when it is closed.
pub fn run(arcade: impl Arcade + 'static, clock: impl Clock + 'static, mut launch: Launch) -> Result<(), RenderError> {
    let LoadedSettings { settings, file: settings_file, notice } = files::load_settings(&launch.home);
    let size = settings.window.map(|side| side.clamp(320, 4096));
    let mut app = App::new(Client::new(arcade, clock, settings), Audio::start());
    if let Some(notice) = notice {
        tracing::warn!("{notice}");
        app.client_mut().warn(notice);
    }
    if let Some(notice) = launch.notice.take() {
        app.client_mut().warn(notice);
    }
    let desktop = Desktop {
        app,
        launch,
        settings_file,
        clipboard: Clipboard::Usual(None),
        #[cfg(target_os = "linux")]
        theme: None,
    };
    huebox_render_wgpu::run(WindowOptions { title: "Huebox", size, icon: Some(ICON) }, &mut ClosedAtExit::new(desktop))
}

/// A PNG of a play's screen. It needs no display.
pub fn shot(play: &Play, size: [u32; 2], dark: bool) -> Result<Vec<u8>, RenderError> {
    Offscreen::new()?.picture(&huebox_screens::still(play, size, dark))?.to_png()
}

struct Desktop {
    app: App,
    launch: Launch,
    settings_file: SettingsFile,
    clipboard: Clipboard,
    #[cfg(target_os = "linux")]
    theme: Option<mundy::Subscription>,
}

impl Desktop {
    /// Not before the window has a size, or the play's clock would run while it opens.
    fn begin(&mut self) {
        if let Some(server) = self.launch.server.take()
            && let Err(error) = self.connect(&server, &self.app.client().settings().name.clone())
        {
            self.app.client_mut().warn(error);
        }
        if let Some(opening) = self.launch.opening.take() {
            self.app.client_mut().open(opening);
            self.app.update();
        }
    }

    fn carry_out_effects(&mut self) {
        let effects = self.app.client_mut().take_host_requests();
        // A window that is being resized asks to be remembered many times.
        let last_settings = effects.iter().rposition(|effect| matches!(effect, HostRequest::SaveSettings(_)));
        for (place, effect) in effects.into_iter().enumerate() {
            let is_outdated = matches!(effect, HostRequest::SaveSettings(_)) && Some(place) != last_settings;
            if !is_outdated && let Err(error) = self.carry_out(effect) {
                tracing::warn!("{error}");
                self.app.client_mut().tell(error.to_string());
            }
        }
    }

    fn carry_out(&mut self, effect: HostRequest) -> Result<(), Box<dyn std::error::Error>> {
        let home = &self.launch.home;
        match effect {
            HostRequest::SaveLog { name, log } => {
                self.app.client_mut().tell(format!("Saved as {}", files::save_log(home, &name, &log)?.display()))
            }
            HostRequest::PlayClosed { log } => {
                if let Some(keeper) = &mut self.launch.log_keeper {
                    keeper.keep(log)?;
                }
            }
            HostRequest::PlayClosedWithSecretSeed if self.launch.log_keeper.is_some() => {
                return Err("No log was written, because the server still keeps this play's seed secret".into());
            }
            HostRequest::SaveSettings(settings) => self.settings_file.save(&settings)?,
            HostRequest::Copy(text) => {
                if let Err(error) = self.clipboard.copy(&text) {
                    tracing::warn!("cannot copy {text}: {error}");
                    self.app.client_mut().warn(format!("Copying failed, so write it down: {text}"));
                }
            }
            HostRequest::Paste => {
                let text = self.clipboard.paste().map_err(|_| "There is no text to paste")?;
                self.app.paste(&text);
            }
            HostRequest::Connect { server, name } => self.connect(&server, &name)?,
            _ => {}
        }
        Ok(())
    }

    fn connect(&mut self, server: &str, name: &str) -> Result<(), String> {
        let connector = self.launch.connector.as_ref().ok_or("This build cannot play online")?;
        self.app.client_mut().connect(server, connector(server, name)?);
        Ok(())
    }
}

impl Program for Desktop {
    fn start(&mut self, window: WindowProxy, display: Box<dyn HasDisplayHandle>) {
        self.app.client_mut().wake_with(window.waker());
        self.clipboard = Clipboard::of(display);
        huebox_native::close_own_console();
        #[cfg(target_os = "linux")]
        {
            self.theme = Some(theme::follow(window.clone()));
        }
        #[cfg(unix)]
        if let Err(error) = signals::close_on_signal(window.clone()) {
            tracing::warn!("cannot listen for signals: {error}");
        }
        if let Some(on_start) = self.launch.on_start.take() {
            on_start(window);
        }
    }

    fn input(&mut self, input: Input) {
        self.app.input(input);
        if let Input::Resized { size, scale } = input {
            let window = size.map(|side| (side as f32 / scale).round() as u32);
            if !self.app.client().settings().full_screen {
                self.app.client_mut().change_settings(|settings| settings.window = window);
            }
            self.begin();
        }
    }

    fn update(&mut self) -> Needs {
        self.app.update();
        self.carry_out_effects();
        let needs = self.app.update();
        let full_screen = self.app.client().settings().full_screen;
        Needs { redraw: needs.redraw, update_after: needs.update_after, full_screen, text_caret: needs.text_caret }
    }

    fn compose(&mut self, text: &str, caret: Option<usize>) {
        self.app.compose(text, caret);
    }

    fn accessibility_tree(&mut self) -> accesskit::TreeUpdate {
        self.app.accessibility_tree()
    }

    fn accessibility_action(&mut self, request: accesskit::ActionRequest) {
        self.app.accessibility_action(&request);
    }

    fn frame(&mut self) -> Frame {
        self.app.frame()
    }

    fn close(&mut self) {
        let deadline = Instant::now() + CLOSING_WAIT;
        self.app.client_mut().close();
        self.app.update();
        while self.app.client().is_closing() && Instant::now() < deadline {
            std::thread::sleep(CLOSING_POLL);
            self.app.update();
        }
        self.carry_out_effects();
        // X11's is handed to the desktop as it is dropped, and Wayland's must go before its connection does.
        self.clipboard = Clipboard::Usual(None);
        if let Some(keeper) = &mut self.launch.log_keeper {
            keeper.finish();
        }
    }
}
