//! The gRPC API, against a real server.

use std::collections::BTreeSet;
use std::sync::Arc;

use huebox_api_grpc::proto::batch_service_client::BatchServiceClient as Batches;
use huebox_api_grpc::proto::catalogue_service_client::CatalogueServiceClient as Catalogue;
use huebox_api_grpc::proto::leaderboard_service_client::LeaderboardServiceClient as Leaderboards;
use huebox_api_grpc::proto::match_service_client::MatchServiceClient as Matches;
use huebox_api_grpc::proto::play_service_client::PlayServiceClient as Plays;
use huebox_api_grpc::proto::player_service_client::PlayerServiceClient as Players;
use huebox_api_grpc::proto::watch_play_request::Play::{PlayId, SpectatorCode};
use huebox_api_grpc::proto::{self as pb, Wire};
use huebox_core::games::kromatika::{self, StageView, duel};
use huebox_core::games::{klink, match3};
use huebox_core::log::{self, Assist, Step};
use huebox_core::ports::{Append, Line, SaveId, Store};
use huebox_core::{
    Action, Cell, Event, Events, Millis, Outcome, Play, Seat, Seed, Setup, Skill, Status, View, autoplay,
};
use huebox_tests::online::eventually;
use huebox_tests::setup;
use prost::Message;
use tonic::Code;

use crate::served::{Caller, Served, call, wait};

const SKIP: Action = Action::Klink(klink::Action::Skip);

#[track_caller]
fn fails<T>(result: Result<T, tonic::Status>, code: Code, cause: &str) {
    let status = result.err().expect("the call succeeded");
    assert!(status.code() == code && status.message().contains(cause), "{status:?}");
}

fn verify(caller: &Caller, text: &str) -> Result<pb::VerifyLogResponse, tonic::Status> {
    let piece = |bytes: &[u8]| pb::VerifyLogRequest { text: String::from_utf8(bytes.to_vec()).unwrap() };
    call!(caller, Plays.verify_log(tokio_stream::iter(text.as_bytes().chunks(1 << 19).map(piece).collect::<Vec<_>>())))
}

#[test]
fn a_play_over_grpc_has_the_same_log_and_result_as_in_process_in_every_mode() {
    let served = Served::new("");
    let caller = served.register("Ann");
    let games = call!(caller, Catalogue.list_games(pb::ListGamesRequest {})).unwrap().games;
    let setups: Vec<Setup> =
        games.into_iter().flat_map(|game| game.modes).map(|mode| Setup::decode(mode.setup).unwrap()).collect();
    assert_eq!(setups.len(), 18);
    for setup in setups {
        let (recorded, play_id) =
            (autoplay(setup.clone(), Seed(9), Skill::Good), caller.start(&setup, Some(9), true).id);
        let advance = |to: Millis| {
            call!(caller, Plays.advance(pb::AdvanceRequest { play_id, to_ms: to.0 })).unwrap().play.unwrap()
        };
        for entry in recorded.entries() {
            let refusal = match &entry.step {
                Step::Do(action) => {
                    let request = pb::ActRequest {
                        play_id,
                        action: action.encode(),
                        action_id: None,
                        at_ms: Some(entry.at.0),
                        seat: Some(entry.seat.encode()),
                    };
                    call!(caller, Plays.act(request)).unwrap().refusal
                }
                _ => {
                    call!(caller, Plays.leave(pb::LeaveRequest { play_id: advance(entry.at).id, seat: None }))
                        .unwrap()
                        .refusal
                }
            };
            assert_eq!(refusal, None, "{setup}");
        }
        let (last, text) = (advance(recorded.now()), caller.export(play_id).unwrap());
        assert_eq!(text, log::export(&recorded));
        assert_eq!(
            (Outcome::decode(last.outcomes[0]), View::decode(last.view)),
            (Ok(recorded.outcome(Seat::FIRST)), Ok(recorded.view(Seat::FIRST)))
        );
        assert_eq!(verify(&caller, &text).unwrap().outcomes, last.outcomes);
    }
}

