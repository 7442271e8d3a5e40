//! Takes in what the arcade reports, and moves things on as time passes.

use huebox_core::ports::{Clock, Command, Failure, Lobby, Reply, Snapshot, Stage, Ticket, Update, Voice};
use huebox_core::{Millis, Status, Timekeeper, log, words};

use super::{App, Effect, Needs, Purpose};
use crate::games::Request;
use crate::screens::Screen;

/// How long the last move is left in sight before the result covers it.
const LINGER: Millis = Millis(500);

impl App {
    /// Catches up with the arcade and the clock.
    pub fn update(&mut self) -> Needs {
        let now = self.clock.now();
        self.effects.tick(now);
        self.keep_time();
        self.drain();
        if self.notices.move_on(now) {
            self.changed();
        }
        if self.screen() == Screen::Play {
            let was_asking = self.is_asking();
            self.with_board(|board, cx| board.tick(cx));
            if was_asking != self.is_asking() {
                self.show_focus();
                self.changed();
            }
            self.drain();
        }
        self.run_viewer(now);
        let result_at = self.result_at(now);
        if result_at.is_some_and(|due| due <= now) {
            self.show_result();
        }
        let volume = if self.world.settings.muted { 0 } else { u16::from(self.world.settings.volume.min(100)) };
        for mut note in self.sounds.0.drain(..).filter(|_| volume > 0) {
            note.volume = (u16::from(note.volume) * volume / 100) as u8;
            self.speaker.play(note);
        }
        let later = self.redraw_at.into_iter().chain(result_at).filter(|due| *due > now).map(|due| due - now);
        let new_dailies = (self.screen() == Screen::Daily)
            .then(|| self.timekeeper.until_new_dailies(&*self.clock.real, self.world.overview.today));
        Needs {
            redraw: self.redraw_at.is_some_and(|due| due <= now),
            update_after: later.chain(new_dailies).chain(self.venues.current().idle_for()).min(),
        }
    }

    /// Comes back from a suspension, and turns to a new day.
    fn keep_time(&mut self) {
        if self.timekeeper.was_suspended(&*self.clock.real) {
            self.look_away();
            if let Some(command) =
                self.snapshot().filter(|_| self.screen() == Screen::Play).and_then(Timekeeper::refresh)
            {
                self.submit(command);
            }
        }
        // A lesson has an arcade of its own, which knows nothing of the player's days.
        if self.world.class.is_none()
            && self.timekeeper.should_ask_for_dailies(&*self.clock.real, self.world.overview.today)
        {
            self.submit(Command::Overview);
        }
    }

    fn run_viewer(&mut self, now: Millis) {
        let playing = self.world.viewer.as_ref().filter(|viewer| viewer.is_playing());
        self.clock.set_speed(playing.map_or(2, |viewer| viewer.speed_in_halves()));
        let Some(viewer) = &mut self.world.viewer else { return };
        if let (Some(snapshot), Some((table, room))) = (viewer.catch_up(now), self.table()) {
            table.show(snapshot, None, room);
            self.changed();
        }
        self.with_board(|board, cx| {
            board.tick(cx);
            // Nobody is there to turn a cut scene's pages.
            if board.settles_at().is_none() && board.is_asking() {
                board.request(Request::Close, cx);
            }
        });
    }

    pub(super) fn drain(&mut self) {
        while let Some(update) = self.venues.current().poll() {
            self.take(update);
            self.changed();
        }
    }

