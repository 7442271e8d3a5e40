//! The screens in a window, with sound, and the files that they ask for.

mod audio;
mod files;

use std::path::PathBuf;

use huebox_core::ports::input::Input;
use huebox_core::ports::{Arcade, Clock, Frame};
use huebox_core::{Play, Seed, Setup, Skill};
pub use huebox_render_wgpu::RenderError;
use huebox_render_wgpu::{Offscreen, Program, Wake};
use huebox_screens::{App, Effect};

use self::audio::Audio;

/// How the window starts.
#[derive(Debug, Default)]
pub struct Launch {
    /// The data folder, for settings and saved logs.
    pub home: PathBuf,
    /// A play to go straight into, with its seed and its rival.
    pub play: Option<(Setup, Option<Seed>, Option<Skill>)>,
    /// A file that gets each play's log as the play is put away.
    pub log: Option<PathBuf>,
    /// Something to tell the player at once.
    pub notice: Option<String>,
}

/// Opens the window, and returns when it is closed.
pub fn run(arcade: impl Arcade + 'static, clock: impl Clock + 'static, mut launch: Launch) -> Result<(), RenderError> {
    let mut app = App::new(arcade, clock, Audio::start(), files::load_settings(&launch.home));
    if let Some(notice) = launch.notice.take() {
        app.tell(notice);
    }
    let mut desktop = Desktop { app, launch };
    let result = huebox_render_wgpu::run("Huebox", [1280, 800], &mut desktop);
    desktop.app.close();
    desktop.carry_out_effects();
    result
}

/// A PNG of a play's screen. It needs no display.
pub fn shot(play: &Play, size: [u32; 2], dark: bool) -> Result<Vec<u8>, RenderError> {
    Offscreen::new()?.picture(&huebox_screens::still(play, size, dark))?.to_png()
}

struct Desktop {
    app: App,
    launch: Launch,
}

impl Desktop {
    fn carry_out_effects(&mut self) {
        let Launch { home, log: log_file, .. } = &self.launch;
        for effect in self.app.take_effects() {
            let done = match (effect, log_file) {
                (Effect::SaveLog { name, log }, _) => {
                    files::save_log(home, &name, &log).map(|path| self.app.tell(format!("Saved as {}", path.display())))
                }
                (Effect::Closed { log }, Some(path)) => files::replace(path, log.as_bytes()),
                (Effect::Remember(settings), _) => files::save_settings(home, settings),
                _ => Ok(()),
            };
            if let Err(error) = done {
                tracing::error!("{error}");
                self.app.tell(error.to_string());
            }
        }
    }
}

impl Program for Desktop {
    fn input(&mut self, input: Input) {
        self.app.input(input);
    }

    fn update(&mut self) -> Wake {
        // Not before now, or the play's clock would run while the window opens.
        if let Some((setup, seed, rival)) = self.launch.play.take() {
            self.app.start(setup, seed, rival);
        }
        self.app.update();
        self.carry_out_effects();
        let needs = self.app.update();
        Wake { redraw: needs.redraw, after: needs.update_after }
    }

    fn frame(&mut self) -> Frame {
        self.app.frame()
    }
}
