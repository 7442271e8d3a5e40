//! The instruments that a score may name.

use crate::synth::{Noise, Partial, Timbre};

/// An instrument of the music.
#[derive(Debug)]
pub(crate) struct Instrument {
    pub(crate) name: &'static str,
    /// The time for which a note rings on after its written end.
    pub(crate) release_seconds: f32,
    pub(crate) timbre: Timbre,
}

impl Instrument {
    pub(crate) fn named(name: &str) -> Result<&'static Self, String> {
        let instrument = INSTRUMENTS.iter().find(|instrument| instrument.name == name);
        instrument.ok_or_else(|| format!("there is no instrument called {name}"))
    }
}

const fn partial(multiple: f32, level: f32, decay_seconds: f32) -> Partial {
    Partial { multiple, level, decay_seconds }
}

static INSTRUMENTS: &[Instrument] = &[
    // A soft electric piano.
    Instrument {
        name: "piano",
        release_seconds: 0.35,
        timbre: Timbre {
            seconds: 3.0,
            attack_seconds: 0.005,
            partials: &[
                partial(1.0, 1.0, 1.1),
                partial(2.0, 0.38, 0.6),
                partial(3.0, 0.12, 0.3),
                partial(4.0, 0.06, 0.15),
                partial(7.0, 0.025, 0.04),
            ],
            noise: Noise::None,
        },
    },
    // A guitar with nylon strings.
    Instrument {
        name: "guitar",
        release_seconds: 0.6,
        timbre: Timbre {
            seconds: 1.8,
            attack_seconds: 0.005,
            partials: &[
                partial(1.0, 1.0, 0.6),
                partial(2.0, 0.5, 0.35),
                partial(3.0, 0.28, 0.2),
                partial(4.0, 0.12, 0.12),
                partial(5.0, 0.06, 0.07),
            ],
            noise: Noise::None,
        },
    },
    Instrument {
        name: "harp",
        release_seconds: 0.8,
        timbre: Timbre {
            seconds: 2.0,
            attack_seconds: 0.005,
            partials: &[
                partial(1.0, 1.0, 0.65),
                partial(2.0, 0.3, 0.3),
                partial(3.0, 0.12, 0.15),
                partial(4.0, 0.04, 0.08),
            ],
            noise: Noise::None,
        },
    },
    Instrument {
        name: "banjo",
        release_seconds: 0.16,
        timbre: Timbre {
            seconds: 0.9,
            attack_seconds: 0.003,
            partials: &[
                partial(1.0, 1.0, 0.22),
                partial(2.0, 0.8, 0.17),
                partial(3.0, 0.6, 0.12),
                partial(4.0, 0.4, 0.09),
                partial(5.0, 0.28, 0.06),
                partial(6.0, 0.16, 0.04),
                partial(8.0, 0.08, 0.03),
            ],
            noise: Noise::None,
        },
    },
    // Its two strings to a note are slightly apart, so that they shimmer.
    Instrument {
        name: "dulcimer",
        release_seconds: 0.5,
        timbre: Timbre {
            seconds: 2.0,
            attack_seconds: 0.003,
            partials: &[
                partial(1.0, 1.0, 0.6),
                partial(1.003, 0.4, 0.6),
                partial(2.0, 0.55, 0.4),
                partial(3.004, 0.35, 0.25),
                partial(4.0, 0.18, 0.14),
                partial(5.0, 0.1, 0.08),
            ],
            noise: Noise::None,
        },
    },
    // A plucked violin.
    Instrument {
        name: "pizzicato",
        release_seconds: 0.2,
        timbre: Timbre {
            seconds: 0.6,
            attack_seconds: 0.005,
            partials: &[
                partial(1.0, 1.0, 0.13),
                partial(2.0, 0.5, 0.08),
                partial(3.0, 0.25, 0.05),
                partial(4.0, 0.1, 0.03),
            ],
            noise: Noise::None,
        },
    },
    // A struck wine glass, whose note wavers.
    Instrument {
        name: "glass",
        release_seconds: 1.1,
        timbre: Timbre {
            seconds: 3.5,
            attack_seconds: 0.008,
            partials: &[
                partial(1.0, 1.0, 1.1),
                partial(1.002, 0.3, 1.3),
                partial(2.32, 0.14, 0.25),
                partial(4.25, 0.1, 0.16),
            ],
            noise: Noise::None,
        },
    },
    // Hardly more than a sine wave.
    Instrument {
        name: "droplet",
        release_seconds: 0.9,
        timbre: Timbre {
            seconds: 1.6,
            attack_seconds: 0.008,
            partials: &[partial(1.0, 1.0, 0.45), partial(2.0, 0.08, 0.15), partial(3.0, 0.05, 0.06)],
            noise: Noise::None,
        },
    },
    Instrument {
        name: "music-box",
        release_seconds: 0.7,
        timbre: Timbre {
            seconds: 1.8,
            attack_seconds: 0.002,
            partials: &[partial(1.0, 1.0, 0.48), partial(2.0, 0.1, 0.2), partial(6.27, 0.12, 0.04)],
            noise: Noise::None,
        },
    },
    Instrument {
        name: "toy-piano",
        release_seconds: 0.35,
        timbre: Timbre {
            seconds: 1.1,
            attack_seconds: 0.002,
            partials: &[
                partial(1.0, 1.0, 0.28),
                partial(2.0, 0.2, 0.12),
                partial(3.01, 0.3, 0.08),
                partial(6.1, 0.16, 0.03),
            ],
            noise: Noise::None,
        },
    },
    Instrument {
        name: "celesta",
        release_seconds: 0.6,
        timbre: Timbre {
            seconds: 2.4,
            attack_seconds: 0.004,
            partials: &[partial(1.0, 1.0, 0.75), partial(2.0, 0.2, 0.3), partial(4.0, 0.1, 0.1)],
            noise: Noise::None,
        },
    },
    Instrument {
        name: "glockenspiel",
        release_seconds: 0.5,
        timbre: Timbre {
            seconds: 1.8,
            attack_seconds: 0.002,
            partials: &[
                partial(1.0, 1.0, 0.5),
                partial(2.76, 0.2, 0.12),
                partial(4.0, 0.26, 0.22),
                partial(5.4, 0.12, 0.06),
                partial(8.0, 0.06, 0.08),
            ],
            noise: Noise::None,
        },
    },
    Instrument {
        name: "vibraphone",
        release_seconds: 0.35,
        timbre: Timbre {
            seconds: 2.6,
            attack_seconds: 0.004,
            partials: &[
                partial(1.0, 1.0, 0.9),
                partial(1.006, 0.18, 0.9),
                partial(4.0, 0.2, 0.2),
                partial(10.0, 0.03, 0.03),
            ],
            noise: Noise::None,
        },
    },
    Instrument {
        name: "marimba",
        release_seconds: 0.3,
        timbre: Timbre {
            seconds: 0.8,
            attack_seconds: 0.003,
            partials: &[partial(1.0, 1.0, 0.18), partial(4.0, 0.22, 0.04), partial(9.2, 0.04, 0.012)],
            noise: Noise::None,
        },
    },
    Instrument {
        name: "flute",
        release_seconds: 0.2,
        timbre: Timbre {
            seconds: 4.0,
            attack_seconds: 0.05,
            partials: &[
                partial(1.0, 1.0, 4.0),
                partial(1.007, 0.08, 9.0),
                partial(2.0, 0.22, 3.0),
                partial(3.0, 0.07, 2.0),
                partial(4.0, 0.02, 1.0),
            ],
            noise: Noise::None,
        },
    },
    Instrument {
        name: "clarinet",
        release_seconds: 0.18,
        timbre: Timbre {
            seconds: 4.0,
            attack_seconds: 0.04,
            partials: &[
                partial(1.0, 1.0, 4.0),
                partial(2.0, 0.05, 3.0),
                partial(3.0, 0.36, 3.0),
                partial(5.0, 0.12, 2.0),
                partial(7.0, 0.03, 1.0),
            ],
            noise: Noise::None,
        },
    },
    Instrument {
        name: "harmonica",
        release_seconds: 0.1,
        timbre: Timbre {
            seconds: 3.0,
            attack_seconds: 0.025,
            partials: &[
                partial(1.0, 1.0, 2.5),
                partial(1.005, 0.16, 3.0),
                partial(2.0, 0.45, 2.0),
                partial(3.0, 0.34, 1.6),
                partial(4.0, 0.15, 1.2),
                partial(5.0, 0.09, 1.0),
                partial(6.0, 0.04, 0.8),
            ],
            noise: Noise::None,
        },
    },
    Instrument {
        name: "horn",
        release_seconds: 0.18,
        timbre: Timbre {
            seconds: 4.0,
            attack_seconds: 0.035,
            partials: &[
                partial(1.0, 1.0, 3.0),
                partial(2.0, 0.55, 2.0),
                partial(3.0, 0.3, 1.3),
                partial(4.0, 0.14, 0.9),
                partial(5.0, 0.06, 0.6),
            ],
            noise: Noise::None,
        },
    },
    // Several bows that are not quite in tune with each other.
    Instrument {
        name: "strings",
        release_seconds: 0.4,
        timbre: Timbre {
            seconds: 5.0,
            attack_seconds: 0.16,
            partials: &[
                partial(1.0, 1.0, 6.0),
                partial(1.004, 0.25, 6.0),
                partial(2.0, 0.42, 5.0),
                partial(1.994, 0.16, 5.0),
                partial(3.003, 0.24, 4.0),
                partial(4.0, 0.11, 3.0),
                partial(5.006, 0.06, 3.0),
            ],
            noise: Noise::None,
        },
    },
    // A soft wash, for chords that are held.
    Instrument {
        name: "pad",
        release_seconds: 0.7,
        timbre: Timbre {
            seconds: 5.0,
            attack_seconds: 0.4,
            partials: &[
                partial(1.0, 1.0, 6.0),
                partial(0.997, 0.25, 6.0),
                partial(2.003, 0.2, 5.0),
                partial(3.0, 0.05, 4.0),
            ],
            noise: Noise::None,
        },
    },
    // A short stroke of a bow.
    Instrument {
        name: "spiccato",
        release_seconds: 0.1,
        timbre: Timbre {
            seconds: 0.5,
            attack_seconds: 0.012,
            partials: &[
                partial(1.0, 1.0, 0.16),
                partial(2.0, 0.6, 0.14),
                partial(3.0, 0.42, 0.11),
                partial(4.0, 0.26, 0.08),
                partial(5.0, 0.16, 0.06),
                partial(6.0, 0.09, 0.05),
            ],
            noise: Noise::None,
        },
    },
    // Like each bass, it has overtones enough to be followed on a small speaker.
    Instrument {
        name: "upright-bass",
        release_seconds: 0.14,
        timbre: Timbre {
            seconds: 2.6,
            attack_seconds: 0.008,
            partials: &[
                partial(1.0, 1.0, 0.9),
                partial(2.0, 0.6, 0.55),
                partial(3.0, 0.3, 0.3),
                partial(4.0, 0.12, 0.18),
                partial(5.0, 0.05, 0.1),
            ],
            noise: Noise::None,
        },
    },
    Instrument {
        name: "soft-bass",
        release_seconds: 0.35,
        timbre: Timbre {
            seconds: 4.0,
            attack_seconds: 0.025,
            partials: &[
                partial(1.0, 1.0, 2.2),
                partial(2.0, 0.45, 1.6),
                partial(3.0, 0.18, 1.0),
                partial(4.0, 0.06, 0.6),
            ],
            noise: Noise::None,
        },
    },
    Instrument {
        name: "tuba",
        release_seconds: 0.09,
        timbre: Timbre {
            seconds: 1.6,
            attack_seconds: 0.02,
            partials: &[
                partial(1.0, 1.0, 0.7),
                partial(2.0, 0.9, 0.55),
                partial(3.0, 0.55, 0.4),
                partial(4.0, 0.3, 0.3),
                partial(5.0, 0.14, 0.2),
                partial(6.0, 0.06, 0.15),
            ],
            noise: Noise::None,
        },
    },
    Instrument {
        name: "electric-bass",
        release_seconds: 0.08,
        timbre: Timbre {
            seconds: 1.8,
            attack_seconds: 0.005,
            partials: &[
                partial(1.0, 1.0, 0.6),
                partial(2.0, 0.7, 0.35),
                partial(3.0, 0.4, 0.2),
                partial(4.0, 0.25, 0.12),
                partial(6.0, 0.08, 0.06),
            ],
            noise: Noise::None,
        },
    },
    // A small, damped drum.
    Instrument {
        name: "drum",
        release_seconds: 0.3,
        timbre: Timbre {
            seconds: 0.4,
            attack_seconds: 0.003,
            partials: &[
                partial(1.0, 1.0, 0.075),
                partial(1.5, 0.4, 0.04),
                partial(2.0, 0.3, 0.03),
                partial(3.2, 0.12, 0.015),
            ],
            noise: Noise::None,
        },
    },
    Instrument {
        name: "woodblock",
        release_seconds: 0.1,
        timbre: Timbre {
            seconds: 0.15,
            attack_seconds: 0.002,
            partials: &[partial(1.0, 1.0, 0.022), partial(2.6, 0.35, 0.01)],
            noise: Noise::None,
        },
    },
    Instrument {
        name: "shaker",
        release_seconds: 0.12,
        timbre: Timbre {
            seconds: 0.18,
            attack_seconds: 0.008,
            partials: &[],
            noise: Noise::Rattle { level: 1.0, decay_seconds: 0.03 },
        },
    },
    // A wire brush on a snare drum, or a puff of steam.
    Instrument {
        name: "brush",
        release_seconds: 0.2,
        timbre: Timbre {
            seconds: 0.3,
            attack_seconds: 0.012,
            partials: &[],
            noise: Noise::Rattle { level: 1.0, decay_seconds: 0.055 },
        },
    },
];
