//! How long a bystander waits while another player does their worst, and how long a busy server takes to stop.

use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use huebox_api_grpc::proto::batch_service_client::BatchServiceClient as Batches;
use huebox_api_grpc::proto::catalogue_service_client::CatalogueServiceClient as Catalogue;
use huebox_api_grpc::proto::leaderboard_service_client::LeaderboardServiceClient as Leaderboards;
use huebox_api_grpc::proto::play_service_client::PlayServiceClient as Plays;
use huebox_api_grpc::proto::player_service_client::PlayerServiceClient as Players;
use huebox_api_grpc::{Wire, proto as pb};
use huebox_core::log::Assist;
use huebox_core::{Setup, Skill};
use huebox_tests::online::eventually;
use huebox_tests::setup;
use tokio::task::JoinSet;
use tonic::transport::Channel;
use tonic::{Code, Status};

use crate::databases::{Database, Kind, long_log, make_a_result};
use crate::measure::{report, time};
use crate::served::{Caller, SKIP, Served, Timing, call, wait};
use crate::{process, tables};

const LONGEST_WAIT: Duration = Duration::from_millis(50);
const BETWEEN_THE_BYSTANDERS_CALLS: Duration = Duration::from_millis(2);
/// After this many moves, the bystander reads a leaderboard and starts another play.
const MOVES_IN_A_PLAY: usize = 20;
/// How many streams a player may have, unless the server is told otherwise.
const MOST_STREAMS: usize = 16;

pub(crate) fn on_sqlite() {
    each_case(Kind::SQLite);
}

pub(crate) fn on_postgres() {
    each_case(Kind::PostgreSQL);
}

fn each_case(kind: Kind) {
    let database = Database::new(kind);
    let served = database.serve("--max-plays 2000");
    let bystander = served.register("bystander");
    beside(&served, &bystander, "nothing, for comparison", || thread::sleep(Duration::from_secs(5)));
    slow_games(&served, &bystander);
    floods(&served, &bystander);
    many_results(&database, &served, &bystander);
    drop(served);
    long_play(&database, &bystander);
    bots_over_a_restart(&database, &bystander);
    many_watchers(&database, &bystander);
}

/// Does some mischief while a bystander plays, and reports the longest that any of the bystander's calls took.
///
/// The bystander has a thread and a runtime of their own, so that they wait for the server and not for this program.
fn beside(served: &Served, bystander: &Caller, what: &str, mischief: impl FnOnce()) {
    // All callers share one address here, so the bystander's token is shown first, or it would wait with the strangers'.
    let known_here = bystander.on(served);
    call!(known_here, Players.get_progress(pb::GetProgressRequest {})).unwrap();
    let is_done = AtomicBool::new(false);
    let (took, worst) = thread::scope(|scope| {
        let playing = scope.spawn(|| {
            let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
            runtime.block_on(play_until(&served.address, bystander, &is_done))
        });
        let took = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| time(mischief)));
        is_done.store(true, Ordering::Relaxed);
        (took.unwrap(), playing.join().unwrap())
    });
    report(what, format!("{worst:.1?} at worst, in the {took:.1?} that it took"), "50 ms", worst < LONGEST_WAIT);
}

async fn play_until(address: &str, bystander: &Caller, is_done: &AtomicBool) -> Duration {
    let channel = Channel::from_shared(format!("http://{address}")).unwrap().connect().await.unwrap();
    let mut plays = Plays::new(channel.clone());
    let mut leaderboards = Leaderboards::new(channel);
    let mut worst = Duration::ZERO;
    let zen = Some(setup("klink zen").encode());
    while !is_done.load(Ordering::Relaxed) {
        let start = pb::StartPlayRequest { setup: zen, ..Default::default() };
        let play_id = timed(&mut worst, plays.start_play(bystander.signed(start))).await.into_inner().play.unwrap().id;
        for _ in 0..MOVES_IN_A_PLAY {
            let skip = pb::ActRequest { play_id, action: Some(SKIP.encode()), ..Default::default() };
            timed(&mut worst, plays.act(bystander.signed(skip))).await;
        }
        timed(&mut worst, plays.leave(bystander.signed(pb::LeaveRequest { play_id, seat: None }))).await;
        let table = Some(pb::get_leaderboard_request::Table::Setup(setup("klink classic").encode()));
        timed(
            &mut worst,
            leaderboards.get_leaderboard(bystander.signed(pb::GetLeaderboardRequest { table, ..Default::default() })),
        )
        .await;
    }
    worst
}

