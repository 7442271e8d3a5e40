//! The gRPC API, against a real server.

use huebox_api_grpc::proto::batch_service_client::BatchServiceClient as Batches;
use huebox_api_grpc::proto::catalogue_service_client::CatalogueServiceClient as Catalogue;
use huebox_api_grpc::proto::leaderboard_service_client::LeaderboardServiceClient as Leaderboards;
use huebox_api_grpc::proto::match_service_client::MatchServiceClient as Matches;
use huebox_api_grpc::proto::play_service_client::PlayServiceClient as Plays;
use huebox_api_grpc::proto::player_service_client::PlayerServiceClient as Players;
use huebox_api_grpc::proto::watch_play_request::Play::{PlayId, SpectatorCode};
use huebox_api_grpc::{Wire, proto as pb};
use huebox_core::games::{klink, match3};
use huebox_core::log::{self, Assist, Entry, Step};
use huebox_core::ports::{Append, Line, SaveId, Store};
use huebox_core::{Action, Cell, Events, Millis, Outcome, Play, Rejection, Seat, Seed, Setup, Skill, View, autoplay};
use huebox_tests::setup;
use tonic::Code::{self, InvalidArgument};

use crate::served::{Caller, SKIP, Served, Timing, call, fails, next, wait};

const KIB: usize = 1 << 10;

/// Has the server verify a log, which is sent in pieces that are within its limit on a message.
fn verify(caller: &Caller, text: &str) -> Result<pb::VerifyLogResponse, tonic::Status> {
    let mut pieces = Vec::new();
    for bytes in text.as_bytes().chunks(512 * KIB) {
        pieces.push(pb::VerifyLogRequest { text: String::from_utf8(bytes.to_vec()).unwrap() });
    }
    call!(caller, Plays.verify_log(tokio_stream::iter(pieces)))
}

/// Takes a step from a bot's log in a play on a manual clock, and returns any refusal.
fn take_step(caller: &Caller, play_id: i64, entry: &Entry) -> Option<pb::Refusal> {
    let Step::Do(action) = &entry.step else {
        caller.advance(play_id, entry.at.0).unwrap();
        return caller.leave(play_id).unwrap().refusal;
    };
    let request = pb::ActRequest {
        play_id,
        action: Some(action.encode()),
        action_id: None,
        at_ms: Some(entry.at.0),
        seat: Some(entry.seat.encode()),
    };
    call!(caller, Plays.act(request)).unwrap().refusal
}

#[test]
fn a_play_over_grpc_has_the_same_log_and_result_as_in_process_in_every_mode() {
    let served = Served::new("");
    let caller = Caller { knows: Some("*"), ..served.register("Ann") };
    let games = call!(caller, Catalogue.list_games(pb::ListGamesRequest {})).unwrap().games;
    let modes: Vec<pb::ModeInfo> = games.into_iter().flat_map(|game| game.modes).collect();
    assert_eq!(modes.len(), Setup::every_mode().count());

    for mode in modes {
        let setup = Setup::decode(mode.setup.unwrap()).unwrap();
        let recorded = autoplay(setup.clone(), Seed(9), Skill::Good);
        let play_id = caller.start(&setup, Some(9), Timing::ManualClock).id;
        for entry in recorded.entries() {
            assert_eq!(take_step(&caller, play_id, entry), None, "{setup}");
        }
        let last = caller.advance(play_id, recorded.now().0).unwrap().play.unwrap();
        let text = caller.export(play_id).unwrap();
        assert_eq!(text, log::export(&recorded));
        assert_eq!(Outcome::decode(last.outcomes[0]), Ok(recorded.outcome(Seat::FIRST)));
        assert_eq!(View::decode(last.view.unwrap()), Ok(recorded.view(Seat::FIRST)));
        assert_eq!(verify(&caller, &text).unwrap().outcomes, last.outcomes);
    }
}

