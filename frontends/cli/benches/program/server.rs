//! A real server with its store on disk, and its load on the same machine.

use std::time::{Duration, Instant};

use huebox_api_grpc::proto::batch_service_client::BatchServiceClient;
use huebox_api_grpc::proto::play_service_client::PlayServiceClient;
use huebox_api_grpc::proto::{self as pb, Wire};
use huebox_core::ports::{Arcade, Command, Reply};
use huebox_core::{Millis, Play, Seat, Seed, Setup, log};
use huebox_tests::{Network, online, setup};
use tokio_stream::wrappers::ReceiverStream;

use crate::served::{Caller, Served, wait};
use crate::{percentile, report};

const RUN: Duration = Duration::from_secs(10);

/// Each client has its own connection, and makes one call of `Act` at a time.
pub(crate) fn stored_actions() {
    let served = Served::new("");
    let clients: Vec<_> = (0..50).map(|number| served.register(&format!("client {number}"))).collect();
    let plays: Vec<_> = clients.iter().map(|caller| caller.start(&setup("match3 endless"), None, false)).collect();
    let (ids, began): (Vec<i64>, _) = (plays.iter().map(|play| play.id).collect(), Instant::now());
    let mut times = wait(async {
        let clients = clients.into_iter().zip(plays).map(|(caller, play)| act_until(caller, play, began + RUN));
        clients.collect::<tokio::task::JoinSet<_>>().join_all().await.concat()
    });
    let rate = times.len() as f64 / began.elapsed().as_secs_f64();
    assert_eq!(ids.into_iter().map(|id| served.stored(id).entries().len()).sum::<usize>(), times.len());
    let [median, slow] = [50, 99].map(|percent| percentile(&mut times, percent));
    let figure = format!("{rate:.0} a second, {median:.1?} median, {slow:.1?} p99");
    report("50 clients, Match 3", figure, "10,000, p99 15 ms", rate >= 10_000.0 && slow.as_millis() < 15);
}

async fn act_until(caller: Caller, mut play: pb::Play, end: Instant) -> Vec<Duration> {
    let (mut client, mut times) = (PlayServiceClient::new(caller.channel.clone()), Vec::new());
    while Instant::now() < end {
        let (action, action_id) = (play.legal.swap_remove(times.len() % play.legal.len()), Some(times.len() as u64));
        let request = pb::ActRequest { play_id: play.id, action: Some(action), action_id, ..Default::default() };
        let sent = Instant::now();
        play = client.act(caller.signed(request)).await.unwrap().into_inner().play.unwrap();
        times.push(sent.elapsed());
    }
    times
}

/// Every action is chosen from the legal ones in the reply before, so one stream keeps only one core busy.
pub(crate) fn batch_steps() {
    let served = Served::new("");
    let caller = served.register("trainer");
    for (what, streams, with_view) in
        [("two streams", 2, false), ("one stream", 1, false), ("two streams, with views", 2, true)]
    {
        let runs = (0..streams).map(|_| step_for_a_while(caller.clone(), with_view));
        let rate: f64 = wait(async { runs.collect::<tokio::task::JoinSet<_>>().join_all().await }).iter().sum();
        let has_aim = (streams, with_view) == (2, false);
        report(
            what,
            format!("{rate:.0} steps a second"),
            if has_aim { "200,000" } else { "none" },
            !has_aim || rate >= 200_000.0,
        );
    }
}

async fn step_for_a_while(caller: Caller, with_view: bool) -> f64 {
    let (sender, requests) = tokio::sync::mpsc::channel(1);
    let mut client = BatchServiceClient::new(caller.channel.clone());
    let mut replies = client.step(caller.signed(ReceiverStream::new(requests))).await.unwrap().into_inner();
    let deal =
        |slot| pb::SlotStep { slot, reset: setup("match3 endless").encode(), seed: slot.into(), ..Default::default() };
    let (mut steps, mut taken, began): (Vec<_>, _, _) = ((0..1024).map(deal).collect(), 0, Instant::now());
    while began.elapsed() < RUN {
        taken += steps.iter().filter(|step| step.action.is_some()).count();
        sender.send(pb::StepRequest { steps, with_legal: true, with_view, ..Default::default() }).await.unwrap();
        let next = |(slot, mut result): (u32, pb::SlotResult)| {
            assert_eq!(result.refusal, None);
            let action = result.legal.swap_remove(taken / 1024 % result.legal.len());
            pb::SlotStep { slot, action: Some(action), ..Default::default() }
        };
        steps = (0..).zip(replies.message().await.unwrap().unwrap().results).map(next).collect();
    }
    taken as f64 / began.elapsed().as_secs_f64()
}

/// On manual clocks, so that none ends, and all started within the minute for which an idle play stays in memory.
pub(crate) fn open_plays() {
    let (served, began) = (Served::new(""), Instant::now());
    let callers: Vec<_> = (0..20).map(|number| served.register(&format!("client {number}"))).collect();
    let setups: Vec<_> = Setup::every_mode().collect();
    for (caller, setup) in callers.iter().cycle().zip(setups.iter().cycle()).take(10_000) {
        let mut play = caller.start(setup, None, true);
        play.legal
            .pop()
            .into_iter()
            .for_each(|action| _ = caller.act(play.id, &Wire::decode(action).unwrap(), Some(1)).unwrap());
    }
    let status = std::fs::read_to_string(format!("/proc/{}/status", served.process.0.id())).unwrap();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.trim().strip_suffix(" kB")).unwrap();
    let (megabytes, took) = (peak.parse::<f64>().unwrap() * 1024.0 / 1e6, began.elapsed());
    let figure = format!("{megabytes:.0} MB at the peak, opened in {took:.0?}");
    report("10,000 plays of all 18 modes", figure, "150 MB", megabytes <= 150.0 && took.as_secs() < 60);
}

/// Color Clench through the window's own client, with 100 ms each way.
pub(crate) fn distant_toggles() {
    let (served, setup) = (Served::new(""), setup("clench classic"));
    let network = Network::to(served.address.parse().unwrap(), Duration::from_millis(100));
    let (mut client, seat) = (online::client(network.address, "far away"), Seat::FIRST);
    let action = Play::new(setup.clone(), Seed(1)).legal(seat).remove(0);
    let Reply::Play(dealt) = online::ask(&mut client, Command::Start { setup, seed: Some(Seed(1)), rival: None })
    else {
        panic!("no play")
    };
    let (play, received) = (dealt.play, Instant::now());
    let toggle = |_| {
        std::thread::sleep(Duration::from_millis(100));
        let seen = dealt.at + Millis(received.elapsed().as_millis() as u64);
        client.submit(Command::Act { play, seat, action: action.clone(), seen_at: Some(seen) });
        seen
    };
    let seen: Vec<_> = (0..100).map(toggle).collect();
    let Reply::Log(text) = online::ask(&mut client, Command::Export(play)) else { panic!("no log") };
    let logged = log::replay(text.as_bytes()).unwrap();
    let exact = logged.entries().iter().zip(seen).filter(|(entry, seen)| entry.at == *seen).count();
    report("toggles at 100 ms each way", format!("{exact} of 100 logged when they were seen"), "all", exact == 100);
}
