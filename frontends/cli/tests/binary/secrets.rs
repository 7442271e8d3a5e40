//! What a real server keeps from its callers: seeds, face-down cards and other players' plays.

use std::collections::BTreeSet;

use huebox_api_grpc::proto::attend_request::Request;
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
use tonic::{Code, Status};

use crate::served::{Caller, SKIP, Served, Timing, call, fails, next};

pub(crate) fn contains(bytes: &[u8], sought: &[u8]) -> bool {
    bytes.windows(sought.len()).any(|window| window == sought)
}

/// Returns whether some bytes hold a seed as either kind of protobuf number, or as decimal or hexadecimal text.
pub(crate) fn holds_seed(bytes: &[u8], seed: u64) -> bool {
    let mut varint = Vec::new();
    prost::encoding::encode_varint(seed, &mut varint);
    let forms = [varint, seed.to_le_bytes().to_vec(), seed.to_string().into_bytes(), format!("{seed:x}").into_bytes()];
    forms.iter().any(|form| contains(bytes, form))
}

/// Returns up to four of a bot's first actions in the first seat. Its last is left out, since that may end the play.
fn opening_actions(setup: &Setup, seed: Seed) -> Vec<Action> {
    let mut actions = Vec::new();
    for entry in autoplay(setup.clone(), seed, Skill::Good).entries() {
        if let Step::Do(action) = &entry.step
            && entry.seat == Seat::FIRST
        {
            actions.push(action.clone());
        }
    }
    actions.pop();
    actions.truncate(4);
    actions
}

#[test]
fn nothing_that_is_said_of_a_live_play_holds_its_secret_seed() {
    let served = Served::new("");
    let owner = Caller { knows: Some("*"), ..served.register("Ann") };
    let spectator = Caller { knows: Some("*"), ..served.register("Bo") };
    let under_first_rules = Setup::every_mode().filter(|setup| setup.rules() > 1).map(|setup| setup.with_rules(1));
    for setup in Setup::every_mode().chain(under_first_rules.flatten()) {
        let play = owner.start(&setup, None, Timing::ManualClock);
        let seed = served.stored(play.id).seed();
        let mut watched = spectator.watch(SpectatorCode(play.spectator_code.clone())).unwrap();

        let mut said = vec![play.encode_to_vec(), next(&mut watched).encode_to_vec()];
        for action in opening_actions(&setup, seed) {
            said.push(owner.act(play.id, &action, None).unwrap().encode_to_vec());
            said.push(next(&mut watched).encode_to_vec());
        }
        said.push(owner.act(play.id, &SKIP, None).unwrap().encode_to_vec());
        said.push(call!(owner, Plays.list_plays(pb::ListPlaysRequest::default())).unwrap().encode_to_vec());
        said.push(call!(owner, Players.get_progress(pb::GetProgressRequest {})).unwrap().encode_to_vec());
        for caller in [&owner, &spectator] {
            let denial = caller.export(play.id).unwrap_err();
            said.push(format!("{denial:?}").into_bytes());
        }
        for message in &said {
            assert!(!holds_seed(message, seed.0), "{setup}");
        }

        // Once the play is over the seed is told, which shows that the search can find it.
        assert!(holds_seed(&owner.leave(play.id).unwrap().encode_to_vec(), seed.0));
        assert!(holds_seed(owner.export(play.id).unwrap().as_bytes(), seed.0));
    }
}

/// Returns the cell of the card that an event turns face up, if it does that.
fn card_turned_by(event: pb::Event) -> Option<Cell> {
    let Event::Kromatika(kromatika::Event::Duel(event)) = Event::decode(event).unwrap() else { return None };
    match event {
        duel::Event::Flipped { cell, .. } => Some(cell),
        duel::Event::Shown(seen) => Some(seen.cell),
        _ => None,
    }
}

/// Returns the cells whose cards a duel's view gives away.
fn cards_shown_in(view: pb::View) -> BTreeSet<Cell> {
    let View::Kromatika(view) = View::decode(view).unwrap() else { panic!("not Kromatika") };
    let StageView::Duel(duel) = view.stage else { panic!("no duel") };
    let face_up = Cell::all(duel::SIDE).filter(|cell| duel.card(*cell).is_some());
    let last_turned = duel.last.iter().map(|seen| seen.cell);
    face_up.chain(last_turned).collect()
}

#[test]
fn a_card_is_sent_only_once_it_has_been_turned() {
    let served = Served::new("");
    let caller = served.register("Ann");
    // These bosses show no card at the deal. The indigo one marks cards at random.
    let duels = [
        "kromatika duel rules=1 boss=blue",
        "kromatika duel-turns rules=1 boss=red first=player",
        "kromatika duel boss=indigo",
        "kromatika duel-turns boss=orange first=player",
    ];
    for words in duels {
        let dealt = caller.start(&setup(words), None, Timing::ManualClock);
        assert_eq!(cards_shown_in(dealt.view.clone().unwrap()), BTreeSet::new());
        if !words.contains("indigo") {
            let another = caller.start(&setup(words), None, Timing::ManualClock);
            assert_eq!(dealt.view, another.view, "two deals look the same");
        }

        let mut turned = BTreeSet::new();
        for cell in Cell::all(2) {
            let flip = Action::Kromatika(kromatika::Action::Flip(cell));
            let play = caller.act(dealt.id, &flip, None).unwrap().play.unwrap();
            turned.extend(play.events.into_iter().filter_map(card_turned_by));
            assert!(cards_shown_in(play.view.unwrap()).is_subset(&turned));
            assert!(turned.len() < 12, "most of the cards are still secret");
        }
    }
}

