//! All that the client knows, with the small methods that read it, change one part of it, or queue something to send.

use std::task::Waker;

use huebox_core::ports::{Arcade, Clock, Command, Lifetime, MedalCounts, Overview, Snapshot, Standing};
use huebox_core::{Challenge, GameId, Millis, Setup, Skill};

use crate::backends::{Backends, Purpose};
use crate::connection::{Connection, Intent};
use crate::count_in::CountIn;
use crate::event::Event;
use crate::games::USUAL_RIVAL;
use crate::host_request::HostRequest;
use crate::joined_match::JoinedMatch;
use crate::lesson::ActiveLesson;
use crate::notices::{Notice, Notices};
use crate::open_play::OpenPlay;
use crate::paced_clock::PacedClock;
use crate::pending_start::PendingStart;
use crate::press_guard::{Press, PressGuard};
use crate::question::Question;
use crate::replay::Replay;
use crate::screen::{Screen, ScreenKind};
use crate::settings::Settings;
use crate::timekeeper::Timekeeper;

/// The state and the decisions that every frontend shares. None of its methods waits for a disk or a network.
pub struct Client {
    pub(super) backends: Backends,
    pub(super) clock: PacedClock,
    pub(super) timekeeper: Timekeeper,
    pub(super) settings: Settings,
    /// What the menus show, which is joined from the next two.
    pub(super) overview: Overview,
    pub(super) local_overview: Overview,
    pub(super) servers_overview: Overview,
    pub(super) connection: Option<Connection>,
    pub(super) lifetime: Option<Lifetime>,
    pub(super) medal_counts: MedalCounts,
    /// The page that the client runs on, in a browser.
    pub(super) site: Option<Site>,
    pub(super) intent: Option<Intent>,
    /// When the screen's list of open matches or of devices is next asked for.
    pub(super) refresh_at: Millis,
    /// When a countdown on the screen next changes.
    pub(super) tick_at: Option<Millis>,
    /// The code of the last play that the player asked to watch.
    pub(super) spectated_code: String,

    /// The screens above home, with the top one last.
    pub(super) stack: Vec<Screen>,
    /// When the top screen came up.
    pub(super) screen_since: Millis,
    pub(super) question: Option<Question>,
    /// Whether the open play was paused for that question, and must go on after it.
    pub(super) is_paused_for_question: bool,
    pub(super) press_guard: PressGuard,
    pub(super) notices: Notices,

    pub(super) play: Option<OpenPlay>,
    /// When the open play was first seen to be over.
    pub(super) play_ended_at: Option<Millis>,
    /// When its result will come up, once the board has said when it settles.
    pub(super) result_due_at: Option<Millis>,
    pub(super) replay: Option<Replay>,
    pub(super) joined_match: Option<JoinedMatch>,
    pub(super) lesson: Option<ActiveLesson>,
    /// The play that the player asked for, which starts when the lesson ends.
    pub(super) play_after_lesson: Option<PendingStart>,
    /// A start that waits for the arcade: to learn whether its mode has an unfinished play, or to have that one ended.
    pub(super) waiting_start: Option<PendingStart>,
    pub(super) count_in: Option<CountIn>,
    /// The last share code that the player took up.
    pub(super) challenge: Option<Challenge>,

    /// The setup that was chosen or played last, outside the journeys.
    pub(crate) last_setup: Setup,
    /// Who takes the second seat, where there is one: a bot, or else another player at this keyboard.
    pub(crate) rival: Option<Skill>,

    pub(super) events: Vec<Event>,
    pub(super) host_requests: Vec<HostRequest>,
    /// Whether anything that a frontend shows has changed since it last asked.
    pub(super) has_changed: bool,
}

pub(crate) struct Site {
    pub(crate) address: String,
    /// The server that hosts the page, if one does.
    pub(crate) server: Option<String>,
}

