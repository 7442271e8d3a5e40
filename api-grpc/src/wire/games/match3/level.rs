//! Translates what a level of Match 3's journey adds.

use huebox_core::Cell;
use huebox_core::games::match3::{Fall, Goal, Hit, Layers, LevelView, Obstacle, Target, Tile};

use crate::proto as pb;
use crate::wire::codec::{Wire, decode_or_unspecified, encode_or_unspecified, field, required};
use crate::wire::malformed::{Decoded, Malformed, ensure};

impl Wire for LevelView {
    type Proto = pb::Match3Level;

    fn encode(&self) -> pb::Match3Level {
        pb::Match3Level {
            goals: self.goals.encode(),
            stars: Some(self.stars.encode()),
            guide: self.guide.map(<(Cell, Cell)>::from).encode(),
            gaps: self.gaps.encode(),
            frost: self.frost.encode(),
            crates: self.crates.encode(),
            keys: self.keys.encode(),
            doors: self.doors.encode(),
            chains: self.chains.encode(),
            ink: self.ink.encode(),
        }
    }

    fn decode(proto: pb::Match3Level) -> Decoded<Self> {
        let guide: Option<(Cell, Cell)> = field("guide", proto.guide)?;
        let mut level = Self::default();
        level.goals = field("goals", proto.goals)?;
        level.stars = required("stars", proto.stars)?;
        level.guide = guide.map(Into::into);
        level.gaps = field("gaps", proto.gaps)?;
        level.frost = field("frost", proto.frost)?;
        level.crates = field("crates", proto.crates)?;
        level.keys = field("keys", proto.keys)?;
        level.doors = field("doors", proto.doors)?;
        level.chains = field("chains", proto.chains)?;
        level.ink = field("ink", proto.ink)?;
        Ok(level)
    }
}

impl Wire for Goal {
    type Proto = pb::Match3Goal;

    fn encode(&self) -> pb::Match3Goal {
        let (target, hue) = match self.target {
            Target::Colour(hue) => (pb::Match3Target::Colour, Some(hue)),
            Target::Stripes => (pb::Match3Target::Stripes, None),
            Target::Bombs => (pb::Match3Target::Bombs, None),
            Target::Prisms => (pb::Match3Target::Prisms, None),
            Target::Frost => (pb::Match3Target::Frost, None),
            Target::Crates => (pb::Match3Target::Crates, None),
            Target::Keys => (pb::Match3Target::Keys, None),
            Target::Chains => (pb::Match3Target::Chains, None),
            Target::Ink => (pb::Match3Target::Ink, None),
            _ => (pb::Match3Target::Unspecified, None),
        };
        pb::Match3Goal { target: target.into(), hue: encode_or_unspecified(hue), left: self.left }
    }

    fn decode(proto: pb::Match3Goal) -> Decoded<Self> {
        let target = match proto.target() {
            pb::Match3Target::Colour => Target::Colour(field("hue", proto.hue)?),
            pb::Match3Target::Stripes => Target::Stripes,
            pb::Match3Target::Bombs => Target::Bombs,
            pb::Match3Target::Prisms => Target::Prisms,
            pb::Match3Target::Frost => Target::Frost,
            pb::Match3Target::Crates => Target::Crates,
            pb::Match3Target::Keys => Target::Keys,
            pb::Match3Target::Chains => Target::Chains,
            pb::Match3Target::Ink => Target::Ink,
            pb::Match3Target::Unspecified => return Err(Malformed::no_such_value(proto.target, "Match3Target")),
        };
        Ok(Self::new(target, proto.left))
    }
}

impl Wire for Layers {
    type Proto = pb::Match3Layers;

    fn encode(&self) -> pb::Match3Layers {
        pb::Match3Layers { cell: Some(self.cell.encode()), layers: self.layers.encode() }
    }

    fn decode(proto: pb::Match3Layers) -> Decoded<Self> {
        Ok(Self { cell: required("cell", proto.cell)?, layers: field("layers", proto.layers)? })
    }
}

impl Wire for Hit {
    type Proto = pb::Match3Hit;

    fn encode(&self) -> pb::Match3Hit {
        let obstacle = match self.obstacle {
            Obstacle::Frost => pb::Match3Obstacle::Frost,
            Obstacle::Crate => pb::Match3Obstacle::Crate,
            Obstacle::Chain => pb::Match3Obstacle::Chain,
            Obstacle::Ink => pb::Match3Obstacle::Ink,
            _ => pb::Match3Obstacle::Unspecified,
        };
        pb::Match3Hit {
            cell: Some(self.cell.encode()),
            obstacle: obstacle.into(),
            layers_left: self.layers_left.encode(),
        }
    }

    fn decode(proto: pb::Match3Hit) -> Decoded<Self> {
        let obstacle = match proto.obstacle() {
            pb::Match3Obstacle::Frost => Obstacle::Frost,
            pb::Match3Obstacle::Crate => Obstacle::Crate,
            pb::Match3Obstacle::Chain => Obstacle::Chain,
            pb::Match3Obstacle::Ink => Obstacle::Ink,
            pb::Match3Obstacle::Unspecified => return Err(Malformed::no_such_value(proto.obstacle, "Match3Obstacle")),
        };
        Ok(Self::new(required("cell", proto.cell)?, obstacle, field("layers_left", proto.layers_left)?))
    }
}

/// A new tile is never a special, so its hue is all that is sent of it.
impl Wire for Fall {
    type Proto = pb::Match3Fall;

    fn encode(&self) -> pb::Match3Fall {
        let hue = self.new_tile.and_then(|tile| tile.hue);
        pb::Match3Fall { path: self.path.encode(), new_tile: encode_or_unspecified(hue) }
    }

    fn decode(proto: pb::Match3Fall) -> Decoded<Self> {
        ensure(!proto.path.is_empty())?;
        let hue = decode_or_unspecified("new_tile", proto.new_tile)?;
        Ok(Self::new(field("path", proto.path)?, hue.map(|hue| Tile { hue: Some(hue), special: None })))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::wire::field_names::assert_fields;

    #[test]
    fn every_field_is_translated() {
        assert_fields(&LevelView::default(), "goals stars guide gaps frost crates keys doors chains ink");
    }
}
