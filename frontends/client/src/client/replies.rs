//! Takes in what the arcades report.

use huebox_core::Refusal;
use huebox_core::ports::{Command, Failure, Reply, Scores, Snapshot};
use huebox_text::text;

use super::state::Client;
use crate::backends::{Answer, Purpose};
use crate::event::{Cue, Event};
use crate::games;
use crate::host_request::HostRequest;
use crate::screen::{Screen, TransferProgress};

impl Client {
    /// Acts on every update that the arcades have ready. It waits for none.
    pub(super) fn handle_replies(&mut self) {
        while let Some(answer) = self.backends.poll_former_servers() {
            self.handle_background_answer(answer);
        }
        while let Some(answer) = self.backends.poll_local_in_background() {
            match answer.reply {
                Reply::Overview(overview) => {
                    self.take_local_overview(overview);
                    self.resume_start_after_overview();
                }
                Reply::Scores(scores) if answer.purpose == Some(Purpose::Scores) => self.handle_scores(scores),
                Reply::Failed(failure) if matches!(answer.purpose, Some(Purpose::Scores | Purpose::Watch)) => {
                    self.handle_failure(&failure, answer.purpose);
                }
                // The player went elsewhere before this play could open.
                Reply::Play(snapshot) if answer.was_asked_for => {
                    self.backends.local.send(Command::Close(snapshot.play))
                }
                _ => self.handle_background_answer(answer),
            }
        }
        while let Some(answer) = self.backends.current_mut().poll() {
            self.handle_answer(answer);
            self.has_changed = true;
        }
    }

    fn handle_answer(&mut self, answer: Answer) {
        let Answer { reply, was_asked_for, purpose } = answer;
        let was_for_overview = purpose == Some(Purpose::Overview);
        let was_for_unfinished = purpose == Some(Purpose::EndUnfinished);
        match reply {
            Reply::Overview(overview) if self.backends.is_local() => self.take_local_overview(overview),
            Reply::Overview(overview) => self.take_servers_overview(overview),
            Reply::Play(snapshot) if purpose == Some(Purpose::OpenPlay) => self.open_play(*snapshot),
            Reply::Play(snapshot) if was_for_unfinished => self.end_unfinished(&snapshot),
            Reply::Play(snapshot) if self.is_open(&snapshot) => self.update_play(*snapshot),
            // The player went elsewhere before this play could open.
            Reply::Play(snapshot) if was_asked_for && snapshot.events.is_empty() => {
                self.send_command(Command::Close(snapshot.play));
            }
            Reply::Log(log) => self.handle_log(log, purpose),
            Reply::Scores(scores) if purpose == Some(Purpose::Scores) => self.handle_scores(scores),
            Reply::Match(lobby) if purpose == Some(Purpose::JoinMatch) => self.open_lobby(lobby),
            Reply::Match(lobby) => self.update_lobby(lobby),
            Reply::MatchGone { was_ended_by_host } => self.lose_match(was_ended_by_host),
            Reply::OpenMatches(open_matches) => self.take_open_matches(open_matches),
            Reply::Profile(profile) if purpose == Some(Purpose::LinkDevice) => self.become_player(&profile),
            Reply::Profile(profile) => self.take_profile(profile),
            Reply::LinkCode(code) => self.take_link_code(code),
            // A program's host says this itself, along with where it has kept the old token.
            Reply::TokenRefused if self.site.is_some() => self.warn(text!("browser-token-unknown")),
            Reply::Connected(is_reachable) => self.set_reachable(is_reachable),
            Reply::Refused(refusal) => self.handle_refusal(&refusal, purpose),
            Reply::Failed(failure) => self.handle_failure(&failure, purpose),
            other => self.handle_reply_about_all_plays(other, purpose),
        }

        // A start may have been waiting for this answer. It goes on even if the answer is a failure.
        if was_for_unfinished && let Some(start) = self.waiting_start.take() {
            self.start_after_lessons(start);
        } else if was_for_overview {
            self.resume_start_after_overview();
        }
    }

    /// Goes on with a start that was waiting, unless it waits for an unfinished play to end.
    fn resume_start_after_overview(&mut self) {
        let is_ending_unfinished = self.backends.current().awaits(&Purpose::EndUnfinished);
        if !is_ending_unfinished && let Some(start) = self.waiting_start.take() {
            self.ask_to_start(start);
        }
    }

    /// Acts on an answer from an arcade that is not current. Nothing about its own plays matters, but for a log that it
    /// owes and a failure to save.
    fn handle_background_answer(&mut self, answer: Answer) {
        match answer.reply {
            Reply::Log(log) => self.handle_log(log, answer.purpose),
            Reply::Failed(failure @ Failure::CannotSave(_)) => self.warn(huebox_text::failure(&failure)),
            Reply::Failed(failure) if is_for_a_transfer(answer.purpose.as_ref()) => {
                self.handle_failure(&failure, answer.purpose);
            }
            other => self.handle_reply_about_all_plays(other, answer.purpose),
        }
    }

