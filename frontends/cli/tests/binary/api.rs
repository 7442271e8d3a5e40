//! The gRPC API, against a real server.

use huebox_api_grpc::proto::batch_service_client::BatchServiceClient as Batches;
use huebox_api_grpc::proto::catalogue_service_client::CatalogueServiceClient as Catalogue;
use huebox_api_grpc::proto::leaderboard_service_client::LeaderboardServiceClient as Leaderboards;
use huebox_api_grpc::proto::match_service_client::MatchServiceClient as Matches;
use huebox_api_grpc::proto::play_service_client::PlayServiceClient as Plays;
use huebox_api_grpc::proto::player_service_client::PlayerServiceClient as Players;
use huebox_api_grpc::proto::watch_play_request::Play::SpectatorCode;
use huebox_api_grpc::{Wire, proto as pb};
use huebox_core::games::{klink, match3};
use huebox_core::log::{self, Assist, Step};
use huebox_core::ports::{Append, Line, SaveId, Store};
use huebox_core::{Action, Cell, Events, Millis, Outcome, Play, Seat, Seed, Setup, Skill, View, autoplay};
use huebox_tests::setup;
use tonic::Code;

use crate::served::{Caller, Served, call, wait};

pub(crate) const SKIP: Action = Action::Klink(klink::Action::Skip);

#[track_caller]
pub(crate) fn fails<T>(result: Result<T, tonic::Status>, code: Code, cause: &str) {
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
        games.into_iter().flat_map(|game| game.modes).map(|mode| Setup::decode(mode.setup.unwrap()).unwrap()).collect();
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
                        action: Some(action.encode()),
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
            (Outcome::decode(last.outcomes[0]), View::decode(last.view.unwrap())),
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
fn each_bad_request_gets_its_code_and_names_its_cause() {
    let served = Served::new("--max-message-bytes 5000 --max-plays 2");
    let caller = served.register("Ann");
    let (register, invalid) = (
        |name: &str| call!(caller, Players.register(pb::RegisterRequest { name: name.to_owned() })),
        Code::InvalidArgument,
    );
    fails(register("ANN"), Code::AlreadyExists, "taken");
    fails(register("\u{410}nn"), Code::AlreadyExists, "looks like");
    fails(register(" "), invalid, "empty");
    fails(register("\u{200b}"), invalid, "shows");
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
        call!(caller, Matches.create_match(pb::CreateMatchRequest { setup: Some(setup("klink zen").encode()) })),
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
    assert_eq!(
        Wire::decode(refusal.rejection.unwrap()),
        Ok(huebox_core::Rejection::Match3(match3::Rejection::NotNeighbours))
    );
    assert_eq!(caller.act(manual, &SKIP, None).unwrap().refusal.unwrap().reason(), pb::RefusalReason::OtherGame);
    let too_long = call!(caller, Plays.advance(pb::AdvanceRequest { play_id: manual, to_ms: u64::MAX })).unwrap();
    assert_eq!(too_long.refusal.unwrap().reason(), pb::RefusalReason::TooLong);
}

#[test]
fn a_message_that_is_too_big_ends_its_stream_with_a_status() {
    let served = Served::new("--max-message-bytes 5000");
    let caller = served.register("Ann");
    let plays = [
        pb::watch_play_request::Play::PlayId(caller.start(&setup("klink zen"), None, true).id),
        SpectatorCode("x".repeat(6000)),
    ];
    let watch = |play| pb::attend_request::Request::Watch(pb::WatchPlayRequest { play: Some(play) });
    let requests = plays.map(|play| pb::AttendRequest { tag: 1, request: Some(watch(play)) });
    let mut replies = call!(caller, Plays.attend(tokio_stream::iter(requests))).unwrap();
    fails(wait(replies.message()).and_then(|_| wait(replies.message())), Code::OutOfRange, "5000");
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
                page: Some(pb::Page { size: 2, token }),
                ..Default::default()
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
        steps.push(pb::SlotStep { slot, reset: Some(recorded.setup().encode()), seed: 3, ..Default::default() });
        let mut now = Millis::ZERO;
        for entry in recorded.entries() {
            let Step::Do(action) = &entry.step else { panic!("the bot gave up") };
            steps.push(pb::SlotStep {
                slot,
                wait_ms: (entry.at - std::mem::replace(&mut now, entry.at)).0,
                action: Some(action.encode()),
                seat: entry.seat.encode(),
                ..Default::default()
            });
        }
    }
    let message =
        |steps| pb::StepRequest { steps, with_view: true, with_legal: true, with_events: true, in_parts: false };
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
            (Outcome::decode(result.outcome.unwrap()), View::decode(result.view.unwrap())),
            (Ok(recorded.outcome(Seat::FIRST)), Ok(recorded.view(Seat::FIRST)))
        );
    }
    assert_eq!(wait(responses.message()).unwrap().unwrap().results[0].error_code, Code::NotFound as i32);
    assert_eq!(call!(caller, Plays.list_plays(pb::ListPlaysRequest::default())).unwrap().plays, []);
}