fn room_of(play: pb::Play) -> pb::KromatikaRoom {
    let Some(pb::view::Game::Kromatika(view)) = play.view.unwrap().game else { panic!("not Kromatika") };
    let Some(pb::kromatika_view::Stage::Room(room)) = view.stage else { panic!("no room") };
    room
}

#[test]
fn a_rooms_things_are_sent_as_drawings_with_no_names_until_the_play_is_unranked() {
    let served = Served::new("");
    let caller = served.register("Ann");
    let ids = call!(caller, Catalogue.list_drawings(pb::ListDrawingsRequest {})).unwrap().drawing_ids;
    assert!(ids.is_sorted(), "their order must not follow their names");

    for words in ["kromatika room room=2 rules=1", "kromatika room room=2"] {
        let play = caller.start(&setup(words), None, Timing::ServersClock);
        let play_id = play.id;
        let room = room_of(play);
        assert!(room.placements.len() > 30);
        for placed in &room.placements {
            assert!(ids.contains(&placed.drawing_id));
            assert_eq!(placed.name.is_empty(), placed.role() == pb::KromatikaRole::Unspecified);
            assert!(room.entries.iter().all(|entry| entry.silhouette_id != Some(placed.drawing_id)));
        }
        let drawing = call!(caller, Catalogue.get_drawing(pb::GetDrawingRequest { drawing_id: room.drawing_id }));
        assert!(drawing.unwrap().parts.len() > 10);

        call!(caller, Plays.set_paused(pb::SetPausedRequest { play_id, paused: true })).unwrap();
        let paused = call!(caller, Plays.get_play(pb::GetPlayRequest { play_id })).unwrap().play.unwrap();
        let names: Vec<String> = room_of(paused).placements.into_iter().map(|placed| placed.name).collect();
        for entry in &room.entries {
            assert_eq!(names.contains(&entry.name), !entry.is_covered, "{entry:?}");
        }
    }
}

#[track_caller]
fn assert_denied<T>(result: Result<T, Status>) {
    fails(result, Code::PermissionDenied, "another player's");
}

#[test]
fn one_player_cannot_act_on_read_or_end_anothers_play() {
    let served = Served::new("");
    let owner = served.register("Ann");
    let other = served.register("Bo");
    let play = owner.start(&setup("klink zen"), Some(1), Timing::ManualClock);
    let play_id = play.id;
    assert_denied(other.act(play_id, &SKIP, None));
    assert_denied(other.export(play_id));
    assert_denied(other.watch(PlayId(play_id)));
    assert_denied(other.leave(play_id));
    assert_denied(other.advance(play_id, 5));
    assert_denied(call!(other, Plays.get_play(pb::GetPlayRequest { play_id })));
    assert_denied(call!(other, Plays.set_paused(pb::SetPausedRequest { play_id, paused: true })));
    let hint = pb::UseAssistRequest { play_id, assist: Assist::Hint.encode(), action_id: None };
    assert_denied(call!(other, Plays.use_assist(hint)));
    assert_eq!(call!(other, Plays.list_plays(pb::ListPlaysRequest::default())).unwrap().plays, []);

    // Nor can they as a spectator, over a stream.
    let watch = Request::Watch(pb::WatchPlayRequest { play: Some(SpectatorCode(play.spectator_code)) });
    let leave = Request::Leave(pb::LeaveRequest { play_id, seat: None });
    let requests = [watch, leave].map(|request| pb::AttendRequest { tag: 7, request: Some(request) });
    let mut responses = call!(other, Plays.attend(tokio_stream::iter(requests))).unwrap();
    let seen = next(&mut responses).play.unwrap();
    assert!(seen.is_watched);
    assert_eq!(seen.spectator_code, "");
    let answer = next(&mut responses);
    assert_eq!(answer.tag, Some(7));
    assert_eq!(answer.error_code, i32::from(Code::PermissionDenied));
    assert_eq!(served.stored(play_id).entries().len(), 0);
}

#[test]
fn only_a_tokens_hash_is_kept() {
    let served = Served::new("");
    let caller = served.register("Ann");
    caller.start(&setup("klink zen"), Some(1), Timing::ManualClock);
    let mut on_disk = Vec::new();
    for file in std::fs::read_dir(served.home.path()).unwrap() {
        on_disk.extend(std::fs::read(file.unwrap().path()).unwrap());
    }
    assert!(contains(&on_disk, b"Ann"));
    assert!(!contains(&on_disk, caller.token.as_bytes()));
}
