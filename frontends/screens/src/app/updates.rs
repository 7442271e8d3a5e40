//! Takes in what the arcade reports, and moves things on as time passes.

use huebox_core::ports::{Command, Failure, Reply, Snapshot, Update, Voice};
use huebox_core::{Millis, Status};

use super::{App, Effect, Export, Needs};
use crate::screens::Screen;
use crate::table::Table;
use crate::ui::words;

/// How long the last move is left in sight before the result covers it.
const LINGER: Millis = Millis(500);

impl App {
    /// Catches up with the arcade and the clock.
    pub fn update(&mut self) -> Needs {
        let now = self.clock.now();
        self.effects.tick(now);
        self.drain();
        if self.screen() == Screen::Play {
            let was_asking = self.is_asking();
            self.with_board(|board, cx| board.tick(cx));
            if was_asking != self.is_asking() {
                self.show_focus();
                self.changed();
            }
            self.drain();
        }
        let result_at = self.result_at(now);
        if result_at.is_some_and(|due| due <= now) {
            self.show_result();
        }
        for note in self.sounds.0.drain(..).filter(|_| !self.world.settings.muted) {
            self.speaker.play(note);
        }
        let later = self.redraw_at.into_iter().chain(result_at).filter(|due| *due > now).map(|due| due - now);
        Needs {
            redraw: self.redraw_at.is_some_and(|due| due <= now),
            update_after: later.chain(self.arcade.idle_for()).min(),
        }
    }

    fn drain(&mut self) {
        while let Some(update) = self.arcade.poll() {
            self.take(update);
            self.changed();
        }
    }

    fn take(&mut self, Update { ticket, reply }: Update) {
        let opens = self.opening.take_if(|opening| Some(*opening) == ticket).is_some();
        let export = self.exports.extract_if(.., |(asked, _)| Some(*asked) == ticket).next();
        match reply {
            Reply::Overview(overview) => {
                self.world.overview = overview;
                self.show_focus();
            }
            Reply::Play(snapshot) if opens => self.sit_down(*snapshot),
            Reply::Play(snapshot) => match self.table().filter(|(table, _)| table.snapshot.play == snapshot.play) {
                Some((table, room)) => table.show(*snapshot, ticket, room),
                // The player went elsewhere before this play could open.
                None if snapshot.events.is_empty() && ticket.is_some() => {
                    _ = self.arcade.submit(Command::Close(snapshot.play))
                }
                None => {}
            },
            Reply::Refused(refusal) => {
                if let Some((table, room)) = self.table() {
                    table.refused(&refusal, ticket, room);
                }
            }
            Reply::Log(log) => self.outbox.extend(export.map(|(_, purpose)| match purpose {
                Export::Save { name } => Effect::SaveLog { name, log },
                Export::Closing => Effect::Closed { log },
            })),
            Reply::Failed(Failure::NotOpen) => {}
            Reply::Failed(failure) => self.tell(words::capitalised(&failure.to_string())),
            _ => {}
        }
    }

    fn sit_down(&mut self, snapshot: Snapshot) {
        self.put_away();
        self.world.setup = snapshot.setup.clone();
        if snapshot.setup.mode().seats > 1 {
            self.world.rival = snapshot.rival;
        }
        let depth = if snapshot.running { 2 } else { 3 };
        self.world.table = Table::new(snapshot, self.clock.now());
        self.go(&[Screen::Setup, Screen::Play, Screen::Pause][..depth]);
    }

    /// When the result is due, if the play is over and its result is not yet shown.
    fn result_at(&mut self, now: Millis) -> Option<Millis> {
        let table = self.world.table.as_ref().filter(|table| table.is_over())?;
        let ended = *self.ended.get_or_insert(now);
        match self.stack.last()? {
            Screen::Play => Some(table.board.settles_at()?.max(ended) + LINGER),
            Screen::Pause => Some(now),
            _ => None,
        }
    }

    fn show_result(&mut self) {
        self.go(&[Screen::Setup, Screen::Play, Screen::Result]);
        let Some(table) = &mut self.world.table else { return };
        table.remark = None;
        let status = table.outcome().status;
        if status == Status::Won || table.snapshot.is_record {
            self.effects.confetti(self.world.screen.at(0.5, 0.35), self.world.screen.size.min_element() * 0.6);
            self.sounds.tune(Voice::Chime, &[5, 7, 8, 10, 12], 90, 55);
        } else {
            self.sounds.tune(Voice::Mallet, if status == Status::Lost { &[4, 2, -1] } else { &[3, 5, 7] }, 130, 55);
        }
    }
}
