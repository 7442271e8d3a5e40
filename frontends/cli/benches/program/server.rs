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

use crate::measure::{percentile, report, report_without_aim};
use crate::served::{Caller, Served, Timing, wait};

/// How long each load is kept up for.
const LOAD_TIME: Duration = Duration::from_secs(10);
/// The plays that one stream of `Step` calls has going at once.
const SLOTS: u32 = 1024;

fn register_callers(served: &Served, count: usize) -> Vec<Caller> {
    (0..count).map(|number| served.register(&format!("client {number}"))).collect()
}

/// Measures 50 clients, each of which has its own connection, and makes one call of `Act` at a time.
pub(crate) fn stored_actions() {
    let served = Served::new("");
    let callers = register_callers(&served, 50);
    let plays: Vec<pb::Play> =
        callers.iter().map(|caller| caller.start(&setup("match3 endless"), None, Timing::ServersClock)).collect();

    let began = Instant::now();
    let mut times = wait(async {
        let mut tasks = JoinSet::new();
        for (caller, play) in callers.iter().zip(&plays) {
            tasks.spawn(act_until(caller.clone(), play.clone(), began + LOAD_TIME));
        }
        tasks.join_all().await.concat()
    });
    let rate = times.len() as f64 / began.elapsed().as_secs_f64();

    let stored_actions: usize = plays.iter().map(|play| served.stored(play.id).entries().len()).sum();
    assert_eq!(stored_actions, times.len());
    let median = percentile(&mut times, 50);
    let slow = percentile(&mut times, 99);
    let figure = format!("{rate:.0} a second, {median:.1?} median, {slow:.1?} p99");
    report("50 clients, Match 3", figure, "10,000, p99 15 ms", rate >= 10_000.0 && slow.as_millis() < 15);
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
    let figure = |rate: f64| format!("{rate:.0} steps a second");

    let rate = steps_a_second(&caller, BatchLoad { streams: 2, with_view: false });
    report("two streams", figure(rate), "200,000", rate >= 200_000.0);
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

/// Measures the memory of 10,000 open plays. They are on manual clocks, so that none ends, and must all be started
/// within the minute for which an idle play stays in memory.
pub(crate) fn open_plays() {
    let served = Served::new("");
    let began = Instant::now();
    let callers = register_callers(&served, 20);
    let setups: Vec<Setup> = Setup::every_mode().collect();
    for number in 0..10_000 {
        let caller = &callers[number % callers.len()];
        let mut play = caller.start(&setups[number % setups.len()], None, Timing::ManualClock);
        if let Some(action) = play.legal.pop() {
            caller.act(play.id, &Wire::decode(action).unwrap(), Some(1)).unwrap();
        }
    }

    let took = began.elapsed();
    let megabytes = peak_megabytes(served.process.0.id());
    let what = format!("10,000 plays of all {} modes", setups.len());
    let figure = format!("{megabytes:.0} MB at the peak, opened in {took:.0?}");
    report(&what, figure, "150 MB", megabytes <= 150.0 && took.as_secs() < 60);
}

/// Returns the most memory that a process has had resident.
fn peak_megabytes(process: u32) -> f64 {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).unwrap();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
    let kibibytes: f64 = peak.trim().strip_suffix(" kB").unwrap().parse().unwrap();
    kibibytes * 1024.0 / 1e6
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
