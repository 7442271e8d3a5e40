//! What crosses gRPC comes out as it went in.

use std::collections::BTreeSet;
use std::fmt::Debug;

use huebox_api_grpc::proto::{self as pb, Wire};
use huebox_core::games::kromatika;
use huebox_core::log::Step;
use huebox_core::ports::Overview;
use huebox_core::{
    Action, Event, Events, GameId, Outcome, Play, Refusal, Rng, Seed, Setup, Skill, Values, View, autoplay,
};
use prost::Message;

#[track_caller]
fn crosses<P: Message + Default, T: Wire<P> + PartialEq + Debug>(value: &T) {
    assert_eq!(&T::decode(P::decode(&*value.encode().encode_to_vec()).unwrap()).unwrap(), value);
}

#[test]
fn every_view_event_action_and_refusal_of_every_fixture_and_bot_crosses_whole() {
    let bots = Setup::every_mode()
        .filter(|setup| setup.mode().name != "story")
        .map(|setup| autoplay(setup, Seed(2), Skill::Random));
    let (mut tried, mut rejections) = (Vec::new(), BTreeSet::new());
    for recorded in crate::replays::fixtures().into_iter().map(|(_, play)| play).chain(bots) {
        let mut play = Play::new(recorded.setup().clone(), recorded.seed());
        for (place, entry) in recorded.entries().iter().enumerate().take(400) {
            let mut events = Events::recorded();
            play.advance(entry.at, &mut events)
                .and_then(|()| play.take(entry.seat, entry.step.clone(), &mut events))
                .unwrap();
            events.seen_by(entry.seat).for_each(crosses::<pb::Event, Event>);
            crosses::<pb::View, View>(&play.view(entry.seat));
            play.legal(entry.seat).iter().for_each(crosses::<pb::Action, Action>);
            let Step::Do(mut action) = entry.step.clone() else { continue };
            if let Action::Kromatika(kromatika::Action::Pick(pick)) = &mut action {
                pick.object = None;
            }
            crosses::<pb::Action, Action>(&action);
            tried.push(action);
            for earlier in tried.iter().rev().step_by(1 + place % 50).take(if place % 4 == 0 { 6 } else { 0 }) {
                if let Err(refusal) = play.clone().act(entry.seat, earlier.clone(), &mut events) {
                    crosses::<pb::Refusal, Refusal>(&refusal);
                    rejections.insert(refusal.to_string().replace(char::is_numeric, ""));
                }
            }
        }
    }
    assert!(rejections.len() >= 8, "{rejections:?}");
}

#[test]
fn every_setup_crosses_whole_and_each_enum_names_its_words_in_the_catalogues_order() {
    let mut rng = Rng::new(Seed(1));
    for mut setup in Setup::every_mode() {
        for _ in 0..60 {
            crosses::<pb::Setup, Setup>(&setup);
            let names: Vec<&str> = setup.options().map(|(option, _)| option.name).collect();
            setup = setup.stepped(rng.pick(&names).unwrap(), true).unwrap_or(setup);
        }
    }
    let files = prost_types::FileDescriptorSet::decode(pb::DESCRIPTORS).unwrap().file;
    for game in GameId::ALL.iter().map(|game| game.info()) {
        let options = game.options.iter().filter_map(|option| {
            if let Values::Words(words) = option.values { Some((option.name, words.to_vec())) } else { None }
        });
        for (name, words) in options.chain([("mode", game.modes.iter().map(|mode| mode.name).collect())]) {
            let mut enums = files.iter().flat_map(|file| &file.enum_type);
            let found = enums.find(|found| found.name().eq_ignore_ascii_case(&format!("{}{name}", game.name))).unwrap();
            let expected = (1..).zip(words).map(|(number, word)| {
                (number, format!("{}_{name}_{word}", game.name).replace('-', "_").to_uppercase())
            });
            assert!(
                found.value[1..].iter().map(|value| (value.number(), value.name().to_owned())).eq(expected),
                "{}",
                found.name()
            );
        }
    }
}

#[test]
fn every_file_names_the_same_go_package() {
    for file in prost_types::FileDescriptorSet::decode(pb::DESCRIPTORS).unwrap().file {
        assert_eq!(file.options.unwrap_or_default().go_package(), "huebox/v1;hueboxv1");
    }
}

#[test]
fn every_call_message_field_and_value_has_a_comment() {
    // In a path, 4 is a message, 5 an enum and 6 a service; within those, 2 is a field, a value or a call.
    let is_named = |path: &[i32]| matches!(path, [4..=6, _] | [4..=6, _, 2, _] | [4, _, 3, _] | [4, _, 3, _, 2, _]);
    let mut checked = 0;
    for file in prost_types::FileDescriptorSet::decode(pb::DESCRIPTORS).unwrap().file {
        for location in
            file.source_code_info.iter().flat_map(|info| &info.location).filter(|location| is_named(&location.path))
        {
            assert!(!location.leading_comments().trim().is_empty(), "{}, line {}", file.name(), location.span[0] + 1);
            checked += 1;
        }
    }
    assert!(checked > 800);
}

#[test]
fn an_overview_passes_over_rows_of_a_game_a_mode_or_rules_that_this_build_lacks() {
    let match3 = |mode| Some(pb::setup::Game::Match3(pb::Match3Setup { mode, ..Default::default() }));
    let setups = [(None, 1), (match3(99), 1), (match3(2), 99), (match3(2), 1)]
        .map(|(game, rules)| Some(pb::Setup { game, rules: Some(rules) }));
    let outcome = Outcome::default().encode();
    let rows = setups.map(|setup| pb::Standing { setup, outcome, ..Default::default() }).to_vec();
    let dailies = setups.map(|setup| pb::Daily { setup, ..Default::default() }).to_vec();
    let response = pb::GetProgressResponse {
        waiting: rows.clone(),
        unfinished: rows.clone(),
        latest: rows.clone(),
        bests: rows,
        dailies,
        today: 7,
    };

    let overview = <Overview as Wire<_>>::decode(response).unwrap();
    let timed = huebox_tests::setup("match3 timed");
    for list in [&overview.waiting, &overview.unfinished, &overview.latest, &overview.bests] {
        assert!(list.len() == 1 && list[0].setup == timed);
    }
    assert!(overview.dailies.len() == 1 && overview.dailies[0].setup == timed && overview.today.0 == 7);
}
