//! What crosses gRPC comes out as it went in, and the `.proto` files agree with the catalogue.

use std::collections::BTreeSet;
use std::fmt::Debug;

use huebox_api_grpc::{Wire, proto as pb};
use huebox_core::games::kromatika;
use huebox_core::log::Step;
use huebox_core::ports::Overview;
use huebox_core::{Action, Events, GameId, Outcome, Play, Rng, Seat, Seed, Setup, Skill, Values, autoplay};
use prost::Message;
use prost_types::{FileDescriptorProto, FileDescriptorSet};

use crate::fixtures::fixtures;

/// No more than this many steps of a play are checked. A whole story has thousands.
const MOST_STEPS: usize = 400;

#[track_caller]
fn assert_crosses<T: Wire<Proto: Message + Default> + PartialEq + Debug>(value: &T) {
    let bytes = value.encode().encode_to_vec();
    let received = T::Proto::decode(bytes.as_slice()).unwrap();
    assert_eq!(&T::decode(received).unwrap(), value);
}

fn proto_files() -> Vec<FileDescriptorProto> {
    FileDescriptorSet::decode(pb::DESCRIPTORS).unwrap().file
}

/// Sends all that happens in plays across the wire, and provokes refusals by trying old actions again.
#[derive(Default)]
struct Checker {
    actions_seen: Vec<Action>,
    /// The message of each refusal that has crossed, without its numbers.
    kinds_of_refusal: BTreeSet<String>,
}

impl Checker {
    fn check(&mut self, recorded: &Play) {
        let mut play = Play::new(recorded.setup().clone(), recorded.seed());
        for (index, entry) in recorded.entries().iter().enumerate().take(MOST_STEPS) {
            let mut events = Events::recorded();
            play.advance(entry.at, &mut events).unwrap();
            play.take(entry.seat, entry.step.clone(), &mut events).unwrap();
            for event in events.seen_by(entry.seat) {
                assert_crosses(event);
            }
            assert_crosses(&play.view(entry.seat));
            for action in play.legal(entry.seat) {
                assert_crosses(&action);
            }

            let Step::Do(mut action) = entry.step.clone() else { continue };
            // What a pick found is logged, but never sent.
            if let Action::Kromatika(kromatika::Action::Pick(pick)) = &mut action {
                pick.object = None;
            }
            assert_crosses(&action);
            self.actions_seen.push(action);
            // Every fourth step is enough, and a stride that varies tries actions from both near and far back.
            if index % 4 == 0 {
                self.try_old_actions(&play, entry.seat, 1 + index % 50);
            }
        }
    }

    /// Tries the latest action and five earlier ones, which are `stride` apart.
    fn try_old_actions(&mut self, play: &Play, seat: Seat, stride: usize) {
        for action in self.actions_seen.iter().rev().step_by(stride).take(6) {
            if let Err(refusal) = play.clone().act(seat, action.clone(), &mut Events::ignored()) {
                assert_crosses(&refusal);
                self.kinds_of_refusal.insert(refusal.to_string().replace(char::is_numeric, ""));
            }
        }
    }
}

#[test]
fn every_view_event_action_and_refusal_of_every_fixture_and_bot_crosses_whole() {
    let mut checker = Checker::default();
    for (_, play) in fixtures() {
        checker.check(&play);
    }
    for setup in Setup::every_mode() {
        // A random bot would take too long over the story, which a fixture has.
        if setup.mode().name != "story" {
            checker.check(&autoplay(setup, Seed(2), Skill::Random));
        }
    }
    assert!(checker.kinds_of_refusal.len() >= 8, "{:?}", checker.kinds_of_refusal);
}

#[test]
fn every_setup_crosses_whole() {
    let mut rng = Rng::new(Seed(1));
    for mut setup in Setup::every_mode() {
        let names: Vec<&str> = setup.options().map(|(option, _)| option.name).collect();
        for _ in 0..60 {
            assert_crosses(&setup);
            if let Some(name) = rng.pick(&names)
                && let Some(changed) = setup.stepped(name, true)
            {
                setup = changed;
            }
        }
    }
}

