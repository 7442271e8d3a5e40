//! When a real server's streams end, and when they do not.

use std::ops::Range;

use huebox_api_grpc::proto::attend_request::Request;
use huebox_api_grpc::proto::batch_service_client::BatchServiceClient as Batches;
use huebox_api_grpc::proto::play_service_client::PlayServiceClient as Plays;
use huebox_api_grpc::proto::watch_play_request::Play::{PlayId, SpectatorCode};
use huebox_api_grpc::{Wire, proto as pb};
use huebox_core::{Play, Seat, Seed, View};
use huebox_tests::online::eventually;
use huebox_tests::setup;
use tokio_stream::wrappers::UnboundedReceiverStream;
use tonic::{Code, Streaming};

use crate::served::{Caller, SKIP, Served, Timing, call, fails, next, wait};

/// The most slots in a batch, and the most steps in one of its messages.
const SLOTS: u32 = 4096;

fn read_to_the_end<T>(stream: &mut Streaming<T>) -> Vec<T> {
    let mut messages = Vec::new();
    while let Some(message) = wait(stream.message()).unwrap() {
        messages.push(message);
    }
    messages
}

fn first_seats_status(play: Option<pb::Play>) -> pb::Status {
    play.unwrap().outcomes[0].status()
}

#[test]
fn a_watch_ends_with_its_play_and_frees_its_place() {
    let served = Served::new("--max-streams 3");
    let player = served.register("Ann");
    let spectator = served.register("Bo");
    // No stream is dropped, so only the server can have freed its place.
    let mut ended_streams = Vec::new();
    for _ in 0..7 {
        let play = player.start(&setup("klink zen"), None, Timing::ServersClock);
        let own = player.watch(PlayId(play.id)).unwrap();
        let spectated = spectator.watch(SpectatorCode(play.spectator_code)).unwrap();
        player.leave(play.id).unwrap();
        let opened_too_late = player.watch(PlayId(play.id)).unwrap();
        for mut stream in [own, spectated, opened_too_late] {
            let last = read_to_the_end(&mut stream).pop().unwrap().play;
            assert!(last.as_ref().unwrap().seed.is_some());
            assert_eq!(first_seats_status(last), pb::Status::Ended);
            ended_streams.push(stream);
        }
    }
}

#[test]
fn an_attended_play_answers_after_its_end_until_the_client_has_no_more_to_ask() {
    let served = Served::new("");
    let player = served.register("Ann");
    let play = player.start(&setup("klink zen"), None, Timing::ServersClock).id;
    let (sender, requests) = tokio::sync::mpsc::unbounded_channel();
    let send = |request| sender.send(pb::AttendRequest { tag: 1, request: Some(request) }).unwrap();
    send(Request::Watch(pb::WatchPlayRequest { play: Some(PlayId(play)) }));
    send(Request::Leave(pb::LeaveRequest::default()));
    let mut replies = call!(player, Plays.attend(UnboundedReceiverStream::new(requests))).unwrap();
    assert_eq!(first_seats_status(next(&mut replies).play), pb::Status::Playing);
    assert_eq!(first_seats_status(next(&mut replies).play), pb::Status::Ended);

    send(Request::Act(pb::ActRequest { action: Some(SKIP.encode()), ..Default::default() }));
    drop(sender);
    assert_eq!(next(&mut replies).refusal.unwrap().reason(), pb::RefusalReason::Over);
    assert_eq!(wait(replies.message()).unwrap(), None);
}

#[track_caller]
fn assert_failed(result: &pb::SlotResult, code: Code, message_start: &str) {
    assert_eq!(result.error_code, i32::from(code));
    let message = &result.refusal.as_ref().unwrap().message;
    assert!(message.starts_with(message_start), "{message}");
}

