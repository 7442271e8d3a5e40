//! A real server with its store on disk, and its load on the same machine.

use std::time::{Duration, Instant};

use huebox_api_grpc::proto::batch_service_client::BatchServiceClient;
use huebox_api_grpc::proto::play_service_client::PlayServiceClient;
use huebox_api_grpc::{Wire, proto as pb};
use huebox_core::ports::{Arcade, Command, Reply};
use huebox_core::{Millis, Play, Seat, Seed, Setup, log};
use huebox_tests::{Network, online, setup};
use tokio::task::JoinSet;
use tokio_stream::wrappers::ReceiverStream;
use tonic_health::pb::HealthCheckRequest;
use tonic_health::pb::health_client::HealthClient;

use crate::databases::{Database, Kind};
use crate::measure::{percentile, report, report_without_aim};
use crate::served::{Caller, Served, Timing, wait};

/// How long each load is kept up for.
const LOAD_TIME: Duration = Duration::from_secs(10);
/// The plays that one stream of `Step` calls has going at once.
const SLOTS: u32 = 1024;
/// How many connections make calls at once.
const CLIENTS: usize = 50;

fn register_callers(served: &Served, count: usize) -> Vec<Caller> {
    (0..count).map(|number| served.register(&format!("client {number}"))).collect()
}

/// Returns the rate of health checks, which is the reference for the server's other rates.
fn empty_calls_a_second(callers: &[Caller]) -> f64 {
    let times = run_load(|end| callers.iter().map(move |caller| check_health_until(caller.clone(), end)));
    times.len() as f64 / LOAD_TIME.as_secs_f64()
}

/// Measures 50 clients, each of which has its own connection, and makes one call at a time: first empty ones, and then
/// `Act`. Each kind of database has its aim as a share of the empty calls' rate.
pub(crate) fn stored_actions() {
    for (kind, share) in [(Kind::SQLite, 2), (Kind::PostgreSQL, 6)] {
        let database = Database::new(kind);
        let served = database.serve("");
        let callers = register_callers(&served, CLIENTS);
        let plays: Vec<pb::Play> =
            callers.iter().map(|caller| caller.start(&setup("match3 endless"), None, Timing::ServersClock)).collect();

        let empty_rate = empty_calls_a_second(&callers);
        let costs_before = Costs::of(&served, &database);
        let mut times = run_load(|end| {
            callers.iter().zip(&plays).map(move |(caller, play)| act_until(caller.clone(), play.clone(), end))
        });
        let costs = Costs::of(&served, &database);
        let stored = callers.iter().zip(&plays).map(|(caller, play)| stored_actions_of(caller, play.id));
        assert_eq!(stored.sum::<usize>(), times.len());

        let rate = times.len() as f64 / LOAD_TIME.as_secs_f64();
        let ratio = rate / empty_rate;
        let figure = format!("{rate:.0} a second, which is {ratio:.2} of the empty calls");
        report(
            &format!("50 clients, Match 3, {kind:?}"),
            figure,
            &format!("1/{share}"),
            ratio * f64::from(share) >= 1.0,
        );
        let median = percentile(&mut times, 50);
        let slow = percentile(&mut times, 99);
        let figure = format!("{slow:.1?}, which is {:.1} times the median", slow.as_secs_f64() / median.as_secs_f64());
        report("  the 99th percentile", figure, "3 times", slow < 3 * median);
        costs.report_since(&costs_before, times.len() as u32);
    }
}

/// Runs some clients until a time that it gives them, and returns how long each of their calls took.
fn run_load<I: Iterator<Item: Future<Output = Vec<Duration>> + Send + 'static>>(
    clients: impl FnOnce(Instant) -> I,
) -> Vec<Duration> {
    wait(async { JoinSet::from_iter(clients(Instant::now() + LOAD_TIME)).join_all().await.concat() })
}

/// Counts a play's actions in its log, which comes from the store, once leaving it has made its seed no secret.
fn stored_actions_of(caller: &Caller, play: i64) -> usize {
    caller.leave(play).unwrap();
    caller.export(play).unwrap().matches("\"do\"").count()
}

/// What a server and its PostgreSQL have used so far.
struct Costs {
    server: Duration,
    /// The database's processor time, its bytes of write-ahead log, and the bytes of its logs' lines.
    postgres: Option<(Duration, [u64; 2])>,
}

impl Costs {
    fn of(served: &Served, database: &Database) -> Self {
        let postgres = database.postgres.as_ref().map(|postgres| {
            let processes = postgres.sql("SELECT pid FROM pg_stat_activity WHERE pid != pg_backend_pid()");
            let sizes = ["SELECT pg_current_wal_lsn() - '0/0'", "SELECT pg_total_relation_size('lines')"];
            (processes.lines().map(whole_processor_time).sum(), sizes.map(|query| postgres.sql(query).parse().unwrap()))
        });
        Self { server: whole_processor_time(&served.process.0.id().to_string()), postgres }
    }

