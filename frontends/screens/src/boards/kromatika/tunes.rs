//! Kromatika's own sounds.

use huebox_core::games::kromatika::room::Noise;
use huebox_core::ports::Voice;
use huebox_ui::sound::Tune;

pub(super) const GEM_WON: Tune = Tune { voice: Voice::Chime, steps: &[0, 2, 4, 5, 7, 9, 10], gap: 110, volume: 50 };

pub(super) const FIND: Tune = Tune { voice: Voice::Chime, steps: &[2, 4], gap: 80, volume: 50 };
pub(super) const STREAK: Tune = Tune { voice: Voice::Mallet, steps: &[3, 5, 7], gap: 60, volume: 40 };
pub(super) const COVER_OPENS: Tune = Tune { voice: Voice::Tap, steps: &[-4, -3, -1, 3], gap: 45, volume: 50 };
pub(super) const MISS: Tune = Tune { voice: Voice::Thud, steps: &[-3], gap: 0, volume: 35 };
pub(super) const HINT: Tune = Tune { voice: Voice::Chime, steps: &[10, 12, 14], gap: 120, volume: 30 };
pub(super) const TIME_UP: Tune = Tune { voice: Voice::Mallet, steps: &[4, 2, -1], gap: 130, volume: 55 };
pub(super) const ROOM_WON: Tune = Tune { voice: Voice::Mallet, steps: &[0, 2, 3, 5, 7, 8, 10], gap: 120, volume: 50 };

pub(super) const TOSS: Tune = Tune { voice: Voice::Chime, steps: &[12, 14, 12, 14, 15], gap: 130, volume: 30 };
pub(super) const FLIP: Tune = Tune { voice: Voice::Whoosh, steps: &[8], gap: 0, volume: 35 };
pub(super) const SWAP: Tune = Tune { voice: Voice::Whoosh, steps: &[2], gap: 0, volume: 45 };
pub(super) const CARD_SHOWN: Tune = Tune { voice: Voice::Chime, steps: &[12], gap: 0, volume: 25 };
pub(super) const PLAYERS_PAIR: Tune = Tune { voice: Voice::Mallet, steps: &[5, 8], gap: 80, volume: 55 };
pub(super) const BOSSES_PAIR: Tune = Tune { voice: Voice::Mallet, steps: &[0, -2], gap: 80, volume: 55 };
pub(super) const MISMATCH: Tune = Tune { voice: Voice::Tap, steps: &[-2], gap: 0, volume: 40 };
pub(super) const PLAYER_HURT: Tune = Tune { voice: Voice::Thud, steps: &[-6], gap: 0, volume: 70 };
pub(super) const PLAYER_UNHURT: Tune = Tune { voice: Voice::Thud, steps: &[-6], gap: 0, volume: 25 };
pub(super) const BOSS_HURT: Tune = Tune { voice: Voice::Thud, steps: &[-1], gap: 0, volume: 70 };
pub(super) const BOSS_UNHURT: Tune = Tune { voice: Voice::Thud, steps: &[-1], gap: 0, volume: 25 };
pub(super) const TRICK: Tune = Tune { voice: Voice::Glass, steps: &[0, -3], gap: 70, volume: 45 };
pub(super) const REGENERATION_BROKEN: Tune = Tune { voice: Voice::Glass, steps: &[5], gap: 0, volume: 45 };

pub(super) const FIREBALL_FLIES: Tune = Tune { voice: Voice::Whoosh, steps: &[-3], gap: 0, volume: 70 };
pub(super) const FIREBALL_LANDS: Tune = Tune { voice: Voice::Thud, steps: &[-4, -8], gap: 110, volume: 80 };
pub(super) const DRAIN: Tune = Tune { voice: Voice::Mallet, steps: &[9, 7, 5, 3, 1], gap: 55, volume: 50 };
pub(super) const FORESIGHT: Tune = Tune { voice: Voice::Chime, steps: &[10, 13, 15], gap: 70, volume: 40 };
pub(super) const REGENERATION: Tune = Tune { voice: Voice::Mallet, steps: &[0, 2, 3, 5, 7], gap: 70, volume: 45 };
pub(super) const WARD: Tune = Tune { voice: Voice::Chime, steps: &[0, 3, 5], gap: 0, volume: 40 };
pub(super) const BLIND: Tune = Tune { voice: Voice::Whoosh, steps: &[-6, -10], gap: 140, volume: 70 };
pub(super) const CONFUSION: Tune = Tune { voice: Voice::Tap, steps: &[8, 3, 9, 2, 7, 4], gap: 55, volume: 55 };

/// Returns the sound of a toy that is poked.
pub(super) fn of_noise(noise: Noise) -> Tune {
    match noise {
        Noise::Bell => Tune { voice: Voice::Chime, steps: &[5, 5, 5], gap: 260, volume: 50 },
        Noise::Bubble => Tune { voice: Voice::Mallet, steps: &[7, 10, 8, 12, 14], gap: 70, volume: 35 },
        Noise::Chime => Tune { voice: Voice::Chime, steps: &[9, 7, 10, 12], gap: 110, volume: 40 },
        Noise::Chirp => Tune { voice: Voice::Mallet, steps: &[14, 16, 14, 17], gap: 60, volume: 40 },
        Noise::Clank => Tune { voice: Voice::Glass, steps: &[-2, -4], gap: 140, volume: 55 },
        Noise::Creak => Tune { voice: Voice::Tap, steps: &[-6, -6, -5, -5, -4, -3], gap: 35, volume: 50 },
        Noise::Growl => Tune { voice: Voice::Thud, steps: &[-9, -10, -9, -11, -10, -12, -12], gap: 70, volume: 85 },
        Noise::Horn => Tune { voice: Voice::Mallet, steps: &[-5, -5, -2], gap: 150, volume: 65 },
        Noise::Puff => Tune { voice: Voice::Whoosh, steps: &[0, 3], gap: 180, volume: 60 },
        Noise::Purr => Tune { voice: Voice::Thud, steps: &[-7, -7, -7, -7, -7, -7, -7, -7], gap: 50, volume: 35 },
        Noise::Rattle => Tune { voice: Voice::Tap, steps: &[6, 4, 7, 3, 6, 4, 7], gap: 40, volume: 50 },
        Noise::Splash => Tune { voice: Voice::Whoosh, steps: &[9, 5, 11], gap: 70, volume: 60 },
        Noise::Squeak => Tune { voice: Voice::Mallet, steps: &[15, 17], gap: 90, volume: 45 },
        Noise::Tick => Tune { voice: Voice::Tap, steps: &[5, 2, 5, 2], gap: 220, volume: 55 },
        Noise::Twang => Tune { voice: Voice::Mallet, steps: &[-3, 2, -3, 2, -3], gap: 45, volume: 50 },
    }
}
