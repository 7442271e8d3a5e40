//! What every arcade promises, checked on the local service and on the gRPC client, and what the client adds.

use std::time::{Duration, Instant};

use huebox_core::doubles::MemoryStore;
use huebox_core::games::klink::KlinkBot;
use huebox_core::log::{self, Assist};
use huebox_core::ports::{Arcade, Command, Failure, Overview, PlayId, Reply, SaveId, Snapshot};
use huebox_core::{Action, Bot, GameId, Millis, Play, Refusal, Rng, Seat, Seed, Service, Skill, View};
use huebox_tests::online::{self, RealClock, SeededEntropy, ask, eventually};
use huebox_tests::{Network, setup};

use crate::local_client::snapshot_in;

const SEAT: Seat = Seat::FIRST;
/// The seed of the play that is taken through assists, closed and continued.
const SEED: Seed = Seed(5);

#[track_caller]
fn snapshot_after(arcade: &mut dyn Arcade, command: Command) -> Snapshot {
    snapshot_in(ask(arcade, command))
}

#[track_caller]
fn overview(arcade: &mut dyn Arcade) -> Overview {
    match ask(arcade, Command::Overview) {
        Reply::Overview(overview) => overview,
        other => panic!("{other:?}"),
    }
}

/// Submits commands without waiting between them, and returns their answers. Each must be answered once and in order.
fn ask_all_at_once(arcade: &mut dyn Arcade, commands: Vec<Command>) -> Vec<Reply> {
    let mut tickets = Vec::new();
    for command in commands {
        tickets.push(arcade.submit(command));
    }
    let mut answered = Vec::new();
    let mut replies = Vec::new();
    eventually("the answers", || {
        while let Some(update) = arcade.poll() {
            if let Some(ticket) = update.ticket {
                answered.push(ticket);
                replies.push(update.reply);
            }
        }
        (answered.len() == tickets.len()).then_some(())
    });
    assert_eq!(answered, tickets);
    replies
}

fn keeps_the_contract(arcade: &mut dyn Arcade) {
    assert!(overview(arcade).waiting.is_empty());
    assert_eq!(overview(arcade).dailies.len(), GameId::ALL.len());
    let paused = plays_with_assists(arcade);
    let save = closes_continues_and_ends(arcade, &paused);
    has_a_rival_that_moves_by_itself(arcade);
    ranks_a_daily_puzzle(arcade);
    assert!(matches!(ask(arcade, Command::Recall(save)), Reply::Log(text) if text.contains("\"leave\":true")));
}

