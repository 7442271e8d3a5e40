//! The window's reasons to come back: today's puzzles, the calendar, medals, badges and challenges.

use huebox_client::{HostRequest, ScreenKind};
use huebox_core::{Day, Seed, Skill, autoplay};
use huebox_tests::{Device, Player, days, setup};

use crate::window::{LONG_FRAME, PAR_23_SEED, WIDE};

/// This is 14 November 2026.
const TODAY: Day = Day(20_771);
const RESULT_SETTLES: u64 = 3000;

fn player_on(day: Day) -> Player {
    let mut player = Player::new(WIDE);
    player.frame_time = LONG_FRAME;
    player.clock.pass(day.start());
    player.press_each(&["daily", "back"]);
    player
}

fn finish(player: &mut Player, skill: Skill) {
    let deal = player.snapshot().deal().unwrap();
    player.follow_from_now(autoplay(deal.setup, deal.seed, skill).entries(), Device::Pointer);
    player.wait_for(ScreenKind::Result);
    player.wait(RESULT_SETTLES);
}

#[track_caller]
fn assert_shows(player: &Player, words: &str) {
    assert!(player.shows(words), "{words:?} is not in {:?}", player.texts());
}

#[test]
fn home_starts_todays_puzzle_which_says_that_it_is_one_and_lengthens_the_streak() {
    let mut player = player_on(TODAY);
    for (game, streak) in [("switch", "1 day"), ("klink", "2 days")] {
        player.press(&format!("today-{game}"));
        assert_shows(&player, "Daily puzzle");
        finish(&mut player, Skill::Good);
        player.press("home");
        assert_shows(&player, streak);
        player.clock.pass(days(1));
    }
}

#[test]
fn the_calendar_opens_a_past_day_unranked_and_no_day_to_come() {
    let mut player = player_on(TODAY);
    player.press("daily");
    assert_shows(&player, "November 2026");
    assert!(player.has("day-14") && !player.has("day-15"));

    player.press_each(&["previous-month", "day-31", "daily-switch"]);
    assert_shows(&player, "Daily puzzle of 31 Oct");
    finish(&mut player, Skill::Best);
    assert_shows(&player, "A past day, so not ranked");
    assert_eq!(player.snapshot().medal(), None);
    assert!(!player.shows("medal"), "{:?}", player.texts());
    assert_eq!(player.app.client().overview().bests, []);
}

#[test]
fn a_result_has_its_medal_its_parts_and_its_new_badges() {
    let mut player = player_on(TODAY);
    player.play_out(setup("switch classic"), PAR_23_SEED, Skill::Best);
    player.wait(RESULT_SETTLES);
    for words in ["Prism medal", "1,000", "new badges"] {
        assert_shows(&player, words);
    }
    assert!(!player.has("save-log"), "that is behind More");

    player.play_out(setup("switch classic"), PAR_23_SEED, Skill::Best);
    player.wait(RESULT_SETTLES);
    assert!(!player.shows("new badge") && !player.shows("New badge"));
}

#[test]
fn a_shared_message_gives_a_friend_the_same_deal_and_the_score_to_beat() {
    let mut sender = player_on(TODAY);
    sender.play_out(setup("match3 moves"), 4, Skill::Good);
    let score = huebox_text::number(sender.snapshot().outcomes[0].score);
    sender.press("share");
    let Some(HostRequest::Copy(message)) = sender.host_requests().pop() else { panic!("nothing was copied") };
    assert!(message.contains("Match 3") && message.contains(&score) && message.len() < 160, "{message}");

    for (skill, verdict) in [(Skill::Random, "still stands"), (Skill::Good, "You matched"), (Skill::Best, "You beat")] {
        let mut friend = player_on(TODAY);
        friend.press("code");
        friend.app.paste(&message);
        friend.press("play");
        assert_eq!(friend.snapshot().seed, Some(Seed(4)));
        assert_shows(&friend, &format!("To beat: {score}"));
        finish(&mut friend, skill);
        assert_shows(&friend, verdict);

        friend.press("play-again");
        assert!(!friend.shows("To beat"), "another deal has no challenge");
    }
}

#[test]
fn settings_exports_through_the_host_and_an_import_shows_at_once() {
    let mut old = player_on(TODAY);
    old.press("today-switch");
    finish(&mut old, Skill::Good);
    old.press_each(&["home", "settings", "transfer", "export"]);
    let Some(HostRequest::WritePlays { exported, .. }) = old.host_requests().pop() else { panic!("no export") };

    let mut new = player_on(TODAY);
    new.press_each(&["settings", "transfer", "import"]);
    assert!(matches!(new.host_requests().pop(), Some(HostRequest::ReadPlays { .. })));
    new.app.client_mut().take_plays_file("a shopping list".to_owned());
    new.wait(0);
    assert_shows(&new, "not a file that Export wrote");

    new.app.client_mut().take_plays_file(exported.text);
    new.wait(0);
    assert_shows(&new, "Added 1 play");
    new.press_each(&["back", "back"]);
    assert_shows(&new, "1 day");
}
