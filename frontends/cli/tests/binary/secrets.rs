//! What a real server keeps from its callers: seeds, face-down cards and other players' plays.

use std::collections::BTreeSet;

use huebox_api_grpc::proto::catalogue_service_client::CatalogueServiceClient as Catalogue;
use huebox_api_grpc::proto::play_service_client::PlayServiceClient as Plays;
use huebox_api_grpc::proto::player_service_client::PlayerServiceClient as Players;
use huebox_api_grpc::proto::watch_play_request::Play::{PlayId, SpectatorCode};
use huebox_api_grpc::{Wire, proto as pb};
use huebox_core::games::kromatika::{self, StageView, duel};
use huebox_core::log::{Assist, Step};
use huebox_core::{Action, Cell, Event, Seat, Seed, Setup, Skill, View, autoplay};
use huebox_tests::setup;
use prost::Message;
use tonic::Code;

use crate::api::{SKIP, fails};
use crate::served::{Served, call, wait};

#[test]
fn nothing_that_is_said_of_a_live_play_holds_its_secret_seed() {
    let served = Served::new("");
    let [owner, spectator] = ["Ann", "Bo"].map(|name| served.register(name));
    for setup in Setup::every_mode() {
        let play = owner.start(&setup, None, true);
        let (seed, mut watched) =
            (served.stored(play.id).seed().0, spectator.watch(SpectatorCode(play.spectator_code.clone())).unwrap());
        let mut varint = Vec::new();
        prost::encoding::encode_varint(seed, &mut varint);
        let forms =
            [varint, seed.to_le_bytes().to_vec(), seed.to_string().into_bytes(), format!("{seed:x}").into_bytes()];
        let holds_seed = |said: &[u8]| forms.iter().any(|form| said.windows(form.len()).any(|window| window == form));
        let mut said = vec![play.encode_to_vec(), wait(watched.message()).unwrap().unwrap().encode_to_vec()];
        for entry in autoplay(setup.clone(), Seed(seed), Skill::Good)
            .entries()
            .iter()
            .filter(|entry| entry.seat == Seat::FIRST)
            .take(4)
        {
            let Step::Do(action) = &entry.step else { continue };
            said.extend([
                owner.act(play.id, action, None).unwrap().encode_to_vec(),
                wait(watched.message()).unwrap().unwrap().encode_to_vec(),
            ]);
        }
        said.push(owner.act(play.id, &SKIP, None).unwrap().encode_to_vec());
        said.push(call!(owner, Plays.list_plays(pb::ListPlaysRequest::default())).unwrap().encode_to_vec());
        said.push(call!(owner, Players.get_progress(pb::GetProgressRequest {})).unwrap().encode_to_vec());
        said.extend(
            [&owner, &spectator].map(|caller| format!("{:?}", caller.export(play.id).unwrap_err()).into_bytes()),
        );
        assert!(!said.iter().any(|said| holds_seed(said)), "{setup}");
        let left = call!(owner, Plays.leave(pb::LeaveRequest { play_id: play.id, seat: None })).unwrap();
        assert!(holds_seed(&left.encode_to_vec()) && holds_seed(owner.export(play.id).unwrap().as_bytes()));
    }
}

