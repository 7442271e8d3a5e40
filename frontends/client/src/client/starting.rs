//! Starts a play, after any question or lesson that must come first, and opens it when the arcade answers.

use huebox_core::ports::{Command, Snapshot, Standing};
use huebox_core::{Challenge, Day, Deal, GameId, Play, Seat, Seed, Setup};

use super::local_and_server::stays_local;
use super::state::Client;
use crate::backends::Purpose;
use crate::count_in::CountIn;
use crate::event::{Cue, Event};
use crate::games::USUAL_RIVAL;
use crate::link::Link;
use crate::open_play::OpenPlay;
use crate::pending_start::PendingStart;
use crate::question::Question;
use crate::screen::{DailyState, JourneyState, Screen};

/// What the program was asked to go straight into.
#[derive(Clone, Debug)]
pub enum Opening {
    /// The play that a command opens.
    Play(Command),
    /// The deal of a share code, with any result to beat.
    Challenge(Challenge),
    Replay(Box<Play>),
    Link(Link),
}

impl Client {
    /// Goes straight into a play or a replay, with no lesson first.
    pub fn open(&mut self, opening: Opening) {
        match opening {
            Opening::Replay(recorded) => self.watch(*recorded),
            Opening::Link(link) => self.follow(link),
            Opening::Play(command) => match &command {
                Command::Start { setup, .. } => {
                    self.ask_to_start(PendingStart { setup: setup.clone(), command, teaches_first: false });
                }
                Command::Daily(game) => self.count_in_and_request(&self.today().setup(*game), command),
                _ => self.request_play(command),
            },
            Opening::Challenge(challenge) => {
                let Deal { setup, seed } = challenge.deal.clone();
                self.challenge = Some(challenge);
                self.open(Opening::Play(Command::Start { setup, seed: Some(seed), rival: None }));
            }
        }
    }

    /// Starts a play. Without a seed the arcade chooses one.
    pub(crate) fn start_play(&mut self, setup: Setup, seed: Option<Seed>) {
        let command = Command::Start { setup: setup.clone(), seed, rival: self.rival };
        self.ask_to_start(PendingStart { setup, command, teaches_first: true });
    }

    /// Starts the deal of a share code, against any result that the code holds.
    pub(crate) fn take_challenge(&mut self, challenge: Challenge) {
        let deal = challenge.deal.clone();
        self.challenge = Some(challenge);
        self.start_play(deal.setup, Some(deal.seed));
    }

    /// Returns the measure of the result to beat, if the play that is shown has the deal of the last challenge.
    pub(crate) fn to_beat(&self) -> Option<u64> {
        let challenge = self.challenge.as_ref()?;
        let snapshot = self.snapshot().filter(|snapshot| !snapshot.is_watched)?;
        let is_its_deal = snapshot.seed == Some(challenge.deal.seed) && snapshot.setup == challenge.deal.setup;
        challenge.to_beat.filter(|_| is_its_deal)
    }

    /// Starts a play after one that has just ended. Any unfinished play of the mode was put aside before that one, so
    /// this neither asks about it nor ends it.
    pub(crate) fn play_again(&mut self, setup: Setup, seed: Option<Seed>) {
        let command = Command::Start { setup: setup.clone(), seed, rival: self.rival };
        self.start_after_lessons(PendingStart { setup, command, teaches_first: true });
    }

    /// Starts today's puzzle, or goes back to an unfinished try at it.
    pub(crate) fn start_daily(&mut self, game: GameId) {
        let setup = self.overview.today.setup(game);
        self.start_after_lessons(PendingStart { setup, command: Command::Daily(game), teaches_first: true });
    }

    /// Starts the puzzle of an earlier day, which is played on this machine and is not ranked.
    pub(crate) fn start_past_daily(&mut self, game: GameId, day: Day) {
        let command = Command::PastDaily(game, day);
        self.start_after_lessons(PendingStart { setup: day.setup(game), command, teaches_first: true });
    }

    /// Returns the day by this machine's clock, which is known before any overview has come.
    fn today(&self) -> Day {
        Day::of(self.clock.real().date())
    }

    pub(crate) fn continue_play(&mut self, stored: &Standing) {
        if self.must_wait_for_art_of(stored.setup.game()) {
            return;
        }
        self.choose_arcade_to_continue(stored);
        self.request_play(Command::Continue(stored.save));
    }

    /// Goes on with an unfinished try at a level, or else starts one.
    pub(crate) fn play_level(&mut self, JourneyState { game, level }: JourneyState) {
        let Some(setup) = Setup::of_level(game, level) else {
            return;
        };
        match self.unfinished_level(&setup).cloned() {
            Some(unfinished) => self.continue_play(&unfinished),
            None => self.play_again(setup, None),
        }
    }

    /// Returns the latest unfinished try at a level.
    pub(crate) fn unfinished_level(&self, level: &Setup) -> Option<&Standing> {
        self.local_overview.unfinished.iter().find(|unfinished| unfinished.setup == *level)
    }

