//! The screens that the player moves through, each with the state that is its own.

use huebox_core::ports::Scores;
use huebox_core::{Day, GameId, Setup};

#[derive(Clone, Debug, PartialEq)]
pub enum Screen {
    Home,
    /// A journey's map.
    Journey(JourneyState),
    /// It holds the mode and the options that are being chosen.
    Setup(Setup),
    /// The options of the setup that is under it in the stack.
    Custom,
    /// The count before a timed play with this setup.
    CountIn(Setup),
    Play,
    Pause,
    Result,
    Help(GameId),
    Scores(ScoresState),
    Daily(DailyState),
    /// The badges, and the lifetime figures.
    Badges,
    Code(CodeState),
    Settings,
    /// Exports and imports plays.
    Transfer(TransferState),
    /// The replay viewer.
    Watch,
    Online(OnlineState),
    Lobby,
}

/// Which screen something is, whatever its state.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ScreenKind {
    Home,
    Journey,
    Setup,
    Custom,
    CountIn,
    Play,
    Pause,
    Result,
    Help,
    Scores,
    Daily,
    Badges,
    Code,
    Settings,
    Transfer,
    Watch,
    Online,
    Lobby,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct JourneyState {
    pub game: GameId,
    /// The level that is picked, whose chapter the map shows.
    pub level: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ScoresState {
    pub table: ScoreTable,
    /// The table's scores, once the arcade has sent them.
    pub scores: Option<Scores>,
    /// The setup that the screen was opened on. Its table can be stepped back to, even if it is empty.
    pub(crate) opened_on: Setup,
}

/// One list of best results: that of a setup, or that of today's puzzle.
#[derive(Clone, Debug, PartialEq)]
pub struct ScoreTable {
    pub setup: Setup,
    pub is_daily: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct DailyState {
    /// The earlier day that is picked on the calendar. With `None` it is today, even when that changes.
    pub past_day: Option<Day>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct TransferState {
    /// What has been typed as the path of the file.
    pub path: String,
    /// Whether the player has asked to type another path.
    pub is_naming_the_file: bool,
    pub progress: TransferProgress,
}

/// How the last export or import stands.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum TransferProgress {
    #[default]
    NotBegun,
    Working,
    /// Each of these holds what the player is told.
    Done(String),
    Failed(String),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct CodeState {
    /// What has been typed as a share code.
    pub typed: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct OnlineState {
    /// What has been typed as a match's or a spectator's code.
    pub invitation: String,
    /// The setup of the match that the player would host.
    pub hosted: Setup,
}

impl Screen {
    pub fn kind(&self) -> ScreenKind {
        match self {
            Self::Home => ScreenKind::Home,
            Self::Journey(_) => ScreenKind::Journey,
            Self::Setup(_) => ScreenKind::Setup,
            Self::Play => ScreenKind::Play,
            Self::Pause => ScreenKind::Pause,
            Self::Result => ScreenKind::Result,
            Self::Help(_) => ScreenKind::Help,
            Self::Scores(_) => ScreenKind::Scores,
            Self::Daily(_) => ScreenKind::Daily,
            Self::Badges => ScreenKind::Badges,
            Self::Custom => ScreenKind::Custom,
            Self::CountIn(_) => ScreenKind::CountIn,
            Self::Transfer(_) => ScreenKind::Transfer,
            Self::Code(_) => ScreenKind::Code,
            Self::Settings => ScreenKind::Settings,
            Self::Watch => ScreenKind::Watch,
            Self::Online(_) => ScreenKind::Online,
            Self::Lobby => ScreenKind::Lobby,
        }
    }
}

impl ScoreTable {
    pub(crate) fn of(setup: Setup) -> Self {
        Self { setup, is_daily: false }
    }
}

impl OnlineState {
    /// Starts with the setup that was played last, or with its game's first mode that has matches.
    pub(crate) fn new(last_setup: &Setup) -> Self {
        Self { invitation: String::new(), hosted: with_matches(&last_setup.against(None)) }
    }
}

/// Returns the setup, or if its mode has no matches, the same in its game's first mode that has.
pub(crate) fn with_matches(setup: &Setup) -> Setup {
    if setup.mode().has_matches() {
        return setup.clone();
    }
    let mode = setup.game().info().modes.iter().find(|mode| mode.has_matches());
    let changed = mode.and_then(|mode| setup.clone().with_mode(mode.name).ok());
    changed.unwrap_or_else(|| setup.clone())
}
