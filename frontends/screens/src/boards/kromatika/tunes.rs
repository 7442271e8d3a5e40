//! Kromatika's own sounds.

use huebox_core::ports::Voice;
use huebox_ui::sound::Tune;

pub(super) const GEM_WON: Tune = Tune { voice: Voice::Chime, steps: &[0, 2, 4, 5, 7, 9, 10], gap: 110, volume: 50 };

pub(super) const FIND: Tune = Tune { voice: Voice::Chime, steps: &[2, 4], gap: 80, volume: 50 };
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
pub(super) const REGENERATION_BROKEN: Tune = Tune { voice: Voice::Glass, steps: &[5], gap: 0, volume: 45 };

pub(super) const FIREBALL_FLIES: Tune = Tune { voice: Voice::Whoosh, steps: &[-3], gap: 0, volume: 70 };
pub(super) const FIREBALL_LANDS: Tune = Tune { voice: Voice::Thud, steps: &[-4, -8], gap: 110, volume: 80 };
pub(super) const DRAIN: Tune = Tune { voice: Voice::Mallet, steps: &[9, 7, 5, 3, 1], gap: 55, volume: 50 };
pub(super) const FORESIGHT: Tune = Tune { voice: Voice::Chime, steps: &[10, 13, 15], gap: 70, volume: 40 };
pub(super) const REGENERATION: Tune = Tune { voice: Voice::Mallet, steps: &[0, 2, 3, 5, 7], gap: 70, volume: 45 };
pub(super) const WARD: Tune = Tune { voice: Voice::Chime, steps: &[0, 3, 5], gap: 0, volume: 40 };
pub(super) const BLIND: Tune = Tune { voice: Voice::Whoosh, steps: &[-6, -10], gap: 140, volume: 70 };
pub(super) const CONFUSION: Tune = Tune { voice: Voice::Tap, steps: &[8, 3, 9, 2, 7, 4], gap: 55, volume: 55 };
