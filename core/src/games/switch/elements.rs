//! Ice and fire: where they land, and what clears them.

use super::board::Board;
use super::route;
use crate::model::Cell;

const MOST_ICE: u32 = 3;
/// The moves that a fuse allows beyond the fewest.
const SLACK: u8 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Element {
    Ice,
    Fire,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Elements {
    /// A bit for each block.
    pub(super) ice: u16,
    /// The block, and its fuse.
    pub(super) fire: Option<(u8, u8)>,
    /// The blocks whose element came from the rival.
    received: u16,
    /// How many of each element the rival has sent that have had no room yet.
    pub(super) waiting: [u32; 2],
}

impl Elements {
    fn blocks_with(&self, element: Element) -> u16 {
        match element {
            Element::Ice => self.ice,
            Element::Fire => self.fire.map_or(0, |(block, _)| 1 << block),
        }
    }

    pub(super) fn has_own(&self, element: Element) -> bool {
        self.blocks_with(element) & !self.received != 0
    }
}

impl Board {
    /// The block that an element would land on, if there is room for it.
    pub(super) fn victim(&self, element: Element) -> Option<u8> {
        let [ice, fire] = [Element::Ice, Element::Fire].map(|element| self.elements.blocks_with(element));
        let has_room = if element == Element::Ice { ice.count_ones() < MOST_ICE } else { fire == 0 };
        let fits = |&(at, block): &(u8, u8)| {
            (ice | fire) >> block & 1 == 0 && (element == Element::Fire || at != self.layout.blank)
        };
        let blocks = self.layout.strays().filter(fits).map(|(_, block)| block);
        blocks.min_by_key(|block| self.last_moved[usize::from(*block)]).filter(|_| has_room)
    }

    /// Lands an element, if there is room, and gives its cell.
    pub(super) fn afflict(&mut self, element: Element, received: bool) -> Option<Cell> {
        let block = self.victim(element)?;
        match element {
            Element::Ice => self.elements.ice |= 1 << block,
            Element::Fire => {
                self.elements.fire = Some((block, route::shortest(&self.layout, &[(block, block)], 0)?.length + SLACK))
            }
        }
        self.elements.received |= u16::from(received) << block;
        Some(self.layout.cell(self.layout.find(block)))
    }

    pub(super) fn admit_waiting(&mut self) -> Option<(Element, Cell)> {
        [Element::Ice, Element::Fire].into_iter().find_map(|element| {
            let left = self.elements.waiting[element as usize].checked_sub(1)?;
            let cell = self.afflict(element, true)?;
            self.elements.waiting[element as usize] = left;
            Some((element, cell))
        })
    }

    /// Clears the element of the block that has just arrived on a cell, if that cell does so. Gives the element,
    /// and whether it was this board's own.
    pub(super) fn relieve(&mut self, cell: Cell) -> Option<(Element, bool)> {
        let (at, block, elements) = (self.layout.number(cell), self.layout.block(cell), &mut self.elements);
        let element = if at == self.layout.blank && elements.ice >> block & 1 == 1 {
            elements.ice ^= 1 << block;
            Element::Ice
        } else {
            elements.fire.take_if(|(burning, _)| *burning == block && at == block).map(|_| Element::Fire)?
        };
        let was_own = elements.received >> block & 1 == 0;
        elements.received &= !(1 << block);
        Some((element, was_own))
    }

    /// Shortens the fuse by a move, and gives the fire's cell if it has run out.
    pub(super) fn burn(&mut self) -> Option<Cell> {
        let (block, fuse) = self.elements.fire.as_mut()?;
        *fuse = fuse.saturating_sub(1);
        (*fuse == 0).then(|| self.layout.cell(self.layout.find(*block)))
    }
}