    /// Starts a play, but asks first if it would take the place of its mode's unfinished one.
    ///
    /// Only the overview can tell that, so while a new one is on its way, the start waits for it.
    pub(super) fn ask_to_start(&mut self, start: PendingStart) {
        if self.must_wait_for_art_of(start.setup.game()) {
            return;
        }
        let arcade = if stays_local(&start.setup) { &self.backends.local } else { self.backends.current() };
        if arcade.awaits(&Purpose::Overview) {
            self.waiting_start = Some(start);
            return;
        }
        // Each level is a play of its own, so none takes the place of another.
        let Some(unfinished) = self.play_replaced_by(&start.setup).filter(|_| start.setup.level().is_none()) else {
            self.start_after_lessons(start);
            return;
        };
        let unfinished = Box::new(unfinished.clone());
        if self.stack.is_empty() {
            // The command line asked for the play. A player who says no will want the screen that has Continue.
            self.navigate(vec![Screen::Setup(start.setup.clone())]);
        }
        self.ask_player(Question::ReplaceUnfinished { start, unfinished });
    }

    /// Ends an unfinished play, so that it is not offered again, and then starts the one that takes its place.
    pub(super) fn replace_unfinished(&mut self, unfinished: &Standing, start: PendingStart) {
        self.waiting_start = Some(start);
        self.choose_arcade_to_continue(unfinished);
        self.ask_arcade(Command::Continue(unfinished.save), Purpose::EndUnfinished);
    }

    /// Ends a play that was opened only for that. If the player has gone elsewhere meanwhile, it stays unfinished.
    pub(super) fn end_unfinished(&mut self, opened: &Snapshot) {
        if self.waiting_start.is_some() {
            self.send_command(Command::Leave { play: opened.play, seat: Seat::FIRST });
        }
        self.send_command(Command::Close(opened.play));
    }

    /// Opens a play, or first begins a lesson that is due before it. The end of that lesson calls this again.
    pub(super) fn start_after_lessons(&mut self, start: PendingStart) {
        if self.must_wait_for_art_of(start.setup.game()) {
            return;
        }
        match self.lesson_due_before(&start.setup) {
            Some(lesson) if start.teaches_first => self.begin_lesson(lesson, Some(start)),
            _ => self.count_in_and_request(&start.setup, start.command),
        }
    }

    /// Sends a command that opens a play, unless one is on its way already.
    pub(super) fn request_play(&mut self, mut command: Command) {
        if let Command::Start { setup, rival, .. } = &mut command {
            self.choose_arcade_to_start(setup);
            if setup.rival().is_some() {
                rival.get_or_insert(USUAL_RIVAL);
            }
        }
        if let Command::PastDaily(..) = command {
            self.choose_arcade(true);
        }
        if !self.backends.current().awaits(&Purpose::OpenPlay) {
            self.ask_arcade(command, Purpose::OpenPlay);
        }
    }

    /// Shows a play that the arcade has opened, over the screens that it belongs to.
    pub(super) fn open_play(&mut self, snapshot: Snapshot) {
        self.close_play();
        self.replay = None;
        if self.lesson.is_none() && !snapshot.is_watched && snapshot.setup.level().is_none() {
            self.last_setup = snapshot.setup.renewed();
            if snapshot.setup.mode().seats > 1 && !snapshot.in_match() {
                self.rival = snapshot.rival;
            }
        }

        let mut stack = self.screens_under(&snapshot);
        stack.push(Screen::Play);
        let is_paused = !snapshot.running && !snapshot.is_watched && !snapshot.is_over();
        if is_paused {
            stack.push(Screen::Pause);
        }
        self.emit(Event::NewBoard { snapshot: Box::new(snapshot.clone()), deals_itself_out: true });
        self.play = Some(OpenPlay::new(snapshot, self.now()));
        self.set_round_verdict();
        let count_in = self.count_in.take();
        self.navigate(stack);
        self.hint_for_lesson();
        match count_in {
            Some(CountIn { is_unattended: true, .. }) => self.look_away(),
            Some(_) => self.emit(Event::Cue(Cue::Go)),
            None => {}
        }
    }

    /// Returns the screens that Escape leads back through from a play.
    pub(super) fn screens_under(&self, snapshot: &Snapshot) -> Vec<Screen> {
        if snapshot.in_match() && self.joined_match.is_some() {
            vec![self.online_screen(), Screen::Lobby]
        } else if snapshot.is_watched {
            vec![self.online_screen()]
        } else if snapshot.is_daily {
            vec![Screen::Daily(DailyState { past_day: snapshot.past_day })]
        } else if let Some(level) = snapshot.setup.level().filter(|_| self.lesson.is_none()) {
            vec![Screen::Journey(JourneyState { game: snapshot.setup.game(), level })]
        } else {
            vec![Screen::Setup(self.last_setup.clone())]
        }
    }
}
