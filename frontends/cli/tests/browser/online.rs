//! A browser plays on a server over gRPC-Web, with native clients and with other browsers.

use std::time::Duration;

use huebox_api_grpc::Client;
use huebox_client::Link;
use huebox_core::games::clench;
use huebox_core::ports::{Arcade, Command, Lobby, Reply, SaveId, Stage};
use huebox_core::{Action, Seat, Skill, Status, autoplay};
use huebox_tests::browser::Chromium;
use huebox_tests::online::{ask, client, eventually};
use huebox_tests::{Network, setup};

use crate::on_server::{connect, first_players_play, junctions, start_online};
use crate::site::{QUIET_GAME, Site, actions_of, bots_play, built, take_copied, watch_clipboard};

fn lobby_at(native: &mut Client, stage: Stage) -> Lobby {
    eventually("the match", || match native.poll()?.reply {
        Reply::Match(lobby) if lobby.stage == stage => Some(lobby),
        _ => None,
    })
}

#[test]
fn a_browser_and_a_native_client_finish_a_race_through_a_reload() {
    let site = Site::new();
    let mut browser = Chromium::start(&[]);
    let mut tab = connect(&mut browser, &site.address(), "Ann");
    watch_clipboard(&mut tab);
    tab.press("game-switch");
    tab.keep_picture("online");
    tab.press_each(&["host", "copy-code"]);
    let Ok(Link::Match(invitation)) = Link::find_in(&take_copied(&mut tab)) else { panic!("that is no invitation") };

    let mut native = client(&invitation.server, "Ben");
    assert!(matches!(ask(&mut native, Command::Join(invitation.code)), Reply::Match(_)));
    tab.wait_for_words("Ben");
    tab.keep_picture("lobby");
    native.submit(Command::Ready(true));
    tab.press("ready");
    let bens_save: SaveId = lobby_at(&mut native, Stage::Playing).play.unwrap();
    let dealt = site.served.stored(bens_save.0);
    let solution = autoplay(dealt.setup().clone(), dealt.seed(), Skill::Best);

    let (early, late) = solution.entries().split_at(2);
    tab.wait_for_screen("Play");
    tab.make_moves(early);
    eventually("the moves", || (first_players_play(&site).entries().len() == early.len()).then_some(()));
    tab.reload();
    tab.wait_for_screen("Play");
    tab.make_moves(late);
    tab.wait_for_screen("Result");

    let Reply::Play(bens) = ask(&mut native, Command::Continue(bens_save)) else { panic!("the play did not open") };
    for action in actions_of(&solution) {
        native.submit(Command::Act { play: bens.play, seat: Seat::FIRST, action, seen_at: None });
    }
    let standings = lobby_at(&mut native, Stage::Finished).entrants;
    let names: Vec<&str> = standings.iter().map(|entrant| entrant.name.as_str()).collect();
    assert_eq!(names, ["Ann", "Ben"]);
    assert_eq!(first_players_play(&site).outcome(Seat::FIRST).status, Status::Won);
    assert_eq!(actions_of(&first_players_play(&site)), actions_of(&solution));
    assert!(!site.served.has_warned("message", "origin"));
    assert_eq!(tab.errors(), Vec::<String>::new());
}

#[test]
fn back_asks_before_leaving_a_match_and_adds_no_entry_that_would_make_chrome_pass_over_the_rest() {
    let site = Site::new();
    let mut native = client(&site.served.address, "Ben");
    let Reply::Match(lobby) = ask(&mut native, Command::Host(setup(QUIET_GAME))) else { panic!("no match was made") };
    native.submit(Command::Ready(true));
    let mut browser = Chromium::start(&[]);
    let mut tab = connect(&mut browser, &site.address(), "Ann");
    tab.go_to(&format!("{}#match={}", site.address(), lobby.code));
    tab.press("ready");
    tab.wait_for_screen("Play");
    tab.run("history.pushState = () => { globalThis.hasPushed = true }");

    tab.run("history.back()");
    tab.wait_for_screen("Lobby");
    for (depth, is_asking) in [(2, true), (3, false)] {
        tab.wait_for(&format!("history.state.depth === {depth}"));
        tab.run("history.back()");
        tab.wait_for(&format!("Boolean(document.querySelector('[data-id=confirm]')) === {is_asking}"));
    }
    assert_eq!(tab.run("[huebox.screen(), globalThis.hasPushed].join()"), "Lobby,");
}

#[test]
fn a_reload_while_the_server_cannot_be_reached_goes_back_to_the_match_once_it_can() {
    let site = Site::new();
    let network = Network::to(site.served.address.parse().unwrap(), Duration::ZERO);
    let mut browser = Chromium::start(&[]);
    let mut tab = connect(&mut browser, &format!("http://{}/", network.address), "Ann");
    tab.press("host");
    tab.wait_for_screen("Lobby");
    tab.wait_for("navigator.serviceWorker.controller !== null");
    network.cut();
    for _ in 0..2 {
        tab.reload();
        tab.wait_for_words("Cannot reach the server");
    }
    network.mend();
    tab.wait_for_screen("Lobby");
}