/// Stores a play whose log is one action over and over, up to 80 KiB short of the limit, and returns its id.
fn store_a_nearly_full_log(served: &Served, caller: &Caller, setup: &Setup, action: &Action) -> i64 {
    let mut model = Play::new(setup.clone(), Seed(1));
    model.advance(log::MAX_TIME, &mut Events::ignored()).unwrap();
    model.act(Seat::FIRST, action.clone(), &mut Events::ignored()).unwrap();
    let text = log::export(&model).lines().nth(1).unwrap().to_owned();
    let line_count = (log::MAX_BYTES - 80 * KIB) / (text.len() + 1);
    let lines = vec![Line { text, action_id: None }; line_count];

    // The record is a copy of one that the server made, in a play that the server does not have in memory.
    let mut store = served.store();
    let started = caller.start(setup, Some(1), Timing::ManualClock);
    let summary = store.load(SaveId(started.id)).unwrap().summary;
    let save = store.create(&summary.record, &summary.progress).unwrap();
    store.append(&[Append { save, position: 0, lines, progress: summary.progress }]).unwrap();
    save.0
}

#[test]
fn the_longest_log_can_be_exported_and_verified_and_grows_no_longer() {
    let served = Served::new("");
    let caller = served.register("Ann");
    // The longest lines make the fewest to store: nine cells, at a time of ten digits.
    let snake = [[0, 0], [0, 1], [0, 2], [1, 2], [1, 1], [1, 0], [2, 0], [2, 1], [2, 2]].map(Cell::from);
    let wrong = Action::Klink(klink::Action::Trace(snake.to_vec()));
    let play_id = store_a_nearly_full_log(&served, &caller, &setup("klink zen length=9"), &wrong);

    let mut result = caller.act(play_id, &wrong, None);
    for _ in 1..1000 {
        if result.is_err() {
            break;
        }
        result = caller.act(play_id, &wrong, None);
    }
    fails(result, Code::ResourceExhausted, "64 MiB");

    let last = caller.leave(play_id).unwrap().play.unwrap();
    let text = caller.export(play_id).unwrap();
    assert!((log::MAX_BYTES - 64 * KIB..=log::MAX_BYTES).contains(&text.len()));
    assert_eq!(verify(&caller, &text).unwrap().outcomes, last.outcomes);
    let too_long = text + &"\n".repeat(64 * KIB);
    fails(verify(&caller, &too_long), Code::ResourceExhausted, "64 MiB");
}

#[test]
fn a_bad_name_or_token_gets_its_code_and_names_its_cause() {
    let served = Served::new("--max-message-bytes 5000");
    let caller = served.register("Ann");
    let register = |name: &str| call!(caller, Players.register(pb::RegisterRequest { name: name.to_owned() }));
    fails(register("ANN"), Code::AlreadyExists, "taken");
    fails(register("\u{410}nn"), Code::AlreadyExists, "looks like");
    fails(register(" "), InvalidArgument, "empty");
    fails(register("\u{200b}"), InvalidArgument, "shows");
    fails(register(&"x".repeat(33)), InvalidArgument, "32 characters");
    fails(register("a\x1b[2J"), InvalidArgument, "control");
    fails(register(&"x".repeat(6000)), Code::OutOfRange, "5000");

    let unsigned = wait(Players::new(served.channel()).get_progress(pb::GetProgressRequest {}));
    fails(unsigned, Code::Unauthenticated, "Bearer");
    let stranger = Caller { token: "guess".to_owned(), ..caller.clone() };
    fails(stranger.export(1), Code::Unauthenticated, "not known");
}

#[test]
fn a_play_that_cannot_start_gets_its_code_and_names_its_cause() {
    let served = Served::new("--max-plays 2");
    let caller = served.register("Ann");
    let start = |game, rules| {
        let request = pb::StartPlayRequest { setup: Some(pb::Setup { game, rules }), ..Default::default() };
        call!(caller, Plays.start_play(request))
    };
    let match3 = |mode, size| Some(pb::setup::Game::Match3(pb::Match3Setup { mode, size, ..Default::default() }));
    fails(start(None, None), InvalidArgument, "setup: it names no game");
    fails(start(match3(9, None), None), InvalidArgument, "endless, timed, moves, target");
    fails(start(match3(-1, None), None), InvalidArgument, "no mode");
    fails(start(match3(0, Some(99)), None), InvalidArgument, "size is a whole number from 6 to 10");
    fails(start(match3(0, None), Some(7)), InvalidArgument, "upgrade");
    let daily = call!(caller, Plays.start_daily(pb::StartDailyRequest { game: 0 }));
    fails(daily, InvalidArgument, "game: 0 is no valid Game");

    caller.start(&setup("match3 moves"), Some(1), Timing::ServersClock);
    caller.start(&setup("match3 moves"), Some(1), Timing::ManualClock);
    fails(start(match3(0, None), None), Code::ResourceExhausted, "2 unfinished plays");
}