/// Asserts that an enum such as `KlinkMode` has a value such as `KLINK_MODE_ZEN` for each word, numbered from 1.
fn assert_enum_has_words(files: &[FileDescriptorProto], game: &str, option: &str, words: &[&str]) {
    let enum_name = format!("{game}{option}");
    let mut enums = files.iter().flat_map(|file| &file.enum_type);
    let found = enums.find(|found| found.name().eq_ignore_ascii_case(&enum_name)).expect(&enum_name);
    let after_unspecified = &found.value[1..];
    assert_eq!(after_unspecified.len(), words.len(), "{}", found.name());
    for (index, value) in after_unspecified.iter().enumerate() {
        let name = format!("{game}_{option}_{}", words[index]).replace('-', "_").to_uppercase();
        assert_eq!(value.name(), name);
        assert_eq!(value.number(), index as i32 + 1, "{name}");
    }
}

#[test]
fn each_enum_names_its_words_in_the_catalogues_order() {
    let files = proto_files();
    for game in GameId::ALL {
        let game = game.info();
        let modes: Vec<&str> = game.modes.iter().map(|mode| mode.name).collect();
        assert_enum_has_words(&files, game.name, "mode", &modes);
        for option in game.options {
            if let Values::Words(words) = option.values {
                assert_enum_has_words(&files, game.name, option.name, words);
            }
        }
    }
}

#[test]
fn every_file_names_the_same_go_package() {
    for file in proto_files() {
        assert_eq!(file.options.unwrap_or_default().go_package(), "huebox/v1;hueboxv1");
    }
}

/// Returns whether a path into a file's descriptor leads to something that has a name.
///
/// A path is pairs of a field's number in `descriptor.proto` and an index into that field.
fn is_a_declaration(path: &[i32]) -> bool {
    const MESSAGE: i32 = 4;
    const ENUM: i32 = 5;
    const SERVICE: i32 = 6;
    /// A message's field, an enum's value or a service's call.
    const MEMBER: i32 = 2;
    const NESTED_MESSAGE: i32 = 3;
    matches!(
        path,
        [MESSAGE | ENUM | SERVICE, _]
            | [MESSAGE | ENUM | SERVICE, _, MEMBER, _]
            | [MESSAGE, _, NESTED_MESSAGE, _]
            | [MESSAGE, _, NESTED_MESSAGE, _, MEMBER, _]
    )
}

#[test]
fn every_call_message_field_and_value_has_a_comment() {
    let mut checked = 0;
    for file in proto_files() {
        for location in &file.source_code_info.as_ref().unwrap().location {
            if is_a_declaration(&location.path) {
                let line = location.span[0] + 1;
                assert!(!location.leading_comments().trim().is_empty(), "{}, line {line}", file.name());
                checked += 1;
            }
        }
    }
    assert!(checked > 800);
}

#[test]
fn an_overview_passes_over_rows_of_a_game_a_mode_or_rules_that_this_build_lacks() {
    let timed = huebox_tests::setup("match3 timed");
    let known = timed.encode();
    let unknown_game = pb::Setup { game: None, ..known };
    let mode_99 = pb::setup::Game::Match3(pb::Match3Setup { mode: 99, ..Default::default() });
    let unknown_mode = pb::Setup { game: Some(mode_99), ..known };
    let unknown_rules = pb::Setup { rules: Some(99), ..known };

    let mut rows = Vec::new();
    let mut dailies = Vec::new();
    for setup in [unknown_game, unknown_mode, unknown_rules, known] {
        rows.push(pb::Standing {
            setup: Some(setup),
            outcome: Some(Outcome::default().encode()),
            ..Default::default()
        });
        dailies.push(pb::Daily { setup: Some(setup), ..Default::default() });
    }
    let response = pb::GetProgressResponse {
        waiting: rows.clone(),
        unfinished: rows.clone(),
        latest: rows.clone(),
        bests: rows,
        dailies,
        today: 7,
    };

    let overview = Overview::decode(response).unwrap();
    for list in [&overview.waiting, &overview.unfinished, &overview.latest, &overview.bests] {
        assert_eq!(list.len(), 1);
        assert_eq!(list[0].setup, timed);
    }
    assert_eq!(overview.dailies.len(), 1);
    assert_eq!(overview.dailies[0].setup, timed);
    assert_eq!(overview.today.0, 7);
}
