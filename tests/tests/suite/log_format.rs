//! The move log: what is written, what is forgiven, and what is refused.

use std::sync::LazyLock;

use huebox_core::{Millis, Seat, Seed, Skill, Status, autoplay, log};
use huebox_tests::setup;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

use crate::fixtures::fixtures;

const HEADER: &str = r#"{"huebox":1,"game":"match3","mode":"moves","seed":42}"#;

/// Returns the log of a play that a bot won, with the largest seed and two options that are not the defaults.
fn sample() -> String {
    log::export(&autoplay(setup("match3 target goal=40 specials=false"), Seed(u64::MAX), Skill::Good))
}

/// Asserts that the log is refused at a line, with a message that holds `cause`.
#[track_caller]
fn refuses(log: impl AsRef<[u8]>, line: usize, cause: &str) {
    let Err(error) = log::replay(log.as_ref()) else { panic!("the log was accepted") };
    let message = error.to_string();
    assert!(message.starts_with(&format!("line {line}: ")), "{message}");
    assert!(message.contains(cause), "{message}");
}

#[test]
fn a_writer_gives_the_rules_every_option_and_the_seed_as_a_string() {
    let options = r#"{"colours":6,"goal":40,"size":8,"specials":false,"stuck":"shuffle"}"#;
    let header = format!(
        r#"{{"huebox":1,"game":"match3","mode":"target","rules":1,"seed":"18446744073709551615","options":{options}}}"#
    );
    assert_eq!(sample().lines().next(), Some(header.as_str()));
    assert!(sample().lines().last().unwrap().contains(r#""end":{"status":"won","score":"#));
}

#[test]
fn a_header_alone_is_a_deal_with_the_defaults() {
    let play = log::replay(HEADER.as_bytes()).unwrap();
    assert_eq!(play.setup(), &setup("match3 moves"));
    assert_eq!(play.seed(), Seed(42));
    assert_eq!(play.now(), Millis::ZERO);
}

#[test]
fn a_log_that_an_editor_has_touched_reads_the_same() {
    let text = sample();
    let reordered: String =
        text.lines().map(|line| format!("{}\n", line.parse::<serde_json::Value>().unwrap())).collect();
    assert_ne!(reordered, text);
    let touched = [
        format!("\u{feff}{text}"),
        text.replace('\n', "\r\n"),
        format!("\n \t\n{}", text.replace('\n', "  \n\n ")),
        text.replace(':', " : ").replace(',', ", "),
        text.trim_end().to_owned(),
        text.replace("match3", "Match3").replace("target", "TARGET"),
        text.replace(r#""18446744073709551615""#, "18446744073709551615"),
        text.replace(r#""do""#, r#""seat":0,"do""#),
        reordered,
    ];
    for variant in touched {
        assert_eq!(log::export(&log::replay(variant.as_bytes()).unwrap()), text, "{variant}");
    }
}

#[test]
fn a_bad_header_is_refused_with_its_cause() {
    let with = |from, to| HEADER.replace(from, to);
    refuses("\n\n", 1, "empty");
    refuses(b"\xff\xfe{\0", 1, "UTF-16");
    refuses("\n{\"at\":1}", 2, "header");
    refuses(sample().replace('\n', "\r"), 1, "carriage return");
    refuses(r#"{"huebox":2,"anything":[]}"#, 1, "upgrade");
    refuses(with("\"moves\"", "\"future\",\"rules\":2"), 1, "upgrade");
    refuses(with("match3", "chess"), 1, "match3");
    refuses(with("moves", "move"), 1, "endless, timed, moves, target");
    refuses(with("42", "-1"), 1, "whole number from 0");
    refuses(with(",\"seed\":42", ""), 1, "missing field `seed`");
    refuses(with("42", r#"1,"options":{"size":11}"#), 1, "from 6 to 10");
    refuses(with("42", r#"1,"options":{"colors":5}"#), 1, "colours");
    refuses(with("42", r#"1,"options":{"size":6,"size":7}"#), 1, "twice");
}

#[test]
fn a_bad_line_is_refused_with_its_number_and_cause() {
    for (line, cause) in [
        (r#"{"at":4}"#, "time goes back"),
        (r#"{"at":5.5}"#, "whole number of milliseconds"),
        (r#"{"at":3600000001}"#, "1,000 hours"),
        (r#"{"at":9,"do":{"swap":[[0,0],[5,5]]}}"#, "only neighbours"),
        (r#"{"at":9,"do":{"swap":[[0,0],[0,-1]]}}"#, "0 to 255"),
        (r#"{"at":9,"do":"skip"}"#, "swap"),
        (r#"{"at":9,"do":null}"#, "no action of match3"),
        (r#"{"at":9,"did":1}"#, "unknown field `did`"),
        (r#"{"at":9,"assist":"undo"}"#, "no undo"),
        (r#"{"at":9,"assist":"hint","leave":true}"#, "at most one"),
        (r#"{"at":9,"seat":1,"leave":true}"#, "no seat 1"),
        (r#"{"at":9,"end":{"status":"playing","score":7}}"#, "score 7, but its replay is playing with score 0"),
        (r#"{"at":9,"do":{"sw"#, "stops before"),
        ("[9]", "JSON object"),
    ] {
        refuses(format!("{HEADER}\n{{\"at\":5}}\n\n{line}\n"), 4, cause);
    }
    refuses(format!("{HEADER}\n{}\n{}", r#"{"at":1,"leave":true}"#, r#"{"at":1,"assist":"hint"}"#), 3, "over");
    refuses([HEADER.as_bytes(), b"\n{\"at\xff\":1}"].concat(), 2, "UTF-8");
}

#[test]
fn a_log_that_jq_has_spread_out_or_two_that_were_joined_are_told_so() {
    let text = sample();
    let values: Vec<serde_json::Value> = text.lines().map(|line| line.parse().unwrap()).collect();
    let spread: Vec<String> = values.iter().map(|value| format!("{value:#}\n")).collect();
    refuses(spread.concat(), 1, "spread over several");
    refuses(format!("{}\n{}", values[0], spread[1..].concat()), 2, "spread over several");
    refuses(serde_json::to_string_pretty(&values).unwrap(), 1, "array");
    refuses(serde_json::to_string(&values).unwrap(), 1, "array");
    refuses(format!("{text}{text}"), values.len() + 1, "joined");
    refuses(format!("{text}\u{feff}{text}"), values.len() + 1, "joined");
    refuses(format!("{}{text}", text.trim_end()), values.len(), "joined");
    refuses(format!("{HEADER}{HEADER}"), 1, "joined");
}

fn warnings(log: &str) -> Vec<String> {
    let mut warnings = log::Warnings::recorded();
    log::read(log.as_bytes(), None, &mut warnings).unwrap();
    warnings.into_messages()
}

#[test]
fn a_pick_with_no_object_or_a_misspelt_one_replays_as_a_miss_with_a_warning() {
    let header = r#"{"huebox":1,"game":"kromatika","mode":"room","seed":1,"options":{"relaxed":true}}"#;
    let pick = |rest: &str| format!("\n{{\"at\":1,\"do\":{{\"pick\":{{\"point\":[1,2]{rest}}}}}}}");
    let picks = [r#","object":null"#, "", r#","object":"cat""#, r#","object":"Cta""#].map(pick).concat();
    let warned = warnings(&format!("{header}{picks}"));
    assert_eq!(warned.len(), 2, "{warned:?}");
    assert!(warned[0].starts_with("line 3: this pick has no \"object\""), "{warned:?}");
    assert!(warned[1].starts_with("line 5: no thing is called \"Cta\""), "{warned:?}");
    refuses(format!("{header}{}", pick(r#","objcet":"cat""#)), 2, "unknown field `objcet`");

    let many = warnings(&format!("{header}{}", pick("").repeat(1000)));
    assert_eq!(many.len(), 21);
    assert_eq!(many[20], "and 980 more like these");
}

#[test]
fn an_option_of_another_mode_is_warned_of_and_nothing_that_huebox_writes_is() {
    let warned = warnings(&HEADER.replace("42", r#"42,"options":{"goal":50}"#));
    assert_eq!(warned, ["line 1: the option goal has no effect in the mode moves, only in target"]);
    for (name, play) in fixtures() {
        assert_eq!(warnings(&log::export(&play)), Vec::<String>::new(), "{name}");
    }
}

#[test]
fn each_limit_is_named() {
    refuses(format!("{HEADER}\n{{\"at\":1{}}}", " ".repeat(64 << 10)), 2, "64 KiB");
    refuses(vec![b' '; (64 << 20) + 1], 1, "64 MiB");
}

#[test]
fn what_falls_due_comes_before_an_action_with_the_same_time() {
    let timed = HEADER.replace("moves", "timed");
    let dealt = log::replay(timed.as_bytes()).unwrap();
    let swap = serde_json::to_string(&dealt.legal(Seat::FIRST)[0]).unwrap();

    let just_in_time = format!("{timed}\n{{\"at\":179999,\"do\":{swap}}}\n{{\"at\":3600000000}}");
    let outcome = log::replay(just_in_time.as_bytes()).unwrap().outcome(Seat::FIRST);
    assert_eq!(outcome.status, Status::Ended);
    assert_eq!(outcome.moves, 1);
    assert_eq!(outcome.time, Millis(180_000));

    refuses(format!("{timed}\n{{\"at\":180000,\"do\":{swap}}}"), 2, "over");
}

/// The first twelve lines of each fixture.
static SHORT_LOGS: LazyLock<Vec<String>> = LazyLock::new(|| {
    let first_lines = |log: String| log.split_inclusive('\n').take(12).collect();
    fixtures().iter().map(|(_, play)| first_lines(log::export(play))).collect()
});

/// What a damaged byte becomes. Most are digits, which leave a line readable and so reach the rules.
const DAMAGED_BYTES: &[u8] = b"0123456789012345678999-\"{}[],:\n\xff";

fn same_cases_each_time() -> ProptestConfig {
    ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() }
}

proptest! {
    #![proptest_config(same_cases_each_time())]

    #[test]
    fn a_damaged_log_gives_a_play_or_names_a_line(which_log: Index, damage: [(Index, Index); 2]) {
        let mut bytes = which_log.get(&SHORT_LOGS).clone().into_bytes();
        for (place, new_byte) in damage {
            *place.get_mut(&mut bytes) = *new_byte.get(DAMAGED_BYTES);
        }
        match log::replay(&bytes) {
            Ok(play) => prop_assert!(log::replay(log::export(&play).as_bytes()).is_ok()),
            Err(error) => prop_assert!(error.to_string().starts_with("line ")),
        }
    }
}
