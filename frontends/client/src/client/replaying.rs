//! Opens the replay viewer, and works it.

use huebox_core::ports::{Command, SaveId};
use huebox_core::{Play, log};
use huebox_text::text;

use super::state::Client;
use crate::backends::Purpose;
use crate::event::Event;
use crate::open_play::OpenPlay;
use crate::paced_clock::REAL_SPEED;
use crate::pending_start::PendingStart;
use crate::replay::{Movement, Replay, ReplayControl};
use crate::screen::{Screen, ScreenKind};

impl Client {
    pub(crate) fn watch_stored_play(&mut self, save: SaveId) {
        if !self.must_wait_for_art() {
            self.arcade_of_scores().ask(Command::Recall(save), Purpose::Watch);
        }
    }

    pub(crate) fn watch_open_play(&mut self) {
        if let Some(play) = &self.play {
            self.ask_arcade(Command::Export(play.snapshot.play), Purpose::Watch);
        }
    }

    /// Opens the viewer on a file that was dropped on the game, or says why it cannot.
    pub fn open_dropped_log(&mut self, bytes: &[u8]) {
        if self.is_in_a_play_or_match() {
            self.tell(text!("drop-must-wait"));
        } else if !self.must_wait_for_art() {
            self.watch_log(bytes);
        }
    }

    /// Opens the viewer on a log, or says why it cannot. It plays the whole log through first, on this thread.
    pub(super) fn watch_log(&mut self, log: &[u8]) {
        match log::replay(log) {
            Ok(recorded) => self.watch(recorded),
            Err(error) => self.tell(text!("watch-cannot-replay", cause = error.to_string())),
        }
    }

    pub(super) fn watch(&mut self, recorded: Play) {
        let replay = Replay::new(recorded, self.now());
        self.emit(Event::NewBoard { snapshot: Box::new(replay.shown.snapshot.clone()), deals_itself_out: true });
        self.replay = Some(replay);
        if !self.is_on(ScreenKind::Watch) {
            self.push(Screen::Watch);
        }
    }

    pub(crate) fn control_replay(&mut self, control: ReplayControl) {
        let now = self.now();
        if let Some(replay) = &mut self.replay
            && let Some(movement) = replay.control(control, now)
        {
            self.show_movement(movement);
        }
    }

    /// Plays the replay on to the present, and keeps the client's clock at its speed.
    pub(super) fn run_replay(&mut self) {
        self.clock.set_speed(self.replay.as_ref().map_or(REAL_SPEED, Replay::clock_speed));
        let now = self.now();
        if let Some(replay) = &mut self.replay
            && let Some(movement) = replay.catch_up(now)
        {
            self.show_movement(movement);
        }
    }

    fn show_movement(&mut self, movement: Movement) {
        let now = self.now();
        match movement {
            Movement::Played(snapshot) => self.show_snapshot(snapshot),
            Movement::Jumped(snapshot) => {
                self.emit(Event::NewBoard { snapshot: Box::new(snapshot.clone()), deals_itself_out: false });
                if let Some(replay) = &mut self.replay {
                    replay.shown = OpenPlay::new(snapshot, now);
                }
            }
        }
    }

    /// Goes on from the moment shown, in a play of the player's own.
    ///
    /// A server takes no log from a client, so this disconnects from any server, and plays on this machine.
    pub(crate) fn take_over(&mut self) {
        let Some(replay) = &self.replay else {
            return;
        };
        let so_far = replay.play_so_far(self.now());
        if self.connection.is_some() {
            self.disconnect();
            self.tell(text!("watch-now-offline"));
        }
        let command = Command::TakeOver(log::export(&so_far));
        self.ask_to_start(PendingStart { setup: so_far.setup().clone(), command, teaches_first: false });
    }

    /// Closes the replay, and gives the board back to the play under it.
    pub(super) fn close_replay(&mut self) {
        if self.replay.take().is_some()
            && let Some(play) = &self.play
        {
            self.emit(Event::NewBoard { snapshot: Box::new(play.snapshot.clone()), deals_itself_out: false });
        }
    }
}