#[test]
fn the_longest_log_can_be_exported_and_verified_and_grows_no_longer() {
    let served = Served::new("");
    let (caller, mut store) = (served.register("Ann"), served.store());
    // The longest lines make the fewest to store: nine cells, at a time of ten digits.
    let (setup, time) = (setup("klink zen length=9"), log::MAX_TIME);
    let mut truth = Play::new(setup.clone(), Seed(1));
    let snake = [[0, 0], [0, 1], [0, 2], [1, 2], [1, 1], [1, 0], [2, 0], [2, 1], [2, 2]].map(Cell::from);
    let wrong = Action::Klink(klink::Action::Trace(snake.to_vec()));
    truth
        .advance(time, &mut Events::ignored())
        .and_then(|()| truth.act(Seat::FIRST, wrong.clone(), &mut Events::ignored()))
        .unwrap();
    let line = Line { text: log::export(&truth).lines().nth(1).unwrap().to_owned(), action_id: None };
    let short = store.load(SaveId(caller.start(&setup, Some(1), true).id)).unwrap().summary;
    let save = store.create(&short.record, &short.progress).unwrap();
    let lines = vec![line.clone(); (log::MAX_BYTES - (80 << 10)) / (line.text.len() + 1)];
    store.append(&[Append { save, position: 0, lines, progress: short.progress }]).unwrap();

    let refused = (0..1000).find_map(|_| caller.act(save.0, &wrong, None).err()).unwrap();
    fails::<()>(Err(refused), Code::ResourceExhausted, "64 MiB");
    let last = call!(caller, Plays.leave(pb::LeaveRequest { play_id: save.0, seat: None })).unwrap().play.unwrap();
    let text = caller.export(save.0).unwrap();
    assert!((log::MAX_BYTES - (64 << 10)..=log::MAX_BYTES).contains(&text.len()));
    assert_eq!(verify(&caller, &text).unwrap().outcomes, last.outcomes);
    fails(verify(&caller, &(text + &"\n".repeat(1 << 16))), Code::ResourceExhausted, "64 MiB");
}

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
            let Ok(View::Kromatika(view)) = View::decode(play.view) else { panic!("not Kromatika") };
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

