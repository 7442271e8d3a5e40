//! The limits of a log, with the program's memory and processor time capped by the kernel.

use std::io::{self, BufWriter, Write};
use std::process::{ChildStdin, Command, Stdio};

use huebox_core::{Setup, log};

const HEADER: &str = "{\"huebox\":1,\"game\":\"match3\",\"mode\":\"endless\",\"seed\":1}\n";
const FOR_EVER: usize = usize::MAX;

/// The text of a log, which may be far too long to hold: `start`, and then `repeated` so many `times`.
struct Input<'a> {
    start: &'a str,
    repeated: &'a str,
    times: usize,
}

struct Replayed {
    exit_code: Option<i32>,
    /// Its errors, and then its output.
    said: String,
}

/// Runs `huebox replay` with so much memory and 20 s of processor time.
fn replay(mebibytes: u32, input: &Input) -> Replayed {
    let kibibytes = mebibytes * 1024;
    let script = format!("ulimit -v {kibibytes} && ulimit -t 20 && exec \"$0\" replay -");
    let mut command = Command::new("sh");
    command.args(["-c", &script, env!("CARGO_BIN_EXE_huebox")]);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    // The pipe breaks when the program has read enough to refuse.
    let _ = write_input(input, child.stdin.take().unwrap());
    let output = child.wait_with_output().unwrap();
    let said = String::from_utf8([output.stderr, output.stdout].concat()).unwrap();
    Replayed { exit_code: output.status.code(), said }
}

fn write_input(input: &Input, stdin: ChildStdin) -> io::Result<()> {
    let mut stdin = BufWriter::new(stdin);
    stdin.write_all(input.start.as_bytes())?;
    for _ in 0..input.times {
        stdin.write_all(input.repeated.as_bytes())?;
    }
    stdin.flush()
}

#[test]
fn each_limit_of_a_log_is_refused_by_name_in_little_memory() {
    for (input, limit) in [
        (Input { start: HEADER, repeated: "{\"at\":1}\n", times: FOR_EVER }, "64 MiB"),
        (Input { start: "", repeated: "[[[[[[[[[[[[[[[[", times: FOR_EVER }, "64 MiB"),
        (Input { start: HEADER, repeated: "{\"at\":{\"at\":", times: 1 << 20 }, "64 KiB"),
        (Input { start: HEADER, repeated: "{\"at\":3600000001}\n", times: 1 }, "1,000 hours"),
        (Input { start: HEADER, repeated: "{\"at\":18446744073709551615}\n", times: 1 }, "1,000 hours"),
    ] {
        let Replayed { exit_code, said } = replay(256, &input);
        assert_eq!(exit_code, Some(1), "{}: {said}", input.repeated);
        assert!(said.contains(limit), "{}: {said}", input.repeated);
    }
}

#[test]
fn a_thousand_hours_take_no_more_than_their_one_line_in_any_mode() {
    for setup in Setup::every_mode() {
        let game = setup.game().info().name;
        let mode = setup.mode().name;
        let header = format!("{{\"huebox\":1,\"game\":\"{game}\",\"mode\":\"{mode}\",\"seed\":1}}\n");
        let input = Input { start: &header, repeated: "{\"at\":3600000000}\n", times: 1 };
        let Replayed { exit_code, said } = replay(128, &input);
        assert_eq!(exit_code, Some(0), "{setup}: {said}");
        assert!(said.starts_with("at "), "{setup}: {said}");
    }
}

#[test]
fn the_longest_log_replays_in_a_few_times_its_size() {
    let line = "{\"at\":0,\"assist\":\"hint\"}\n";
    let times = (log::MAX_BYTES - HEADER.len()) / line.len();
    let Replayed { exit_code, said } = replay(512, &Input { start: HEADER, repeated: line, times });
    assert_eq!(exit_code, Some(0), "{said}");
    assert!(said.contains("assisted"), "{said}");
}