/// Makes one move, with an undo, a hint and a redo, and returns the play as it stands paused after that.
fn plays_with_assists(arcade: &mut dyn Arcade) -> Snapshot {
    let same_deal = Play::new(setup("match3 endless"), SEED);
    let dealt =
        snapshot_after(arcade, Command::Start { setup: same_deal.setup().clone(), seed: Some(SEED), rival: None });
    assert!(dealt.running && dealt.seed == Some(SEED));
    assert_eq!(dealt.view, same_deal.view(SEAT));

    let play = dealt.play;
    let swap = Command::Act { play, seat: SEAT, action: same_deal.legal(SEAT).remove(0), seen_at: None };
    let assist = |assist| Command::Assist { play, seat: SEAT, assist };
    let commands = vec![
        assist(Assist::Undo),
        swap.clone(),
        assist(Assist::Undo),
        assist(Assist::Hint),
        assist(Assist::Redo),
        Command::Pause(play),
        swap,
        Command::Export(play),
    ];
    let replies = ask_all_at_once(arcade, commands);
    let [
        Reply::Refused(Refusal::NothingTo(Assist::Undo)),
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
    assert!(!made.events.is_empty() && made.can_undo);
    assert!(undone.view == dealt.view && undone.assisted);
    assert!(hinted.hint.is_some());
    assert_eq!(redone.view, made.view);
    assert!(paused.view == made.view && !paused.running);
    assert_eq!(log::replay(text.as_bytes()).unwrap().view(SEAT), made.view);
    Snapshot::clone(paused)
}

/// Puts a paused play away, continues it and ends it. Returns the id under which it is stored.
fn closes_continues_and_ends(arcade: &mut dyn Arcade, paused: &Snapshot) -> SaveId {
    let play = paused.play;
    assert!(snapshot_after(arcade, Command::Resume(play)).running);
    assert_eq!(ask(arcade, Command::Close(play)), Reply::Done);
    let action = Play::new(paused.setup.clone(), SEED).legal(SEAT).remove(0);
    let act = Command::Act { play, seat: SEAT, action, seen_at: None };
    for command in [act, Command::Export(play), Command::Close(PlayId(999))] {
        assert_eq!(ask(arcade, command), Reply::Failed(Failure::NotOpen));
    }

    let save = overview(arcade).waiting[0].save;
    let continued = snapshot_after(arcade, Command::Continue(save));
    assert!(!continued.running && continued.view == paused.view);
    let leave = Command::Leave { play: continued.play, seat: SEAT };
    assert!(snapshot_after(arcade, leave.clone()).is_over());
    assert_eq!(ask(arcade, leave), Reply::Refused(Refusal::Over));
    save
}

fn has_a_rival_that_moves_by_itself(arcade: &mut dyn Arcade) {
    let start = Command::Start { setup: setup("switch versus"), seed: None, rival: Some(Skill::Best) };
    let play = snapshot_after(arcade, start).play;
    eventually("the bot to move", || {
        let Reply::Play(news) = arcade.poll()?.reply else { return None };
        (news.outcomes[1].moves > 0 && !news.events.is_empty()).then_some(())
    });
    assert_eq!(ask(arcade, Command::Close(play)), Reply::Done);
}

fn ranks_a_daily_puzzle(arcade: &mut dyn Arcade) {
    let daily = snapshot_after(arcade, Command::Daily(GameId::Klink));
    assert!(daily.is_daily);
    let View::Klink(view) = &daily.view else { panic!("not Klink It") };
    let trace = KlinkBot::new(Skill::Best, SEAT, Rng::new(Seed(1))).choose(view).unwrap();
    snapshot_after(arcade, Command::Act { play: daily.play, seat: SEAT, action: Action::Klink(trace), seen_at: None });
    assert!(!snapshot_after(arcade, Command::Leave { play: daily.play, seat: SEAT }).is_record);

    let Reply::Scores(scores) = ask(arcade, Command::Scores { setup: daily.setup, daily: true }) else {
        panic!("no scores")
    };
    assert_eq!(scores.best.len(), 1);
    assert_eq!(scores.best, scores.recent);
    assert_eq!(scores.best[0].outcome.score, 30);
    assert_eq!(overview(arcade).dailies[0].streak, 1);
}

#[test]
fn the_local_service_keeps_the_arcades_contract() {
    let clock = RealClock(Instant::now());
    let entropy = SeededEntropy(Rng::new(Seed(1)));
    let mut service = Service::new(clock, entropy, MemoryStore::default());
    keeps_the_contract(&mut service);
}

#[test]
fn the_client_keeps_the_arcades_contract() {
    let server = online::server();
    keeps_the_contract(&mut online::client(server.address(), "Ann"));
}

/// A busy machine may hold some toggles up, so only a quarter need be logged at the time that they were seen. If each
/// waited for the one before, none but the first could be. `server_clock` tests the exact bounds, on a manual clock.
#[test]
fn toggles_in_quick_succession_cross_a_slow_network_and_count_when_they_were_seen() {
    const TOGGLES: usize = 40;
    let server = online::server();
    let network = Network::to(server.address(), Duration::from_millis(60));
    let mut client = online::client(network.address, "Ann");
    let toggle = Play::new(setup("clench classic"), Seed(1)).legal(SEAT).remove(0);
    let dealt = snapshot_after(
        &mut client,
        Command::Start { setup: setup("clench classic"), seed: Some(Seed(1)), rival: None },
    );
    let received = Instant::now();

    let mut seen_times = Vec::new();
    for _ in 0..TOGGLES {
        std::thread::sleep(Duration::from_millis(30));
        let seen_at = dealt.at + Millis(received.elapsed().as_millis() as u64);
        client.submit(Command::Act { play: dealt.play, seat: SEAT, action: toggle.clone(), seen_at: Some(seen_at) });
        seen_times.push(seen_at);
    }

    let Reply::Log(text) = ask(&mut client, Command::Export(dealt.play)) else { panic!("no log") };
    let logged = log::replay(text.as_bytes()).unwrap();
    assert_eq!(logged.entries().len(), TOGGLES);
    let exact = logged.entries().iter().zip(&seen_times).filter(|(entry, seen_at)| entry.at == **seen_at).count();
    assert!(exact >= TOGGLES / 4, "{exact} of {TOGGLES}");
}

#[test]
fn a_shared_game_in_which_only_the_second_seat_has_moved_is_kept_when_it_is_put_away() {
    let server = online::server();
    let mut client = online::client(server.address(), "Ann");
    // Rules 1 have no count-in, which would take real time here.
    let versus = setup("switch versus").with_rules(1).unwrap();
    let action = Play::new(versus.clone(), Seed(1)).legal(Seat(1)).remove(0);
    let start = Command::Start { setup: versus, seed: Some(Seed(1)), rival: None };
    let play = snapshot_after(&mut client, start).play;
    snapshot_after(&mut client, Command::Act { play, seat: Seat(1), action, seen_at: None });
    ask(&mut client, Command::Close(play));
    assert!(overview(&mut client).waiting(GameId::Switch).is_some());
}
