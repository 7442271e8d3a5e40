//! Servers are killed at random under load, and PostgreSQL crashes once.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use huebox_api_grpc::proto::match_service_client::MatchServiceClient as Matches;
use huebox_api_grpc::proto::play_service_client::PlayServiceClient as Plays;
use huebox_api_grpc::{Wire, proto as pb};
use huebox_core::ports::{SaveId, Store};
use huebox_core::{Rng, Seed};
use huebox_tests::online::eventually;
use huebox_tests::postgres::Postgres;
use huebox_tests::setup;
use tonic::transport::Channel;
use tonic::{Code, Status};

use super::servers::{start_one, start_three};
use crate::served::{Caller, SKIP, call};

const KILLS: usize = 14;
const BETWEEN_KILLS: Duration = Duration::from_millis(900);
const KILLS_BEFORE_THE_CRASH: usize = 4;
const SKIPPERS: usize = 6;
/// A pause in each skipper's moves, so that this test leaves the processors to the others too.
const BETWEEN_SKIPS: Duration = Duration::from_millis(10);
const TIMED_PLAYS: u64 = 12;
/// How long the first guest of Klink It's stew waits, after which a play with no move is lost.
const TIMED_PLAY_MS: i64 = 12_000;

/// Notes each time that a play ends, and when each begins, by the database's own clock.
const NOTE_ENDINGS: &str = "
    CREATE TABLE moments (play bigint, status text, at timestamptz DEFAULT clock_timestamp(), date bigint);
    CREATE FUNCTION note() RETURNS trigger LANGUAGE plpgsql AS
        'BEGIN INSERT INTO moments (play, status, date) VALUES (new.id, new.status, new.date); RETURN NULL; END';
    CREATE TRIGGER begun AFTER INSERT ON plays FOR EACH ROW EXECUTE FUNCTION note();
    CREATE TRIGGER ended AFTER UPDATE ON plays FOR EACH ROW WHEN (new.status != 'playing') EXECUTE FUNCTION note();
";

/// A load balancer that sends each call to any server, dead or alive.
struct Balancer {
    channels: Mutex<[Channel; 3]>,
    rng: Mutex<Rng>,
    is_storm_over: AtomicBool,
}

impl Balancer {
    /// Makes a call again and again, until it gets an answer that is no outage.
    #[track_caller]
    fn call<T>(&self, player: &Caller, call: impl Fn(Caller) -> Result<T, Status>) -> T {
        eventually("an answer", || {
            let index = self.rng.lock().unwrap().below(3) as usize;
            let channel = self.channels.lock().unwrap()[index].clone();
            match call(Caller { channel, ..player.clone() }) {
                Ok(answer) => Some(answer),
                Err(status) if [Code::Unavailable, Code::Unknown, Code::Cancelled].contains(&status.code()) => None,
                Err(status) => panic!("{status:?}"),
            }
        })
    }

    fn start(&self, player: &Caller, words: &str, start_id: u64) -> i64 {
        let request =
            pb::StartPlayRequest { setup: Some(setup(words).encode()), start_id: Some(start_id), ..Default::default() };
        self.call(player, |caller| call!(caller, Plays.start_play(request))).play.unwrap().id
    }

    /// Skips puzzles until the storm is over, and returns the play and how many skips were acknowledged.
    fn skip_throughout(&self, player: &Caller) -> (i64, u64) {
        let play = self.start(player, "klink zen", 0);
        let mut skips = 0;
        while !self.is_storm_over.load(Ordering::Relaxed) {
            skips += 1;
            let answer = self.call(player, |caller| caller.act(play, &SKIP, Some(skips)));
            assert_eq!(u64::from(answer.play.unwrap().outcomes[0].moves), skips);
            thread::sleep(BETWEEN_SKIPS);
        }
        (play, skips)
    }

