//! The client as an arcade, and the screens on a server.

use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use huebox_core::doubles::MemoryStore;
use huebox_core::games::switch::{self, SwitchBot};
use huebox_core::log::{self, Assist};
use huebox_core::ports::input::Key;
use huebox_core::ports::{Arcade, Command, Failure, PlayId, Reply, Snapshot};
use huebox_core::{Action, Bot, Event, GameId, Millis, Play, Refusal, Rng, Seat, Seed, Service, Skill, Status, View};
use huebox_screens::{Effect, Screen};
use huebox_tests::online::{self, RealClock, SeededEntropy, ask, eventually};
use huebox_tests::{Device, Network, Player, setup};

const WIDE: [u32; 2] = [1280, 800];

#[track_caller]
fn shown(arcade: &mut dyn Arcade, command: Command) -> Snapshot {
    match ask(arcade, command) {
        Reply::Play(snapshot) => *snapshot,
        other => panic!("{other:?}"),
    }
}

fn contract(arcade: &mut dyn Arcade) {
    let (seat, overview) = (Seat::FIRST, |arcade: &mut dyn Arcade| {
        if let Reply::Overview(overview) = ask(arcade, Command::Overview) { overview } else { panic!("no overview") }
    });
    assert!(overview(arcade).waiting.is_empty() && overview(arcade).dailies.len() == GameId::ALL.len());
    let dealt = shown(arcade, Command::Start { setup: setup("match3 endless"), seed: Some(Seed(5)), rival: None });
    let (play, truth) = (dealt.play, Play::new(setup("match3 endless"), Seed(5)));
    assert!(dealt.running && dealt.seed == Some(Seed(5)) && dealt.view == truth.view(seat));

    // Commands that do not wait for each other are answered once each, and in order.
    let act = |action: &Action| Command::Act { play, seat, action: action.clone(), seen_at: None };
    let (swap, assist) = (truth.legal(seat).remove(0), |assist| Command::Assist { play, seat, assist });
    let commands = [
        assist(Assist::Undo),
        act(&swap),
        assist(Assist::Undo),
        assist(Assist::Hint),
        assist(Assist::Redo),
        Command::Pause(play),
        act(&swap),
        Command::Export(play),
    ];
    let (tickets, mut replies) = (commands.map(|command| arcade.submit(command)), Vec::new());
    eventually("the answers", || {
        replies.extend(std::iter::from_fn(|| arcade.poll()).filter_map(|update| Some((update.ticket?, update.reply))));
        (replies.len() == tickets.len()).then_some(())
    });
    let (answered, replies): (Vec<_>, Vec<_>) = replies.into_iter().unzip();
    let [
        Reply::Refused(nothing),
        Reply::Play(made),
        Reply::Play(undone),
        Reply::Play(hinted),
        Reply::Play(redone),
        Reply::Play(paused),
        Reply::Refused(Refusal::Paused),
        Reply::Log(text),
    ] = &replies[..]
    else {
        panic!("{replies:?}")
    };
    assert!(
        answered == tickets && *nothing == Refusal::NothingTo(Assist::Undo) && !made.events.is_empty() && made.can_undo
    );
    assert!(
        undone.view == dealt.view
            && undone.assisted
            && hinted.hint.is_some()
            && redone.view == made.view
            && !paused.running
    );
    assert_eq!(log::replay(text.as_bytes()).unwrap().view(seat), made.view);

    assert!(shown(arcade, Command::Resume(play)).running && ask(arcade, Command::Close(play)) == Reply::Done);
    for command in [act(&swap), Command::Export(play), Command::Close(PlayId(999))] {
        assert_eq!(ask(arcade, command), Reply::Failed(Failure::NotOpen));
    }
    let waiting = overview(arcade).waiting.remove(0);
    let again = shown(arcade, Command::Continue(waiting.save));
    assert!(!again.running && again.view == made.view);
    assert!(shown(arcade, Command::Leave { play: again.play, seat }).is_over());
    assert_eq!(ask(arcade, Command::Leave { play: again.play, seat }), Reply::Refused(Refusal::Over));

    // A rival moves by itself.
    let race =
        shown(arcade, Command::Start { setup: setup("switch versus"), seed: None, rival: Some(Skill::Best) }).play;
    eventually("the bot to move", || {
        arcade.poll().filter(|update| matches!(&update.reply, Reply::Play(news) if news.outcomes[1].moves > 0 && !news.events.is_empty()))
    });
    assert_eq!(ask(arcade, Command::Close(race)), Reply::Done);

    let daily = shown(arcade, Command::Daily(GameId::Klink));
    let View::Klink(view) = &daily.view else { panic!("not Klink It") };
    let trace = huebox_core::games::klink::KlinkBot::new(Skill::Best, seat, Rng::new(Seed(1))).choose(view).unwrap();
    shown(arcade, Command::Act { play: daily.play, seat, action: Action::Klink(trace), seen_at: None });
    assert!(daily.is_daily && shown(arcade, Command::Leave { play: daily.play, seat }).is_record);
    let Reply::Scores(scores) = ask(arcade, Command::Scores { setup: daily.setup, daily: true }) else {
        panic!("no scores")
    };
    assert!(
        scores.best.len() == 1
            && scores.best == scores.recent
            && scores.best[0].outcome.score == 30
            && overview(arcade).dailies[0].streak == 1
    );
    assert!(matches!(ask(arcade, Command::Recall(waiting.save)), Reply::Log(text) if text.contains("\"leave\":true")));
}

