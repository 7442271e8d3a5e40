//! Translates what a level of Switch's journey adds, and the elements that moves bring.

use huebox_core::games::switch::{Coming, LevelView};

use crate::proto as pb;
use crate::wire::codec::{Wire, field, required};
use crate::wire::malformed::Decoded;

impl Wire for LevelView {
    type Proto = pb::SwitchLevel;

    fn encode(&self) -> pb::SwitchLevel {
        pb::SwitchLevel { moves_left: self.moves_left, stars: Some(self.stars.encode()), guide: self.guide.encode() }
    }

    fn decode(proto: pb::SwitchLevel) -> Decoded<Self> {
        let mut level = Self::default();
        level.moves_left = proto.moves_left;
        level.stars = required("stars", proto.stars)?;
        level.guide = field("guide", proto.guide)?;
        Ok(level)
    }
}

impl Wire for Coming {
    type Proto = pb::SwitchComing;

    fn encode(&self) -> pb::SwitchComing {
        pb::SwitchComing {
            element: self.element.encode(),
            after_moves: self.after_moves,
            cell: self.cell.encode(),
            fuse: self.fuse.encode(),
        }
    }

    fn decode(proto: pb::SwitchComing) -> Decoded<Self> {
        Ok(Self::new(
            field("element", proto.element)?,
            proto.after_moves,
            field("cell", proto.cell)?,
            field("fuse", proto.fuse)?,
        ))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::wire::field_names::assert_fields;

    #[test]
    fn every_field_is_translated() {
        assert_fields(&LevelView::default(), "moves_left stars guide");
    }
}
