//! Which blocks have ice or fire on them, and what is waiting to land.

use serde::Serialize;

use super::layout::NumberSet;

const MOST_ICE: u32 = 3;

/// What can land on a block, and must be cleared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Element {
    Ice,
    Fire,
}

impl Element {
    pub(super) const ALL: [Self; 2] = [Self::Ice, Self::Fire];

    /// Returns the name that JSON has for it, by which a message also chooses its words.
    #[doc(hidden)]
    pub const fn name(self) -> &'static str {
        match self {
            Self::Ice => "ice",
            Self::Fire => "fire",
        }
    }
}

/// Where an element came from.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Source {
    /// It came from the deal, the clock or the count of moves.
    Own,
    Rival,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Burning {
    pub(super) block: u8,
    /// The moves left in which to put it out.
    pub(super) fuse: u8,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Elements {
    /// The blocks that are frozen.
    pub(super) ice: NumberSet,
    pub(super) fire: Option<Burning>,
    /// The blocks whose element came from the rival.
    pub(super) from_rival: NumberSet,
    /// How many of each element the rival has sent that have had no room yet.
    pub(super) ice_waiting: u32,
    pub(super) fire_waiting: u32,
}

impl Elements {
    /// Returns the element that is on a block, if one is.
    pub(super) fn on(&self, block: u8) -> Option<Element> {
        if self.ice.contains(block) {
            Some(Element::Ice)
        } else if self.fire.is_some_and(|fire| fire.block == block) {
            Some(Element::Fire)
        } else {
            None
        }
    }

    /// Returns whether the board has as much of an element as it may.
    pub(super) fn is_full_of(&self, element: Element) -> bool {
        match element {
            Element::Ice => self.ice.count() >= MOST_ICE,
            Element::Fire => self.fire.is_some(),
        }
    }

    /// Returns whether the board has some of an element that did not come from the rival.
    pub(super) fn has_own(&self, element: Element) -> bool {
        match element {
            Element::Ice => self.ice.numbers().any(|block| !self.from_rival.contains(block)),
            Element::Fire => self.fire.is_some_and(|fire| !self.from_rival.contains(fire.block)),
        }
    }

    pub(super) fn waiting_mut(&mut self, element: Element) -> &mut u32 {
        match element {
            Element::Ice => &mut self.ice_waiting,
            Element::Fire => &mut self.fire_waiting,
        }
    }
}
