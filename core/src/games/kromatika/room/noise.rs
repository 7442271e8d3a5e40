//! The sounds that a toy can make.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Noise {
    Bell,
    Bubble,
    Chime,
    Chirp,
    Clank,
    Creak,
    Growl,
    Horn,
    Puff,
    Purr,
    Rattle,
    Splash,
    Squeak,
    Tick,
    Twang,
}

impl Noise {
    /// The word for each, in a room's file and in the API.
    const NAMES: [(Self, &str); 15] = [
        (Self::Bell, "bell"),
        (Self::Bubble, "bubble"),
        (Self::Chime, "chime"),
        (Self::Chirp, "chirp"),
        (Self::Clank, "clank"),
        (Self::Creak, "creak"),
        (Self::Growl, "growl"),
        (Self::Horn, "horn"),
        (Self::Puff, "puff"),
        (Self::Purr, "purr"),
        (Self::Rattle, "rattle"),
        (Self::Splash, "splash"),
        (Self::Squeak, "squeak"),
        (Self::Tick, "tick"),
        (Self::Twang, "twang"),
    ];

    pub fn named(name: &str) -> Option<Self> {
        Self::NAMES.into_iter().find(|(_, word)| *word == name).map(|(noise, _)| noise)
    }

    pub fn name(self) -> &'static str {
        Self::NAMES.into_iter().find(|(noise, _)| *noise == self).map_or("", |(_, word)| word)
    }
}