    fn report_since(&self, before: &Self, actions: u32) {
        let mut figure = format!("{:.0?} in the server", (self.server - before.server) / actions);
        if let Some(((time, bytes), (time_before, bytes_before))) = self.postgres.zip(before.postgres) {
            let [logged, kept] = [0, 1].map(|index| (bytes[index] - bytes_before[index]) / u64::from(actions));
            figure += &format!(
                ", {:.0?} in PostgreSQL; {logged} B logged, {kept} B kept",
                time.saturating_sub(time_before) / actions
            );
        }
        report_without_aim("  an action's cost", figure);
    }
}

/// Returns how long all the threads of a process have run for.
fn whole_processor_time(process: &str) -> Duration {
    const ONE_TICK: Duration = Duration::from_millis(10);
    /// Where the ticks in user mode and in the kernel are, among the fields after the process's name.
    const TICKS: std::ops::Range<usize> = 11..13;

    let status = std::fs::read_to_string(format!("/proc/{process}/stat")).unwrap();
    let fields: Vec<&str> = status.rsplit_once(") ").unwrap().1.split(' ').collect();
    ONE_TICK * fields[TICKS].iter().map(|ticks| ticks.parse::<u32>().unwrap()).sum::<u32>()
}

/// Makes one health check after another, which has an empty request and reads nothing.
async fn check_health_until(caller: Caller, end: Instant) -> Vec<Duration> {
    let mut client = HealthClient::new(caller.channel);
    let mut times = Vec::new();
    while Instant::now() < end {
        let sent = Instant::now();
        client.check(HealthCheckRequest::default()).await.unwrap();
        times.push(sent.elapsed());
    }
    times
}

/// Makes one legal action after another, and returns how long each took to be answered.
async fn act_until(caller: Caller, mut play: pb::Play, end: Instant) -> Vec<Duration> {
    let mut client = PlayServiceClient::new(caller.channel.clone());
    let mut times = Vec::new();
    while Instant::now() < end {
        let actions_made = times.len();
        let action = play.legal.swap_remove(actions_made % play.legal.len());
        let request = pb::ActRequest {
            play_id: play.id,
            action: Some(action),
            action_id: Some(actions_made as u64),
            ..Default::default()
        };
        let sent = Instant::now();
        let reply = client.act(caller.signed(request)).await.unwrap();
        play = reply.into_inner().play.unwrap();
        times.push(sent.elapsed());
    }
    times
}

/// What streams of `Step` calls are asked to do.
#[derive(Clone, Copy)]
struct BatchLoad {
    streams: usize,
    with_view: bool,
}

/// Measures `Step`. Each action is a legal one from the reply before, so a stream keeps only one core busy.
pub(crate) fn batch_steps() {
    let served = Served::new("");
    let caller = served.register("trainer");
    let empty_rate = empty_calls_a_second(&register_callers(&served, CLIENTS));
    let figure = |rate: f64| format!("{rate:.0} steps a second, {:.1} times the empty calls", rate / empty_rate);

    let rate = steps_a_second(&caller, BatchLoad { streams: 2, with_view: false });
    report("two streams", figure(rate), "8 times", rate >= 8.0 * empty_rate);
    let rate = steps_a_second(&caller, BatchLoad { streams: 1, with_view: false });
    report_without_aim("one stream", figure(rate));
    let rate = steps_a_second(&caller, BatchLoad { streams: 2, with_view: true });
    report_without_aim("two streams, with views", figure(rate));
}

fn steps_a_second(caller: &Caller, load: BatchLoad) -> f64 {
    wait(async {
        let mut tasks = JoinSet::new();
        for _ in 0..load.streams {
            tasks.spawn(steps_a_second_on_one_stream(caller.clone(), load));
        }
        tasks.join_all().await.iter().sum()
    })
}

async fn steps_a_second_on_one_stream(caller: Caller, load: BatchLoad) -> f64 {
    let (sender, requests) = tokio::sync::mpsc::channel(1);
    let mut client = BatchServiceClient::new(caller.channel.clone());
    let mut replies = client.step(caller.signed(ReceiverStream::new(requests))).await.unwrap().into_inner();

    // The first round deals, and each later one takes a step in every slot.
    let mut steps: Vec<pb::SlotStep> = (0..SLOTS).map(deal).collect();
    let mut round = 0;
    let mut steps_taken = 0;
    let began = Instant::now();
    while began.elapsed() < LOAD_TIME {
        steps_taken += steps.iter().filter(|step| step.action.is_some()).count();
        let request = pb::StepRequest { steps, with_legal: true, with_view: load.with_view, ..Default::default() };
        sender.send(request).await.unwrap();
        let reply = replies.message().await.unwrap().unwrap();
        steps = next_steps(reply.results, round);
        round += 1;
    }
    steps_taken as f64 / began.elapsed().as_secs_f64()
}