#[test]
fn links_to_a_match_and_to_a_play_lead_a_newcomer_there() {
    let site = Site::new();
    let mut native = client(&site.served.address, "Ben");
    let Reply::Match(lobby) = ask(&mut native, Command::Host(setup(QUIET_GAME))) else { panic!("no match was made") };
    let mut browser = Chromium::start(&[]);
    let mut tab = browser.open_game(&format!("{}#match={}", site.address(), lobby.code));
    tab.wait_for_words("You are invited");
    tab.keep_picture("invited");
    tab.write("your-name", "Ann");
    tab.press("give-name");
    tab.wait_for_screen("Lobby");
    tab.wait_for_words("Ben");

    let mut other = client(&site.served.address, "Cy");
    let start = Command::Start { setup: setup(QUIET_GAME), seed: None, rival: None };
    let Reply::Play(play) = ask(&mut other, start) else { panic!("the play did not start") };
    let mut watcher = browser.open_game(&format!("{}#watch={}", site.address(), play.hosting.unwrap().spectator_code));
    watcher.wait_for_screen("Play");
    watcher.wait_for_words("Cy");
}

#[test]
fn a_quick_run_of_toggles_on_a_slow_network_keeps_its_order_and_three_calls_at_a_time() {
    let site = Site::new();
    let network = Network::to(site.served.address.parse().unwrap(), Duration::from_millis(100));
    let address = format!("http://{}/", network.address);
    let mut browser = Chromium::start(&[]);
    let mut tab = connect(&mut browser, &address, "Ann");
    start_online(&mut tab, &address, "clench classic");
    tab.run(
        "globalThis.mostCalls = 0;
        let calls = 0;
        const realFetch = fetch;
        globalThis.fetch = (...parameters) => {
            calls += 1;
            mostCalls = Math.max(mostCalls, calls);
            return realFetch(...parameters).finally(() => { calls -= 1 });
        }",
    );
    let cells = junctions(&first_players_play(&site), 20);
    let places: Vec<_> = cells.iter().map(|cell| tab.locate(*cell)).collect();
    tab.wait_for("!huebox.isCatchingUp()");
    for place in places {
        tab.tap_and_go_on(place);
    }
    let expected: Vec<Action> = cells.into_iter().map(|cell| Action::Clench(clench::Action::Toggle(cell))).collect();
    eventually("the toggles", || (first_players_play(&site).entries().len() == expected.len()).then_some(()));
    assert_eq!(actions_of(&first_players_play(&site)), expected);
    let most_calls = tab.run("mostCalls").as_u64().unwrap();
    assert!((1..=3).contains(&most_calls), "{most_calls} calls were made at once");
}

#[test]
fn moves_that_are_made_while_the_network_is_cut_arrive_once_when_it_is_back() {
    let site = Site::new();
    let network = Network::to(site.served.address.parse().unwrap(), Duration::ZERO);
    let address = format!("http://{}/", network.address);
    let mut browser = Chromium::start(&[]);
    let mut tab = connect(&mut browser, &address, "Ann");
    start_online(&mut tab, &address, QUIET_GAME);
    let dealt = first_players_play(&site);
    let solution = autoplay(dealt.setup().clone(), dealt.seed(), Skill::Best);
    let entries = solution.entries();
    tab.make_moves(&entries[..1]);
    eventually("the first move", || (first_players_play(&site).entries().len() == 1).then_some(()));
    tab.wait_for("!huebox.isCatchingUp()");
    network.cut();
    tab.wait_for_words("reach the server");
    tab.make_moves(&entries[1..2]);
    network.mend();
    eventually("the second move", || (first_players_play(&site).entries().len() == 2).then_some(()));
    tab.make_moves(&entries[2..]);
    tab.wait_for_screen("Result");
    assert_eq!(actions_of(&first_players_play(&site)), actions_of(&solution));
}

#[test]
fn a_stream_that_dies_in_silence_is_opened_again() {
    let site = Site::new();
    let mut browser = Chromium::start(&[]);
    let mut tab = connect(&mut browser, &site.address(), "Ann");
    tab.run(
        "const realFetch = fetch;
        globalThis.channels = 0;
        globalThis.fetch = async (request, options) => {
            const response = await realFetch(request, options);
            if (!request.url.endsWith('OpenChannel') || channels++ > 0) return response;
            const transform = (chunk, stream) => globalThis.isDead || stream.enqueue(chunk);
            return new Response(response.body.pipeThrough(new TransformStream({ transform })), response);
        }",
    );
    start_online(&mut tab, &site.address(), QUIET_GAME);
    let solution = bots_play(QUIET_GAME);
    let (early, late) = solution.entries().split_at(1);
    tab.run("globalThis.isDead = true");
    tab.make_moves(early);
    tab.wait_for("channels === 2 && document.body.innerText.includes('Moves: 1')");
    tab.make_moves(late);
    tab.wait_for_screen("Result");
    assert_eq!(actions_of(&first_players_play(&site)), actions_of(&solution));
}

#[test]
fn the_example_in_typescript_wins_its_game_from_its_own_server_and_from_another_origin() {
    let page_host = Site::of(&built("example"), "");
    let other = Site::of(&built("example"), &format!("--allow-origin {}", page_host.address()));
    let mut browser = Chromium::start(&[]);
    for (site, query) in [(&page_host, String::new()), (&other, format!("?server=http://{}", other.served.address))] {
        let mut tab = browser.new_tab();
        tab.go_to(&format!("{}{query}", page_host.address()));
        let result = tab.wait_for("document.getElementById('result').textContent || null");
        let outcome = first_players_play(site).outcome(Seat::FIRST);
        assert_eq!(outcome.status, Status::Won);
        assert!(result.as_str().unwrap().starts_with(&format!("Won with {} points", outcome.score)), "{result}");
    }
}
