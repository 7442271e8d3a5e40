//! Moves through the stack of screens, and puts away what is no longer shown.

use huebox_core::ports::{Arcade, Clock, Command, Overview, Snapshot};

use super::{App, Effect, Purpose};
use crate::screens::{Choice, Screen};
use crate::table::Table;
use crate::ui::controls::Menu;

impl App {
    pub(super) fn back(&mut self) {
        let below = match self.screen() {
            Screen::Result => 2,
            Screen::Pause => {
                self.command(Command::Resume);
                1
            }
            _ => 1,
        };
        self.go(&self.stack.clone()[..self.stack.len().saturating_sub(below)]);
    }

    pub(super) fn push(&mut self, screen: Screen) {
        self.go(&[&self.stack[..], &[screen]].concat());
    }

    /// Replaces the stack.
    pub(super) fn go(&mut self, stack: &[Screen]) {
        self.asked.retain(|(_, purpose)| !matches!(purpose, Purpose::Watch));
        if !stack.contains(&Screen::Watch) {
            self.world.viewer = None;
        }
        if !stack.contains(&Screen::Play) {
            self.asked.retain(|(_, purpose)| *purpose != Purpose::Open);
            self.put_away();
            self.leave_class();
        }
        if !stack.contains(&Screen::Lobby) && self.world.lobby.take().is_some() {
            self.submit(Command::Withdraw);
        }
        self.stack = stack.to_vec();
        (self.world.entered, self.world.page, self.menu) = (self.clock.now(), 0, Menu::default());
        self.effects.clear();
        self.show_focus();
        self.changed();
    }

    pub(super) fn show_focus(&mut self) {
        let controls = self.screen().controls(&self.world);
        let is_there = controls
            .iter()
            .any(|control| Some(control.label.as_str()) == self.menu.focus() && control.choice.is_some());
        match self.screen() {
            _ if is_there => {}
            Screen::Code => self.choose(Choice::Type(crate::screens::Field::Code)),
            Screen::Watch => {}
            screen if self.keyboard && (screen != Screen::Play || self.is_asking()) => self.menu.focus_start(&controls),
            _ => {}
        }
    }

    pub(super) fn put_away(&mut self) {
        let Some(Table { snapshot, .. }) = &self.world.table else { return };
        let has_happened = snapshot.outcomes.iter().any(|outcome| outcome.moves > 0 || outcome.status.is_over());
        let is_practice = self.world.class.is_some();
        if has_happened && !is_practice && !snapshot.is_watched {
            match snapshot.seed {
                Some(_) => self.export(Purpose::Closing),
                None => self.outbox.push(Effect::ClosedWithSecretSeed),
            }
        }
        self.command(Command::Close);
        if !is_practice {
            self.submit(Command::Overview);
        }
        (self.world.table, self.ended) = (None, None);
    }

    /// Opens a play over the screen that it belongs to.
    pub(super) fn sit_down(&mut self, snapshot: Snapshot) {
        self.put_away();
        if self.world.class.is_none() && !snapshot.is_watched {
            self.world.setup = snapshot.setup.renewed();
            if snapshot.setup.mode().seats > 1 && !snapshot.in_match() {
                self.world.rival = snapshot.rival;
            }
        }
        let origin: &[Screen] = match &snapshot {
            Snapshot { is_watched: true, .. } => &[Screen::Online],
            _ if snapshot.in_match() && self.world.lobby.is_some() => &[Screen::Online, Screen::Lobby],
            Snapshot { is_daily: true, .. } => &[Screen::Daily],
            _ => &[Screen::Setup],
        };
        let is_paused = !snapshot.running && !snapshot.is_watched && !snapshot.is_over();
        self.world.table = Table::new(snapshot, self.clock.now());
        self.go(&[origin, &[Screen::Play, Screen::Pause][..1 + usize::from(is_paused)]].concat());
    }

    /// Goes to a server, or with `None` back to this machine. What was open is put away first.
    pub(super) fn move_to(&mut self, server: Option<(String, Box<dyn Arcade>)>) {
        self.go(if self.screen() == Screen::Online { &[Screen::Online] } else { &[] });
        self.drain();
        self.asked.clear();
        (self.world.server, self.venues.online) = server.unzip();
        (self.world.overview, self.world.is_connected) = (Overview::default(), None);
        self.submit(Command::Overview);
        self.show_focus();
    }
}