fn deal(slot: u32) -> pb::SlotStep {
    pb::SlotStep { slot, reset: Some(setup("match3 endless").encode()), seed: slot.into(), ..Default::default() }
}

/// Chooses a legal action for each slot, from a different place in the list in each round.
fn next_steps(results: Vec<pb::SlotResult>, round: usize) -> Vec<pb::SlotStep> {
    let mut steps = Vec::with_capacity(results.len());
    for (slot, mut result) in results.into_iter().enumerate() {
        assert_eq!(result.refusal, None);
        let action = result.legal.swap_remove(round % result.legal.len());
        steps.push(pb::SlotStep { slot: slot as u32, action: Some(action), ..Default::default() });
    }
    steps
}

/// Measures the memory that 10,000 more open plays take, once the server has seen every mode. They are on manual clocks,
/// so that none ends, and must all be started within the minute for which an idle play stays in memory.
pub(crate) fn open_plays() {
    const PLAYS: usize = 10_000;
    let served = Served::new("");
    let began = Instant::now();
    let callers = register_callers(&served, 20);
    let setups: Vec<Setup> = Setup::every_mode().collect();
    let open = |count| {
        for (caller, setup) in callers.iter().cycle().zip(setups.iter().cycle()).take(count) {
            let mut play = caller.start(setup, None, Timing::ManualClock);
            if let Some(action) = play.legal.pop() {
                caller.act(play.id, &Wire::decode(action).unwrap(), Some(1)).unwrap();
            }
        }
        resident_kibibytes(served.process.0.id())
    };
    let before = open(10 * setups.len());
    let after = open(PLAYS);

    let each = (after - before) / PLAYS as f64;
    let figure = format!("{each:.1} KiB each, on top of {:.0} MiB, opened in {:.0?}", before / 1024.0, began.elapsed());
    report(
        &format!("10,000 plays of all {} modes", setups.len()),
        figure,
        "4 KiB",
        each <= 4.0 && began.elapsed().as_secs() < 60,
    );
    open_connections(&served);
}

/// Measures the memory of a player who has a connection of their own, with a play and a stream of it.
fn open_connections(served: &Served) {
    const PLAYERS: usize = 800;
    let before = resident_kibibytes(served.process.0.id());
    let mut streams = Vec::new();
    for number in 0..PLAYERS {
        let caller = served.register(&format!("connected {number}"));
        let play = caller.start(&setup("match3 endless"), None, Timing::ServersClock).id;
        streams.push(caller.watch(pb::watch_play_request::Play::PlayId(play)).unwrap());
    }
    let each = (resident_kibibytes(served.process.0.id()) - before) / PLAYERS as f64;
    report_without_aim("a connection with a play and its stream", format!("{each:.0} KiB"));
}

fn resident_kibibytes(process: u32) -> f64 {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).unwrap();
    let resident = status.lines().find_map(|line| line.strip_prefix("VmRSS:")).unwrap();
    resident.trim().strip_suffix(" kB").unwrap().parse().unwrap()
}

/// Plays Color Clench through the window's own client, with 100 ms each way, and counts the toggles that are logged at
/// the time when the player saw them.
pub(crate) fn distant_toggles() {
    const TOGGLES: usize = 100;
    const BETWEEN_TOGGLES: Duration = Duration::from_millis(100);

    let served = Served::new("");
    let network = Network::to(served.address.parse().unwrap(), Duration::from_millis(100));
    let mut client = online::client(network.address, "far away");
    let setup = setup("clench classic");
    let toggle = Play::new(setup.clone(), Seed(1)).legal(Seat::FIRST).remove(0);
    let start = Command::Start { setup, seed: Some(Seed(1)), rival: None };
    let Reply::Play(dealt) = online::ask(&mut client, start) else { panic!("no play") };
    let received = Instant::now();

    let mut times_seen = Vec::new();
    for _ in 0..TOGGLES {
        std::thread::sleep(BETWEEN_TOGGLES);
        let seen = dealt.at + Millis(received.elapsed().as_millis() as u64);
        client.submit(Command::Act {
            play: dealt.play,
            seat: Seat::FIRST,
            action: toggle.clone(),
            seen_at: Some(seen),
        });
        times_seen.push(seen);
    }

    let Reply::Log(text) = online::ask(&mut client, Command::Export(dealt.play)) else { panic!("no log") };
    let logged = log::replay(text.as_bytes()).unwrap();
    let exact = logged.entries().iter().zip(times_seen).filter(|(entry, seen)| entry.at == *seen).count();
    let figure = format!("{exact} of {TOGGLES} logged when they were seen");
    report("toggles at 100 ms each way", figure, "all", exact == TOGGLES);
}