#[test]
fn a_bad_change_to_a_play_gets_its_code_and_names_its_cause() {
    let served = Served::new("");
    let caller = served.register("Ann");
    let timed = caller.start(&setup("match3 moves"), Some(1), Timing::ServersClock).id;
    let manual = caller.start(&setup("match3 moves"), Some(1), Timing::ManualClock).id;
    fails(caller.act(99, &SKIP, None), Code::NotFound, "play 99");

    let act = |action| call!(caller, Plays.act(pb::ActRequest { play_id: manual, action, ..Default::default() }));
    fails(act(None), InvalidArgument, "action: it is missing");
    let pair = pb::Match3Pair { a: Some(pb::Cell { row: 256, column: 0 }), b: None };
    let swap = pb::Match3Action { kind: Some(pb::match3_action::Kind::Swap(pair)) };
    let action = pb::Action { game: Some(pb::action::Game::Match3(swap)) };
    fails(act(Some(action)), InvalidArgument, "action: match3: swap: a: row: 256 is over 255");

    fails(caller.advance(timed, 5), Code::FailedPrecondition, "server's clock");
    let pause = pb::SetPausedRequest { play_id: manual, paused: true };
    fails(call!(caller, Plays.set_paused(pause)), Code::FailedPrecondition, "manual clock");
}

#[test]
fn each_other_bad_request_gets_its_code_and_names_its_cause() {
    let served = Served::new("");
    let caller = served.register("Ann");
    fails(caller.watch(SpectatorCode("nothing".to_owned())), Code::NotFound, "spectator code");

    let page = Some(pb::Page { size: 1, token: "-1".to_owned() });
    fails(call!(caller, Plays.list_plays(pb::ListPlaysRequest { page })), InvalidArgument, "token");

    let create = pb::CreateMatchRequest { setup: Some(setup("klink zen").encode()), is_open: false };
    fails(call!(caller, Matches.create_match(create)), InvalidArgument, "cannot be played as a match");
    let join = pb::JoinMatchRequest { code: "none".to_owned() };
    fails(call!(caller, Matches.join_match(join)), Code::NotFound, "match with that code");
    let ready = pb::SetReadyRequest { ready: true };
    fails(call!(caller, Matches.set_ready(ready)), Code::NotFound, "match that you are in");

    fails(call!(caller, Leaderboards.get_leaderboard(pb::GetLeaderboardRequest::default())), InvalidArgument, "setup");
    fails(call!(caller, Catalogue.get_drawing(pb::GetDrawingRequest { drawing_id: 1 })), Code::NotFound, "drawing 1");
    let bad_log = "{\"huebox\":1,\"game\":\"klink\",\"mode\":\"zen\",\"seed\":1}\n[]";
    fails(verify(&caller, bad_log), InvalidArgument, "line 2");
}

#[test]
fn a_move_that_the_rules_turn_down_is_an_answer_with_a_typed_reason() {
    let served = Served::new("");
    let caller = served.register("Ann");
    let play_id = caller.start(&setup("match3 moves"), Some(1), Timing::ManualClock).id;

    let far_apart = Action::Match3(match3::Action::Swap([Cell::new(0, 0), Cell::new(5, 5)]));
    let refusal = caller.act(play_id, &far_apart, None).unwrap().refusal.unwrap();
    assert_eq!(Rejection::decode(refusal.rejection.unwrap()), Ok(Rejection::Match3(match3::Rejection::NotNeighbours)));

    let refusal = caller.act(play_id, &SKIP, None).unwrap().refusal.unwrap();
    assert_eq!(refusal.reason(), pb::RefusalReason::OtherGame);
    let refusal = caller.advance(play_id, u64::MAX).unwrap().refusal.unwrap();
    assert_eq!(refusal.reason(), pb::RefusalReason::TooLong);
}

#[test]
fn a_message_that_is_too_big_ends_its_stream_with_a_status() {
    let served = Served::new("--max-message-bytes 5000");
    let caller = served.register("Ann");
    let play_id = caller.start(&setup("klink zen"), None, Timing::ManualClock).id;
    let watch = |play| {
        let request = pb::attend_request::Request::Watch(pb::WatchPlayRequest { play: Some(play) });
        pb::AttendRequest { tag: 1, request: Some(request) }
    };
    let requests = [watch(PlayId(play_id)), watch(SpectatorCode("x".repeat(6000)))];
    let mut replies = call!(caller, Plays.attend(tokio_stream::iter(requests))).unwrap();
    // The status may overtake the stream's first message.
    let mut result = wait(replies.message());
    if result.is_ok() {
        result = wait(replies.message());
    }
    fails(result, Code::OutOfRange, "5000");
}