#[test]
fn a_card_is_sent_only_once_it_has_been_turned_and_a_rooms_things_have_no_names() {
    let served = Served::new("");
    let caller = served.register("Ann");
    for words in ["kromatika duel boss=blue", "kromatika duel-turns boss=red first=player"] {
        let [dealt, other] = [1, 2].map(|_| caller.start(&setup(words), None, true));
        assert_eq!(dealt.view, other.view, "two deals look the same");
        let mut turned = BTreeSet::new();
        for cell in Cell::all(2) {
            let play =
                caller.act(dealt.id, &Action::Kromatika(kromatika::Action::Flip(cell)), None).unwrap().play.unwrap();
            for event in Vec::<Event>::decode(play.events).unwrap() {
                if let Event::Kromatika(kromatika::Event::Duel(
                    duel::Event::Flipped { cell, .. } | duel::Event::Shown(duel::Seen { cell, .. }),
                )) = event
                {
                    turned.insert(cell);
                }
            }
            let Ok(View::Kromatika(view)) = View::decode(play.view.unwrap()) else { panic!("not Kromatika") };
            let StageView::Duel(duel) = view.stage else { panic!("no duel") };
            let showing =
                Cell::all(5).filter(|cell| duel.card(*cell).is_some()).chain(duel.last.iter().map(|seen| seen.cell));
            assert!(showing.collect::<BTreeSet<_>>().is_subset(&turned) && turned.len() < 12);
        }
    }
    let Some(pb::view::Game::Kromatika(view)) = caller.start(&setup("kromatika room"), None, true).view.unwrap().game
    else {
        panic!("not Kromatika")
    };
    let Some(pb::kromatika_view::Stage::Room(room)) = view.stage else { panic!("no room") };
    let ids = call!(caller, Catalogue.list_drawings(pb::ListDrawingsRequest {})).unwrap().drawing_ids;
    assert!(
        ids.is_sorted()
            && room.placements.len() > 40
            && room.placements.iter().all(|placed| ids.contains(&placed.drawing_id))
    );
    assert!(
        call!(caller, Catalogue.get_drawing(pb::GetDrawingRequest { drawing_id: room.drawing_id }))
            .unwrap()
            .parts
            .len()
            > 10
    );
}

#[test]
fn one_player_cannot_act_on_read_or_end_anothers_play() {
    let served = Served::new("");
    let [owner, other] = ["Ann", "Bo"].map(|name| served.register(name));
    let play = owner.start(&setup("klink zen"), Some(1), true);
    let (play_id, denied) =
        (play.id, |result: Result<(), tonic::Status>| fails(result, Code::PermissionDenied, "another player's"));
    denied(other.act(play_id, &SKIP, None).map(drop));
    denied(other.export(play_id).map(drop));
    denied(other.watch(PlayId(play_id)).map(drop));
    denied(call!(other, Plays.get_play(pb::GetPlayRequest { play_id })).map(drop));
    denied(call!(other, Plays.leave(pb::LeaveRequest { play_id, seat: None })).map(drop));
    denied(call!(other, Plays.advance(pb::AdvanceRequest { play_id, to_ms: 5 })).map(drop));
    denied(call!(other, Plays.set_paused(pb::SetPausedRequest { play_id, paused: true })).map(drop));
    denied(
        call!(
            other,
            Plays.use_assist(pb::UseAssistRequest { play_id, assist: Assist::Hint.encode(), action_id: None })
        )
        .map(drop),
    );
    assert_eq!(call!(other, Plays.list_plays(pb::ListPlaysRequest::default())).unwrap().plays, []);

    use pb::attend_request::Request::{Leave, Watch};
    let requests = [
        Watch(pb::WatchPlayRequest { play: Some(SpectatorCode(play.spectator_code)) }),
        Leave(pb::LeaveRequest { play_id, seat: None }),
    ];
    let mut responses = call!(
        other,
        Plays.attend(tokio_stream::iter(requests.map(|request| pb::AttendRequest { tag: 7, request: Some(request) })))
    )
    .unwrap();
    let [seen, answer] = [1, 2].map(|_| wait(responses.message()).unwrap().unwrap());
    assert!(seen.play.is_some_and(|play| play.is_watched && play.spectator_code.is_empty()));
    assert_eq!(
        (answer.tag, answer.error_code, served.stored(play_id).entries().len()),
        (Some(7), Code::PermissionDenied.into(), 0)
    );
    let database: Vec<u8> = std::fs::read_dir(served.home.path())
        .unwrap()
        .flat_map(|file| std::fs::read(file.unwrap().path()).unwrap())
        .collect();
    assert!(!database.windows(40).any(|window| window == owner.token.as_bytes()), "only the token's hash is kept");
}
