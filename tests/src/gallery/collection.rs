//! The gallery's screens that all the games share.

use huebox_client::{ScreenKind, menus};
use huebox_core::ports::input::Key;
use huebox_core::{GameId, Skill, autoplay};

use super::visitor::{self, RESULT_SETTLES, SCREEN_SETTLES, USUAL_SIZE, Visitor};
use crate::gestures::{Device, Gesture};
use crate::player::Player;
use crate::setups::{FIRST_DAY, days, setup};

/// How many milliseconds a notice takes to go.
const NOTICE_GOES: u64 = 6000;
/// How long a board is given to be dealt out, in a play and in a lesson.
const DEAL_SETTLES: u64 = 1500;
const LESSON_SETTLES: u64 = 1200;
/// How far into a replay its picture is taken.
const INTO_REPLAY: u64 = 2000;
const INTO_COUNT: u64 = 800;

pub(super) fn tour(visitor: &mut Visitor<'_>) {
    let mut player = visitor::with_few_frames(Player::newcomer(USUAL_SIZE));
    player.clock.pass(FIRST_DAY.start());
    for &game in GameId::ALL {
        help_and_lessons(game, visitor, &mut player);
    }
    visit("collection-scores-empty", &["scores"], visitor, &mut player);
    player.go_home();
    player.press_each(&["settings", "your-name"]);
    player.write("Marigold");
    visitor.stop("collection-settings", &mut player, SCREEN_SETTLES);
    player.press("transfer");
    visitor.stop("collection-transfer", &mut player, SCREEN_SETTLES);
    visit("collection-badges-new", &["badges"], visitor, &mut player);
    scores_and_codes(visitor, &mut player);
    daily_streak(visitor, &mut player);
    visit("collection-home", &[], visitor, &mut player);
    visit("collection-badges", &["badges"], visitor, &mut player);
    a_hundred_scores(visitor, &mut player);
    visit("collection-offline", &["online"], visitor, &mut player);

    visit("collection-contrast-home", &["settings", "high-contrast", "back"], visitor, &mut player);
    player.start(setup("match3 moves"), 7);
    visitor.stop("collection-contrast-play", &mut player, DEAL_SETTLES);
    player.press("hint");
    visitor.stop("collection-contrast-question", &mut player, SCREEN_SETTLES);
}

/// Looks at only those of the screens that are about one game: its help and its lessons.
pub(super) fn tour_one_game(game: GameId, visitor: &mut Visitor<'_>) {
    let mut player = visitor::with_few_frames(Player::newcomer(USUAL_SIZE));
    help_and_lessons(game, visitor, &mut player);
}

/// Presses some controls from home, and looks at where they lead.
fn visit(name: &str, ids: &[&str], visitor: &mut Visitor<'_>, player: &mut Player) {
    player.go_home();
    player.press_each(ids);
    visitor.stop(name, player, 2 * SCREEN_SETTLES);
}

fn help_and_lessons(game: GameId, visitor: &mut Visitor<'_>, player: &mut Player) {
    visit(&format!("collection-help-{game}"), &[&format!("game-{game}"), "help"], visitor, player);
    player.key(Key::Escape);
    player.press("play");
    let mut number = 0;
    while player.has("lesson-skip") {
        number += 1;
        visitor.stop(&format!("collection-lesson-{game}-{number}"), player, LESSON_SETTLES);
        player.study(Device::Pointer);
        visitor.stop(&format!("collection-lesson-{game}-{number}-done"), player, 0);
        player.press("lesson-go-on");
    }
}

/// Plays Switch on twelve days, ever better, and then looks at its scores, a replay and its share code.
fn scores_and_codes(visitor: &mut Visitor<'_>, player: &mut Player) {
    for seed in 0..12 {
        let skill = match seed {
            0..3 => Skill::Random,
            3..8 => Skill::Good,
            _ => Skill::Best,
        };
        player.go_home();
        player.clock.pass(days(1));
        player.play_out(setup("switch classic"), seed, skill);
        if seed == 0 {
            visitor.stop("collection-first-result", player, RESULT_SETTLES);
            visit("collection-scores-one", &["scores"], visitor, player);
        }
    }
    player.press("share");
    visitor.stop("collection-result", player, RESULT_SETTLES);
    let code = menus::challenge(player.snapshot()).unwrap().to_string();
    player.press_each(&["home", "scores"]);
    visitor.stop("collection-scores", player, NOTICE_GOES);
    player.press("watch-1");
    visitor.stop("collection-watch", player, INTO_REPLAY);

    visit("collection-code-empty", &["code"], visitor, player);
    player.write(&code);
    visitor.stop("collection-code", player, SCREEN_SETTLES);
    player.press("play");
    visitor.stop("collection-challenge", player, DEAL_SETTLES);
}

fn a_hundred_scores(visitor: &mut Visitor<'_>, player: &mut Player) {
    player.draws = false;
    for seed in 100..190 {
        player.go_home();
        player.play_out(setup("switch classic"), seed, if seed % 3 == 0 { Skill::Good } else { Skill::Random });
    }
    player.draws = true;
    visit("collection-scores-hundred", &["scores"], visitor, player);
}

/// Plays some daily puzzles on several days with one missed, and then goes back to that one.
fn daily_streak(visitor: &mut Visitor<'_>, player: &mut Player) {
    let days_and_skills =
        [(1, Skill::Good), (1, Skill::Random), (2, Skill::Best), (1, Skill::Good), (1, Skill::Random)];
    for (index, (days_later, skill)) in days_and_skills.into_iter().enumerate() {
        player.go_home();
        player.clock.pass(days(days_later));
        for game in [GameId::Switch, GameId::Klink, GameId::Clench].into_iter().take(1 + index % 3) {
            player.go_home();
            player.press(&format!("today-{game}"));
            while player.has("lesson-skip") {
                player.press("lesson-skip");
            }
            let deal = player.snapshot().deal().unwrap();
            player.follow_from_now(autoplay(deal.setup, deal.seed, skill).entries(), Device::Pointer);
            player.wait_for(ScreenKind::Result);
        }
    }
    player.press("daily-puzzles");
    visitor.stop("collection-daily", player, SCREEN_SETTLES);
    let missed = huebox_text::Month::of(player.app.client().overview().today);
    player.press(&format!("day-{}", player.app.client().overview().today.0 - missed.first.0 - 2));
    visitor.stop("collection-daily-past", player, SCREEN_SETTLES);
    player.make(Gesture::Stroke(vec![player.control("daily-match3")]));
    visitor.stop("collection-count-in", player, INTO_COUNT);
    player.sit_out_count_in();
    visitor.stop("collection-daily-play", player, DEAL_SETTLES);
}
