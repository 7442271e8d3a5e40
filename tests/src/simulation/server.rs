//! A server with many players, on a network that drops and repeats their calls.

use std::collections::{BTreeMap, BTreeSet};
use std::net::Ipv4Addr;

use huebox_core::hall::{Answer, Change, Denial, Hall, Limits, Request};
use huebox_core::log::{self, Assist, Step};
use huebox_core::ports::{Listing, Lobby, SaveId, Stage, Standing, Terms};
use huebox_core::{GameId, Millis, Outcome, Ranking, Rng, Seat, Seed, Setup, Skill};

use super::faults::Machine;
use super::{Tally, any_action, any_seed, any_setup, audit, is_logged_as, one_in};
use crate::every_mode;

const PLAYERS: usize = 12;
const ROUNDS: usize = 300;

#[derive(Clone, Debug)]
enum Call {
    Register(String),
    Start { setup: Setup, seed: Option<Seed>, rival: Option<Skill>, is_manual: bool },
    Daily(GameId),
    Change(Request),
    Host(Setup),
    Join(String),
    Ready,
}

enum Reply {
    Token(String),
    Play(Answer),
    Match(Lobby),
}

#[derive(Default)]
struct Player {
    token: Option<String>,
    /// It is made again until it is answered.
    call: Option<Call>,
    play: Option<(SaveId, Answer)>,
    is_in_lobby: bool,
}

/// All that the players have sent, and been told.
#[derive(Default)]
struct Ledger {
    sent: BTreeMap<u64, Step>,
    acknowledged: BTreeSet<(SaveId, u64)>,
    plays: BTreeSet<SaveId>,
    results: BTreeMap<SaveId, Vec<Outcome>>,
    last_match: Option<String>,
}

pub(super) fn run(mut rng: Rng) -> Tally {
    let (machine, rng) = (Machine::new(&mut rng), &mut rng);
    let mut limits = Limits::default();
    (limits.match_time, limits.registrations) = (Millis::seconds(40), 100);
    let launch = || Hall::open(machine.clone(), machine.clone(), machine.clone(), limits).ok();
    let (mut running, mut ledger) = (launch(), Ledger::default());
    let mut players: Vec<Player> = std::iter::repeat_with(Player::default).take(PLAYERS).collect();
    // Copies of calls that the network will deliver again, and late.
    let mut echoes: Vec<(usize, Call)> = Vec::new();
    for _ in 0..ROUNDS {
        machine.carry_on(rng);
        running = running.or_else(launch);
        let Some(hall) = &mut running else { continue };
        hall.tick();
        let mut replies = Vec::new();
        for (index, player) in players.iter_mut().enumerate() {
            let call = player.call.take().unwrap_or_else(|| player.next(&mut ledger, rng));
            if one_in(rng, 15) {
                machine.tally().dropped += 1;
            } else {
                replies.push((index, make(hall, player, &call)));
            }
            if matches!(call, Call::Change(_)) && one_in(rng, 10) {
                echoes.push((index, call.clone()));
            }
            player.call = Some(call);
        }
        for (index, call) in echoes.extract_if(.., |_| one_in(rng, 4)) {
            machine.tally().repeated += 1;
            let _ = make(hall, &players[index], &call);
        }
        // The server may die before its write, or between that and its answers.
        let is_stored = !one_in(rng, 150) && hall.flush().is_ok();
        if one_in(rng, if is_stored { 150 } else { 6 }) {
            machine.restart(rng);
            running = None;
            continue;
        }
        for (index, reply) in replies.into_iter().filter(|_| is_stored) {
            match one_in(rng, 15) {
                true => machine.tally().dropped += 1,
                false => players[index].hear(reply, &mut ledger),
            }
        }
    }
    machine.mend();
    let mut hall = running.or_else(launch).unwrap();
    for _ in 0..3 {
        machine.pass(Millis::seconds(7 * 86_400));
        hall.tick();
        hall.flush().unwrap();
    }
    assert_eq!(machine.truth().list(Listing::Ticking, 0..1), Ok(Vec::new()), "a timed play was never ended");
    ledger.check(&machine);
    check_leaderboards(&mut hall, &players, &machine);
    machine.tally().acknowledged += ledger.acknowledged.len() as u64;
    *machine.tally()
}

