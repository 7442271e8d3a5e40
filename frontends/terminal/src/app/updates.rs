//! Takes in what the arcade reports, and moves things on as time passes.

use huebox_core::ports::{Command, Failure, Lobby, Reply, Snapshot, Stage, Update};
use huebox_core::{Millis, Refusal, Status, Timekeeper, words};

use super::{App, Choice, Screen, WARNING_LASTS};
use crate::table::Table;

/// How long the last move is left in sight before the result covers it.
const LINGER: Millis = Millis(900);

impl App {
    /// Gives whether the screen must be drawn.
    pub fn update(&mut self) -> bool {
        let now = self.clock.now();
        self.keep_time();
        while let Some(update) = self.arcade.poll() {
            self.take(update, now);
            self.redraw_at = Some(Millis::ZERO);
        }
        // Only a win may have more to tell, in a page of the board's own.
        let is_told =
            |table: &Table| table.snapshot.outcomes[0].status != Status::Won || table.board.page(now).is_none();
        let is_over = self.world.table.as_ref().is_some_and(|table| table.snapshot.is_over() && is_told(table));
        if is_over && matches!(self.screen(), Screen::Play | Screen::Pause) {
            let linger = if self.screen() == Screen::Play { LINGER } else { Millis::ZERO };
            if *self.result_at.get_or_insert(now + linger) <= now {
                let below = self.stack.iter().copied().take_while(|screen| *screen != Screen::Play);
                self.go(&below.chain([Screen::Play, Screen::Result]).collect::<Vec<_>>());
            }
        }
        self.redraw_at.is_some_and(|due| due <= now)
    }

    /// Comes back from a suspension, and turns to a new day.
    fn keep_time(&mut self) {
        if self.timekeeper.was_suspended(&*self.clock) {
            self.look_away();
            if let Some(command) =
                self.snapshot().filter(|_| self.screen() == Screen::Play).and_then(Timekeeper::refresh)
            {
                self.arcade.submit(command);
            }
        }
        if self.timekeeper.should_ask_for_dailies(&*self.clock, self.world.overview.today) {
            self.arcade.submit(Command::Overview);
        }
    }

    /// How long it may sleep if no input comes.
    pub fn idle_for(&self) -> Option<Millis> {
        let due = self.redraw_at.into_iter().chain(self.result_at.filter(|_| self.screen() == Screen::Play));
        due.map(|due| due - self.clock.now()).chain(self.arcade.idle_for()).min()
    }

    fn say(&mut self, remark: &dyn ToString, lasts: u64) {
        self.remark = Some((words::capitalised(&remark.to_string()), self.clock.now() + Millis(lasts)));
    }

    fn take(&mut self, Update { ticket, reply }: Update, now: Millis) {
        let opens = self.opening.take_if(|opening| Some(*opening) == ticket).is_some();
        if self.asked.extract_if(.., |asked| Some(*asked) == ticket).count() > 0 {
            self.world.table.iter_mut().for_each(|table| table.board.answered());
        }
        match reply {
            Reply::Overview(overview) => self.world.overview = overview,
            Reply::Scores(scores) => self.world.scores = Some(scores),
            Reply::Play(snapshot) if opens => self.sit_down(*snapshot, now),
            Reply::Play(snapshot) => {
                match self.world.table.as_mut().filter(|table| table.snapshot.play == snapshot.play) {
                    Some(table) => table.show(*snapshot, now).into_iter().for_each(|remark| self.say(&remark, 1500)),
                    // The player went elsewhere before this play could open.
                    None if ticket.is_some() && snapshot.events.is_empty() => {
                        _ = self.arcade.submit(Command::Close(snapshot.play))
                    }
                    None => {}
                }
            }
            Reply::Match(lobby) => self.gather(lobby, opens, now),
            Reply::Connected(is_connected) => {
                let was_cut_off = std::mem::replace(&mut self.is_cut_off, !is_connected);
                if was_cut_off && is_connected {
                    self.arcade.submit(Command::Overview);
                }
            }
            Reply::Refused(Refusal::Over | Refusal::Paused) | Reply::Failed(Failure::NotOpen) => {}
            Reply::Refused(refusal) => self.say(&refusal, 2000),
            Reply::Failed(Failure::Token(notice)) => self.warning = Some((notice, now + WARNING_LASTS)),
            Reply::Failed(failure) => self.say(&failure, 8000),
            _ => {}
        }
    }

    fn sit_down(&mut self, snapshot: Snapshot, now: Millis) {
        self.put_away();
        self.world.setup = snapshot.setup.renewed();
        let origin = match &snapshot {
            Snapshot { is_watched: true, .. } => Screen::Join,
            _ if snapshot.in_match() && self.world.lobby.is_some() => Screen::Lobby,
            _ => Screen::Setup,
        };
        let is_paused = !snapshot.running && !snapshot.is_watched && !snapshot.is_over();
        self.world.table = Table::new(snapshot, now);
        self.go(&[origin, Screen::Play, Screen::Pause][..2 + usize::from(is_paused)]);
    }

    fn gather(&mut self, lobby: Lobby, has_joined: bool, now: Millis) {
        if has_joined {
            self.world.lobby = None;
            self.go(&[Screen::Lobby]);
        } else if self.world.lobby.as_ref().is_none_or(|(known, _)| known.code != lobby.code) {
            return;
        }
        let before = self.world.lobby.replace((lobby.clone(), now)).and_then(|(before, _)| before.play);
        if let Some(play) = lobby.play.filter(|_| lobby.stage == Stage::Playing && lobby.play != before) {
            self.choose(Choice::Begin(Command::Continue(play)));
        }
    }
}
