//! The real window among what a system does to it: signals, layouts, small screens, themes and sound servers.

use std::fs;

use huebox_api_grpc::proto::match_service_client::MatchServiceClient as Matches;
use huebox_api_grpc::proto::{self as pb, Wire};
use huebox_core::ports::{SaveId, Store};
use huebox_core::{GameId, log};
use huebox_tests::{Device, Gesture, Player, setup};
use tempfile::TempDir;

use crate::desktop::{Desktop, eventually};
use crate::served::{Served, call};
use crate::sitting::Sitting;

#[test]
fn a_signal_to_end_writes_the_log() {
    for signal in ["TERM", "INT", "HUP"] {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("last.jsonl");
        let words = format!("play switch --seed 7 --log {}", path.display());
        let mut sitting = Sitting::new(GameId::Switch, &words, [1280, 800], 1.0);
        sitting.twin.start(setup("switch classic"), 7);
        sitting.follow_hint(Device::Keyboard);
        sitting.desktop.signal(signal);
        assert!(sitting.desktop.ends_well(), "{signal}");
        assert_eq!(log::replay(&fs::read(path).unwrap()).unwrap().entries(), sitting.stored().entries());
    }
}

#[test]
fn a_signal_to_end_writes_the_log_of_a_play_on_a_server() {
    let (served, mut desktop) = (Served::new(""), Desktop::new());
    let path = desktop.home().join("last.jsonl");
    let words = format!("play klink --mode zen --seed 7 --server {} --log {}", served.address, path.display());
    desktop.launch(&words, [0, 0], 1.0);
    let store = served.store();
    eventually("a skip", || {
        desktop.key("s");
        store.load(SaveId(1)).ok().filter(|play| play.lines.len() > 2)
    });
    desktop.signal("TERM");
    assert!(desktop.ends_well() && fs::read_to_string(path).unwrap().contains("skip"));
}

#[test]
fn a_signal_to_end_leaves_the_match() {
    let (served, mut desktop) = (Served::new("--max-absence 1000"), Desktop::new());
    let host = served.register("Ann");
    let create = pb::CreateMatchRequest { setup: setup("switch versus").encode() };
    let code = call!(host, Matches.create_match(create)).unwrap().r#match.unwrap().code;
    let entrants = || call!(host, Matches.get_match(pb::GetMatchRequest {})).unwrap().r#match.unwrap().entrants.len();

    // A twin knows where everything is drawn.
    let mut twin = Player::online([1000, 700], &served.address, "Twin");
    let field = twin.control("Match or spectator code");
    twin.app.close();
    desktop.launch(&format!("--server {}", served.address), [1000, 700], 1.0);
    eventually("a token", || desktop.home().join("tokens.json").exists().then_some(()));
    for place in [twin.control("Online"), field] {
        desktop.make(&Gesture::Stroke(vec![place]));
    }
    desktop.write(&code.to_lowercase());
    desktop.key("Return");
    eventually("the guest", || (entrants() == 2).then_some(()));
    desktop.signal("TERM");
    assert!(desktop.ends_well());
    assert_eq!(entrants(), 1);
}