#[test]
fn the_local_service_keeps_the_arcades_contract() {
    contract(&mut Service::new(RealClock(Instant::now()), SeededEntropy(Rng::new(Seed(1))), MemoryStore::default()));
}

#[test]
fn the_client_keeps_the_arcades_contract() {
    let server = online::server();
    contract(&mut online::client(server.address(), "Ann"));
}

/// The exact bounds are tested on a manual clock. Here a busy machine may hold some toggles up, but if each waited
/// for the one before, none but the first could be in time.
#[test]
fn toggles_in_quick_succession_cross_a_slow_network_and_count_when_they_were_seen() {
    let server = online::server();
    let network = Network::to(server.address(), Duration::from_millis(60));
    let mut client = online::client(network.address, "Ann");
    let dealt = shown(&mut client, Command::Start { setup: setup("clench classic"), seed: Some(Seed(1)), rival: None });
    let (received, action) = (Instant::now(), Play::new(setup("clench classic"), Seed(1)).legal(Seat::FIRST).remove(0));
    let seen: Vec<Millis> = (0..40)
        .map(|_| {
            std::thread::sleep(Duration::from_millis(30));
            let seen = dealt.at + Millis(received.elapsed().as_millis() as u64);
            client.submit(Command::Act {
                play: dealt.play,
                seat: Seat::FIRST,
                action: action.clone(),
                seen_at: Some(seen),
            });
            seen
        })
        .collect();
    let Reply::Log(text) = ask(&mut client, Command::Export(dealt.play)) else { panic!("no log") };
    let logged = log::replay(text.as_bytes()).unwrap();
    let exact = logged.entries().iter().zip(&seen).filter(|(entry, seen)| entry.at == **seen).count();
    assert!(logged.entries().len() == 40 && exact >= 10, "{exact} of {}", logged.entries().len());
}

#[test]
fn a_shared_game_in_which_only_the_second_seat_has_moved_is_kept_when_it_is_put_away() {
    let (server, setup, seat) = (online::server(), setup("switch versus"), Seat(1));
    let mut client = online::client(server.address(), "Ann");
    let action = Play::new(setup.clone(), Seed(1)).legal(seat).remove(0);
    let play = shown(&mut client, Command::Start { setup, seed: Some(Seed(1)), rival: None }).play;
    shown(&mut client, Command::Act { play, seat, action, seen_at: None });
    ask(&mut client, Command::Close(play));
    let Reply::Overview(overview) = ask(&mut client, Command::Overview) else { panic!("no overview") };
    assert!(overview.waiting(GameId::Switch).is_some());
}

fn slide(player: &mut Player) {
    let View::Switch(view) = player.snapshot().view.clone() else { panic!("not Switch") };
    let action = SwitchBot::new(Skill::Best, Seat::FIRST, Rng::new(Seed(1))).choose(&view).unwrap();
    player.act(Seat::FIRST, &Action::Switch(action), Device::Keyboard);
}

