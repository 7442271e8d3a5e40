//! A server offers a client only the modes that it says it knows.

use huebox_api_grpc::proto::catalogue_service_client::CatalogueServiceClient as Catalogue;
use huebox_api_grpc::proto::match_service_client::MatchServiceClient as Matches;
use huebox_api_grpc::proto::play_service_client::PlayServiceClient as Plays;
use huebox_api_grpc::proto::player_service_client::PlayerServiceClient as Players;
use huebox_api_grpc::proto::watch_play_request::Play::SpectatorCode;
use huebox_api_grpc::{Wire, proto as pb};
use huebox_core::{GameId, Setup};
use huebox_tests::setup;
use tonic::Code::{FailedPrecondition, InvalidArgument};

use crate::served::{Caller, SKIP, Served, Timing, call, fails};

/// Returns the same player, with a client that knows only two modes of Klink It and one of Switch.
fn with_an_old_client(caller: &Caller) -> Caller {
    Caller { knows: Some("klink/classic=1,klink/zen=1,switch/trial=1"), ..caller.clone() }
}

fn modes_offered_to(caller: &Caller) -> Vec<Setup> {
    let mut setups = Vec::new();
    for game in call!(caller, Catalogue.list_games(pb::ListGamesRequest {})).unwrap().games {
        assert!(!game.modes.is_empty());
        for mode in game.modes {
            setups.push(Setup::decode(mode.setup.unwrap()).unwrap());
        }
    }
    setups
}

fn ids(rows: &[pb::Standing]) -> Vec<i64> {
    rows.iter().map(|row| row.play_id).collect()
}

#[test]
fn the_catalogue_has_what_the_client_knows_and_silence_means_the_first_release() {
    let served = Served::new("");
    let silent = served.register("Ann");
    let first_release = modes_offered_to(&silent);
    assert_eq!(first_release.len(), 18);
    assert!(first_release.iter().all(|setup| setup.rules() == 1));

    let old = with_an_old_client(&silent);
    let at_rules_1 = |words| setup(words).with_rules(1).unwrap();
    assert_eq!(modes_offered_to(&old), ["klink classic", "klink zen", "switch trial"].map(at_rules_1));

    let knows_all = Caller { knows: Some("*"), ..silent.clone() };
    assert_eq!(modes_offered_to(&knows_all), Setup::every_mode().collect::<Vec<_>>());

    let garbled = Caller { knows: Some("klink"), ..silent };
    fails(call!(garbled, Catalogue.list_games(pb::ListGamesRequest {})), InvalidArgument, "huebox-knows");
}

#[test]
fn lists_leave_out_what_the_client_does_not_know_and_lose_no_page() {
    let served = Served::new("");
    let new = served.register("Ann");
    let old = with_an_old_client(&new);
    let start_and_move = |words| {
        let play = new.start(&setup(words), None, Timing::ManualClock).id;
        new.act(play, &SKIP, None).unwrap();
        play
    };
    let zen = start_and_move("klink zen");
    start_and_move("klink stew");
    start_and_move("klink stew");
    new.start(&setup("match3 moves"), None, Timing::ManualClock);

    let progress = call!(old, Players.get_progress(pb::GetProgressRequest {})).unwrap();
    assert_eq!(ids(&progress.waiting), [zen]);
    assert_eq!(ids(&progress.unfinished), [zen]);
    assert_eq!(ids(&progress.latest), [zen]);
    assert_eq!(progress.dailies.len(), 1);

    let page = |token| {
        let request = pb::ListPlaysRequest { page: Some(pb::Page { size: 2, token }) };
        call!(old, Plays.list_plays(request)).unwrap()
    };
    let first = page(String::new());
    assert_eq!(first.plays, []);
    assert_eq!(ids(&page(first.next_page_token).plays), [zen]);
}

#[test]
fn a_client_is_kept_out_of_a_match_a_play_and_a_daily_puzzle_that_it_could_not_read() {
    let served = Served::new("");
    let host = served.register("Ann");
    let old = with_an_old_client(&served.register("Bo"));

    let create = pb::CreateMatchRequest { setup: Some(setup("klink stew").encode()), is_open: false };
    let code = call!(host, Matches.create_match(create)).unwrap().r#match.unwrap().code;
    fails(call!(old, Matches.join_match(pb::JoinMatchRequest { code })), FailedPrecondition, "klink stew");
    let lobby = call!(host, Matches.get_match(pb::GetMatchRequest {})).unwrap().r#match.unwrap();
    assert_eq!(lobby.entrants.len(), 1);

    let play = host.start(&setup("klink stew"), None, Timing::ManualClock);
    fails(old.watch(SpectatorCode(play.spectator_code)), FailedPrecondition, "upgrade");

    let start_daily = |game: GameId| call!(old, Plays.start_daily(pb::StartDailyRequest { game: game.encode() }));
    fails(start_daily(GameId::Switch), FailedPrecondition, "switch elements");
    assert!(start_daily(GameId::Klink).is_ok());
}