fn make(hall: &mut Hall, player: &Player, call: &Call) -> Result<Reply, Denial> {
    let from = Ipv4Addr::LOCALHOST.into();
    let mut caller = || hall.identify(player.token.as_ref().unwrap(), from);
    match call.clone() {
        Call::Register(name) => hall.register(&name, from).map(Reply::Token),
        Call::Start { setup, seed, rival, is_manual } => {
            caller().and_then(|id| hall.start(id, setup, seed, rival, is_manual)).map(Reply::Play)
        }
        Call::Daily(game) => caller().and_then(|id| hall.start_daily(id, game, &every_mode())).map(Reply::Play),
        Call::Change(request) => caller().and_then(|id| hall.change(id, request)).map(Reply::Play),
        Call::Host(setup) => caller().and_then(|id| hall.host(id, setup)).map(Reply::Match),
        Call::Join(code) => caller().and_then(|id| hall.join(id, &code, &every_mode())).map(Reply::Match),
        Call::Ready => caller().and_then(|id| hall.set_ready(id, true)).map(Reply::Match),
    }
}

impl Player {
    fn next(&mut self, ledger: &mut Ledger, rng: &mut Rng) -> Call {
        if self.token.is_none() {
            return Call::Register(any_seed(rng).to_string());
        }
        // Now and then a player walks away from a play, or from a lobby.
        if let Some((play, answer)) = self.play.as_ref().filter(|_| !one_in(rng, 40)) {
            return Call::Change(ledger.request(*play, answer, rng));
        }
        if self.is_in_lobby && !one_in(rng, 40) {
            return Call::Ready;
        }
        (self.play, self.is_in_lobby) = (None, false);
        match (rng.below(20), &ledger.last_match) {
            (0 | 1, Some(code)) => Call::Join(code.clone()),
            (2, _) => Call::Host(any_setup(rng)),
            (3 | 4, _) => Call::Daily(*rng.pick(GameId::ALL).unwrap()),
            _ => Call::Start {
                setup: any_setup(rng),
                seed: one_in(rng, 6).then(|| any_seed(rng)),
                rival: one_in(rng, 2).then_some(Skill::Good),
                is_manual: one_in(rng, 6),
            },
        }
    }

    fn hear(&mut self, reply: Result<Reply, Denial>, ledger: &mut Ledger) {
        let call = self.call.take();
        match reply {
            Ok(Reply::Token(token)) => self.token = Some(token),
            Ok(Reply::Play(answer)) => {
                let play = SaveId(answer.snapshot.play.0.cast_signed());
                ledger.note(play, &answer, call);
                self.play = (!answer.snapshot.is_over()).then_some((play, answer));
            }
            Ok(Reply::Match(lobby)) => {
                self.is_in_lobby = lobby.stage != Stage::Playing;
                let play = lobby.play.filter(|_| !self.is_in_lobby);
                self.call = play.map(|play| Call::Change(Request::new(play, Change::Look)));
                ledger.last_match = Some(lobby.code);
            }
            Err(Denial::Store(_)) => self.call = call,
            Err(denial @ (Denial::UnknownToken | Denial::NotYours)) => panic!("{call:?}: {denial}"),
            Err(_) => self.is_in_lobby = false,
        }
    }
}

