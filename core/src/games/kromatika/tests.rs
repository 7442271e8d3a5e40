//! The story's path.

use super::*;
use crate::games::game::Bot;
use crate::games::{GameId, Skill};
use crate::model::{Hue, Rng, Setup, Status};
use crate::play::SetupError;

fn story() -> Kromatika {
    Kromatika::start((&Setup::of(GameId::Kromatika, "story", &[])).into(), Seed(1))
}

fn act(game: &mut Kromatika, action: Action) -> Result<(), Rejection> {
    game.apply(Seat::FIRST, &game.complete(Seat::FIRST, action), &mut Events::ignored())
}

/// Goes to a room or a duel, and lets a bot with a perfect memory play it out.
fn play_out(game: &mut Kromatika, way: Action) {
    act(game, way).unwrap();
    finish(game);
}

fn finish(game: &mut Kromatika) {
    let mut bot = KromatikaBot::new(Skill::Best, Seat::FIRST, Rng::new(Seed(1)));
    while game.stage.is_being_played() {
        let action = bot.choose(&game.view(Seat::FIRST)).unwrap();
        let mut events = Events::recorded();
        game.apply(Seat::FIRST, &game.complete(Seat::FIRST, action), &mut events).unwrap();
        for event in events.seen_by(Seat::FIRST) {
            bot.notice(event);
        }
    }
}

/// Plays a room or a duel until it is won, and returns the score of that win.
fn win(game: &mut Kromatika, way: Action) -> u64 {
    loop {
        play_out(game, way.clone());
        if game.stage.status() == Some(Status::Won) {
            return game.stage.score();
        }
    }
}

#[test]
fn the_story_opens_one_step_at_a_time_and_counts_only_first_wins() {
    let mut game = story();
    let mut total = 0;
    for (place, boss) in Boss::ALL.into_iter().enumerate() {
        let challenge = |colour| Action::Challenge { boss, colour };
        if let Some(land) = boss.land() {
            for room in 1..=3 {
                assert_eq!(act(&mut game, Action::Enter { land, room: room + 1 }), Err(Rejection::Locked));
                assert_eq!(act(&mut game, challenge(None)), Err(Rejection::Locked));
                play_out(&mut game, Action::Enter { land, room });
                total += game.stage.score();
            }
        }
        if let Some(&next_land) = Land::ALL.get(place + 1) {
            assert_eq!(act(&mut game, Action::Enter { land: next_land, room: 1 }), Err(Rejection::Locked));
            assert_eq!(act(&mut game, challenge(Some(next_land.hue()))), Err(Rejection::BadColour));
        }

        if boss == Boss::Violet {
            total += win(&mut game, challenge(None));
            assert_eq!(act(&mut game, challenge(Some(Hue::Violet))), Err(Rejection::BadColour));
            // A second win of a room scores there, and adds nothing to the story.
            play_out(&mut game, Action::Enter { land: Land::Wisteria, room: 2 });
            assert_eq!(game.stage.status(), Some(Status::Won));
            // All eight are found at once, which is a streak, and leaves all four minutes.
            assert_eq!(game.stage.score(), 800 + 25 + 50 + 5 * 75 + 480);
        } else {
            total += win(&mut game, challenge(Some(Hue::Violet)));
        }
        assert_eq!(game.outcome(Seat::FIRST).score, total);
    }
    assert_eq!(game.outcome(Seat::FIRST).status, Status::Won);
}

fn things_to_find(game: &Kromatika) -> Vec<&'static str> {
    let StageView::Room(room) = game.view(Seat::FIRST).stage else { panic!("not in a room") };
    room.list
}

#[test]
fn a_lost_room_leads_back_to_the_map_and_is_dealt_anew() {
    let mut game = story();
    let enter = Action::Enter { land: Land::Wisteria, room: 1 };
    act(&mut game, enter.clone()).unwrap();
    let first_list = things_to_find(&game);
    assert_eq!(act(&mut game, enter.clone()), Err(Rejection::NotHere));

    game.advance(game.next_due().unwrap(), &mut Events::ignored());
    assert_eq!(game.stage.status(), Some(Status::Lost));
    assert_eq!(game.stage.score(), 0);
    assert_eq!(game.outcome(Seat::FIRST).status, Status::Playing);

    assert_eq!(act(&mut game, Action::Hint), Err(Rejection::NotHere));
    assert_eq!(act(&mut game, Action::Map), Ok(()));
    assert_eq!(act(&mut game, enter), Ok(()));
    assert_ne!(things_to_find(&game), first_list);
    assert_eq!(game.next_due(), Some(Millis::seconds(480)));
}

#[test]
fn a_duel_cannot_be_set_up_with_the_bosss_own_colour_in_whatever_order_it_is_given() {
    let duel = || Setup::of(GameId::Kromatika, "duel", &[]);
    assert!(matches!(duel().with("colour", "violet"), Err(SetupError::Conflict(_))));
    assert!(duel().with_all([("colour", "violet"), ("boss", "red")]).is_ok());
}

const PARLOUR: Action = Action::Enter { land: Land::Wisteria, room: 1 };

#[test]
fn the_clock_goes_off_at_once_and_comes_on_again_from_the_next_room() {
    let mut game = story();
    act(&mut game, PARLOUR).unwrap();
    assert_eq!(act(&mut game, Action::set_clock(ClockSetting::On)), Err(Rejection::NotHere));
    act(&mut game, Action::set_clock(ClockSetting::Off)).unwrap();
    assert_eq!(game.next_due(), None);
    act(&mut game, Action::Map).unwrap();
    act(&mut game, PARLOUR).unwrap();
    assert_eq!(game.next_due(), None);

    act(&mut game, Action::set_clock(ClockSetting::On)).unwrap();
    assert_eq!(game.next_due(), None);
    act(&mut game, Action::Map).unwrap();
    act(&mut game, PARLOUR).unwrap();
    assert_eq!(game.next_due(), Some(Millis::seconds(240)));
}

#[test]
fn only_a_timed_story_under_rules_2_has_a_clock_to_set() {
    let start = |setup: Setup| Kromatika::start((&setup).into(), Seed(1));
    for (mode, relaxed) in [("story", "true"), ("room", "true"), ("room", "false")] {
        let mut game = start(Setup::of(GameId::Kromatika, mode, &[("relaxed", relaxed)]));
        for clock in [ClockSetting::On, ClockSetting::Off] {
            assert_eq!(act(&mut game, Action::set_clock(clock)), Err(Rejection::NotHere));
        }
    }

    let mut game = start(Setup::of(GameId::Kromatika, "story", &[]).with_rules(1).unwrap());
    act(&mut game, PARLOUR).unwrap();
    assert_eq!(act(&mut game, Action::set_clock(ClockSetting::Off)), Err(Rejection::NotHere));
}

#[test]
fn a_room_keeps_the_most_stars_that_it_has_earned() {
    let mut game = story();
    let mut stars = Vec::new();
    for takes_a_hint in [true, false, true] {
        act(&mut game, PARLOUR).unwrap();
        if takes_a_hint {
            act(&mut game, Action::Hint).unwrap();
        }
        finish(&mut game);
        stars.push(game.story.as_ref().unwrap().stars.clone());
    }
    assert_eq!(stars, [[2], [3], [3]]);
}
