//! All that the screens show.

use huebox_core::ports::{Lobby, Overview, Scores};
use huebox_core::{Millis, Name, Setup, Skill};

use super::{coach, lobby, watch};
use crate::Settings;
use crate::lesson::Class;
use crate::table::Table;
use crate::ui::geometry::Rect;
use crate::viewer::Viewer;

pub(crate) struct World {
    pub(crate) screen: Rect,
    pub(crate) settings: Settings,
    pub(crate) system_is_dark: bool,
    pub(crate) overview: Overview,
    /// What the setup screen is editing.
    pub(crate) setup: Setup,
    /// Who takes the second seat, where there is one: a bot, or else another player at this keyboard.
    pub(crate) rival: Option<Skill>,
    pub(crate) table: Option<Table>,
    pub(crate) viewer: Option<Viewer>,
    pub(crate) class: Option<Class>,
    /// The setup whose scores are shown, and whether they are today's puzzle's.
    pub(crate) listed: (Setup, bool),
    /// `None` until they come.
    pub(crate) scores: Option<Scores>,
    /// What has been typed as a share code, and as a match's or a spectator's code.
    pub(crate) code: String,
    pub(crate) invitation: String,
    /// The server that is being played on, and whether it answers, once that is known.
    pub(crate) server: Option<String>,
    pub(crate) is_connected: Option<bool>,
    /// The player's match, and when it was last heard of.
    pub(crate) lobby: Option<(Lobby, Millis)>,
    /// When the screen on top of the stack got there, and which of its pages it shows.
    pub(crate) entered: Millis,
    pub(crate) page: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Field {
    Code,
    Invitation,
    Name,
    Server,
}

impl World {
    pub(crate) fn new(settings: Settings, now: Millis) -> Self {
        Self {
            screen: Rect::new(0.0, 0.0, 1280.0, 800.0),
            settings,
            system_is_dark: false,
            overview: Overview::default(),
            setup: Setup::default(),
            rival: Some(Skill::Good),
            table: None,
            viewer: None,
            class: None,
            listed: Default::default(),
            scores: None,
            code: String::new(),
            invitation: String::new(),
            server: None,
            is_connected: None,
            lobby: None,
            entered: now,
            page: 0,
        }
    }

    pub(crate) fn is_dark(&self) -> bool {
        self.settings.dark.unwrap_or(self.system_is_dark)
    }

    pub(crate) fn is_lesson_done(&self) -> bool {
        self.class.as_ref().is_some_and(|class| class.step().is_none())
    }

    /// The open replay, or else the open play.
    pub(crate) fn shown(&self) -> Option<&Table> {
        self.viewer.as_ref().map(|viewer| &viewer.table).or(self.table.as_ref())
    }

    /// What is left of the screen for a play, beside a viewer's controls, a lesson's words or a race's standings.
    pub(crate) fn stage(&self) -> Rect {
        let mut stage = self.screen;
        if self.viewer.is_some() {
            stage.cut_bottom(watch::height(self.screen));
        } else if self.class.is_some() {
            stage.cut_top(coach::height(self.screen));
        } else if lobby::race(self).is_some() {
            stage.cut_top(lobby::STANDINGS);
        }
        stage
    }
}

impl Field {
    pub(crate) const ALL: [Self; 4] = [Self::Code, Self::Invitation, Self::Name, Self::Server];

    pub(crate) fn label(self) -> &'static str {
        ["Share code", "Match or spectator code", "Your name", "Server"][self as usize]
    }

    /// In characters.
    pub(crate) fn longest(self) -> usize {
        [64, 24, Name::LONGEST, 120][self as usize]
    }

    pub(crate) fn text(self, world: &World) -> &str {
        [&world.code, &world.invitation, &world.settings.name, &world.settings.server][self as usize]
    }
}