/// Plays a ranked game of Klink It, and leaves it after so many right traces.
fn finish_with_finds(served: &Served, caller: &Caller, finds: u32) {
    let play_id = caller.start(&setup("klink classic"), None, Timing::ServersClock).id;
    for _ in 0..finds {
        let hint = served.stored(play_id).assist(Seat::FIRST, Assist::Hint, &mut Events::ignored());
        caller.act(play_id, &hint.unwrap().unwrap(), None).unwrap();
    }
    caller.leave(play_id).unwrap();
}

#[test]
fn leaderboards_come_in_pages() {
    let served = Served::new("");
    for finds in [3, 1, 5, 2, 4] {
        finish_with_finds(&served, &served.register(&format!("{finds} finds")), finds);
    }
    let reader = served.register("Reader");
    let mut token = String::new();
    let mut names = Vec::new();
    for first_place in [1, 3, 5] {
        let table = Some(pb::get_leaderboard_request::Table::Setup(setup("klink classic").encode()));
        let request =
            pb::GetLeaderboardRequest { table, page: Some(pb::Page { size: 2, token }), ..Default::default() };
        let page = call!(reader, Leaderboards.get_leaderboard(request)).unwrap();
        assert_eq!(page.first_place, first_place);
        assert_eq!(page.next_page_token.is_empty(), first_place == 5);
        token = page.next_page_token;
        names.extend(page.entries.into_iter().map(|entry| entry.name));
    }
    assert_eq!(names, ["5 finds", "4 finds", "3 finds", "2 finds", "1 finds"]);
}

/// Returns the steps that deal a bot's play into a slot, and then make all its moves.
fn steps_of(recorded: &Play, slot: u32) -> Vec<pb::SlotStep> {
    let reset = Some(recorded.setup().encode());
    let mut steps = vec![pb::SlotStep { slot, reset, seed: recorded.seed().0, ..Default::default() }];
    let mut now = Millis::ZERO;
    for entry in recorded.entries() {
        let Step::Do(action) = &entry.step else { panic!("the bot gave up") };
        steps.push(pb::SlotStep {
            slot,
            wait_ms: (entry.at - now).0,
            action: Some(action.encode()),
            seat: entry.seat.encode(),
            ..Default::default()
        });
        now = entry.at;
    }
    steps
}

#[test]
fn batch_stepping_gives_what_the_same_steps_give_in_process() {
    let served = Served::new("");
    let caller = served.register("Ann");
    let recordings =
        ["match3 moves", "clench classic", "switch versus"].map(|words| autoplay(setup(words), Seed(3), Skill::Good));
    let run_out = |slot| pb::SlotStep { slot, wait_ms: 999_999, ..Default::default() };
    let mut moves = Vec::new();
    let mut endings = Vec::new();
    for (slot, recorded) in (0..).zip(&recordings) {
        moves.extend(steps_of(recorded, slot));
        endings.push(run_out(slot));
    }
    let in_an_empty_slot = vec![run_out(3)];
    let request =
        |steps| pb::StepRequest { steps, with_view: true, with_legal: true, with_events: true, in_parts: false };
    let requests = [request(moves), request(endings), request(in_an_empty_slot)];
    let mut responses = call!(caller, Batches.step(tokio_stream::iter(requests))).unwrap();

    let moved = next(&mut responses).results;
    assert!(moved.iter().all(|result| result.refusal.is_none()));
    assert!(!moved[1].legal.is_empty());
    assert!(!moved[1].events.is_empty());

    let ended = next(&mut responses).results;
    for (result, recorded) in ended.into_iter().zip(&recordings) {
        assert_eq!(Outcome::decode(result.outcome.unwrap()), Ok(recorded.outcome(Seat::FIRST)));
        assert_eq!(View::decode(result.view.unwrap()), Ok(recorded.view(Seat::FIRST)));
    }

    assert_eq!(next(&mut responses).results[0].error_code, i32::from(Code::NotFound));
    let stored = call!(caller, Plays.list_plays(pb::ListPlaysRequest::default())).unwrap();
    assert_eq!(stored.plays, []);
}