#[test]
fn each_bad_request_gets_its_code_and_names_its_cause() {
    let served = Served::new("--max-message-bytes 5000 --max-plays 2");
    let caller = served.register("Ann");
    let (register, invalid) = (
        |name: &str| call!(caller, Players.register(pb::RegisterRequest { name: name.to_owned() })),
        Code::InvalidArgument,
    );
    fails(register("ANN"), Code::AlreadyExists, "taken");
    fails(register(" "), invalid, "empty");
    fails(register(&"x".repeat(33)), invalid, "32 characters");
    fails(register("a\x1b[2J"), invalid, "control");
    fails(register(&"x".repeat(6000)), Code::OutOfRange, "5000");
    fails(
        wait(Players::new(caller.channel.clone()).get_progress(pb::GetProgressRequest {})),
        Code::Unauthenticated,
        "Bearer",
    );
    fails(Caller { token: "guess".to_owned(), ..caller.clone() }.export(1), Code::Unauthenticated, "not known");

    let start = |game, rules| {
        call!(
            caller,
            Plays.start_play(pb::StartPlayRequest { setup: Some(pb::Setup { game, rules }), ..Default::default() })
        )
    };
    let match3 = |mode, size| Some(pb::setup::Game::Match3(pb::Match3Setup { mode, size, ..Default::default() }));
    fails(start(None, None), invalid, "setup: it names no game");
    fails(start(match3(9, None), None), invalid, "endless, timed, moves, target");
    fails(start(match3(-1, None), None), invalid, "no mode");
    fails(start(match3(0, Some(99)), None), invalid, "size is a whole number from 6 to 10");
    fails(start(match3(0, None), Some(7)), invalid, "upgrade");
    fails(call!(caller, Plays.start_daily(pb::StartDailyRequest { game: 0 })), invalid, "game: 0 is no valid Game");

    let [timed, manual] = [false, true].map(|is_manual| caller.start(&setup("match3 moves"), Some(1), is_manual).id);
    fails(start(match3(0, None), None), Code::ResourceExhausted, "2 unfinished plays");
    fails(caller.act(99, &SKIP, None), Code::NotFound, "play 99");
    let swap = |a, b| {
        Some(pb::Action {
            game: Some(pb::action::Game::Match3(pb::Match3Action {
                kind: Some(pb::match3_action::Kind::Swap(pb::Match3Pair { a, b })),
            })),
        })
    };
    let act = |action| call!(caller, Plays.act(pb::ActRequest { play_id: manual, action, ..Default::default() }));
    fails(act(None), invalid, "action: it is missing");
    fails(
        act(swap(Some(pb::Cell { row: 256, column: 0 }), None)),
        invalid,
        "action: match3: swap: a: row: 256 is over 255",
    );
    fails(
        call!(caller, Plays.advance(pb::AdvanceRequest { play_id: timed, to_ms: 5 })),
        Code::FailedPrecondition,
        "server's clock",
    );
    fails(
        call!(caller, Plays.set_paused(pb::SetPausedRequest { play_id: manual, paused: true })),
        Code::FailedPrecondition,
        "manual clock",
    );
    fails(caller.watch(SpectatorCode("nothing".to_owned())), Code::NotFound, "spectator code");
    fails(
        call!(
            caller,
            Plays.list_plays(pb::ListPlaysRequest { page: Some(pb::Page { size: 1, token: "-1".to_owned() }) })
        ),
        invalid,
        "token",
    );
    fails(
        call!(caller, Matches.create_match(pb::CreateMatchRequest { setup: setup("klink zen").encode() })),
        invalid,
        "cannot be played as a match",
    );
    fails(
        call!(caller, Matches.join_match(pb::JoinMatchRequest { code: "none".to_owned() })),
        Code::NotFound,
        "match with that code",
    );
    fails(
        call!(caller, Matches.set_ready(pb::SetReadyRequest { ready: true })),
        Code::NotFound,
        "match that you are in",
    );
    fails(call!(caller, Leaderboards.get_leaderboard(pb::GetLeaderboardRequest::default())), invalid, "setup");
    fails(call!(caller, Catalogue.get_drawing(pb::GetDrawingRequest { drawing_id: 1 })), Code::NotFound, "drawing 1");
    fails(verify(&caller, "{\"huebox\":1,\"game\":\"klink\",\"mode\":\"zen\",\"seed\":1}\n[]"), invalid, "line 2");

    // A move that the rules turn down is an answer, with its typed reason.
    let far = Action::Match3(match3::Action::Swap([Cell::new(0, 0), Cell::new(5, 5)]));
    let refusal = caller.act(manual, &far, None).unwrap().refusal.unwrap();
    assert_eq!(Wire::decode(refusal.rejection), Ok(huebox_core::Rejection::Match3(match3::Rejection::NotNeighbours)));
    assert_eq!(caller.act(manual, &SKIP, None).unwrap().refusal.unwrap().reason(), pb::RefusalReason::OtherGame);
    let too_long = call!(caller, Plays.advance(pb::AdvanceRequest { play_id: manual, to_ms: u64::MAX })).unwrap();
    assert_eq!(too_long.refusal.unwrap().reason(), pb::RefusalReason::TooLong);
}

#[test]
fn leaderboards_come_in_pages() {
    let served = Served::new("");
    let callers = [3, 1, 5, 2, 4].map(|finds| {
        let caller = served.register(&format!("{finds} finds"));
        let play_id = caller.start(&setup("klink classic"), None, false).id;
        for _ in 0..finds {
            caller
                .act(
                    play_id,
                    &served.stored(play_id).assist(Seat::FIRST, Assist::Hint, &mut Events::ignored()).unwrap().unwrap(),
                    None,
                )
                .unwrap();
        }
        call!(caller, Plays.leave(pb::LeaveRequest { play_id, seat: None })).map(|_| caller).unwrap()
    });
    let (mut token, mut listed) = (String::new(), Vec::new());
    for first_place in [1, 3, 5] {
        let table = Some(pb::get_leaderboard_request::Table::Setup(setup("klink classic").encode()));
        let page = call!(
            callers[0],
            Leaderboards.get_leaderboard(pb::GetLeaderboardRequest {
                table,
                day: None,
                page: Some(pb::Page { size: 2, token })
            })
        )
        .unwrap();
        assert_eq!((page.first_place, page.next_page_token.is_empty()), (first_place, first_place == 5));
        token = page.next_page_token;
        listed.extend(page.entries.into_iter().map(|entry| entry.name));
    }
    assert_eq!(listed, ["5 finds", "4 finds", "3 finds", "2 finds", "1 finds"]);
}

