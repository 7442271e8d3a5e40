//! Keeps what is on the player's own machine in sight while a server is connected. The journeys, the ladder and the story
//! are still played there.

use huebox_core::ports::{Command, Overview, Standing};
use huebox_core::{GameId, Setup};

use super::state::Client;
use crate::backends::{Backend, Purpose};
use crate::screen::Screen;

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
        // A device that is being linked is nobody yet.
        if let Some(online) = self.backends.online_mut().filter(|online| !online.awaits(&Purpose::LinkDevice)) {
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

    /// Makes the overview that the menus show. While a server is connected, it has the plays of both.
    pub(super) fn join_overviews(&mut self) {
        self.has_changed = true;
        let mut joined = self.local_overview.clone();
        let servers = &self.servers_overview;
        for (list, servers_list) in [
            (&mut joined.waiting, &servers.waiting),
            (&mut joined.unfinished, &servers.unfinished),
            (&mut joined.latest, &servers.latest),
        ] {
            if !servers_list.is_empty() {
                list.extend(servers_list.iter().cloned());
                list.sort_by_key(|standing| std::cmp::Reverse(standing.date));
            }
        }
        for best in &servers.bests {
            match joined.bests.iter_mut().find(|local| local.setup == best.setup) {
                Some(local) if beats(best, local) => local.clone_from(best),
                Some(_) => {}
                None => joined.bests.push(best.clone()),
            }
        }
        // Today's puzzles are played on the server, once it has said what they are.
        if !servers.dailies.is_empty() {
            joined.dailies.clone_from(&servers.dailies);
            joined.today = servers.today;
        }
        self.overview = joined;
    }

    /// Returns the unfinished play that a new one would take the place of, in the arcade that the new one belongs in.
    pub(crate) fn play_replaced_by(&self, setup: &Setup) -> Option<&Standing> {
        let is_local = self.connection.is_none() || stays_local(setup);
        if is_local { self.local_overview.unfinished_in(setup) } else { self.servers_overview.unfinished_in(setup) }
    }

    /// Returns whether the scores screen shows one of this machine's tables, and not one of a server's.
    pub(crate) fn shows_local_scores(&self) -> bool {
        match self.screen() {
            Screen::Scores(state) if state.wants_local || stays_local(&state.table.setup) => true,
            _ => self.connection.is_none(),
        }
    }

    /// Returns whether a table is kept by a server as well as by this machine.
    pub(crate) fn has_servers_table(&self, setup: &Setup) -> bool {
        self.connection.is_some() && !stays_local(setup)
    }

    /// Returns the arcade whose table the scores screen shows.
    pub(super) fn arcade_of_scores(&mut self) -> &mut Backend {
        let is_local = self.shows_local_scores();
        self.backends.local_or_online(is_local)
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

    /// Makes this machine's arcade or the server's current, unless a play is open, which must be closed where it is.
    pub(super) fn choose_arcade(&mut self, is_local: bool) {
        if self.play.is_none() && !self.backends.current().awaits(&Purpose::OpenPlay) {
            self.backends.stay_local(is_local);
        }
    }
}

fn beats(one: &Standing, other: &Standing) -> bool {
    let ranking = one.setup.mode().ranking;
    ranking.is_better(one.outcome.measure(ranking), other.outcome.measure(ranking))
}