impl Client {
    /// Starts at home, with an arcade on this machine.
    pub fn new(local: impl Arcade + 'static, clock: impl Clock + 'static, settings: Settings) -> Self {
        let mut backends = Backends::new(Box::new(local));
        backends.local.send(rename_command(&settings));
        backends.local.ask(Command::Overview, Purpose::Overview);
        backends.local.ask(Command::Lifetime, Purpose::Lifetime);
        Self {
            backends,
            timekeeper: Timekeeper::new(&clock),
            screen_since: clock.now(),
            clock: PacedClock::new(clock),
            settings,
            overview: Overview::default(),
            local_overview: Overview::default(),
            servers_overview: Overview::default(),
            connection: None,
            lifetime: None,
            medal_counts: MedalCounts::default(),
            site: None,
            intent: None,
            refresh_at: Millis::ZERO,
            tick_at: None,
            spectated_code: String::new(),
            stack: Vec::new(),
            question: None,
            is_paused_for_question: false,
            press_guard: PressGuard::default(),
            notices: Notices::default(),
            play: None,
            play_ended_at: None,
            result_due_at: None,
            replay: None,
            joined_match: None,
            lesson: None,
            play_after_lesson: None,
            waiting_start: None,
            count_in: None,
            challenge: None,
            last_setup: Setup::default(),
            rival: Some(USUAL_RIVAL),
            events: Vec::new(),
            host_requests: Vec::new(),
            has_changed: true,
        }
    }

    /// Has the arcades wake the frontend when they have news, so that it need not poll them.
    pub fn wake_with(&mut self, waker: Waker) {
        self.backends.wake_with(waker);
    }

    /// Returns the time that animations go by. It runs at the speed of a replay that is playing.
    pub fn now(&self) -> Millis {
        self.clock.now()
    }

    pub fn screen(&self) -> &Screen {
        self.stack.last().unwrap_or(&Screen::Home)
    }

    pub(crate) fn screen_mut(&mut self) -> Option<&mut Screen> {
        self.stack.last_mut()
    }

    /// Returns the setup that is being chosen, on the setup screen, in a lobby, or on a screen that lies over one.
    pub fn chosen_setup(&self) -> Option<&Setup> {
        self.stack.iter().rev().find_map(|screen| match screen {
            Screen::Setup(setup) => Some(setup),
            Screen::Lobby => self.joined_match.as_ref().map(JoinedMatch::setup),
            _ => None,
        })
    }

    pub(crate) fn choose_setup(&mut self, changed: Setup) {
        for screen in &mut self.stack {
            if let Screen::Setup(chosen) = screen {
                chosen.clone_from(&changed);
            }
        }
        self.last_setup = changed;
    }

    /// Returns how many screens and questions lie over home.
    pub fn depth(&self) -> usize {
        self.stack.len() + usize::from(self.question.is_some())
    }

    pub fn is_on(&self, kind: ScreenKind) -> bool {
        self.screen().kind() == kind
    }

    /// Returns when the top screen came up.
    pub fn screen_since(&self) -> Millis {
        self.screen_since
    }

    pub fn overview(&self) -> &Overview {
        &self.overview
    }

    /// Returns how the player last set a game up outside its journey, under the mode's newest rules.
    pub(crate) fn last_free_setup(&self, game: GameId) -> Setup {
        let Overview { latest, unfinished, bests, .. } = &self.overview;
        let is_free = |standing: &&Standing| standing.setup.game() == game && standing.setup.level().is_none();
        // Once a level has been played since, the overview has only some of the earlier plays.
        let newest_known = || unfinished.iter().chain(bests).filter(is_free).max_by_key(|standing| standing.date);
        let last = latest.iter().find(is_free).or_else(newest_known);
        last.map_or_else(|| Setup::new(game), |standing| standing.setup.renewed())
    }

    pub fn connection(&self) -> Option<&Connection> {
        self.connection.as_ref()
    }

    /// Returns whether a server is being played on, and does not answer.
    pub fn is_cut_off(&self) -> bool {
        self.connection.as_ref().is_some_and(|connection| connection.is_reachable == Some(false))
    }

    /// Returns the play that the board shows: the replay's if one is open, or else the open play.
    pub fn shown_play(&self) -> Option<&OpenPlay> {
        match &self.replay {
            Some(replay) => Some(&replay.shown),
            None => self.play.as_ref(),
        }
    }