#[test]
fn batch_stepping_gives_what_the_same_steps_give_in_process() {
    let served = Served::new("");
    let caller = served.register("Ann");
    let recordings =
        ["match3 moves", "clench classic", "switch versus"].map(|words| autoplay(setup(words), Seed(3), Skill::Good));
    let mut steps = Vec::new();
    for (slot, recorded) in (0..).zip(&recordings) {
        steps.push(pb::SlotStep { slot, reset: recorded.setup().encode(), seed: 3, ..Default::default() });
        let mut now = Millis::ZERO;
        for entry in recorded.entries() {
            let Step::Do(action) = &entry.step else { panic!("the bot gave up") };
            steps.push(pb::SlotStep {
                slot,
                wait_ms: (entry.at - std::mem::replace(&mut now, entry.at)).0,
                action: action.encode(),
                seat: entry.seat.encode(),
                ..Default::default()
            });
        }
    }
    let message = |steps| pb::StepRequest { steps, with_view: true, with_legal: true, with_events: true };
    let last = |slots: &[u32]| {
        slots.iter().map(|&slot| pb::SlotStep { slot, wait_ms: 999_999, ..Default::default() }).collect()
    };
    let mut responses = call!(
        caller,
        Batches.step(tokio_stream::iter([message(steps), message(last(&[0, 1, 2])), message(last(&[3]))]))
    )
    .unwrap();
    let results = wait(responses.message()).unwrap().unwrap().results;
    assert!(
        results.iter().all(|result| result.refusal.is_none())
            && !results[1].legal.is_empty()
            && !results[1].events.is_empty()
    );
    for (result, recorded) in wait(responses.message()).unwrap().unwrap().results.into_iter().zip(&recordings) {
        assert_eq!(
            (Outcome::decode(result.outcome), View::decode(result.view)),
            (Ok(recorded.outcome(Seat::FIRST)), Ok(recorded.view(Seat::FIRST)))
        );
    }
    fails(wait(responses.message()), Code::NotFound, "slot 3");
    assert_eq!(call!(caller, Plays.list_plays(pb::ListPlaysRequest::default())).unwrap().plays, []);
}

#[test]
fn a_watcher_that_stops_reading_holds_nobody_up_and_then_gets_a_fresh_view() {
    let served = Served::new("");
    let [owner, spectator] = ["Ann", "Bo"].map(|name| served.register(name));
    // A room's views are big enough to fill the stream's window many times over.
    let play = owner.start(&setup("kromatika room relaxed=true"), Some(1), true);
    let mut watched = spectator.watch(SpectatorCode(play.spectator_code)).unwrap();
    let miss =
        Action::Kromatika(kromatika::Action::Pick(kromatika::room::Pick { point: [-9, -9], object: None, radius: 0 }));
    (0..3000).for_each(|_| assert_eq!(owner.act(play.id, &miss, None).unwrap().refusal, None));
    let (mut messages, mut has_skipped) = (0, false);
    while let Some(response) = wait(watched.message()).unwrap().filter(|response| {
        has_skipped |= response.skipped;
        response.play.as_ref().unwrap().outcomes[0].moves < 3000
    }) {
        messages += u32::from(response.play.is_some());
    }
    assert!(has_skipped && messages < 2000, "{messages}");
}

