//! Decides which of a scene's things a click or a tap means.

use super::hole;
use super::point::{Point, point_and_rings};
use super::scene::{Role, Scene, Thing};

/// Returns the thing that is meant by a pick that reaches some way round a point.
///
/// A wanted thing is also found through a hole in it, and within the reach. So is a cover or a toy, if no wanted thing
/// is. Any other counts only at the point itself.
pub(super) fn thing_meant(
    scene: &Scene,
    point: Point,
    reach: i32,
    is_wanted: impl Fn(&Thing) -> bool,
) -> Option<&Thing> {
    let thing_at = |point| scene.thing_at(point).map(|index| &scene.things[index]);
    let reacts = |thing: &Thing| matches!(thing.role, Role::Cover | Role::Toy(_));
    let at_the_point = thing_at(point);
    if at_the_point.is_some_and(|thing| is_wanted(thing) || matches!(thing.role, Role::Cover)) {
        return at_the_point;
    }
    if let Some(thing) = thing_round(scene, point, &is_wanted) {
        return Some(thing);
    }
    let nearby: Vec<&Thing> = point_and_rings(point, reach).filter_map(thing_at).collect();
    let wanted_nearby = nearby.iter().find(|thing| is_wanted(thing));
    let reacting_nearby = nearby.iter().find(|thing| reacts(thing));
    wanted_nearby.or(reacting_nearby).copied().or(at_the_point)
}

/// Returns the topmost of the sought things that has a hole at a point, with nothing in front of that.
pub(super) fn thing_round(scene: &Scene, point: Point, is_sought: impl Fn(&Thing) -> bool) -> Option<&Thing> {
    for (index, thing) in scene.things.iter().enumerate().rev() {
        if is_sought(thing) && hole::encloses(thing, point) && !scene.hides(index, point) {
            return Some(thing);
        }
    }
    None
}
