//! Calls on setups, plays, share codes and logs.

use huebox_core::log::{self, Assist, Entry, LogError, Step};
use huebox_core::{
    Action, CodeError, Deal, Event, Events, GameId, Millis, ModeInfo, OptionInfo, Outcome, Play, Rank, Refusal,
    Rejection, Seat, Seed, Setup, SetupError, Skill, Value, View, autoplay,
};

use crate::pins::typed;

#[test]
fn setups() -> Result<(), SetupError> {
    let game: GameId = "match3".parse()?;
    let setup: Setup = Setup::new(game).with_rules(1_u32)?.with_mode("moves")?.with("size", "6")?;
    let setup: Setup = setup.with_all([("colours", "5")])?;
    assert_eq!(setup.game(), GameId::Match3);
    assert_eq!(typed::<&'static ModeInfo>(setup.mode()).name, "moves");
    assert_eq!(setup.rules(), 1_u32);
    assert_eq!(setup.get("size"), Some(Value::Number(6)));

    let options: Vec<(&'static OptionInfo, Value)> = setup.options().collect();
    assert_eq!(options[1].1, Value::Number(5));
    let bigger: Option<Setup> = setup.stepped("size", true);
    assert_eq!(bigger, Some(setup.with("size", "7")?));
    assert_eq!(Setup::every_mode().next(), Some(Setup::default()));
    Ok(())
}

#[test]
fn a_play_with_every_kind_of_step() -> Result<(), Refusal> {
    let seat = Seat::FIRST;
    let events: &mut Events<Event> = &mut Events::recorded();
    let mut play = Play::new(Setup::new(GameId::Match3), Seed(7));
    assert_eq!(typed::<&Setup>(play.setup()).game(), GameId::Match3);
    assert_eq!(play.seed(), Seed(7));
    assert_eq!(play.next_due(), None::<Millis>);
    let dealt: View = play.view(seat);

    // The seats do not borrow the play.
    for seat in play.seats() {
        play.advance(Millis(100), events)?;
        let legal: Vec<Action> = play.legal(seat);
        play.act(seat, legal[0].clone(), events)?;
    }
    assert_eq!(play.now(), Millis(100));
    assert_eq!(typed::<Outcome>(play.outcome(seat)).moves, 1);
    assert!(play.can_undo());

    let hint: Option<Action> = play.assist(seat, Assist::Hint, events)?;
    assert!(hint.is_some());
    play.take(seat, Step::Assist(Assist::Undo), events)?;
    assert!(play.can_redo());
    assert!(play.is_assisted());

    play.leave(seat)?;
    assert!(play.is_over());
    assert_eq!(play.rank(seat), None::<Rank>);
    assert_eq!(typed::<&[Entry]>(play.entries()).len(), 4);
    assert_eq!(typed::<Play>(play.at(Millis(99))?).view(seat), dealt);
    Ok(())
}

#[test]
fn a_rejection_is_a_refusal() {
    assert_eq!(Refusal::from(Rejection::OtherGame), Refusal::Rule(Rejection::OtherGame));
}

#[test]
fn a_bots_log_replays() -> Result<(), LogError> {
    let play: Play = autoplay(Setup::new(GameId::Klink), Seed(1), Skill::Good);
    let text: String = log::export(&play);
    let replayed: Play = log::replay(text.as_bytes())?;
    assert_eq!(replayed.outcome(Seat::FIRST), play.outcome(Seat::FIRST));
    assert!(text.len() < typed::<usize>(log::MAX_BYTES));
    assert!(play.now() < typed::<Millis>(log::MAX_TIME));
    Ok(())
}

#[test]
fn a_share_code_gives_its_deal() {
    let deal = Deal { setup: Setup::new(GameId::Switch), seed: Seed(3) };
    let read: Result<Deal, CodeError> = deal.to_string().parse();
    assert_eq!(read, Ok(deal));
}
