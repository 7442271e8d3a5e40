//! Connects to a server, and follows the player's match there.

use huebox_core::Setup;
use huebox_core::ports::{Arcade, Command, Lobby, Overview, SaveId, Snapshot, Stage};

use super::state::{Client, Connection};
use crate::backends::Purpose;
use crate::event::{Cue, Event};
use crate::joined_match::JoinedMatch;
use crate::screen::{Screen, ScreenKind};

impl Client {
    /// Closes whatever is open, and plays on a server from now on, until the player goes offline.
    pub fn connect(&mut self, address: &str, arcade: Box<dyn Arcade>) {
        let waiting = self.after_connecting.take();
        self.close_everything();
        self.backends.set_online(Some(arcade));
        self.connection = Some(Connection { address: address.to_owned(), is_reachable: None });
        self.join_overviews();
        self.refresh_overview();
        self.after_connecting = waiting.filter(|(server, _)| server == address);
    }

    pub(crate) fn disconnect(&mut self) {
        self.close_everything();
        self.backends.set_online(None);
        self.connection = None;
        self.join_overviews();
        self.refresh_overview();
    }

    /// Closes what is open in the arcade that the client is about to leave.
    fn close_everything(&mut self) {
        let mut stack = Vec::new();
        if self.is_on(ScreenKind::Online) {
            stack.push(self.online_screen());
        }
        self.navigate(stack);
        self.handle_replies();
        self.servers_overview = Overview::default();
    }

    /// Notes whether the server answers. When it does again, this asks for a new overview, since that may have changed.
    pub(super) fn set_reachable(&mut self, is_reachable: bool) {
        let was_cut_off = self.is_cut_off();
        if let Some(connection) = &mut self.connection {
            connection.is_reachable = Some(is_reachable);
        }
        if was_cut_off && is_reachable {
            self.refresh_overview();
        }
        if let Some((_, command)) = self.after_connecting.take_if(|_| is_reachable) {
            self.send_to_server(command);
        }
    }

    pub(crate) fn host_match(&mut self, setup: Setup) {
        self.ask_arcade(Command::Host(setup.against(None)), Purpose::JoinMatch);
    }

    pub(crate) fn join_match(&mut self, code: String) {
        self.ask_arcade(Command::Join(code), Purpose::JoinMatch);
    }

    /// Opens the player's own play in the match that they have joined.
    pub(crate) fn rejoin(&mut self, play: SaveId) {
        self.request_play(Command::Continue(play));
    }

    pub(crate) fn spectate(&mut self, code: String) {
        self.spectated_code.clone_from(&code);
        self.request_play(Command::Spectate(code));
    }

    pub(crate) fn set_ready(&mut self, is_ready: bool) {
        self.send_command(Command::Ready(is_ready));
    }

    /// Returns the player's match, if the open play is one of a race's.
    pub fn race(&self) -> Option<&JoinedMatch> {
        let is_in_match = self.replay.is_none() && self.snapshot().is_some_and(Snapshot::in_match);
        self.joined_match.as_ref().filter(|joined| is_in_match && joined.lobby.setup.mode().races)
    }

    /// Opens the lobby of a match that the player has hosted or joined.
    pub(super) fn open_lobby(&mut self, lobby: Lobby) {
        self.joined_match = None;
        self.navigate(vec![self.online_screen(), Screen::Lobby]);
        self.enter_stage(&lobby);
        self.joined_match = Some(JoinedMatch { lobby, received: self.now() });
    }

    /// Takes in how the player's match now stands. News of a match that they have left is dropped.
    pub(super) fn update_lobby(&mut self, lobby: Lobby) {
        let Some(JoinedMatch { lobby: before, .. }) = &self.joined_match else {
            return;
        };
        if before.code != lobby.code {
            return;
        }
        if before.stage != lobby.stage || before.play != lobby.play {
            self.enter_stage(&lobby);
        }
        self.joined_match = Some(JoinedMatch { lobby, received: self.now() });
    }

    /// Does what a match's new stage calls for: cues the countdown, or opens the player's play in the round.
    fn enter_stage(&mut self, lobby: &Lobby) {
        match (lobby.stage, lobby.play) {
            (Stage::CountingDown, _) => self.emit(Event::Cue(Cue::MatchCountdown)),
            (Stage::Playing, Some(play)) => self.rejoin(play),
            _ => {}
        }
    }

    pub(super) fn withdraw_from_match(&mut self) {
        if self.joined_match.take().is_some() {
            self.send_command(Command::Withdraw);
        }
    }
}
