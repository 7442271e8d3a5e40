//! What the calls about matches and devices keep from their callers: seeds, rivals' plays, private matches and tokens.

use huebox_api_grpc::proto::match_service_client::MatchServiceClient as Matches;
use huebox_api_grpc::proto::play_service_client::PlayServiceClient as Plays;
use huebox_api_grpc::proto::player_service_client::PlayerServiceClient as Players;
use huebox_api_grpc::proto::watch_play_request::Play::SpectatorCode;
use huebox_api_grpc::{Wire, proto as pb};
use huebox_core::GameId;
use huebox_tests::online::eventually;
use huebox_tests::setup;
use prost::Message;
use tonic::{Code, Status};

use crate::secrets::{contains, holds_seed};
use crate::served::{Caller, Served, call, fails, next};

fn bytes_of<T: Message>(reply: Result<T, Status>) -> Vec<u8> {
    match reply {
        Ok(message) => message.encode_to_vec(),
        Err(status) => format!("{status:?}").into_bytes(),
    }
}

/// Makes each call about a match or a device that leaves a round as it is, and returns all that the server said.
fn all_that_is_said_to(caller: &Caller, game: GameId) -> Vec<u8> {
    let change = pb::ChangeMatchRequest { setup: Some(setup("klink stew").encode()), is_open: None };
    [
        bytes_of(call!(caller, Matches.get_match(pb::GetMatchRequest {}))),
        bytes_of(call!(caller, Matches.quick_match(pb::QuickMatchRequest { game: game.encode() }))),
        bytes_of(call!(caller, Matches.list_matches(pb::ListMatchesRequest::default()))),
        bytes_of(call!(caller, Matches.change_match(change))),
        bytes_of(call!(caller, Matches.change_match(pb::ChangeMatchRequest { setup: None, is_open: Some(true) }))),
        bytes_of(call!(caller, Matches.add_bot(pb::AddBotRequest::default()))),
        bytes_of(call!(caller, Players.get_player(pb::GetPlayerRequest {}))),
        bytes_of(call!(caller, Players.create_link_code(pb::CreateLinkCodeRequest {}))),
        bytes_of(call!(caller, Players.unlink_device(pb::UnlinkDeviceRequest { device_id: 1 }))),
    ]
    .concat()
}

fn own_play(caller: &Caller) -> pb::Play {
    let play_id =
        eventually("the round", || call!(caller, Matches.get_match(pb::GetMatchRequest {})).unwrap().r#match?.play_id);
    call!(caller, Plays.get_play(pb::GetPlayRequest { play_id })).unwrap().play.unwrap()
}

#[test]
fn no_call_about_a_round_gives_its_seed_or_a_rivals_play_before_its_time() {
    let served = Served::new("");
    let register = |name: String| Caller { knows: Some("*"), ..served.register(&name) };
    let mut rounds = Vec::new();
    for &game in GameId::ALL {
        let pair = ["Ann", "Bo"].map(|name| register(format!("{name} at {game}")));
        for caller in &pair {
            call!(caller, Matches.quick_match(pb::QuickMatchRequest { game: game.encode() })).unwrap();
        }
        rounds.push((game, pair));
    }
    for (game, [ann, bo]) in rounds {
        let [anns, bos] = [&ann, &bo].map(own_play);
        let seed = served.stored(anns.id).seed().0;
        let stranger = register(format!("Cy at {game}"));
        let said = [all_that_is_said_to(&ann, game), all_that_is_said_to(&stranger, game)].concat();
        assert!(!holds_seed(&said, seed) && !contains(&said, bos.spectator_code.as_bytes()), "{game}");
        assert!(!contains(&said, bo.token.as_bytes()) && !contains(&said, ann.token.as_bytes()));
        if anns.id == bos.id {
            continue;
        }

        let watch_bo = |caller: &Caller| caller.watch(SpectatorCode(bos.spectator_code.clone()));
        fails(watch_bo(&ann), Code::FailedPrecondition, "hidden");
        let mut said = bytes_of(ann.leave(anns.id));
        said.extend(all_that_is_said_to(&ann, game));
        assert!(contains(&said, bos.spectator_code.as_bytes()), "{game}");
        said.extend(next(&mut watch_bo(&ann).unwrap()).encode_to_vec());
        assert!(!holds_seed(&said, seed), "{game}");
        fails(watch_bo(&stranger), Code::FailedPrecondition, "hidden");

        // Once the round is over the seed is told, which shows that the search can find it.
        assert!(holds_seed(&bytes_of(bo.leave(bos.id)), seed));
    }
}

#[test]
fn a_private_match_is_in_no_list_and_every_new_call_but_linking_needs_a_token() {
    let served = Served::new("");
    let [host, stranger] = ["Ann", "Bo"].map(|name| served.register(name));
    let create = pb::CreateMatchRequest { setup: Some(setup("klink classic").encode()), is_open: false };
    let code = call!(host, Matches.create_match(create)).unwrap().r#match.unwrap().code;
    assert!(!contains(&all_that_is_said_to(&stranger, GameId::Klink), code.as_bytes()));

    let nobody = Caller { token: "NONE".to_owned(), ..stranger };
    let said = String::from_utf8(all_that_is_said_to(&nobody, GameId::Klink)).unwrap();
    assert_eq!(said.matches("Unauthenticated").count(), 9, "{said}");
}

#[test]
fn neither_a_link_code_nor_the_token_that_it_gives_is_kept_or_logged() {
    let served = Served::new("");
    let ann = served.register("Ann");
    let make_code = || call!(ann, Players.create_link_code(pb::CreateLinkCodeRequest {})).unwrap().code;
    let nobody = Caller { token: String::new(), ..ann.clone() };
    let link = |code: &str, label: &str| {
        call!(nobody, Players.link_device(pb::LinkDeviceRequest { code: code.to_owned(), label: label.to_owned() }))
    };
    let used_code = make_code();
    fails(link(&used_code, &"x".repeat(33)), Code::InvalidArgument, "label");
    let token = link(&used_code, "Her telephone").unwrap().token;
    let unused_code = make_code();
    let phone = Caller { token: token.clone(), ..ann.clone() };
    assert_eq!(call!(phone, Players.get_player(pb::GetPlayerRequest {})).unwrap().name, "Ann");

    let mut kept = format!("{:?}", served.log.lock().unwrap()).into_bytes();
    for file in std::fs::read_dir(served.home.path()).unwrap() {
        kept.extend(std::fs::read(file.unwrap().path()).unwrap());
    }
    assert!(contains(&kept, b"Her telephone"));
    for secret in [used_code, unused_code, token] {
        assert!(!contains(&kept, secret.as_bytes()));
    }

    for _ in 0..10 {
        fails(link("AAAAAAAA", ""), Code::NotFound, "works once");
    }
    fails(link(&make_code(), ""), Code::ResourceExhausted, "wrong codes");
}