impl Ledger {
    fn request(&mut self, play: SaveId, Answer { snapshot, seat, legal, .. }: &Answer, rng: &mut Rng) -> Request {
        let (at, assist) = (snapshot.at + Millis(rng.below(500).into()), [Assist::Hint, Assist::Undo, Assist::Redo]);
        let (change, step) = match (rng.below(60), any_action(&snapshot.view, *seat, legal, rng)) {
            (0..8, _) => (Change::Leave, None),
            (8, _) => (Change::Pause, None),
            (9..30, _) if !snapshot.running => (Change::Resume, None),
            (9, _) => rng.pick(&assist).map(|assist| (Change::Assist(*assist), Some(Step::Assist(*assist)))).unwrap(),
            (_, Some(action)) => (Change::Act { action: action.clone(), at: Some(at) }, Some(Step::Do(action))),
            (_, None) => (Change::Advance(at + Millis::seconds(5)), None),
        };
        let id = self.sent.len() as u64;
        let action_id = step.map(|step| self.sent.insert(id, step)).map(|_| id);
        Request { play, seat: None, action_id, change }
    }

    fn note(&mut self, play: SaveId, Answer { snapshot, refusal, .. }: &Answer, call: Option<Call>) {
        self.plays.insert(play);
        if let (Some(Call::Change(Request { action_id: Some(id), .. })), None) = (call, refusal) {
            self.acknowledged.insert((play, id));
        }
        match self.results.get(&play) {
            Some(told) => assert_eq!(*told, snapshot.outcomes, "a result changed after it was told"),
            None if snapshot.is_over() => _ = self.results.insert(play, snapshot.outcomes.clone()),
            None => {}
        }
    }

    fn check(&self, machine: &Machine) {
        let (stored, mut applied) = (audit::replay_all(machine), BTreeSet::new());
        for (stored, play) in &stored {
            let (save, record) = (stored.summary.save, &stored.summary.record);
            for (entry, line) in play.entries().iter().zip(&stored.lines) {
                let is_a_bots = record.rival.is_some() && entry.seat != Seat::FIRST;
                if !is_a_bots && !matches!(entry.step, Step::Leave | Step::Assist(Assist::Pause)) {
                    let id = line.action_id.expect("an action was stored that nobody sent");
                    assert!(applied.insert((save, id)), "action {id} was applied twice");
                    assert!(is_logged_as(&self.sent[&id], &entry.step), "{:?} became {entry:?}", self.sent[&id]);
                }
            }
            let outcomes: Vec<_> = play.seats().map(|seat| play.outcome(seat)).collect();
            assert_eq!(self.results.get(&save).unwrap_or(&outcomes), &outcomes, "a result that was told was lost");
        }
        assert_eq!(self.acknowledged.difference(&applied).next(), None, "an acknowledged action was lost");
        assert!(self.plays.iter().all(|play| play.0 as usize <= stored.len()), "a play was lost");

        let records = stored.iter().map(|(stored, _)| &stored.summary.record);
        let mut ranked_dailies = BTreeSet::new();
        for record in records.filter(|record| record.day.is_some() && record.terms == Terms::Ranked) {
            assert!(ranked_dailies.insert((record.player, record.day, &record.game)), "a second try was ranked");
        }
    }
}

/// Anyone can fetch each entry's log, and it replays to the entry's result.
fn check_leaderboards(hall: &mut Hall, players: &[Player], machine: &Machine) {
    let token = players.iter().find_map(|player| player.token.as_ref()).unwrap();
    let reader = hall.identify(token, Ipv4Addr::LOCALHOST.into()).unwrap();
    for setup in Setup::every_mode() {
        let entries = hall.leaderboard(reader, &setup, None, false, 0..PLAYERS).unwrap();
        assert!(entries.is_sorted_by_key(|Standing { outcome, .. }| match setup.mode().ranking {
            Ranking::Time => outcome.time.0,
            Ranking::Moves => outcome.moves.into(),
            _ => u64::MAX - outcome.score,
        }));
        for entry in entries {
            let day = machine.truth().load(entry.save).unwrap().summary.record.day;
            match hall.export(reader, entry.save) {
                Ok(text) => assert_eq!(log::replay(text.as_bytes()).unwrap().outcome(Seat::FIRST), entry.outcome),
                Err(denial) => assert!(day >= Some(hall.today()), "{denial}"),
            }
        }
    }
}
