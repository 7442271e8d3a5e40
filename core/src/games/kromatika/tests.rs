//! The story's path.

use super::*;
use crate::games::bot::{Bot, Skill};
use crate::games::registry::GameId;
use crate::games::setup::SetupError;

fn story() -> Kromatika {
    Kromatika::start((&Setup::of(GameId::Kromatika, "story", &[])).into(), Seed(1))
}

fn act(game: &mut Kromatika, action: Action) -> Result<(), Rejection> {
    game.apply(Seat::FIRST, &game.complete(Seat::FIRST, action), &mut Events::ignored())
}

/// Goes somewhere, and lets a bot with a perfect memory play it out. Gives how that ended.
fn play(game: &mut Kromatika, way: Action) -> (Status, u64) {
    act(game, way).unwrap();
    let mut bot = KromatikaBot::new(Skill::Best, Seat::FIRST, Rng::new(Seed(1)));
    while game.stage_outcome().unwrap().0 == Status::Playing {
        let (action, mut events) = (bot.choose(&game.view(Seat::FIRST)).unwrap(), Events::recorded());
        game.apply(Seat::FIRST, &game.complete(Seat::FIRST, action), &mut events).unwrap();
        events.seen_by(Seat::FIRST).for_each(|event| bot.notice(event));
    }
    game.stage_outcome().unwrap()
}

#[test]
fn the_story_opens_one_step_at_a_time_and_counts_only_first_wins() {
    let (mut game, mut total) = (story(), 0);
    for boss in Boss::ALL {
        let challenge = |colour| Action::Challenge { boss, colour };
        for (land, room) in boss.land().into_iter().flat_map(|land| (1..=3).map(move |room| (land, room))) {
            assert_eq!(
                [Action::Enter { land, room: room + 1 }, challenge(None)].map(|way| act(&mut game, way)),
                [Err(Rejection::Locked); 2]
            );
            total += play(&mut game, Action::Enter { land, room }).1;
        }
        if let Some(next) = Land::ALL.get(boss as usize + 1) {
            assert_eq!(act(&mut game, Action::Enter { land: *next, room: 1 }), Err(Rejection::Locked));
            assert_eq!(act(&mut game, challenge(Some(next.hue()))), Err(Rejection::BadColour));
        }
        let colour = (boss != Boss::Violet).then_some(Hue::Violet);
        total += std::iter::repeat_with(|| play(&mut game, challenge(colour)))
            .find(|(status, _)| *status == Status::Won)
            .unwrap()
            .1;
        if boss == Boss::Violet {
            assert_eq!(act(&mut game, challenge(Some(Hue::Violet))), Err(Rejection::BadColour));
            assert_eq!(play(&mut game, Action::Enter { land: Land::Wisteria, room: 2 }), (Status::Won, 800 + 480));
        }
        assert_eq!(game.outcome(Seat::FIRST).score, total);
    }
    assert_eq!(game.outcome(Seat::FIRST).status, Status::Won);
}

#[test]
fn a_lost_room_leads_back_to_the_map_and_is_dealt_anew() {
    let (mut game, enter) = (story(), Action::Enter { land: Land::Wisteria, room: 1 });
    let list = |game: &Kromatika| {
        if let StageView::Room(room) = game.view(Seat::FIRST).stage { room.list } else { panic!("not in a room") }
    };
    act(&mut game, enter.clone()).unwrap();
    let first = list(&game);
    assert_eq!(act(&mut game, enter.clone()), Err(Rejection::NotHere));
    game.advance(game.next_due().unwrap(), &mut Events::ignored());
    assert_eq!((game.stage_outcome(), game.outcome(Seat::FIRST).status), (Some((Status::Lost, 0)), Status::Playing));
    assert_eq!(
        [Action::Hint, Action::Map, enter].map(|action| act(&mut game, action)),
        [Err(Rejection::NotHere), Ok(()), Ok(())]
    );
    assert!(list(&game) != first && game.next_due() == Some(Millis::seconds(480)));
}

#[test]
fn a_duel_cannot_be_set_up_with_the_bosss_own_colour_in_whatever_order_it_is_given() {
    let duel = || Setup::of(GameId::Kromatika, "duel", &[]);
    assert!(matches!(duel().with("colour", "violet"), Err(SetupError::Conflict(_))));
    assert!(duel().with_all([("colour", "violet"), ("boss", "red")]).is_ok());
}
