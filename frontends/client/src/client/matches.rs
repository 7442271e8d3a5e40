//! Finds the player a match on the server, and follows it.

use huebox_core::ports::{Command, Lobby, OpenMatch, SaveId, Snapshot, Stage};
use huebox_core::{GameId, Setup};

use super::state::Client;
use crate::backends::Purpose;
use crate::connection::Intent;
use crate::event::{Cue, Event};
use crate::joined_match::JoinedMatch;
use crate::screen::{Screen, ScreenKind};

impl Client {
    /// Opens a match on the server that is connected.
    pub(crate) fn host_match(&mut self, setup: Setup) {
        self.ask_arcade(Command::Host(setup.against(None)), Purpose::JoinMatch);
    }

    pub(crate) fn join_match(&mut self, code: String) {
        self.ask_arcade(Command::Join(code), Purpose::JoinMatch);
    }

    /// Leaves any match, and asks the server that is connected for a rival.
    pub(crate) fn find_rival(&mut self, game: GameId) {
        if let Some(connection) = &mut self.connection {
            connection.is_for_one_match = false;
            let intent = Intent::new(connection.server(), Some(Command::QuickMatch(game)));
            self.go_to_server(intent);
        }
    }

    /// Opens the player's own play in the match that they have joined.
    pub(crate) fn open_own_play(&mut self, play: SaveId) {
        self.request_play(Command::Continue(play));
    }

    pub(crate) fn spectate(&mut self, code: String) {
        self.spectated_code.clone_from(&code);
        self.request_play(Command::Spectate(code));
    }

    pub(crate) fn set_ready(&mut self, is_ready: bool) {
        self.send_command(Command::Ready(is_ready));
    }

    pub(crate) fn play_bot(&mut self) {
        self.send_command(Command::AddBot);
        self.set_ready(true);
    }

    /// Changes what the player's match plays. The lobby shows that at once, so that a quick run of steps adds up.
    pub(crate) fn change_match(&mut self, setup: Setup) {
        if let Some(joined) = self.joined_match.as_mut().filter(|joined| *joined.setup() != setup) {
            joined.picked = Some(setup.clone());
            self.ask_arcade(Command::ChangeMatch(setup), Purpose::ChangeMatch);
        }
    }

    /// Goes back to showing the setup that the server has, since it has refused another.
    pub(super) fn drop_picked_setup(&mut self) {
        if let Some(joined) = &mut self.joined_match {
            joined.picked = None;
        }
    }

    pub(crate) fn list_match(&mut self, is_open: bool) {
        self.send_command(Command::ListMatch(is_open));
    }

    /// Returns the player's match, if the open play is one of its round's.
    pub fn round(&self) -> Option<&JoinedMatch> {
        let is_in_match = self.replay.is_none() && self.snapshot().is_some_and(Snapshot::in_match);
        self.joined_match.as_ref().filter(|_| is_in_match)
    }

    pub(super) fn take_open_matches(&mut self, open_matches: Vec<OpenMatch>) {
        if let Some(Screen::Online(state)) = self.screen_mut() {
            state.open_matches = open_matches;
        }
    }

    /// Opens the lobby of a match that the player has hosted or joined.
    pub(super) fn open_lobby(&mut self, lobby: Lobby) {
        self.joined_match = None;
        let mut online = self.online_screen();
        if let Screen::Online(state) = &mut online {
            state.invitation.clear();
            state.open_matches.clear();
        }
        self.navigate(vec![online, Screen::Lobby]);
        self.joined_match = Some(JoinedMatch { lobby, received: self.now(), picked: None });
        self.enter_stage();
    }

    /// Takes in how the player's match now stands. News of a match that they have left is dropped.
    pub(super) fn update_lobby(&mut self, lobby: Lobby) {
        let Some(before) = self.joined_match.take_if(|joined| joined.lobby.code == lobby.code) else {
            return;
        };
        let picked = before.picked.clone().filter(|picked| *picked != lobby.setup);
        let joined = JoinedMatch { lobby, received: self.now(), picked };
        let is_new_stage = before.lobby.stage != joined.lobby.stage || before.lobby.play != joined.lobby.play;
        if joined.lobby.stage == Stage::Playing && !is_new_stage && !self.is_on(ScreenKind::Lobby) {
            for news in joined.news_since(&before) {
                self.tell(news);
            }
        }
        let has_new_rival = joined.rivals().count() > before.rivals().count();
        let has_lost_quick_rival = joined.is_looking_for_a_rival() && !before.lacks_a_rival();
        let game = joined.lobby.setup.game();
        self.joined_match = Some(joined);

        if has_lost_quick_rival {
            // The server no longer has this match waiting for anybody.
            self.find_rival(game);
        } else if is_new_stage {
            self.enter_stage();
        } else if has_new_rival && self.is_on(ScreenKind::Invitation) {
            self.return_to_lobby();
        }
    }

    /// Does what a match's new stage calls for: cues the countdown, opens the player's play, or words the result.
    fn enter_stage(&mut self) {
        let Some(joined) = &self.joined_match else {
            return;
        };
        let code = joined.lobby.code.clone();
        match (joined.lobby.stage, joined.lobby.play) {
            (Stage::CountingDown, _) => {
                self.return_to_lobby();
                self.emit(Event::Cue(Cue::MatchCountdown));
            }
            (Stage::Playing, Some(play)) if joined.are_you_playing() => self.open_own_play(play),
            (Stage::Finished, _) => self.set_round_verdict(),
            _ => {}
        }
        self.remember_match(&code);
    }

    pub(super) fn return_to_lobby(&mut self) {
        if !self.is_on(ScreenKind::Lobby) {
            self.navigate(vec![self.online_screen(), Screen::Lobby]);
        }
    }

    /// Gives the open play the verdict of its round, if that is over. It keeps that when the lobby moves on.
    pub(super) fn set_round_verdict(&mut self) {
        if let (Some(joined), Some(play)) = (&self.joined_match, &mut self.play)
            && joined.lobby.stage == Stage::Finished
            && play.snapshot.in_match()
        {
            let mut verdict = joined.verdict();
            if joined.was_decided_on_the_board() {
                verdict.detail.clear();
            }
            play.round_verdict = Some(verdict);
        }
    }

    pub(super) fn withdraw_from_match(&mut self) {
        if let Some(joined) = self.joined_match.take() {
            self.forget_last_match(&joined.lobby.code);
            self.send_command(Command::Withdraw);
        }
    }
}
