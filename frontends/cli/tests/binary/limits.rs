//! The limits of a log, with the program's memory and processor time capped by the kernel.

use std::io::Write;
use std::process::{Command, Stdio};

use huebox_core::Setup;

const HEADER: &str = "{\"huebox\":1,\"game\":\"match3\",\"mode\":\"endless\",\"seed\":1}\n";

/// Replays `start` and then `repeated`, over and over until the program stops reading or `times` is reached.
fn replay(mebibytes: u32, start: &str, repeated: &str, times: usize) -> (Option<i32>, String) {
    let script = format!("ulimit -v {} && ulimit -t 20 && exec \"$0\" replay -", mebibytes << 10);
    let mut command = Command::new("sh");
    command.args(["-c", &script, env!("CARGO_BIN_EXE_huebox")]);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut input = std::io::BufWriter::new(child.stdin.take().unwrap());
    let mut pieces = [start].into_iter().chain(std::iter::repeat_n(repeated, times));
    // The pipe breaks when the program has read enough to refuse.
    let _ = pieces.try_for_each(|piece| input.write_all(piece.as_bytes()));
    drop(input);
    let output = child.wait_with_output().unwrap();
    (output.status.code(), String::from_utf8([output.stderr, output.stdout].concat()).unwrap())
}

#[test]
fn each_limit_of_a_log_is_refused_by_name_in_little_memory() {
    for (start, repeated, times, limit) in [
        (HEADER, "{\"at\":1}\n", usize::MAX, "64 MiB"),
        ("", "[[[[[[[[[[[[[[[[", usize::MAX, "64 MiB"),
        (HEADER, "{\"at\":{\"at\":", 1 << 20, "64 KiB"),
        (HEADER, "{\"at\":3600000001}\n", 1, "1,000 hours"),
        (HEADER, "{\"at\":18446744073709551615}\n", 1, "1,000 hours"),
    ] {
        let (code, said) = replay(256, start, repeated, times);
        assert!(code == Some(1) && said.contains(limit), "{repeated}: {said}");
    }
}

#[test]
fn a_thousand_hours_take_no_more_than_their_one_line_in_any_mode() {
    for setup in Setup::every_mode() {
        let header = HEADER.replace("match3", setup.game().info().name).replace("endless", setup.mode().name);
        let (code, said) = replay(128, &header, "{\"at\":3600000000}\n", 1);
        assert!(code == Some(0) && said.starts_with("at "), "{setup}: {said}");
    }
}

#[test]
fn the_longest_log_replays_in_a_few_times_its_size() {
    let line = "{\"at\":0,\"assist\":\"hint\"}\n";
    let (code, said) = replay(512, HEADER, line, ((64 << 20) - HEADER.len()) / line.len());
    assert!(code == Some(0) && said.contains("assisted"), "{said}");
}
