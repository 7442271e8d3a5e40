//! A server offers a client only the modes that it says it knows.

use huebox_api_grpc::proto::catalogue_service_client::CatalogueServiceClient as Catalogue;
use huebox_api_grpc::proto::match_service_client::MatchServiceClient as Matches;
use huebox_api_grpc::proto::play_service_client::PlayServiceClient as Plays;
use huebox_api_grpc::proto::player_service_client::PlayerServiceClient as Players;
use huebox_api_grpc::proto::watch_play_request::Play::SpectatorCode;
use huebox_api_grpc::{Wire, proto as pb};
use huebox_core::{GameId, Setup};
use huebox_tests::setup;
use tonic::Code;

use crate::api::{SKIP, fails};
use crate::served::{Caller, Served, call};

/// The same player, with a client that has never heard of Witch's Ball or of three of the games.
fn with_an_old_client(caller: &Caller) -> Caller {
    Caller { knows: Some("klink/classic=1,klink/zen=1,switch/trial=1"), ..caller.clone() }
}

#[test]
fn the_catalogue_has_what_the_client_knows_and_silence_means_the_first_release() {
    let served = Served::new("");
    let silent = served.register("Ann");
    let modes = |caller: &Caller| -> Vec<Setup> {
        let games = call!(caller, Catalogue.list_games(pb::ListGamesRequest {})).unwrap().games;
        assert!(games.iter().all(|game| !game.modes.is_empty()));
        games.into_iter().flat_map(|game| game.modes).map(|mode| Setup::decode(mode.setup.unwrap()).unwrap()).collect()
    };
    assert!(modes(&silent).len() == 18 && modes(&silent).iter().all(|setup| setup.rules() == 1));
    assert_eq!(modes(&with_an_old_client(&silent)), ["klink classic", "klink zen", "switch trial"].map(setup));
    assert_eq!(modes(&Caller { knows: Some("*"), ..silent.clone() }), Setup::every_mode().collect::<Vec<_>>());
    let garbled = Caller { knows: Some("klink"), ..silent };
    fails(call!(garbled, Catalogue.list_games(pb::ListGamesRequest {})), Code::InvalidArgument, "huebox-knows");
}

#[test]
fn lists_leave_out_what_the_client_does_not_know_and_lose_no_page() {
    let served = Served::new("");
    let new = served.register("Ann");
    let old = with_an_old_client(&new);
    let [zen, ..] = ["klink zen", "klink stew", "klink stew"].map(|words| {
        let play = new.start(&setup(words), None, true).id;
        new.act(play, &SKIP, None).unwrap();
        play
    });
    new.start(&setup("match3 moves"), None, true);

    let ids = |rows: &[pb::Standing]| rows.iter().map(|row| row.play_id).collect::<Vec<_>>();
    let progress = call!(old, Players.get_progress(pb::GetProgressRequest {})).unwrap();
    assert_eq!((ids(&progress.waiting), ids(&progress.latest), progress.dailies.len()), (vec![zen], vec![zen], 1));

    let page = |token| call!(old, Plays.list_plays(pb::ListPlaysRequest { page: Some(pb::Page { size: 2, token }) }));
    let first = page(String::new()).unwrap();
    assert_eq!((ids(&first.plays), ids(&page(first.next_page_token).unwrap().plays)), (vec![], vec![zen]));
}

#[test]
fn a_client_is_kept_out_of_a_match_a_play_and_a_daily_puzzle_that_it_could_not_read() {
    let served = Served::new("");
    let host = served.register("Ann");
    let old = with_an_old_client(&served.register("Bo"));
    let create = pb::CreateMatchRequest { setup: Some(setup("klink stew").encode()) };
    let code = call!(host, Matches.create_match(create)).unwrap().r#match.unwrap().code;
    let refused = Code::FailedPrecondition;
    fails(call!(old, Matches.join_match(pb::JoinMatchRequest { code })), refused, "klink stew");
    assert_eq!(call!(host, Matches.get_match(pb::GetMatchRequest {})).unwrap().r#match.unwrap().entrants.len(), 1);

    fails(old.watch(SpectatorCode(host.start(&setup("klink stew"), None, true).spectator_code)), refused, "upgrade");
    let daily = |game: GameId| call!(old, Plays.start_daily(pb::StartDailyRequest { game: game.encode() }));
    fails(daily(GameId::Switch), refused, "switch elements");
    assert!(daily(GameId::Klink).is_ok());
}
