//! Lifetime figures, badges, the streak and the calendar, which are all worked out from the stored plays.

use huebox_core::doubles::MemoryStore;
use huebox_core::log::Assist;
use huebox_core::ports::{Badge, Command, Lifetime, Listing, PlayerId, Reply, Store};
use huebox_core::{Day, GameId, Millis, Seat, Skill};
use huebox_store_sqlite::SqliteStore;
use huebox_tests::days;

use crate::databases::copy_of_fixture;
use crate::local_client::{LocalClient, start_command};

const FIRST_DAY: Day = Day(20_800);

fn newcomer() -> LocalClient {
    let client = LocalClient::new(MemoryStore::default());
    client.clock.pass(FIRST_DAY.start());
    client
}

fn earned(lifetime: &Lifetime) -> Vec<&'static str> {
    lifetime.badges.iter().filter(|badge| badge.is_earned()).map(|badge| badge.name).collect()
}

fn badge(lifetime: &Lifetime, name: &str) -> Badge {
    *lifetime.badges.iter().find(|badge| badge.name == name).unwrap()
}

#[test]
fn a_newcomer_has_42_badges_to_earn_and_a_play_with_no_move_earns_none() {
    let mut client = newcomer();
    let play = client.start("match3 moves").play;
    client.ask(Command::Leave { play, seat: Seat::FIRST });

    let lifetime = client.lifetime();
    assert_eq!(lifetime.badges.len(), 42);
    assert_eq!(earned(&lifetime), [""; 0]);
    assert_eq!(lifetime.total.plays, 0);
}

#[test]
fn the_figures_are_the_sums_of_the_plays() {
    let mut client = newcomer();
    let modes =
        ["klink classic", "switch classic", "clench classic", "kromatika room", "match3 moves", "match3 target"];
    let outcomes = modes.map(|mode| client.play_out(start_command(mode), Skill::Good).outcome(Seat::FIRST));

    let lifetime = client.lifetime();
    assert_eq!(lifetime.total.plays, 6);
    assert_eq!(lifetime.total.moves, outcomes.iter().map(|outcome| u64::from(outcome.moves)).sum::<u64>());
    assert_eq!(lifetime.total.time, Millis(outcomes.iter().map(|outcome| outcome.time.0).sum()));
    assert_eq!(lifetime.by_game[&GameId::Match3].plays, 2);
    assert_eq!(badge(&lifetime, "explorer"), Badge { name: "explorer", reached: 6, goal: 12 });
    for name in ["first-steps", "sampler", "kromatika-seeker"] {
        assert!(earned(&lifetime).contains(&name), "{name}");
    }
}

#[test]
fn each_feat_earns_its_own_badge() {
    for (words, name) in [
        ("klink classic", "klink-quick"),
        ("klink classic length=7 size=7", "klink-long"),
        ("klink stew", "klink-feast"),
        ("switch classic", "switch-par"),
        ("switch classic size=4", "switch-big"),
        ("switch dice", "switch-dice"),
        ("clench classic speed=5", "clench-express"),
        ("clench classic size=14", "clench-network"),
        ("clench survival", "clench-survivor"),
        ("kromatika duel-turns", "kromatika-duellist"),
        ("kromatika story", "kromatika-story"),
        ("match3 timed", "match3-timed"),
        ("match3 target", "match3-target"),
        ("match3 timed colours=8", "match3-rainbow"),
    ] {
        let mut client = newcomer();
        let play = client.play_out(start_command(words), Skill::Best);
        let earned = earned(&client.lifetime());
        assert!(earned.contains(&name), "{words} ended with {:?}, and earned {earned:?}", play.outcome(Seat::FIRST));

        let own_game = play.setup().game();
        let is_of_another_game =
            |badge: &&str| GameId::ALL.iter().any(|game| *game != own_game && badge.starts_with(&format!("{game}-")));
        assert!(!earned.iter().any(is_of_another_game), "{words}: {earned:?}");
    }
}

#[test]
fn a_play_with_help_earns_no_medal() {
    let mut client = newcomer();
    client.play_out(start_command("switch classic"), Skill::Best);
    let one_prism = Reply::MedalCounts([0, 0, 0, 1]);
    assert_eq!(client.ask(Command::MedalCounts), one_prism);
    assert!(earned(&client.lifetime()).contains(&"prismatic"));

    let opened = client.start("switch classic");
    client.ask(Command::Assist { play: opened.play, seat: Seat::FIRST, assist: Assist::Hint });
    client.play_out(Command::Resume(opened.play), Skill::Best);
    assert_eq!(client.lifetime().total.plays, 2);
    assert_eq!(client.ask(Command::MedalCounts), one_prism);
}

#[test]
fn there_is_one_streak_which_a_puzzle_of_any_game_keeps_going() {
    let mut client = newcomer();
    for game in [GameId::Switch, GameId::Klink, GameId::Match3] {
        client.play_out(Command::Daily(game), Skill::Good);
        client.clock.pass(days(1));
    }
    let lifetime = client.lifetime();
    assert_eq!((lifetime.streak, lifetime.longest_streak), (3, 3));
    assert!(earned(&lifetime).contains(&"kindling"));

    client.clock.pass(days(1));
    let lifetime = client.lifetime();
    assert_eq!((lifetime.streak, lifetime.longest_streak), (0, 3));
    assert!(earned(&lifetime).contains(&"kindling"), "a badge is never taken away");
}

#[test]
fn a_past_days_puzzle_is_that_days_deal_and_fills_the_calendar_but_not_the_streak() {
    let mut on_the_day = newcomer();
    let original = on_the_day.play_out(Command::Daily(GameId::Switch), Skill::Best);

    let mut client = newcomer();
    client.clock.pass(days(1));
    let late = client.play_out(Command::PastDaily(GameId::Switch, FIRST_DAY), Skill::Best);
    assert_eq!((late.setup(), late.seed()), (original.setup(), original.seed()));

    let lifetime = client.lifetime();
    assert!(lifetime.daily_result(FIRST_DAY, GameId::Switch).unwrap().is_late);
    assert_eq!(lifetime.streak, 0);
    let overview = client.overview();
    assert_eq!(overview.bests, []);
    assert!(overview.dailies.iter().all(|daily| daily.streak == 0 && daily.result.is_none()));
}

#[test]
fn tomorrows_puzzle_cannot_be_played_as_a_past_one() {
    let mut client = newcomer();
    let reply = client.ask(Command::PastDaily(GameId::Switch, Day(FIRST_DAY.0 + 1)));
    let todays_deal = newcomer().ask_for_snapshot(Command::Daily(GameId::Switch)).deal();
    assert!(matches!(&reply, Reply::Play(opened) if opened.deal() == todays_deal), "{reply:?}");
}

#[test]
fn the_plays_of_an_earlier_release_count() {
    let (_folder, path) = copy_of_fixture("huebox-3.sqlite");
    let store = SqliteStore::open(&path).unwrap();
    let stored = store.list(Listing::Seated { player: PlayerId::LOCAL }, 0..usize::MAX).unwrap();

    let lifetime = LocalClient::new(store).lifetime();
    assert_eq!(lifetime.total.moves, stored.iter().map(|play| u64::from(play.progress.outcome.moves)).sum::<u64>());
    assert!(earned(&lifetime).contains(&"first-steps"));
}