#[test]
fn the_screens_reconnect_by_themselves_and_an_action_whose_answer_was_lost_counts_once() {
    let server = online::server();
    let (network, moves) =
        (Network::to(server.address(), Duration::ZERO), |player: &Player| player.snapshot().outcomes[0].moves);
    let mut player = Player::online(WIDE, network.address, "Ann");
    ["Back", "Switch", "Play"].into_iter().for_each(|label| player.press(label));
    player.live_until(|player| player.app.screen() == Screen::Play);
    let mut spectator = Player::online(WIDE, server.address(), "Bo");
    spectator.press("Match or spectator code");
    spectator.write(&player.snapshot().hosting.clone().unwrap().spectator_code.to_lowercase());
    spectator.press("Watch");
    spectator.live_until(|spectator| spectator.shows("Watching Ann"));

    network.is_deaf.store(true, Ordering::SeqCst);
    slide(&mut player);
    spectator.live_until(|spectator| moves(spectator) == 1);
    network.cut(true);
    player.live_until(|player| player.shows("Trying again"));
    assert_eq!(moves(&player), 0);
    network.cut(false);
    player.live_until(|player| moves(player) == 1 && !player.shows("Trying again"));
    while !player.snapshot().is_over() {
        let before = moves(&player);
        // The leaderboard shows only a pace that a person could keep.
        std::thread::sleep(std::time::Duration::from_millis(100));
        slide(&mut player);
        slide(&mut spectator);
        player.live_until(|player| moves(player) > before);
    }
    player.live_until(|player| player.app.screen() == Screen::Result);
    spectator.live_until(|spectator| spectator.app.screen() == Screen::Result);
    assert!(player.shows("Perfect") && spectator.snapshot().view == player.snapshot().view);

    ["Done", "Leaderboards"].into_iter().for_each(|label| spectator.press(label));
    spectator.press("Switch");
    spectator.live_until(|spectator| spectator.shows("Ann"));
    spectator.press("Watch 1st");
    spectator.live_until(|spectator| spectator.app.screen() == Screen::Watch);
    spectator.press("Take over");
    assert!(spectator.app.screen() == Screen::Play && spectator.snapshot().hosting.is_none());
}

#[test]
fn with_no_server_the_screens_say_so_and_go_on() {
    let server = online::server();
    let (network, mut player) = (Network::to(server.address(), Duration::ZERO), Player::new(WIDE));
    network.cut(true);
    ["Online", "Connect"].into_iter().for_each(|label| player.choose(label, Device::Keyboard));
    assert!(
        matches!(player.app.take_effects().pop(), Some(Effect::Connect { server, .. }) if server == "127.0.0.1:50051")
    );
    player.app.connect("there", Box::new(online::client(network.address, "")));
    player.live_until(|player| player.shows("Cannot reach the server"));
    network.cut(false);
    player.live_until(|player| player.shows("Connected to there"));
    ["Go offline", "Back", "Klink It", "Play"].into_iter().for_each(|label| player.choose(label, Device::Keyboard));
    assert!(player.snapshot().hosting.is_none());
}

#[test]
fn two_players_meet_by_keyboard_and_ice_crosses_between_them() {
    let server = online::server();
    // The second asks for a name that is taken.
    let [mut host, mut guest] = ["Ann", "ann"].map(|name| Player::online(WIDE, server.address(), name));
    ["Game: more", "Mode: less", "Host"].into_iter().for_each(|label| host.choose(label, Device::Keyboard));
    host.live_until(|host| host.app.screen() == Screen::Lobby);
    guest.choose("Match or spectator code", Device::Keyboard);
    guest.write(&host.match_code());
    guest.key(Key::Enter);
    for player in [&mut guest, &mut host] {
        player.live_until(|player| player.shows("ann "));
        player.choose("Ready", Device::Keyboard);
    }
    [&mut host, &mut guest]
        .into_iter()
        .for_each(|player| player.live_until(|player| player.app.screen() == Screen::Play));
    let sent =
        |player: &Player, to: u8| {
            player.snapshot().events.iter().any(
                |event| matches!(event, Event::Switch(switch::Event::Placed { seat, sent: true, .. }) if seat.0 == to),
            )
        };
    let mut crossings = 0;
    while !guest.snapshot().is_over() {
        let moves = guest.snapshot().outcomes[0].moves + 1;
        slide(&mut guest);
        guest.live_until(|guest| guest.snapshot().outcomes[0].moves == moves);
        host.live_until(|host| host.snapshot().outcomes[1].moves == moves);
        assert_eq!(sent(&guest, 1), sent(&host, 0));
        crossings += u32::from(sent(&host, 0));
    }
    [&mut host, &mut guest]
        .into_iter()
        .for_each(|player| player.live_until(|player| player.app.screen() == Screen::Result));
    assert!(crossings > 0 && guest.shows("You win") && host.snapshot().outcomes[0].status == Status::Lost);
    for player in [&mut host, &mut guest] {
        player.key(Key::Escape);
        player.live_until(|player| player.shows("Rematch"));
        player.key(Key::Enter);
    }
    host.live_until(|host| host.app.screen() == Screen::Play);
    guest.live_until(|guest| guest.app.screen() == Screen::Play);
    (0..3).for_each(|_| guest.key(Key::Escape));
    host.live_until(|host| host.shows("You win"));
    assert_eq!(guest.app.screen(), Screen::Home);
}