    /// Acts on a reply that only this machine's arcade gives, whether or not that is current.
    fn handle_reply_about_all_plays(&mut self, reply: Reply, purpose: Option<Purpose>) {
        match (reply, purpose) {
            (Reply::Lifetime(lifetime), _) => self.take_lifetime(*lifetime),
            (Reply::MedalCounts(counts), _) => self.take_medal_counts(counts),
            (Reply::Exported(exported), Some(Purpose::ExportPlays(path))) => self.take_export(exported, path),
            (Reply::Imported(imported), _) => self.take_import(imported),
            _ => {}
        }
    }

    fn is_open(&self, snapshot: &Snapshot) -> bool {
        self.play.as_ref().is_some_and(|play| play.snapshot.play == snapshot.play)
    }

    /// Takes in the open play's next snapshot, and moves any lesson on by its events.
    fn update_play(&mut self, snapshot: Snapshot) {
        let now = self.now();
        if self.replay.is_none() {
            let events = snapshot.events.clone();
            self.show_snapshot(snapshot);
            self.advance_lesson(&events);
        } else if let Some(play) = &mut self.play {
            // The board is the replay's. The finished play under it has only its seed left to learn.
            play.replace_snapshot(snapshot, now);
        }
    }

    fn handle_log(&mut self, log: String, purpose: Option<Purpose>) {
        match purpose {
            Some(Purpose::SaveLog(name)) => self.ask_host(HostRequest::SaveLog { name, log }),
            Some(Purpose::ClosingLog) => self.ask_host(HostRequest::PlayClosed { log }),
            Some(Purpose::Watch) => self.watch_log(log.as_bytes()),
            Some(Purpose::Makeup) => self.take_makeup(&log),
            _ => {}
        }
    }

    fn handle_scores(&mut self, scores: Scores) {
        if let Some(Screen::Scores(state)) = self.stack.last_mut() {
            state.scores = Some(scores);
            self.has_changed = true;
        }
    }

    fn handle_refusal(&mut self, refusal: &Refusal, purpose: Option<Purpose>) {
        match purpose {
            Some(Purpose::Action) => {
                self.explain_refusal(refusal);
                self.emit(Event::ActionDropped);
            }
            Some(Purpose::Makeup) => {}
            Some(_) => {
                self.abandon_count_in();
                self.tell(huebox_text::refusal(refusal));
            }
            None => self.explain_refusal(refusal),
        }
    }

    /// Says beside the board why a move was not made.
    fn explain_refusal(&mut self, refusal: &Refusal) {
        // These mean only that the move was still on its way when the play stopped.
        if matches!(refusal, Refusal::Over | Refusal::Paused) {
            return;
        }
        let now = self.now();
        let Some(play) = &mut self.play else {
            return;
        };
        let game_explanation = match refusal {
            Refusal::Rule(rejection) => games::profile(play.snapshot.setup.game()).explain(rejection),
            _ => None,
        };
        play.set_remark(game_explanation.unwrap_or_else(|| huebox_text::refusal(refusal)), now);
        self.emit(Event::Cue(Cue::Refusal));
    }

    fn handle_failure(&mut self, failure: &Failure, purpose: Option<Purpose>) {
        if purpose == Some(Purpose::Action) {
            self.emit(Event::ActionDropped);
        }
        if purpose == Some(Purpose::OpenPlay) {
            self.abandon_count_in();
        }
        if purpose == Some(Purpose::ChangeMatch) {
            self.drop_picked_setup();
        }
        match failure {
            Failure::NameTaken => self.ask_for_another_name(),
            // The player has left the play that the command was for.
            Failure::NotOpen => {}
            // The player did not ask for these. If the store cannot be read, the overview has said so.
            _ if matches!(
                purpose,
                Some(Purpose::ClosingLog | Purpose::Makeup | Purpose::Lifetime | Purpose::Refresh)
            ) => {}
            _ if matches!(purpose, Some(Purpose::JoinMatch | Purpose::OpenPlay | Purpose::LinkDevice)) => {
                self.fail_intent(huebox_text::failure(failure));
            }
            _ if is_for_a_transfer(purpose.as_ref()) => {
                self.report_transfer(TransferProgress::Failed(huebox_text::failure(failure)));
            }
            Failure::CannotSave(_) | Failure::Token(_) => self.warn(huebox_text::failure(failure)),
            _ => self.tell(huebox_text::failure(failure)),
        }
    }
}

fn is_for_a_transfer(purpose: Option<&Purpose>) -> bool {
    matches!(purpose, Some(Purpose::ExportPlays(_) | Purpose::ImportPlays))
}

#[cfg(test)]
mod tests {
    use huebox_core::Service;
    use huebox_core::doubles::{CountingEntropy, ManualClock, MemoryStore};
    use huebox_core::ports::SaveId;

    use super::*;
    use crate::settings::Settings;

    #[test]
    fn a_replay_that_this_machine_cannot_read_is_told_of_while_a_server_is_connected() {
        let clock = ManualClock::default();
        let arcade = || Service::new(clock.clone(), CountingEntropy(1), MemoryStore::default());
        let mut client = Client::new(arcade(), clock.clone(), Settings::default());
        client.connect("a.test", Box::new(arcade()));

        client.backends.local.ask(Command::Recall(SaveId(9)), Purpose::Watch);
        client.catch_up();
        let notice = &client.notices.shown().unwrap().text;
        assert!(notice.contains("no such play"), "{notice}");
    }
}
