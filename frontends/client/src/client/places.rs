//! Keeps the journeys, the ladder and the story on the player's own machine, even while a server is connected.

use huebox_core::ports::{Command, Overview, Standing};
use huebox_core::{GameId, Setup};

use super::state::Client;
use crate::backends::Purpose;

/// Returns whether a new play with this setup is played on this machine, whatever is connected.
pub(super) fn stays_local(setup: &Setup) -> bool {
    let is_the_story = setup.game() == GameId::Kromatika && setup.mode().name == "story";
    setup.mode().is_journey() || setup.rival().is_some() || is_the_story
}

impl Client {
    /// Asks this machine for its overview, and any server for its own.
    pub(super) fn refresh_overview(&mut self) {
        self.backends.local.ask(Command::Overview, Purpose::Overview);
        self.ask_for_lifetime();
        if let Some(online) = self.backends.online_mut() {
            online.ask(Command::Overview, Purpose::Overview);
        }
    }

    pub(super) fn take_local_overview(&mut self, overview: Overview) {
        self.local_overview = overview;
        self.join_overviews();
    }

    pub(super) fn take_servers_overview(&mut self, overview: Overview) {
        self.servers_overview = overview;
        self.join_overviews();
    }

    /// Makes the overview that the menus show. While a server is connected it is the server's, with what stays local.
    pub(super) fn join_overviews(&mut self) {
        self.has_changed = true;
        let local = &self.local_overview;
        if self.connection.is_none() {
            self.overview.clone_from(local);
            return;
        }
        let mut joined = self.servers_overview.clone();
        joined.career.clone_from(&local.career);
        for (list, local_list) in [
            (&mut joined.waiting, &local.waiting),
            (&mut joined.unfinished, &local.unfinished),
            (&mut joined.latest, &local.latest),
        ] {
            list.extend(local_list.iter().filter(|standing| stays_local(&standing.setup)).cloned());
            list.sort_by_key(|standing| std::cmp::Reverse(standing.date));
        }
        self.overview = joined;
    }

    /// Makes current the arcade that a new play with this setup belongs in.
    pub(super) fn choose_arcade_to_start(&mut self, setup: &Setup) {
        self.choose_arcade(stays_local(setup));
    }

    /// Makes current the arcade that has a stored play.
    pub(super) fn choose_arcade_to_continue(&mut self, stored: &Standing) {
        let local = &self.local_overview;
        self.choose_arcade(local.unfinished.contains(stored) || local.waiting.contains(stored));
    }

    /// An open play keeps its arcade, since it must be closed there.
    pub(super) fn choose_arcade(&mut self, is_local: bool) {
        if self.play.is_none() && !self.backends.current().awaits(&Purpose::OpenPlay) {
            self.backends.stay_local(is_local);
        }
    }
}
