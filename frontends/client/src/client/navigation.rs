//! Moves through the stack of screens, and closes what is no longer shown.

use huebox_core::Millis;
use huebox_core::ports::Command;

use super::state::Client;
use crate::backends::Purpose;
use crate::event::Event;
use crate::open_play::OpenPlay;
use crate::question::Question;
use crate::screen::{JourneyState, OnlineState, ScoreTable, ScoresState, Screen};

impl Client {
    /// Does what Escape does: it says no to a question, or goes back one screen.
    pub fn back(&mut self) {
        if self.question.is_some() {
            self.cancel_question();
            return;
        }
        // Escape does nothing while a server's daily puzzle is on its way. That play has begun already, and to put it
        // away would cost its rank.
        let is_server_up = self.connection.is_some() && !self.is_cut_off();
        let is_from_dailies = matches!(self.stack[..], [] | [Screen::Daily(_), ..] | [Screen::CountIn(_)]);
        if is_server_up && is_from_dailies && self.backends.current().awaits(&Purpose::OpenPlay) {
            return;
        }
        let mut stack = self.stack.clone();
        match stack.pop() {
            None => return,
            Some(Screen::Pause) => self.resume_clock(),
            // A play that is over has nothing to go back to, so its screen goes too.
            Some(Screen::Result) => {
                stack.pop();
            }
            Some(_) => {}
        }
        self.ask_to_navigate(stack);
    }

    pub(crate) fn go_home(&mut self) {
        self.ask_to_navigate(Vec::new());
    }

    /// Leaves any play for a journey's map.
    pub(crate) fn show_map(&mut self, state: JourneyState) {
        self.ask_to_navigate(vec![Screen::Journey(state)]);
    }

    /// Puts a screen on top of the others.
    pub(crate) fn push(&mut self, screen: Screen) {
        let mut stack = self.stack.clone();
        stack.push(screen);
        self.navigate(stack);
    }

    /// Returns the online screen as the player left it, if it is in the stack, or else a new one.
    pub(crate) fn online_screen(&self) -> Screen {
        match self.stack.first() {
            Some(screen @ Screen::Online(_)) => screen.clone(),
            _ => Screen::Online(OnlineState::new(self.last_setup.game())),
        }
    }

    /// Opens the scores screen on a table, or turns it to that table if it is open.
    pub(crate) fn show_scores(&mut self, table: ScoreTable) {
        let wants_local = matches!(self.screen(), Screen::Scores(state) if state.wants_local);
        self.show_scores_of(table, wants_local);
    }

    /// Shows a table of scores: this machine's if `wants_local`, and otherwise that of any server.
    pub(crate) fn show_scores_of(&mut self, table: ScoreTable, wants_local: bool) {
        let command = Command::ScoresOfPeople { setup: table.setup.clone(), daily: table.is_daily };
        if let Some(Screen::Scores(state)) = self.stack.last_mut() {
            state.table = table;
            state.scores = None;
            state.wants_local = wants_local;
        } else {
            let opened_on = table.setup.clone();
            self.push(Screen::Scores(ScoresState { table, scores: None, opened_on, wants_local }));
        }
        self.backends.forget_everywhere(&Purpose::Scores);
        self.arcade_of_scores().ask(command, Purpose::Scores);
    }

    /// Closes the open play and leaves any match without asking, because the program is ending.
    ///
    /// A player who is in the middle of a round keeps their seat, so that they can open the game again and go on.
    pub fn close(&mut self) {
        if self.joined_match.as_ref().is_some_and(|joined| joined.are_you_playing()) {
            self.joined_match = None;
        }
        self.navigate(Vec::new());
        if self.backends.current().awaits(&Purpose::JoinMatch) {
            self.backends.current_mut().forget(&Purpose::JoinMatch);
            self.send_command(Command::Withdraw);
        }
        // Commands are carried out in order, so once this one is answered, all of that has been done.
        self.ask_arcade(Command::Overview, Purpose::Quit);
    }

    /// Returns whether an arcade that can be reached has yet to do what [`close`](Self::close) asked of it.
    pub fn is_closing(&self) -> bool {
        self.backends.has_former_servers() || (!self.is_cut_off() && self.backends.current().awaits(&Purpose::Quit))
    }

    /// Goes to other screens, but asks first if that would forfeit a match or cost a play its rank.
    pub(super) fn ask_to_navigate(&mut self, stack: Vec<Screen>) {
        let is_in_round = self.joined_match.as_ref().is_some_and(|joined| joined.are_you_playing());
        // Only the first try at a daily puzzle is ranked, so that one is at stake even before its first move.
        let is_at_stake = |play: &OpenPlay| play.has_progress() || play.snapshot.is_daily;
        let is_ranked = self.play.as_ref().is_some_and(|play| play.is_ranked_by_server() && is_at_stake(play));
        let has_finished = self.play.as_ref().is_some_and(|play| play.is_over());
        let is_hosting = self.connection.as_ref().is_some_and(|connection| connection.own.is_some());
        let has_guests = self.joined_match.as_ref().is_some_and(|joined| joined.rivals().any(|rival| !rival.is_bot));
        if is_hosting && has_guests && !stack.contains(&Screen::Lobby) {
            self.ask_player(Question::StopHosting(stack));
        } else if is_in_round && !has_finished && !stack.contains(&Screen::Lobby) {
            self.ask_player(Question::ForfeitMatch(stack));
        } else if is_ranked && !stack.contains(&Screen::Play) {
            self.ask_player(Question::PutAwayRankedPlay(stack));
        } else {
            self.navigate(stack);
        }
    }

    /// Replaces the stack, and closes the replay, the play, the lesson or the match whose screen has gone.
    pub(super) fn navigate(&mut self, stack: Vec<Screen>) {
        self.question = None;
        self.is_paused_for_question = false;
        self.waiting_start = None;
        self.intent = None;
        self.refresh_at = Millis::ZERO;
        self.count_in = None;
        self.backends.forget_everywhere(&Purpose::Watch);
        if !stack.contains(&Screen::Play) {
            self.backends.current_mut().forget(&Purpose::OpenPlay);
            let had_own_play = self.play.is_some() && self.lesson.is_none();
            self.close_play();
            self.close_lesson();
            self.backends.stay_local(false);
            if had_own_play {
                self.refresh_overview();
            }
        }
        if !stack.contains(&Screen::Watch) {
            self.close_replay();
        }
        if !stack.contains(&Screen::Lobby) {
            self.withdraw_from_match();
        }

        self.stack = stack;
        self.screen_since = self.now();
        if self.stack.last() == Some(&Screen::Play) {
            self.press_guard.guard_against_double();
        } else {
            self.press_guard.guard_against_double_click();
        }
        self.emit(Event::ScreenChanged);
    }
}
