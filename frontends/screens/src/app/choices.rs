//! Carries out what the player chooses.

use huebox_core::ports::{Clock, Command, PlayId};
use huebox_core::{Play, Seat, log};

use super::{App, Effect, Purpose};
use crate::Settings;
use crate::screens::{Choice, Screen};
use crate::viewer::{Transport, Viewer};

impl App {
    pub(super) fn choose(&mut self, choice: Choice) {
        if self.teach_first(&choice) {
            return;
        }
        match choice {
            Choice::Back => self.back(),
            Choice::Home => self.go(&[]),
            Choice::Show(screen) => self.push(screen),
            Choice::Page(page) => self.world.page = page,
            Choice::Open(game) => {
                self.world.setup = self.world.overview.last_setup(game);
                self.go(&[Screen::Setup]);
            }
            Choice::Change(setup) => self.world.setup = setup,
            Choice::Rival(rival) => self.world.rival = rival,
            Choice::Start(setup, seed) => self.open(Command::Start { setup, seed, rival: self.world.rival }),
            Choice::Daily(game) => self.open(Command::Daily(game)),
            Choice::Continue(save) => self.open(Command::Continue(save)),
            Choice::Pause => self.pause(),
            Choice::Act(action) => _ = self.with_board(|_, cx| cx.act(action)),
            Choice::Ask(request) => _ = self.with_board(|board, cx| board.request(request, cx)),
            Choice::Assist(assist) => self.command(|play| Command::Assist { play, seat: Seat::FIRST, assist }),
            Choice::Leave(seat) => self.command(|play| Command::Leave { play, seat }),
            Choice::SaveLog => self.save_log(),
            Choice::Copy { what, text } => {
                self.tell(format!("Copied the {what} {text}"));
                self.outbox.push(Effect::Copy(text));
            }
            Choice::Paste => self.outbox.push(Effect::Paste),
            Choice::Type(field) => self.menu.put_focus(field.label()),
            Choice::Settings(settings) => self.remember(*settings),
            Choice::Learn(game, lesson) => self.begin_lesson(game, lesson, None),
            Choice::EndLesson => self.end_lesson(),
            Choice::Scores { setup, daily } => {
                (self.world.listed, self.world.scores) = ((setup.clone(), daily), None);
                if self.screen() != Screen::Scores {
                    self.push(Screen::Scores);
                }
                self.asked.retain(|(_, purpose)| *purpose != Purpose::Scores);
                self.ask(Command::ScoresOfPeople { setup, daily }, Purpose::Scores);
            }
            Choice::Watch(Some(save)) => self.ask(Command::Recall(save), Purpose::Watch),
            Choice::Watch(None) => self.export(Purpose::Watch),
            Choice::Transport(transport) => self.work_viewer(transport),
            Choice::TakeOver => self.take_over(),
            Choice::Connect => {
                let Settings { server, name, .. } = self.world.settings.clone();
                self.outbox.push(Effect::Connect { server, name });
            }
            Choice::Disconnect => self.move_to(None),
            Choice::Host(setup) => self.ask(Command::Host(setup), Purpose::Match),
            Choice::Join => self.ask(Command::Join(self.world.invitation.clone()), Purpose::Match),
            Choice::Spectate => self.open(Command::Spectate(self.world.invitation.clone())),
            Choice::Ready(is_ready) => _ = self.submit(Command::Ready(is_ready)),
        }
    }

    pub(super) fn remember(&mut self, settings: Settings) {
        if settings.name != self.world.settings.name {
            self.venues.local.submit(Command::Rename(settings.name.parse().unwrap_or_default()));
        }
        self.world.settings = settings.clone();
        self.outbox.push(Effect::Remember(settings));
    }

    /// A match cannot be stopped, and only its board is covered.
    fn pause(&mut self) {
        if self.is_playing() {
            self.let_go();
            if self.snapshot().is_some_and(|snapshot| !snapshot.in_match()) {
                self.command(Command::Pause);
            }
            self.push(Screen::Pause);
        }
    }

    fn save_log(&mut self) {
        let name = |setup: &huebox_core::Setup| format!("{}-{}", setup.game(), setup.mode().name);
        match (&self.world.viewer, self.snapshot()) {
            (Some(viewer), _) => {
                let recorded = viewer.reel.recorded();
                self.outbox.push(Effect::SaveLog { name: name(recorded.setup()), log: log::export(recorded) });
            }
            (None, Some(snapshot)) => self.export(Purpose::Save { name: name(&snapshot.setup) }),
            (None, None) => {}
        }
    }

    pub(super) fn watch(&mut self, recorded: Play) {
        self.world.viewer = Viewer::new(recorded, self.clock.now());
        if self.screen() != Screen::Watch {
            self.push(Screen::Watch);
        }
    }

    pub(super) fn work_viewer(&mut self, transport: Transport) {
        let now = self.clock.now();
        match self.world.viewer.as_mut().and_then(|viewer| viewer.work(transport, now)) {
            Some(snapshot) => {
                self.table().into_iter().for_each(|(table, room)| table.show(snapshot.clone(), None, room))
            }
            None => self.effects.clear(),
        }
    }

    /// A server takes no log from a client, so this goes on at home.
    fn take_over(&mut self) {
        let now = self.clock.now();
        let Some(viewer) = &mut self.world.viewer else { return };
        viewer.reel.seek(viewer.time(now));
        let log = log::export(viewer.reel.shown());
        if self.world.server.is_some() {
            self.move_to(None);
            self.tell("You are offline now, to play on from the replay");
        }
        self.open(Command::TakeOver(log));
    }

    pub(super) fn open(&mut self, command: Command) {
        if !self.asked.iter().any(|(_, purpose)| *purpose == Purpose::Open) {
            self.ask(command, Purpose::Open);
        }
    }

    pub(super) fn export(&mut self, purpose: Purpose) {
        if let Some(table) = &self.world.table {
            self.ask(Command::Export(table.snapshot.play), purpose);
        }
    }

    pub(super) fn ask(&mut self, command: Command, purpose: Purpose) {
        let ticket = self.submit(command);
        self.asked.push((ticket, purpose));
    }

    /// Sends a command about the open play.
    pub(super) fn command(&mut self, command: impl FnOnce(PlayId) -> Command) {
        if let Some(table) = &self.world.table {
            self.submit(command(table.snapshot.play));
        }
    }
}
