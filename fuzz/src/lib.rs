//! What must hold for any bytes that Huebox reads from a file, a link or a client.

mod codes;
mod episodes;
mod imports;
mod levels;
mod links;
mod logs;
mod messages;
mod packed;
mod plays;

/// One kind of input, with how to check it.
pub struct Target {
    pub name: &'static str,
    /// Panics on a fault, and returns whether the bytes were accepted.
    pub check: fn(&[u8]) -> bool,
    /// Returns valid inputs for the fuzzer to start from.
    pub samples: fn() -> Vec<Vec<u8>>,
}

pub const TARGETS: [Target; 8] = [
    Target { name: "log", check: logs::check, samples: logs::samples },
    Target { name: "code", check: codes::check, samples: codes::samples },
    Target { name: "grpc", check: messages::check, samples: messages::samples },
    Target { name: "level", check: levels::check, samples: levels::samples },
    Target { name: "import", check: imports::check, samples: imports::samples },
    Target { name: "link", check: links::check, samples: links::samples },
    Target { name: "packed", check: packed::check, samples: packed::samples },
    Target { name: "episode", check: episodes::check, samples: episodes::samples },
];

#[cfg(test)]
mod tests {
    use huebox_core::Setup;

    #[test]
    fn each_target_accepts_its_samples_and_refuses_nonsense() {
        for target in super::TARGETS {
            let samples = (target.samples)();
            assert!(samples.len() >= Setup::every_mode().count(), "{}", target.name);
            for sample in samples {
                assert!((target.check)(&sample), "{}", target.name);
            }
            assert!(!(target.check)(b"\xff nonsense"), "{}", target.name);
        }
    }
}