async fn timed<T>(worst: &mut Duration, call: impl Future<Output = Result<T, Status>>) -> T {
    tokio::time::sleep(BETWEEN_THE_BYSTANDERS_CALLS).await;
    let began = Instant::now();
    let answer = call.await.unwrap();
    *worst = began.elapsed().max(*worst);
    answer
}

/// Makes many calls at once, each given its number, and waits for them all.
fn all_at_once<F: Future<Output: Send> + Send + 'static>(
    caller: &Caller,
    count: usize,
    call: impl Fn(Caller, usize) -> F,
) {
    wait(async { JoinSet::from_iter((0..count).map(|number| call(caller.clone(), number))).join_all().await });
}

async fn look(caller: Caller, play_id: i64) -> Result<(), Code> {
    let answer = Plays::new(caller.channel.clone()).get_play(caller.signed(pb::GetPlayRequest { play_id })).await;
    answer.map(drop).map_err(|status| status.code())
}

fn register_knowing_all(served: &Served, name: &str) -> Caller {
    Caller { knows: Some("*"), ..served.register(name) }
}

fn slow_games(served: &Served, bystander: &Caller) {
    let player = register_knowing_all(served, "thinker");
    for rules in [1, 2] {
        beside(served, bystander, &format!("250 looks at a new room, under rules {rules}"), || {
            let room = player.start(&setup("kromatika room").with_rules(rules).unwrap(), None, Timing::ServersClock).id;
            all_at_once(&player, 250, |caller, _| async move { look(caller, room).await.unwrap() });
        });
    }
    beside(served, bystander, "a deal and a hint in every mode and level", || {
        let levels = huebox_core::GameId::ALL.iter().flat_map(|game| Setup::every_level(*game));
        let setups: Vec<Setup> = Setup::every_mode().chain(levels).collect();
        all_at_once(&player, setups.len(), |caller, number| {
            let start = pb::StartPlayRequest { setup: Some(setups[number].encode()), ..Default::default() };
            async move {
                let mut plays = Plays::new(caller.channel.clone());
                let play_id = plays.start_play(caller.signed(start)).await.unwrap().into_inner().play.unwrap().id;
                let hint = pb::UseAssistRequest { play_id, assist: Assist::Hint.encode(), action_id: None };
                plays.use_assist(caller.signed(hint)).await.unwrap();
                plays.leave(caller.signed(pb::LeaveRequest { play_id, seat: None })).await.unwrap();
            }
        });
    });
}

/// Returns a message of a batch that deals as many rooms as it may, under the rules that are slowest to lay them out.
fn rooms(count: u32) -> pb::StepRequest {
    let reset = Some(setup("kromatika room").with_rules(1).unwrap().encode());
    let steps = (0..count).map(|slot| pb::SlotStep { slot, reset, seed: slot.into(), ..Default::default() }).collect();
    pb::StepRequest { steps, with_view: true, in_parts: true, ..Default::default() }
}