    pub(crate) fn shown_play_mut(&mut self) -> Option<&mut OpenPlay> {
        match &mut self.replay {
            Some(replay) => Some(&mut replay.shown),
            None => self.play.as_mut(),
        }
    }

    /// Returns the snapshot of the [shown play](Self::shown_play), which may be a replay's.
    pub fn snapshot(&self) -> Option<&Snapshot> {
        self.shown_play().map(|play| &play.snapshot)
    }

    pub fn replay(&self) -> Option<&Replay> {
        self.replay.as_ref()
    }

    pub fn lesson(&self) -> Option<&ActiveLesson> {
        self.lesson.as_ref()
    }

    pub fn joined_match(&self) -> Option<&JoinedMatch> {
        self.joined_match.as_ref()
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Changes the settings, and has the host save them if they now differ. A new name goes to the local arcade too.
    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings.clone();
        change(&mut self.settings);
        if self.settings.name != before.name {
            self.backends.local.send(rename_command(&self.settings));
        }
        if self.settings != before {
            self.host_requests.push(HostRequest::SaveSettings(self.settings.clone()));
            self.has_changed = true;
        }
    }

    /// Takes over the settings that another copy of the game has saved, but for those that are each copy's own.
    pub fn adopt_settings(&mut self, saved: Settings) {
        let own = &self.settings;
        let last_match = own.last_match.clone();
        let adopted = Settings { full_screen: own.full_screen, server: own.server.clone(), last_match, ..saved };
        if adopted.name != own.name {
            self.backends.local.send(rename_command(&adopted));
        }
        self.settings = adopted;
        self.has_changed = true;
    }

    /// Returns the latest notice, which may be past its time.
    pub fn notice(&self) -> Option<&Notice> {
        self.notices.shown()
    }

    /// Shows a message for a few seconds.
    pub fn tell(&mut self, message: impl Into<String>) {
        self.notices.tell(message.into(), self.now());
        self.has_changed = true;
    }

    /// Shows a message that must not be missed.
    pub fn warn(&mut self, message: impl Into<String>) {
        self.notices.warn(message.into(), self.now());
        self.has_changed = true;
    }

    /// Notes a press, and returns whether it is meant for the screen that is up. A frontend drops one that is not.
    pub fn admit(&mut self, press: Press) -> bool {
        self.press_guard.admit(press, self.now())
    }

    /// Returns whether a press would be dropped just now.
    pub fn would_ignore(&self, press: Press) -> bool {
        self.press_guard.ignores(press, self.now())
    }

    /// Ignores the second half of a double press.
    ///
    /// A frontend calls this when a board's panel has gone, so that a double press does not reach the board under it.
    pub fn guard_against_double_press(&mut self) {
        self.press_guard.guard_against_double();
    }

    /// Ignores presses for a moment.
    ///
    /// A frontend calls this when a board's panel has come up unasked, so that it takes no press meant for the board.
    pub fn guard_against_surprise(&mut self) {
        self.press_guard.guard_against_surprise(self.now());
    }

    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    pub fn take_host_requests(&mut self) -> Vec<HostRequest> {
        std::mem::take(&mut self.host_requests)
    }

    /// Returns whether anything that a frontend shows has changed since this was last called.
    pub fn take_has_changed(&mut self) -> bool {
        std::mem::take(&mut self.has_changed)
    }

    pub fn ask_host(&mut self, request: HostRequest) {
        self.host_requests.push(request);
    }

    pub(super) fn emit(&mut self, event: Event) {
        self.events.push(event);
        self.has_changed = true;
    }

    pub(super) fn send_command(&mut self, command: Command) {
        self.backends.current_mut().send(command);
    }

    pub(super) fn ask_arcade(&mut self, command: Command, purpose: Purpose) {
        self.backends.current_mut().ask(command, purpose);
    }
}

/// Returns the command that gives an arcade the name that is in some settings.
fn rename_command(settings: &Settings) -> Command {
    Command::Rename(settings.name.parse().unwrap_or_default())
}