#[test]
fn a_vanished_clients_streams_and_seat_are_freed() {
    let served = Served::new("--max-streams 2 --max-absence 2");
    let [host, guest] = ["Ann", "Bo"].map(|name| served.register(name));
    let code = call!(host, Matches.create_match(pb::CreateMatchRequest { setup: setup("switch versus").encode() }))
        .unwrap()
        .r#match
        .unwrap()
        .code;
    let mut news = call!(host, Matches.watch_match(pb::WatchMatchRequest {})).unwrap();
    let mut until = |is_so: &dyn Fn(&pb::Match) -> bool| {
        std::iter::repeat_with(|| wait(news.message()).unwrap().unwrap().r#match.unwrap()).find(is_so).unwrap()
    };

    // The guest has a runtime of its own, whose end drops its connection with no goodbye.
    let runtime = tokio::runtime::Runtime::new().unwrap();
    let streams = runtime.block_on(async {
        let mut matches = Matches::new(
            tonic::transport::Channel::from_shared(format!("http://{}", served.address))
                .unwrap()
                .connect()
                .await
                .unwrap(),
        );
        matches.join_match(guest.signed(pb::JoinMatchRequest { code: code.clone() })).await.unwrap();
        [
            matches.watch_match(guest.signed(pb::WatchMatchRequest {})).await.unwrap(),
            matches.watch_match(guest.signed(pb::WatchMatchRequest {})).await.unwrap(),
        ]
    });
    fails(call!(guest, Matches.watch_match(pb::WatchMatchRequest {})), Code::ResourceExhausted, "2 streams");
    [&host, &guest]
        .into_iter()
        .for_each(|caller| _ = call!(caller, Matches.set_ready(pb::SetReadyRequest { ready: true })).unwrap());
    let play = until(&|lobby| lobby.stage() == pb::MatchStage::Playing).play_id.unwrap();
    drop((runtime, streams));
    let ended = until(&|lobby| lobby.stage() == pb::MatchStage::Finished);
    assert!(ended.entrants[1].has_left && served.stored(play).outcome(Seat::FIRST).status == Status::Won);
    assert!([1, 2].map(|_| guest.watch(PlayId(play))).iter().all(Result::is_ok));
    let third = served.register("Cy");
    assert_eq!(
        call!(third, Matches.join_match(pb::JoinMatchRequest { code })).unwrap().r#match.unwrap().entrants.len(),
        2
    );
}

#[test]
fn a_timed_play_ends_on_time_with_no_client_connected() {
    let served = Served::new("");
    let caller = served.register("Ann");
    // The first guest waits 12 s, and each skip costs 5.
    let play = caller.start(&setup("klink stew"), None, false).id;
    (0..2).for_each(|_| _ = caller.act(play, &SKIP, None).unwrap());
    drop(caller);
    let store = served.store();
    let outcome = eventually("the end", || {
        Some(store.load(SaveId(play)).unwrap().summary.progress.outcome).filter(|outcome| outcome.status.is_over())
    });
    assert_eq!(
        (outcome.status, outcome.time.max(Millis(2000))),
        (Status::Lost, served.stored(play).now().max(Millis(2000)))
    );
}

#[test]
fn after_a_kill_under_load_every_acknowledged_action_is_there_and_a_retry_is_applied_once() {
    let mut served = Served::new("");
    let mut players: Vec<_> = (0..12)
        .map(|number| served.register(&format!("Player {number}")))
        .map(|caller| (caller.start(&setup("klink zen"), None, false).id, caller, 0))
        .collect();
    for round in 1..=3 {
        std::thread::scope(|scope| {
            for (play, caller, acknowledged) in &mut players {
                scope.spawn(move || {
                    while caller.act(*play, &SKIP, Some(*acknowledged + 1)).is_ok() {
                        *acknowledged += 1;
                    }
                });
            }
            let store = served.store();
            eventually("some load", || (store.load(SaveId(1)).unwrap().lines.len() > round * 100).then_some(()));
            served.process.0.kill().unwrap();
        });
        served.process.0.wait().unwrap();
        served = Served::start(Arc::clone(&served.home), "");
        for (play, caller, acknowledged) in &mut players {
            let stored = served.stored(*play).entries().len() as u64;
            assert!((*acknowledged..=*acknowledged + 1).contains(&stored) && stored > 0);
            caller.channel = served.channel();
            *acknowledged += 1;
            for id in [*acknowledged, *acknowledged, 1] {
                assert_eq!(
                    u64::from(caller.act(*play, &SKIP, Some(id)).unwrap().play.unwrap().outcomes[0].moves),
                    *acknowledged
                );
            }
        }
    }
}