fn floods(served: &Served, bystander: &Caller) {
    let player = register_knowing_all(served, "flooder");
    beside(served, bystander, "16 batches, each of 32 new rooms", || {
        all_at_once(&player, MOST_STREAMS, |caller, _| async move {
            let request = caller.signed(tokio_stream::once(rooms(32)));
            let mut parts = Batches::new(caller.channel.clone()).step(request).await.unwrap().into_inner();
            while parts.message().await.unwrap().is_some() {}
        });
    });
    beside(served, bystander, "every drawing, all at once", || {
        let ids = call!(player, Catalogue.list_drawings(pb::ListDrawingsRequest {})).unwrap().drawing_ids;
        all_at_once(&player, ids.len(), |caller, number| {
            let request = pb::GetDrawingRequest { drawing_id: ids[number] };
            async move { drop(Catalogue::new(caller.channel).get_drawing(request).await.unwrap()) }
        });
    });
    beside(served, bystander, "5,000 calls with unknown tokens", || {
        all_at_once(&player, 5000, |caller, number| async move {
            look(Caller { token: number.to_string(), ..caller }, 1).await.unwrap_err();
        });
    });
    let log = long_log();
    let pieces: Vec<_> =
        log.as_bytes().chunks(1 << 19).map(|piece| str::from_utf8(piece).unwrap().to_owned()).collect();
    beside(served, bystander, "verifying a log of 60 MB", || {
        let requests = tokio_stream::iter(pieces.into_iter().map(|text| pb::VerifyLogRequest { text }));
        call!(player, Plays.verify_log(requests)).unwrap();
    });
}

fn many_results(database: &Database, served: &Served, bystander: &Caller) {
    let bot = served.register("bot");
    database.copy_result(make_a_result(&bot), 100_000, "player");
    beside(served, bystander, "a table where a bot has 100,000 results", || {
        for _ in 0..5 {
            assert_eq!(tables::page(&bot, "").entries.len(), 1);
        }
    });
    beside(served, bystander, "the far end of that bot's plays, 20 times", || {
        all_at_once(&bot, 20, |caller, _| async move {
            let page = Some(pb::Page { size: 100, token: "99000".to_owned() });
            Plays::new(caller.channel.clone()).list_plays(caller.signed(pb::ListPlaysRequest { page })).await.unwrap();
        });
    });
    beside(served, bystander, "that bot deleting itself", || {
        call!(bot, Players.delete_player(pb::DeletePlayerRequest {})).unwrap();
    });
}

/// Stores a play of 60 MB, and returns its owner and its number, with a server that does not have it in memory.
fn with_a_long_play(database: &Database) -> (Served, Caller, i64) {
    let served = database.serve("");
    let owner = served.register("marathon runner");
    let play = owner.start(&setup("klink zen"), Some(1), Timing::ManualClock).id;
    drop(served);
    database.lengthen(play);
    let served = database.serve("");
    let owner = owner.on(&served);
    (served, owner, play)
}

fn long_play(database: &Database, bystander: &Caller) {
    let (served, owner, play) = with_a_long_play(database);
    let stranger = served.register("stranger");
    beside(&served, bystander, "opening somebody else's play of 60 MB", || {
        assert_eq!(wait(look(stranger, play)), Err(Code::PermissionDenied));
    });
    beside(&served, bystander, "opening their own", || wait(look(owner.clone(), play)).unwrap());
    beside(&served, bystander, "exporting it", || assert!(owner.export(play).unwrap().len() > 59_000_000));
    beside(&served, bystander, "leaving it, and deleting themselves", || {
        owner.leave(play).unwrap();
        call!(owner, Players.delete_player(pb::DeletePlayerRequest {})).unwrap();
    });
}

