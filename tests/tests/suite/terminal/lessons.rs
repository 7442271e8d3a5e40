//! The lessons in the terminal.

use huebox_client::{Lesson, ScreenKind, Settings, Step, games};
use huebox_core::log::{self, Assist};
use huebox_core::{Action, Events, GameId, Millis, Play, Seat, Skill, autoplay};
use huebox_terminal::Colours;
use huebox_terminal::ratatui::crossterm::event::KeyCode;
use huebox_tests::Typist;

use super::common::{SMALL, assert_shows};

/// The pupil looks at the board this often.
const THINKING_TIME: Millis = Millis(250);
const LONGEST_LESSON: Millis = Millis::seconds(120);

fn newcomer() -> Typist {
    Typist::with_settings(SMALL, Settings::default(), Colours::Used)
}

/// Returns whether an action is one that a step asks for.
fn does_step(play: &Play, action: &Action, step: &Step) -> bool {
    let mut events = Events::recorded();
    let is_made = play.clone().act(Seat::FIRST, action.clone(), &mut events).is_ok();
    is_made && events.seen_by(Seat::FIRST).any(step.is_done_by)
}

/// Returns whether an action that a step asks for can follow this one, as a pair's second card follows its first.
fn prepares_step(play: &Play, action: &Action, step: &Step) -> bool {
    let mut prepared = play.clone();
    let is_made = prepared.act(Seat::FIRST, action.clone(), &mut Events::ignored()).is_ok();
    is_made && prepared.legal(Seat::FIRST).iter().any(|next| does_step(&prepared, next, step))
}

/// Returns what the best bot does with a play's deal. The rules do not list the picks that find things in a room.
fn bot_actions(play: &Play) -> Vec<Action> {
    let mut actions = Vec::new();
    for entry in autoplay(play.setup().clone(), play.seed(), Skill::Best).entries() {
        if let log::Step::Do(action) = &entry.step {
            actions.push(action.clone());
        }
    }
    actions
}

/// Chooses what a pupil who sees all does next. With `None` they wait.
fn next_action(play: &Play, step: &Step, bot_actions: &[Action]) -> Option<Action> {
    let hint = play.clone().assist(Seat::FIRST, Assist::Hint, &mut Events::ignored()).ok().flatten();
    if step.is_hinted {
        return hint;
    }
    let legal = play.legal(Seat::FIRST);
    if let Some(action) = legal.iter().chain(bot_actions).find(|action| does_step(play, action, step)) {
        return Some(action.clone());
    }
    hint.or_else(|| legal.into_iter().find(|action| prepares_step(play, action, step)))
}

/// Takes the lesson that is open to its end, by keyboard.
fn take_lesson(typist: &mut Typist, lesson: &Lesson) {
    // The pupil tries their moves on this copy of the lesson's play.
    let mut copy = Play::new(typist.snapshot().setup.clone(), lesson.seed);
    let bot_actions = bot_actions(&copy);
    while let Some(step) = typist.client().lesson().unwrap().step() {
        assert!(copy.now() < LONGEST_LESSON, "{} is stuck at {}:\n{}", lesson.name, step.name, typist.screen());
        let own_words = format!("terminal-lesson-{}-{}", lesson.name, step.name);
        if huebox_text::has_message(&own_words) {
            assert_shows(typist, &huebox_text::text!(&own_words));
        } else {
            assert_shows(typist, &typist.client().lesson().unwrap().instruction_for_keys());
        }

        if let Some(action) = next_action(&copy, step, &bot_actions) {
            typist.act(Seat::FIRST, &action);
            copy.act(Seat::FIRST, action, &mut Events::ignored()).unwrap();
        }
        typist.wait(THINKING_TIME.0);
        // A play that has ended refuses to advance, and then its lesson must be done.
        if copy.advance(copy.now() + THINKING_TIME, &mut Events::ignored()).is_err() || copy.is_over() {
            break;
        }
    }
}

#[test]
fn every_lesson_can_be_finished() {
    for &game in GameId::ALL {
        for lesson in games::profile(game).lessons() {
            let mut typist = newcomer();
            typist.choose(&format!("game-{game}"));
            typist.choose("help");
            typist.choose(&format!("lesson-{}", lesson.name));
            take_lesson(&mut typist, lesson);

            let active = typist.client().lesson().unwrap();
            assert!(active.is_done(), "{}:\n{}", lesson.name, typist.screen());
            assert_shows(&typist, &active.instruction());
            typist.wait(1000);
            typist.key(KeyCode::Enter);
            assert!(typist.client().is_on(ScreenKind::Setup), "{}:\n{}", lesson.name, typist.screen());
            assert!(typist.client().settings().taught.contains(lesson.name));
        }
    }
}

#[test]
fn a_first_play_begins_with_a_lesson_that_tab_skips() {
    let mut typist = newcomer();
    typist.choose("game-klink");
    typist.choose("play");
    assert!(typist.client().lesson().is_some());
    assert!(typist.app.place_of("lesson-skip").is_some());

    typist.key(KeyCode::Tab);
    typist.sit_out_count_in();
    assert!(typist.client().lesson().is_none());
    assert!(typist.client().is_playing());
    assert_eq!(typist.snapshot().setup.mode().name, "classic");
}
