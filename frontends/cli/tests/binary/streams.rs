//! When a real server's streams end, and when they do not.

use huebox_api_grpc::proto::attend_request::Request;
use huebox_api_grpc::proto::play_service_client::PlayServiceClient as Plays;
use huebox_api_grpc::proto::watch_play_request::Play::{PlayId, SpectatorCode};
use huebox_api_grpc::proto::{self as pb, Wire};
use huebox_tests::setup;
use tokio_stream::wrappers::UnboundedReceiverStream;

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
    send(Request::Act(pb::ActRequest { action: SKIP.encode(), ..Default::default() }));
    drop(sender);
    assert_eq!(next().unwrap().refusal.unwrap().reason(), pb::RefusalReason::Over);
    assert_eq!(next(), None);
}
