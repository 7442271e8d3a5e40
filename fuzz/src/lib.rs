//! What must hold for any bytes that come as a log, a share code or a gRPC message.

mod codes;
mod logs;
mod messages;

use huebox_core::{Play, Seed, Setup, Skill, autoplay};

pub struct Target {
    pub name: &'static str,
    /// Panics on a fault, and gives whether the bytes were accepted.
    pub check: fn(&[u8]) -> bool,
    /// Sound inputs to start from.
    pub samples: fn() -> Vec<Vec<u8>>,
}

pub const TARGETS: [Target; 3] = [logs::TARGET, codes::TARGET, messages::TARGET];

/// A bot's play of each mode.
fn plays() -> impl Iterator<Item = Play> {
    Setup::every_mode().map(|setup| autoplay(setup, Seed(1), Skill::Good))
}

#[cfg(test)]
mod tests {
    #[test]
    fn each_target_accepts_its_samples_and_refuses_nonsense() {
        for target in super::TARGETS {
            let samples = (target.samples)();
            assert!(samples.len() >= 18 && samples.iter().all(|sample| (target.check)(sample)), "{}", target.name);
            assert!(!(target.check)(b"\xff nonsense"), "{}", target.name);
        }
    }
}