    /// Plays rounds of one race until the storm is over, and returns how many. Only the host moves, and so wins each.
    fn race_throughout(&self, host: &Caller, guest: &Caller) -> usize {
        let create = pb::CreateMatchRequest { setup: Some(setup("match3 moves").encode()), is_open: false };
        let code = self.call(host, |caller| call!(caller, Matches.create_match(create))).r#match.unwrap().code;
        self.call(guest, |caller| call!(caller, Matches.join_match(pb::JoinMatchRequest { code: code.clone() })));
        let wait_for = |player, stage| {
            eventually("the match", || {
                let lobby = self.call(player, |caller| call!(caller, Matches.get_match(pb::GetMatchRequest {})));
                thread::sleep(BETWEEN_SKIPS);
                lobby.r#match.filter(|lobby| lobby.stage() == stage)
            })
        };
        let mut rounds = 0;
        while !self.is_storm_over.load(Ordering::Relaxed) {
            for player in [host, guest] {
                self.call(player, |caller| call!(caller, Matches.set_ready(pb::SetReadyRequest { ready: true })));
            }
            let plays =
                [host, guest].map(|player| (player, wait_for(player, pb::MatchStage::Playing).play_id.unwrap()));
            let play_id = plays[0].1;
            let mut dealt =
                self.call(host, |caller| call!(caller, Plays.get_play(pb::GetPlayRequest { play_id }))).play.unwrap();
            let swap = Wire::decode(dealt.legal.remove(0)).unwrap();
            self.call(host, |caller| caller.act(play_id, &swap, Some(1)));
            for (player, play) in plays {
                self.call(player, |caller| caller.leave(play));
            }
            let entrants = wait_for(guest, pb::MatchStage::Finished).entrants;
            assert_eq!(entrants.iter().map(|entrant| entrant.place).collect::<Vec<_>>(), [Some(1), Some(2)]);
            rounds += 1;
        }
        rounds
    }
}

/// Ends the storm when it is dropped, so that a failure in it does not leave the players going for ever.
struct Storm<'a>(&'a Balancer);

impl Drop for Storm<'_> {
    fn drop(&mut self) {
        self.0.is_storm_over.store(true, Ordering::Relaxed);
    }
}

#[test]
fn through_kills_and_a_crash_every_action_is_there_once_timed_plays_end_once_and_matches_go_on() {
    let mut postgres = Postgres::start();
    let mut servers = start_three(&postgres);
    postgres.sql(NOTE_ENDINGS);
    let skippers: Vec<Caller> = (0..SKIPPERS).map(|number| servers[0].register(&format!("Skipper {number}"))).collect();
    let [idler, host, guest] =
        ["Idler", "Host", "Guest"].map(|name| Caller { knows: Some("*"), ..servers[0].register(name) });
    let balancer = &Balancer {
        channels: Mutex::new(servers.each_ref().map(|server| server.channel())),
        rng: Mutex::new(Rng::new(Seed(1))),
        is_storm_over: AtomicBool::new(false),
    };
    let timed: Vec<i64> = (0..TIMED_PLAYS).map(|id| balancer.start(&idler, "klink stew", id)).collect();

    let (skipped, rounds) = thread::scope(|scope| {
        let skipping: Vec<_> = skippers.iter().map(|player| scope.spawn(|| balancer.skip_throughout(player))).collect();
        let racing = scope.spawn(|| balancer.race_throughout(&host, &guest));
        let storm = Storm(balancer);
        let mut rng = Rng::new(Seed(2));
        for kill in 0..KILLS {
            thread::sleep(BETWEEN_KILLS);
            let index = rng.below(3) as usize;
            servers[index].kill();
            if kill == KILLS_BEFORE_THE_CRASH {
                postgres.crash();
                postgres.start_again();
            }
            servers[index] = start_one(&postgres, index);
            balancer.channels.lock().unwrap()[index] = servers[index].channel();
        }
        drop(storm);
        let skipped: Vec<(i64, u64)> = skipping.into_iter().map(|thread| thread.join().unwrap()).collect();
        (skipped, racing.join().unwrap())
    });

    assert!(rounds >= 2, "{rounds}");
    let store = postgres.store();
    for (play, skips) in skipped {
        assert!(skips >= 20, "{skips}");
        let ids: Vec<Option<u64>> = store.load(SaveId(play)).unwrap().lines.iter().map(|line| line.action_id).collect();
        assert_eq!(ids, (1..=skips).map(Some).collect::<Vec<_>>());
    }
    for play in timed {
        check_ending(&postgres, play);
    }
}

/// Checks that a timed play was ended once, at its very time, and not before that had come.
fn check_ending(postgres: &Postgres, play: i64) {
    let endings = format!(
        "SELECT ended.status, time, (extract(epoch FROM ended.at) * 1000)::bigint - begun.date - time
         FROM moments AS ended JOIN moments AS begun USING (play) JOIN plays ON id = play
         WHERE play = {play} AND ended.status != 'playing' AND begun.status = 'playing'"
    );
    let rows = eventually("a timed play's end", || Some(postgres.sql(&endings)).filter(|rows| !rows.is_empty()));
    let late_by = rows.strip_prefix(&format!("lost|{TIMED_PLAY_MS}|")).and_then(|rest| rest.parse::<i64>().ok());
    assert!(late_by.is_some_and(|milliseconds| milliseconds >= 0), "{rows}");
    eprintln!("play {play} was stored as over {late_by:?} ms after its end");
}
