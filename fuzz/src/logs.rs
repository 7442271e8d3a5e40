//! A log names the line that is wrong, or gives a play that can be shown, exported and read again.

use huebox_core::log;

use crate::plays::{check_play, sample_plays};

/// A sample starts with this many lines of a bot's log.
const SAMPLE_LINES: usize = 16;

/// The kinds of line that no bot writes, which follow a sample's start.
const ASSISTS: &str = r#"{"at":900000,"assist":"hint"}
{"at":900000,"assist":"undo"}
{"at":900000,"assist":"redo"}
{"at":900000,"assist":"pause"}
"#;
const WAIT_AND_END: &str = r#"{"at":9000000}
{"at":9000000,"end":{"status":"playing","score":0}}
"#;

pub(crate) fn check(bytes: &[u8]) -> bool {
    match log::replay(bytes) {
        Ok(play) => {
            check_play(&play);
            true
        }
        Err(error) => {
            assert!(error.to_string().starts_with("line "));
            false
        }
    }
}

pub(crate) fn samples() -> Vec<Vec<u8>> {
    let mut samples = Vec::new();
    for play in sample_plays() {
        let start: String = log::export(&play).split_inclusive('\n').take(SAMPLE_LINES).collect();
        for ending in ["", ASSISTS, WAIT_AND_END] {
            let sample = format!("{start}{ending}").into_bytes();
            // Not every mode takes every ending.
            if log::replay(&sample).is_ok() {
                samples.push(sample);
            }
        }
    }
    samples
}