#[test]
fn a_bad_step_names_itself_and_spares_the_stream_and_its_slots() {
    let served = Served::new("");
    let caller = served.register("Ann");
    let reset = |slot| pb::SlotStep { slot, reset: Some(setup("klink zen").encode()), ..Default::default() };
    let skip = |slot| pb::SlotStep { slot, action: Some(SKIP.encode()), ..Default::default() };
    let with_a_bad_setup = pb::SlotStep { reset: Some(pb::Setup::default()), ..skip(0) };
    let with_a_bad_seat = pb::SlotStep { seat: 256, ..reset(0) };
    let messages = [
        vec![reset(0), skip(0)],
        vec![skip(7), reset(SLOTS), with_a_bad_setup, with_a_bad_seat, skip(0)],
        vec![skip(0)],
    ];
    let requests = messages.map(|steps| pb::StepRequest { steps, ..Default::default() });
    let mut responses = call!(caller, Batches.step(tokio_stream::iter(requests))).unwrap();

    next(&mut responses);
    let second = next(&mut responses).results;
    assert_failed(&second[0], Code::NotFound, "step 0, slot 7: there is no play in slot 7");
    assert_failed(&second[1], Code::ResourceExhausted, "step 1, slot 4096: the limit of 4096 slots");
    assert_failed(&second[2], Code::InvalidArgument, "step 2, slot 0: reset");
    assert_failed(&second[3], Code::InvalidArgument, "step 3, slot 0: seat");
    assert_eq!(second[4].outcome.unwrap().moves, 2);
    let third = next(&mut responses).results;
    assert_eq!(third[0].outcome.unwrap().moves, 3);
}

#[test]
fn a_full_batch_of_the_biggest_views_reaches_a_stock_client_in_parts() {
    let served = Served::new("");
    let caller = served.register("Ann");
    let clench = setup("clench classic size=14");
    let reset = |seed| pb::SlotStep { reset: Some(clench.encode()), seed, ..Default::default() };
    // All but the first step and the last only look at the slot.
    let mut steps = vec![reset(0)];
    steps.resize(SLOTS as usize - 1, pb::SlotStep::default());
    steps.push(reset(1));
    let whole = pb::StepRequest { steps, with_view: true, ..Default::default() };
    let in_parts = pb::StepRequest { in_parts: true, ..whole.clone() };

    let mut responses = call!(caller, Batches.step(tokio_stream::once(whole))).unwrap();
    assert_eq!(wait(responses.message()).unwrap_err().code(), Code::OutOfRange, "it is too big for one message");

    let mut responses = call!(caller, Batches.step(tokio_stream::once(in_parts))).unwrap();
    let parts = read_to_the_end(&mut responses);
    assert_eq!(parts.iter().position(|part| !part.has_more), Some(parts.len() - 1));
    let mut results: Vec<_> = parts.into_iter().flat_map(|part| part.results).collect();
    assert_eq!(results.len(), SLOTS as usize);
    let last_view = results.pop().unwrap().view.unwrap();
    assert_eq!(View::decode(last_view), Ok(Play::new(clench, Seed(1)).view(Seat::FIRST)));
}

#[test]
fn a_channel_answers_each_request_once_and_in_order_and_only_its_own_players() {
    let served = Served::new("");
    let player = served.register("Ann");
    let stranger = served.register("Bo");
    let play = player.start(&setup("klink zen"), None, Timing::ServersClock);
    let open = |caller: &Caller, which| {
        let watch = Some(pb::WatchPlayRequest { play: Some(which) });
        call!(caller, Plays.open_channel(pb::OpenChannelRequest { watch, channel_id: 7 }))
    };
    let send_skips = |caller: &Caller, tags: Range<u64>| {
        let skip = Request::Act(pb::ActRequest { action: Some(SKIP.encode()), ..Default::default() });
        let requests = tags.clone().map(|tag| pb::AttendRequest { tag, request: Some(skip.clone()) }).collect();
        call!(
            caller,
            Plays.send_on_channel(pb::SendOnChannelRequest { channel_id: 7, first_index: tags.start, requests })
        )
    };

    let mut channel = open(&player, PlayId(play.id)).unwrap();
    assert_eq!(next(&mut channel).response.unwrap().tag, None);
    for tags in [0..2, 0..1, 1..3] {
        send_skips(&player, tags).unwrap();
    }
    for tag in 0..3 {
        assert_eq!(next(&mut channel).response.unwrap().tag, Some(tag));
    }

    fails(open(&stranger, PlayId(play.id)), Code::PermissionDenied, "");
    fails(send_skips(&stranger, 3..4), Code::Unavailable, "not open");
    let mut spectated = open(&stranger, SpectatorCode(play.spectator_code)).unwrap();
    assert_eq!(next(&mut spectated).response.unwrap().play.unwrap().seed, None);
    send_skips(&stranger, 0..1).unwrap();
    assert_eq!(next(&mut spectated).response.unwrap().error_message, "a spectator cannot act");
    assert_eq!(served.stored(play.id).entries().len(), 3);

    drop(channel);
    eventually("the channel to close", || send_skips(&player, 0..1).err());
}
