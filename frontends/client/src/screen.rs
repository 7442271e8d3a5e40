//! The screens that the player moves through, each with the state that is its own.

use huebox_core::ports::{OpenMatch, Profile, Scores};
use huebox_core::{Day, GameId, Millis, Setup};

#[derive(Clone, Debug, PartialEq)]
pub enum Screen {
    Home,
    /// A journey's map.
    Journey(JourneyState),
    /// It holds the mode and the options that are being chosen.
    Setup(Setup),
    /// The options of the setup or the lobby that is under it in the stack.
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
    /// The invitation to the player's match, large enough for a phone to read.
    Invitation,
    Devices(DevicesState),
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
    Invitation,
    Devices,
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
    /// Whether the player wants this machine's tables, though a server is connected.
    pub(crate) wants_local: bool,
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
    pub(crate) past_day: Option<Day>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct TransferState {
    /// What has been typed as the path of the file.
    pub path: String,
    /// Whether the player has asked to type another path.
    pub(crate) is_naming_the_file: bool,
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
    /// What has been typed as a code or a link.
    pub typed: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct OnlineState {
    /// What has been typed as a code or a link.
    pub invitation: String,
    /// The game that is picked for a quick match, or to begin a new match with.
    pub game: GameId,
    pub(crate) open_matches: Vec<OpenMatch>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct DevicesState {
    /// Who the player is, once the server has said.
    pub(crate) profile: Option<Profile>,
    pub(crate) code: Option<ShownCode>,
}

/// The code that links another device.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ShownCode {
    pub(crate) code: String,
    /// The client's time at which it stops working.
    pub(crate) expires: Millis,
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
            Self::Invitation => ScreenKind::Invitation,
            Self::Devices(_) => ScreenKind::Devices,
        }
    }
}

impl ScoreTable {
    pub(crate) fn of(setup: Setup) -> Self {
        Self { setup, is_daily: false }
    }
}

impl OnlineState {
    pub(crate) fn new(game: GameId) -> Self {
        Self { invitation: String::new(), game, open_matches: Vec::new() }
    }
}
