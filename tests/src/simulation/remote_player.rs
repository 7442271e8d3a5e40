//! One simulated player of a server, who makes random calls and repeats each until it is answered.

use std::net::{IpAddr, Ipv4Addr};
use std::sync::Arc;

use huebox_core::log::{Assist, Step};
use huebox_core::ports::{Lobby, SaveId, Stage};
use huebox_core::server::{Answer, Change, Denial, GameServer, MatchChange, NewPlay, Request};
use huebox_core::{GameId, Millis, Rng, Setup, Skill};

use super::chance::{any_action, any_setup, one_in};
use super::ledger::Ledger;
use crate::{any_seed, every_mode};

pub(super) const ADDRESS: IpAddr = IpAddr::V4(Ipv4Addr::LOCALHOST);
/// On one turn in this many, a player walks away from their play or their lobby.
const WALKS_AWAY: u32 = 40;

#[derive(Clone, Debug)]
pub(super) enum Call {
    Register(String),
    Start(NewPlay),
    Daily(GameId),
    Change(Request),
    Host(Setup),
    Join(String),
    QuickMatch(GameId),
    ChangeMatch(Setup),
    AddBot,
    Ready,
}

pub(super) enum Reply {
    Token(String),
    Play(Answer),
    Match(Lobby),
}

#[derive(Default)]
pub(super) struct RemotePlayer {
    token: Option<String>,
    /// The call that they will make again until it is answered.
    unanswered: Option<Call>,
    /// The last that they heard of the play that they are in.
    play: Option<Answer>,
    is_in_lobby: bool,
    is_offered_a_bot: bool,
}

impl RemotePlayer {
    pub(super) fn token(&self) -> Option<&str> {
        self.token.as_deref()
    }

    /// Returns the call that they make now: the one that is still unanswered, or else a new one.
    pub(super) fn next_call(&mut self, ledger: &mut Ledger, rng: &mut Rng) -> Call {
        let call = match self.unanswered.take() {
            Some(call) => call,
            None => self.choose_call(ledger, rng),
        };
        self.unanswered = Some(call.clone());
        call
    }

    /// Returns one of their calls, as a server runs it.
    pub(super) fn send(
        &self,
        call: Call,
        games: Arc<GameServer>,
    ) -> impl Future<Output = Result<Reply, Denial>> + use<> {
        let token = self.token.clone();
        async move {
            if let Call::Register(name) = &call {
                return games.register(name, ADDRESS).await.map(Reply::Token);
            }
            let id = games.identify(&token.unwrap(), ADDRESS).await?;
            match call {
                Call::Start(new_play) => games.start(id, new_play).await.map(Reply::Play),
                Call::Daily(game) => games.start_daily(id, game, &every_mode()).await.map(Reply::Play),
                Call::Change(request) => games.change(id, request).await.map(Reply::Play),
                Call::Host(setup) => games.host(id, setup, true, &every_mode()).await.map(Reply::Match),
                Call::Join(code) => games.join(id, &code, every_mode()).await.map(Reply::Match),
                Call::QuickMatch(game) => games.quick_match(id, game, &every_mode()).await.map(Reply::Match),
                Call::ChangeMatch(setup) => {
                    games.change_match(id, MatchChange { setup: Some(setup), is_open: None }).await.map(Reply::Match)
                }
                Call::AddBot => games.add_bot(id, Skill::Good).await.map(Reply::Match),
                Call::Ready => games.set_ready(id, true).await.map(Reply::Match),
                Call::Register(_) => unreachable!("that was answered above"),
            }
        }
    }

