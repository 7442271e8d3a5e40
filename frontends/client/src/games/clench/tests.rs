//! Color Clench's input model and its words, against real plays.

use huebox_core::games::clench::Action::Toggle;
use huebox_core::ports::Snapshot;
use huebox_core::{Action, Cell, Event, Events, GameId, Millis, Play, Refusal, Seat, Seed, Setup, Skill, autoplay};

use super::{ClenchModel, Junction, Profile};
use crate::games::{FigureValue, GameProfile, Outbox};

fn deal() -> Play {
    Play::new(Setup::new(GameId::Clench), Seed(1))
}

fn snapshot(play: &Play, events: &Events<Event>) -> Snapshot {
    let mut snapshot = Snapshot::new(play.setup().clone(), play.view(Seat::FIRST), vec![play.outcome(Seat::FIRST)]);
    snapshot.at = play.now();
    snapshot.events = events.seen_by(Seat::FIRST).cloned().collect();
    snapshot
}

fn model_of(play: &Play) -> ClenchModel {
    ClenchModel::new(&snapshot(play, &Events::ignored())).unwrap()
}

fn first_junction(model: &ClenchModel) -> Junction {
    model.junctions().next().unwrap()
}

#[test]
fn every_junction_of_the_largest_track_has_a_key_of_its_own() {
    let setup = Setup::new(GameId::Clench).with("size", "14").unwrap();
    let model = model_of(&Play::new(setup, Seed(1)));
    assert_eq!(model.junctions().count(), model.view().junctions().count());
    for junction in model.junctions() {
        assert_eq!(model.junction_with_key(junction.key), Some(junction.cell));
    }
    assert_eq!(model.junction_with_key('h'), None);
    assert_eq!(model.junction_with_key('p'), None);
}

#[test]
fn a_toggle_shows_at_once_and_does_not_swing_again_when_it_is_answered() {
    let mut play = deal();
    let mut model = model_of(&play);
    let junction = first_junction(&model);
    let mut outbox = Outbox::default();
    model.toggle(junction.cell, &mut outbox);
    assert_eq!(first_junction(&model).open_branch, junction.closed_branch);

    let (seat, action) = outbox.actions.remove(0);
    let mut events = Events::recorded();
    play.act(seat, action, &mut events).unwrap();
    model.show(&snapshot(&play, &events), Millis::ZERO);
    assert_eq!(first_junction(&model).open_branch, junction.closed_branch);
}

#[test]
fn a_dropped_toggle_swings_back() {
    let mut model = model_of(&deal());
    let junction = first_junction(&model);
    model.toggle(junction.cell, &mut Outbox::default());
    model.drop_toggle();
    assert_eq!(first_junction(&model), junction);
}

#[test]
fn a_hint_goes_when_it_is_old_or_followed() {
    let play = deal();
    let mut model = model_of(&play);
    let cell = first_junction(&model).cell;
    let mut hinted = snapshot(&play, &Events::ignored());
    hinted.hint = Some(Action::Clench(Toggle(cell)));
    model.show(&hinted, Millis::ZERO);
    assert_eq!(model.hint(Millis(100)).unwrap().cell, cell);
    assert_eq!(model.hint(Millis::seconds(5)), None);
    model.toggle(cell, &mut Outbox::default());
    assert_eq!(model.hint(Millis(100)), None);
}

#[test]
fn the_clocks_run_on_between_snapshots() {
    let model = model_of(&deal());
    let second = Millis::seconds(1);
    assert_eq!(model.figures(second)[2].value, FigureValue::Countdown(Millis::seconds(119)));
    assert_eq!(model.depots(second)[0].next_train.unwrap().eta, model.view().next_train.unwrap().eta - second);
}

#[test]
fn a_perfect_play_is_told_to_try_the_next_preset() {
    let play = autoplay(Setup::new(GameId::Clench), Seed(1), Skill::Best);
    let verdict = Profile.verdict(&snapshot(&play, &Events::ignored()));
    let trains = play.outcome(Seat::FIRST).score;
    assert_eq!(verdict.headline, "Every train home");
    assert_eq!(verdict.detail, format!("{trains} of {trains} trains right. You are ready for more."));
    assert_eq!(verdict.suggestion.unwrap().label, "Try Hard");
}

#[test]
fn an_idle_play_hears_of_each_arrival_and_is_told_to_step_down() {
    let mut play = deal();
    let dealt = snapshot(&play, &Events::ignored());
    let mut events = Events::recorded();
    play.advance(Millis::seconds(200), &mut events).unwrap();
    let ended = snapshot(&play, &events);

    let told = Profile.narrate(&dealt, &ended);
    let homecomings = told.iter().filter(|sentence| sentence.ends_with("train is home.")).count();
    assert_eq!(told.len(), model_of(&play).view().sent as usize);
    assert_eq!(homecomings as u64, ended.outcomes[0].score);
    assert_eq!(Profile.verdict(&ended).suggestion.unwrap().label, "Try Easy");
}

#[test]
fn a_toggle_off_the_track_is_explained() {
    let answer = deal().act(Seat::FIRST, Action::Clench(Toggle(Cell::new(99, 99))), &mut Events::ignored());
    let Err(Refusal::Rule(rejection)) = answer else { panic!("the toggle was not refused") };
    assert_eq!(Profile.explain(&rejection).unwrap(), "There is no junction there");
}