    fn take(&mut self, Update { ticket, reply }: Update) {
        let purpose = self.asked.extract_if(.., |(asked, _)| Some(*asked) == ticket).next().map(|(_, purpose)| purpose);
        match (reply, purpose) {
            (Reply::Overview(overview), _) => {
                let waits_now = overview.waiting != self.world.overview.waiting;
                self.world.overview = overview;
                if waits_now && matches!(self.screen(), Screen::Home | Screen::Setup) {
                    self.menu.blur();
                }
                self.show_focus();
            }
            (Reply::Play(snapshot), Some(Purpose::Open)) => self.sit_down(*snapshot),
            (Reply::Play(snapshot), _) => self.follow(*snapshot, ticket),
            (Reply::Refused(refusal), Some(_)) => self.tell(words::capitalised(&refusal.to_string())),
            (Reply::Refused(refusal), None) => {
                self.table().into_iter().for_each(|(table, room)| table.refused(&refusal, ticket, room));
            }
            (Reply::Log(log), Some(Purpose::Save { name })) => self.outbox.push(Effect::SaveLog { name, log }),
            (Reply::Log(log), Some(Purpose::Closing)) => self.outbox.push(Effect::Closed { log }),
            (Reply::Log(log), Some(Purpose::Watch)) => match log::replay(log.as_bytes()) {
                Ok(recorded) => self.watch(recorded),
                Err(error) => self.tell(format!("That play cannot be replayed: {error}")),
            },
            (Reply::Scores(scores), Some(Purpose::Scores)) => self.world.scores = Some(scores),
            (Reply::Match(lobby), purpose) => self.gather(lobby, purpose.is_some()),
            (Reply::Connected(is_connected), _) => {
                let was_connected = self.world.is_connected.replace(is_connected);
                if was_connected == Some(false) && is_connected {
                    self.submit(Command::Overview);
                }
            }
            (Reply::Failed(Failure::NotOpen), _) | (Reply::Failed(_), Some(Purpose::Closing)) => {}
            (Reply::Failed(failure @ Failure::CannotSave(_)), _) => self.warn(words::capitalised(&failure.to_string())),
            (Reply::Failed(Failure::Token(notice)), _) => self.warn(notice),
            (Reply::Failed(failure), _) => {
                self.table().into_iter().for_each(|(table, room)| table.lost(ticket, room));
                self.tell(words::capitalised(&failure.to_string()));
            }
            _ => {}
        }
    }

    fn follow(&mut self, snapshot: Snapshot, ticket: Option<Ticket>) {
        let is_open = self.world.table.as_ref().is_some_and(|table| table.snapshot.play == snapshot.play);
        match self.world.table.as_mut() {
            // Under a replay, a finished play has only its seed left to learn.
            Some(table) if is_open && self.world.viewer.is_some() => table.snapshot = snapshot,
            Some(_) if is_open => {
                let events = snapshot.events.clone();
                self.table()
                    .into_iter()
                    .zip([snapshot])
                    .for_each(|((table, room), snapshot)| table.show(snapshot, ticket, room));
                self.coach(&events);
            }
            // The player went elsewhere before this play could open.
            _ if snapshot.events.is_empty() && ticket.is_some() => _ = self.submit(Command::Close(snapshot.play)),
            _ => {}
        }
    }

    /// Takes in how the player's match stands, and goes into its play when a round begins.
    fn gather(&mut self, lobby: Lobby, has_joined: bool) {
        if has_joined {
            self.world.lobby = None;
            self.go(&[Screen::Online, Screen::Lobby]);
        } else if self.world.lobby.as_ref().is_none_or(|(known, _)| known.code != lobby.code) {
            return;
        }
        let before = self.world.lobby.replace((lobby.clone(), self.clock.now())).map(|(before, _)| before);
        match (lobby.stage, lobby.play) {
            _ if before.is_some_and(|before| (before.stage, before.play) == (lobby.stage, lobby.play)) => {}
            (Stage::CountingDown, _) => self.sounds.tune(Voice::Mallet, &[5, 5, 5], 1000, 50),
            (Stage::Playing, Some(play)) => self.open(Command::Continue(play)),
            _ => {}
        }
        self.show_focus();
    }

    /// When the result is due, if the play is over and its result is not yet shown.
    fn result_at(&mut self, now: Millis) -> Option<Millis> {
        let table = self.world.table.as_ref().filter(|table| table.is_over() && !self.world.is_lesson_done())?;
        let ended = *self.ended.get_or_insert(now);
        match self.stack.last()? {
            Screen::Play => Some(table.board.settles_at()?.max(ended) + LINGER),
            Screen::Pause => Some(now),
            _ => None,
        }
    }

    fn show_result(&mut self) {
        if self.world.class.is_some() {
            return self.practise();
        }
        let play = self.stack.iter().position(|screen| *screen == Screen::Play).unwrap_or(0);
        self.go(&[&self.stack[..play], &[Screen::Play, Screen::Result]].concat());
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
