//! Carries out what the player chooses, and moves through the stack of screens.

use huebox_core::Seat;
use huebox_core::ports::{Command, PlayId};

use super::{App, Effect, Export};
use crate::screens::{Choice, Screen};
use crate::ui::controls::Menu;

impl App {
    pub(super) fn choose(&mut self, choice: Choice) {
        let seat = Seat::FIRST;
        match choice {
            Choice::Back => match self.screen() {
                Screen::Pause => {
                    self.command(Command::Resume);
                    self.go(&[Screen::Setup, Screen::Play]);
                }
                Screen::Play | Screen::Result => self.go(&[Screen::Setup]),
                Screen::Home | Screen::Setup => self.go(&[]),
            },
            Choice::Home => self.go(&[]),
            Choice::Open(game) => {
                self.world.setup = self.world.last_setup(game);
                self.go(&[Screen::Setup]);
            }
            Choice::Change(setup) => self.world.setup = setup,
            Choice::Rival(rival) => self.world.rival = rival,
            Choice::Start(setup, seed) => self.open(Command::Start { setup, seed, rival: self.world.rival }),
            Choice::Continue(save) => self.open(Command::Continue(save)),
            Choice::Pause if self.is_playing() => {
                self.let_go();
                self.command(Command::Pause);
                self.go(&[Screen::Setup, Screen::Play, Screen::Pause]);
            }
            Choice::Pause => {}
            Choice::Act(action) => _ = self.with_board(|_, cx| cx.act(action)),
            Choice::Ask(request) => _ = self.with_board(|board, cx| board.request(request, cx)),
            Choice::Assist(assist) => self.command(|play| Command::Assist { play, seat, assist }),
            Choice::Leave(seat) => self.command(|play| Command::Leave { play, seat }),
            Choice::SaveLog => {
                let name =
                    self.snapshot().map(|snapshot| format!("{}-{}", snapshot.setup.game(), snapshot.setup.mode().name));
                self.export(Export::Save { name: name.unwrap_or_default() });
            }
            Choice::Settings(settings) => {
                self.world.settings = settings;
                self.outbox.push(Effect::Remember(settings));
            }
        }
    }

    /// Replaces the stack. A play that it no longer shows is put away.
    pub(super) fn go(&mut self, stack: &[Screen]) {
        if !stack.contains(&Screen::Play) {
            self.opening = None;
            self.put_away();
        }
        self.stack = stack.to_vec();
        (self.world.entered, self.menu) = (self.clock.now(), Menu::default());
        self.effects.clear();
        self.show_focus();
        self.changed();
    }

    pub(super) fn show_focus(&mut self) {
        if self.keyboard && (self.screen() != Screen::Play || self.is_asking()) {
            self.menu.focus_start(&self.screen().controls(&self.world));
        }
    }

    pub(super) fn put_away(&mut self) {
        if self.world.table.is_some() {
            if self.snapshot().is_some_and(|snapshot| {
                snapshot.outcomes.iter().any(|outcome| outcome.moves > 0 || outcome.status.is_over())
            }) {
                self.export(Export::Closing);
            }
            self.command(Command::Close);
            self.arcade.submit(Command::Overview);
            (self.world.table, self.ended) = (None, None);
        }
    }

    fn open(&mut self, command: Command) {
        if self.opening.is_none() {
            self.opening = Some(self.arcade.submit(command));
        }
    }

    fn export(&mut self, purpose: Export) {
        if let Some(play) = self.snapshot().map(|snapshot| snapshot.play) {
            self.exports.push((self.arcade.submit(Command::Export(play)), purpose));
        }
    }

    /// Sends a command about the open play.
    fn command(&mut self, command: impl FnOnce(PlayId) -> Command) {
        if let Some(play) = self.snapshot().map(|snapshot| snapshot.play) {
            self.arcade.submit(command(play));
        }
    }
}
