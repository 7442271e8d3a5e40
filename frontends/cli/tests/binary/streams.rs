//! When a real server's streams end, and when they do not.

use huebox_api_grpc::proto::attend_request::Request;
use huebox_api_grpc::proto::batch_service_client::BatchServiceClient as Batches;
use huebox_api_grpc::proto::play_service_client::PlayServiceClient as Plays;
use huebox_api_grpc::proto::watch_play_request::Play::{PlayId, SpectatorCode};
use huebox_api_grpc::{Wire, proto as pb};
use huebox_core::{Play, Seat, Seed, View};
use huebox_tests::setup;
use tokio_stream::wrappers::UnboundedReceiverStream;
use tonic::Code;

use crate::api::SKIP;
use crate::served::{Served, call, wait};

fn status(play: Option<pb::Play>) -> pb::Status {
    play.unwrap().outcomes[0].status()
}

#[test]
fn a_watch_ends_with_its_play_and_frees_its_place() {
    let served = Served::new("--max-streams 3");
    let [player, spectator] = ["Ann", "Bo"].map(|name| served.register(name));
    let mut kept = Vec::new();
    for _ in 0..7 {
        let play = player.start(&setup("klink zen"), None, false);
        let watches = [player.watch(PlayId(play.id)), spectator.watch(SpectatorCode(play.spectator_code))];
        call!(player, Plays.leave(pb::LeaveRequest { play_id: play.id, seat: None })).unwrap();
        for watch in watches.into_iter().chain([player.watch(PlayId(play.id))]) {
            let mut watch = watch.unwrap();
            let last = std::iter::from_fn(|| wait(watch.message()).unwrap()).last().unwrap().play;
            assert!(last.as_ref().unwrap().seed.is_some() && status(last) == pb::Status::Ended);
            kept.push(watch);
        }
    }
}

#[test]
fn an_attended_play_answers_after_its_end_until_the_client_has_no_more_to_ask() {
    let served = Served::new("");
    let player = served.register("Ann");
    let play = player.start(&setup("klink zen"), None, false).id;
    let (sender, requests) = tokio::sync::mpsc::unbounded_channel();
    let send = |request| sender.send(pb::AttendRequest { tag: 1, request: Some(request) }).unwrap();
    send(Request::Watch(pb::WatchPlayRequest { play: Some(PlayId(play)) }));
    send(Request::Leave(pb::LeaveRequest::default()));
    let mut replies = call!(player, Plays.attend(UnboundedReceiverStream::new(requests))).unwrap();
    let mut next = || wait(replies.message()).unwrap();
    assert_eq!([next(), next()].map(|reply| status(reply.unwrap().play)), [pb::Status::Playing, pb::Status::Ended]);
    send(Request::Act(pb::ActRequest { action: Some(SKIP.encode()), ..Default::default() }));
    drop(sender);
    assert_eq!(next().unwrap().refusal.unwrap().reason(), pb::RefusalReason::Over);
    assert_eq!(next(), None);
}

#[test]
fn a_bad_step_names_itself_and_spares_the_stream_and_its_slots() {
    let served = Served::new("");
    let reset = |slot| pb::SlotStep { slot, reset: Some(setup("klink zen").encode()), ..Default::default() };
    let skip = |slot| pb::SlotStep { slot, action: Some(SKIP.encode()), ..Default::default() };
    let bad_steps = [
        (skip(7), Code::NotFound, "step 0, slot 7: there is no play in slot 7"),
        (reset(4096), Code::ResourceExhausted, "step 1, slot 4096: the limit of 4096 slots"),
        (pb::SlotStep { reset: Some(pb::Setup::default()), ..skip(0) }, Code::InvalidArgument, "step 2, slot 0: reset"),
        (pb::SlotStep { seat: 256, ..reset(0) }, Code::InvalidArgument, "step 3, slot 0: seat"),
    ];
    let second = bad_steps.iter().map(|(step, ..)| step.clone()).chain([skip(0)]).collect();
    let messages = [vec![reset(0), skip(0)], second, vec![skip(0)]];
    let requests = messages.map(|steps| pb::StepRequest { steps, ..Default::default() });
    let caller = served.register("Ann");
    let mut responses = call!(caller, Batches.step(tokio_stream::iter(requests))).unwrap();
    let [_, second, third] = [1, 2, 3].map(|_| wait(responses.message()).unwrap().unwrap().results);
    for (result, (_, code, message)) in second.iter().zip(bad_steps) {
        assert!(result.error_code == code as i32 && result.refusal.as_ref().unwrap().message.starts_with(message));
    }
    assert_eq!((second[4].outcome.unwrap().moves, third[0].outcome.unwrap().moves), (2, 3));
}

#[test]
fn a_full_batch_of_the_biggest_views_reaches_a_stock_client_in_parts() {
    let served = Served::new("");
    let caller = served.register("Ann");
    let clench = setup("clench classic size=14");
    let reset = pb::SlotStep { reset: Some(clench.encode()), ..Default::default() };
    let looks = std::iter::repeat_n(pb::SlotStep::default(), 4094);
    let steps: Vec<_> = [reset.clone()].into_iter().chain(looks).chain([pb::SlotStep { seed: 1, ..reset }]).collect();
    let ask = |in_parts| {
        let request = pb::StepRequest { steps: steps.clone(), with_view: true, in_parts, ..Default::default() };
        call!(caller, Batches.step(tokio_stream::iter([request]))).unwrap()
    };
    assert_eq!(wait(ask(false).message()).unwrap_err().code(), Code::OutOfRange, "it is too big for one message");

    let mut responses = ask(true);
    let parts: Vec<_> = std::iter::from_fn(|| wait(responses.message()).unwrap()).collect();
    assert_eq!(parts.iter().position(|part| !part.has_more), Some(parts.len() - 1));
    let mut results: Vec<_> = parts.into_iter().flat_map(|part| part.results).collect();
    assert_eq!(results.len(), 4096);
    assert_eq!(View::decode(results.pop().unwrap().view.unwrap()), Ok(Play::new(clench, Seed(1)).view(Seat::FIRST)));
}