fn bots_over_a_restart(database: &Database, bystander: &Caller) {
    const TEN_MINUTES_MS: u64 = 600_000;
    let served = database.serve("");
    let player = register_knowing_all(&served, "idler");
    let against_a_bot = pb::StartPlayRequest {
        setup: Some(setup("switch versus size=4").encode()),
        rival: Skill::Best.encode(),
        ..Default::default()
    };
    for _ in 0..1000 {
        call!(player, Plays.start_play(against_a_bot)).unwrap();
    }
    drop(served);
    database.sql(&format!(
        "UPDATE plays SET date = date - {TEN_MINUTES_MS}, due = due - {TEN_MINUTES_MS} WHERE rival IS NOT NULL"
    ));

    let served = database.serve("");
    let player = player.on(&served);
    beside(&served, bystander, "1,000 plays against bots, over a restart", || {
        let mut token = String::new();
        loop {
            let page = eventually("the bots", || {
                thread::sleep(Duration::from_millis(100));
                let request = pb::ListPlaysRequest { page: Some(pb::Page { size: 100, token: token.clone() }) };
                let page = call!(player, Plays.list_plays(request)).unwrap();
                page.plays.iter().all(|play| play.outcome.unwrap().status() != pb::Status::Playing).then_some(page)
            });
            token = page.next_page_token;
            if token.is_empty() {
                break;
            }
        }
    });
}

fn many_watchers(database: &Database, bystander: &Caller) {
    const WATCHERS: usize = 2000;
    const MOVES: u32 = 50;
    let served = database.serve("");
    let star = served.register("star");
    let play = star.start(&setup("match3 endless"), None, Timing::ServersClock);
    let fans: Vec<Caller> =
        (0..WATCHERS / MOST_STREAMS).map(|number| served.register(&format!("fan {number}"))).collect();

    let mut streams = Vec::new();
    beside(&served, bystander, "2,000 watchers arriving, 125 at a time", || {
        let open = |fan: &Caller| {
            let which = Some(pb::watch_play_request::Play::SpectatorCode(play.spectator_code.clone()));
            let request = fan.signed(pb::WatchPlayRequest { play: which });
            let mut plays = Plays::new(fan.channel.clone());
            async move { plays.watch_play(request).await.unwrap().into_inner() }
        };
        for _ in 0..MOST_STREAMS {
            streams.extend(wait(async { JoinSet::from_iter(fans.iter().map(open)).join_all().await }));
        }
    });
    let mut slowest_move = Duration::ZERO;
    beside(&served, bystander, "50 moves that those 2,000 watch", || {
        thread::scope(|scope| {
            scope.spawn(|| {
                let reading = streams.into_iter().map(|mut stream| async move {
                    while stream.message().await.unwrap().unwrap().play.unwrap().outcomes[0].moves < MOVES {}
                });
                wait(async { JoinSet::from_iter(reading).join_all().await });
            });
            let mut play = play;
            for _ in 0..MOVES {
                thread::sleep(Duration::from_millis(100));
                let action = Wire::decode(play.legal.remove(0)).unwrap();
                slowest_move =
                    slowest_move.max(time(|| play = star.act(play.id, &action, None).unwrap().play.unwrap()));
            }
        });
    });
    report("  the slowest of those moves", format!("{slowest_move:.1?}"), "50 ms", slowest_move < LONGEST_WAIT);
}

/// Sends SIGTERM while the server is at long work, for callers who are waiting and for callers who have gone.
pub(crate) fn stopping() {
    for kind in [Kind::SQLite, Kind::PostgreSQL] {
        let database = Database::new(kind);
        let (mut served, owner, play) = with_a_long_play(&database);
        let mut batches = Vec::new();
        for _ in 0..4 {
            batches.push(call!(owner, Batches.step(tokio_stream::once(rooms(4096)))).unwrap());
        }
        let took = thread::scope(|scope| {
            scope.spawn(|| wait(look(owner.clone(), play)));
            thread::sleep(Duration::from_millis(500));
            batches.truncate(2);
            time(|| {
                process::signal(served.process.0.id(), "TERM");
                assert!(served.process.0.wait().unwrap().success());
            })
        });
        report(
            &format!("in four batches and a long replay, {kind:?}"),
            format!("{took:.2?}"),
            "2 s",
            took.as_secs() < 2,
        );
    }
}