    /// Notes the reply to their unanswered call. If the store failed, the call stays unanswered, to be made again.
    pub(super) fn receive(&mut self, reply: Result<Reply, Denial>, ledger: &mut Ledger) {
        let call = self.unanswered.take();
        match reply {
            Ok(Reply::Token(token)) => self.token = Some(token),
            Ok(Reply::Play(answer)) => {
                let action_id = match call {
                    Some(Call::Change(request)) => request.action_id,
                    _ => None,
                };
                ledger.note_answer(play_id(&answer), &answer, action_id);
                self.play = if answer.snapshot.is_over() { None } else { Some(answer) };
            }
            Ok(Reply::Match(lobby)) => {
                if let Some(Call::QuickMatch(game)) = call {
                    ledger.note_quick_match(game, &lobby);
                }
                self.is_in_lobby = lobby.stage != Stage::Playing;
                self.is_offered_a_bot = lobby.bot_offered_in == Some(Millis::ZERO);
                if lobby.stage == Stage::Playing
                    && let Some(play) = lobby.play
                {
                    self.unanswered = Some(Call::Change(Request::new(play, Change::Look)));
                }
                ledger.last_match_code = Some(lobby.code);
            }
            Err(Denial::Store(_) | Denial::Interrupted) => self.unanswered = call,
            // The server has lost a player or a play that it had acknowledged.
            Err(denial @ (Denial::UnknownToken | Denial::NotYours)) => panic!("{call:?}: {denial}"),
            Err(_) => self.is_in_lobby = false,
        }
    }

    fn choose_call(&mut self, ledger: &mut Ledger, rng: &mut Rng) -> Call {
        if self.token.is_none() {
            return Call::Register(any_seed(rng).to_string());
        }
        if let Some(answer) = &self.play
            && !one_in(rng, WALKS_AWAY)
        {
            let change = any_change(answer, rng);
            let action_id = match &change {
                Change::Act { action, .. } => Some(ledger.note_sent(Step::Do(action.clone()))),
                Change::Assist(assist) => Some(ledger.note_sent(Step::Assist(*assist))),
                _ => None,
            };
            return Call::Change(Request { play: play_id(answer), seat: None, action_id, change });
        }
        if self.is_in_lobby && !one_in(rng, WALKS_AWAY) {
            return match rng.below(20) {
                _ if self.is_offered_a_bot => Call::AddBot,
                0 => Call::ChangeMatch(any_setup(rng)),
                _ => Call::Ready,
            };
        }
        self.play = None;
        self.is_in_lobby = false;
        any_opening(ledger, rng)
    }
}

fn play_id(answer: &Answer) -> SaveId {
    SaveId(answer.snapshot.play.0.cast_signed())
}

/// Chooses how to begin something new. Of 20 openings, about 13 are plays, 5 are matches and 2 are daily puzzles.
fn any_opening(ledger: &mut Ledger, rng: &mut Rng) -> Call {
    match (rng.below(20), &ledger.last_match_code) {
        (0 | 1, Some(code)) => {
            ledger.codes_tried.insert(code.clone());
            Call::Join(code.clone())
        }
        (2, _) => Call::Host(any_setup(rng)),
        (3 | 4, _) => Call::Daily(*rng.pick(GameId::ALL).unwrap()),
        (5 | 6, _) => Call::QuickMatch(*rng.pick(GameId::ALL).unwrap()),
        _ => {
            let mut new_play = NewPlay::new(any_setup(rng));
            if one_in(rng, 6) {
                new_play.seed = Some(any_seed(rng));
            }
            if one_in(rng, 2) {
                new_play.rival = Some(Skill::Good);
            }
            new_play.has_manual_clock = one_in(rng, 6);
            new_play.start_id = Some(ledger.note_start());
            Call::Start(new_play)
        }
    }
}

/// Chooses what to do in a play. Of 60 changes, 8 leave it, 1 pauses it and 1 is an assist. The rest are actions,
/// though in a play that stands still, 21 try to resume it. With no action to make, it asks for time to pass.
fn any_change(answer: &Answer, rng: &mut Rng) -> Change {
    let snapshot = &answer.snapshot;
    let at = snapshot.at + Millis(rng.below(500).into());
    let roll = rng.below(60);
    let action = any_action(&snapshot.view, answer.seat, &answer.legal, rng);
    match roll {
        0..8 => Change::Leave,
        8 => Change::Pause,
        9..30 if !snapshot.running => Change::Resume,
        9 => Change::Assist(*rng.pick(&[Assist::Hint, Assist::Undo, Assist::Redo]).unwrap()),
        _ => match action {
            Some(action) => Change::Act { action, at: Some(at) },
            None => Change::Advance(at + Millis::seconds(5)),
        },
    }
}
