//! Runs the target that `HUEBOX_FUZZ` names under libFuzzer. `cargo xtask fuzz` runs it.
//!
//! It first writes the target's samples into `target/fuzz/NAME`, which is the corpus that the fuzzer starts from.

#![no_main]

use std::sync::LazyLock;
use std::{env, fs};

use huebox_fuzz::{TARGETS, Target};

static TARGET: LazyLock<&Target> = LazyLock::new(|| {
    let name = env::var("HUEBOX_FUZZ").unwrap_or_default();
    TARGETS.iter().find(|target| target.name == name).expect("HUEBOX_FUZZ names no target")
});

libfuzzer_sys::fuzz_target!(
    init: {
        for (number, sample) in (TARGET.samples)().iter().enumerate() {
            fs::write(format!("target/fuzz/{}/sample-{number}", TARGET.name), sample).unwrap();
        }
    },
    |bytes: &[u8]| {
        (TARGET.check)(bytes);
    }
);
