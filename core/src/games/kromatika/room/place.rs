//! Scatters things over a room's spots, so that every listed one shows. It may change without a new rules version.

use std::sync::LazyLock;

use super::cover::covers;
use super::scene::{Point, Scene, Thing};
use crate::games::kromatika::Land;
use crate::model::Rng;
use crate::model::art::{self, FINE, Picture, Rest, Spot, Stroke};

/// A thing is sampled on a grid of this many points each way, to judge how much of it shows.
const SAMPLES: i32 = 16;
/// How many places are tried for a listed thing, and for a piece of clutter.
const LISTED_TRIES: u32 = 400;
const CLUTTER_TRIES: u32 = 24;
/// Nothing listed lies nearer the room's edge than this.
const MARGIN: i32 = 6 * FINE;

/// A line of `things.txt`.
pub(super) struct Kind {
    pub(super) group: &'static str,
    pub(super) name: &'static str,
    picture: &'static Picture,
    rests: Vec<Rest>,
}

pub(super) static KINDS: LazyLock<Vec<Kind>> = LazyLock::new(|| {
    let kind = |(path, rests): (&'static str, &str)| {
        let (group, name) = path.split_once('/')?;
        Some(Kind {
            group,
            name,
            picture: art::picture(&format!("things/{path}"))?,
            rests: rests.split_whitespace().filter_map(Rest::named).collect(),
        })
    };
    include_str!("../../../../art/things.txt").lines().filter_map(|line| kind(line.split_once(':')?)).collect()
});

struct Placer {
    picture: &'static Picture,
    /// Each with the part of the picture that it follows.
    spots: Vec<(usize, Spot)>,
    rng: Rng,
    /// How many rooms come before this one in the story, which sets how hard it is.
    depth: i32,
    /// The listed things come first.
    things: Vec<Thing>,
    sights: Vec<Sight>,
}

/// The sample points of a listed thing that still show, and how many of them must.
struct Sight {
    showing: Vec<Point>,
    least: usize,
}

pub(super) fn lay_out(land: Land, number: u8, listed: &[&'static str], rng: Rng) -> Scene {
    let name = land.room(number).name;
    let picture = art::picture(&format!("rooms/{name}")).expect("a test lays out every room in the table");
    let spots = picture.parts.iter().enumerate().filter_map(|(index, part)| Some((index, part.spot?))).collect();
    let mut placer =
        Placer { picture, spots, rng, depth: land.depth(number).into(), things: Vec::new(), sights: Vec::new() };
    KINDS.iter().filter(|kind| listed.contains(&kind.name)).for_each(|kind| placer.hide(kind));

    let absurd = include_str!("../../../../art/rooms.txt")
        .lines()
        .find_map(|line| line.strip_prefix(name)?.strip_prefix(':'))
        .unwrap_or_default();
    let belongs = |kind: &&Kind| {
        ["common", land.name()].contains(&kind.group) && !absurd.split_whitespace().any(|word| word == kind.name)
    };
    let mut clutter: Vec<&Kind> = KINDS.iter().filter(belongs).filter(|kind| !listed.contains(&kind.name)).collect();
    placer.rng.shuffle(&mut clutter);
    // A land's own things go in first, while there is room for the big ones.
    clutter.sort_by_key(|kind| kind.group == "common");
    let wanted = 70 + 3 * placer.depth as usize / 2;
    for kind in clutter.iter().cycle().take(3 * clutter.len()) {
        if placer.things.len() < wanted {
            placer.scatter(kind);
        }
    }
    placer.finish()
}

/// Whether one thing is drawn after another. On one spot, the shorter stands in front.
fn order(thing: &Thing) -> (usize, i32, Point) {
    (thing.part, -thing.size()[1], thing.at)
}

impl Placer {
    /// A random place where a thing can rest, if it fits there and does not crowd its neighbours.
    fn propose(&mut self, kind: &Kind) -> Option<Thing> {
        let spots = || self.spots.iter().filter(|(_, spot)| kind.rests.contains(&spot.rest));
        let mut along = self.rng.below(spots().map(|(_, spot)| (spot.max[0] - spot.min[0]) as u32).sum()) as i32;
        let &(part, Spot { rest, scale, min, max }) = spots().find(|(_, spot)| {
            along -= spot.max[0] - spot.min[0];
            along < 0
        })?;
        let usual = scale * (104 - self.depth) / 100;
        let scale = [0, 1]
            .map(|axis| (max[axis] - min[axis]) * 100 / kind.picture.size[axis])
            .into_iter()
            .fold(usual, i32::min);
        let mut thing = Thing { name: kind.name, picture: kind.picture, part, at: min, scale, handle: None };
        let size = thing.size();
        let slack = [0, 1].map(|axis| max[axis] - min[axis] - size[axis]);
        thing.at[0] += self.rng.below(slack[0] as u32) as i32;
        thing.at[1] += match rest {
            Rest::Hang => 0,
            Rest::Wall => self.rng.below(slack[1] as u32) as i32,
            Rest::Shelf | Rest::Floor => slack[1],
        };
        // Neighbours may overlap a little, and things at different depths by about half.
        let crowds = |other: &Thing| {
            let shared = [0, 1].map(|axis| {
                let span = (thing.at[axis] + size[axis]).min(other.at[axis] + other.size()[axis])
                    - thing.at[axis].max(other.at[axis]);
                (span * 100 / size[axis].min(other.size()[axis]).max(1)).max(0)
            });
            shared[0] * shared[1] > 100 * if other.part == part { 12 + self.depth / 2 } else { 35 + self.depth }
        };
        (scale * 100 >= usual * 80 && !self.things.iter().any(crowds)).then_some(thing)
    }

    /// Places a listed thing. Deeper rooms look at more places, and take the one where least of it shows.
    fn hide(&mut self, kind: &Kind) {
        let mut places: Vec<(Thing, Sight, usize)> = Vec::new();
        for _ in 0..LISTED_TRIES {
            if let Some(thing) = self.propose(kind).filter(|thing| self.spares_the_listed(thing)) {
                let (sight, whole) = self.sight(&thing);
                let share = sight.showing.len() * 100 / whole.max(1);
                places.extend((sight.showing.len() >= sight.least).then_some((thing, sight, share)));
            }
            if places.len() as i32 > self.depth / 4 {
                break;
            }
        }
        if let Some((thing, sight, _)) = places.into_iter().min_by_key(|(.., share)| *share) {
            self.add(thing);
            self.sights.push(sight);
        }
    }

    fn scatter(&mut self, kind: &Kind) {
        for _ in 0..CLUTTER_TRIES {
            if let Some(thing) = self.propose(kind).filter(|thing| self.spares_the_listed(thing)) {
                return self.add(thing);
            }
        }
    }

    fn add(&mut self, thing: Thing) {
        for (sight, _) in self.sights.iter_mut().zip(&self.things).filter(|(_, listed)| order(listed) < order(&thing)) {
            sight.showing.retain(|point| !thing.covers(*point));
        }
        self.things.push(thing);
    }

    fn spares_the_listed(&self, thing: &Thing) -> bool {
        let behind = self.sights.iter().zip(&self.things).filter(|(_, listed)| order(listed) < order(thing));
        behind
            .into_iter()
            .all(|(sight, _)| sight.showing.iter().filter(|point| !thing.covers(**point)).count() >= sight.least)
    }

    /// What would show of a thing, and how many sample points it has in all.
    fn sight(&self, thing: &Thing) -> (Sight, usize) {
        let size = thing.size();
        let sample = |index: i32| {
            [0, 1].map(|axis| {
                thing.at[axis] + size[axis] * (2 * [index % SAMPLES, index / SAMPLES][axis] + 1) / (2 * SAMPLES)
            })
        };
        let mut showing: Vec<Point> = (0..SAMPLES * SAMPLES).map(sample).filter(|point| thing.covers(*point)).collect();
        let whole = showing.len();
        let meets = |stroke: &&Stroke| {
            (0..2).all(|axis| {
                stroke.bounds[0][axis] <= thing.at[axis] + size[axis] && stroke.bounds[1][axis] >= thing.at[axis]
            })
        };
        for stroke in self.picture.parts[thing.part + 1..].iter().flat_map(|part| &part.strokes).filter(meets) {
            showing.retain(|point| !covers(stroke, *point));
        }
        showing.retain(|point| (0..2).all(|axis| (MARGIN..self.picture.size[axis] - MARGIN).contains(&point[axis])));
        for other in self.things.iter().filter(|other| order(other) > order(thing)) {
            showing.retain(|point| !other.covers(*point));
        }
        // From 85% down to 60%, which leaves room for the error of sampling above the 40% that is promised.
        (Sight { showing, least: (whole * (85 - self.depth as usize * 5 / 4)).div_ceil(100).max(1) }, whole)
    }

    fn finish(mut self) -> Scene {
        let sights: Vec<(&str, Vec<Point>)> =
            self.things.iter().zip(self.sights).map(|(thing, sight)| (thing.name, sight.showing)).collect();
        self.things.sort_by_key(order);
        let mut scene = Scene { picture: self.picture, things: self.things };
        for (name, mut showing) in sights {
            let Some(index) = scene.things.iter().position(|thing| thing.name == name) else { continue };
            let middle = [0, 1].map(|axis| showing.iter().map(|point| point[axis]).sum::<i32>() / showing.len() as i32);
            showing.sort_by_key(|point| point[0].abs_diff(middle[0]) + point[1].abs_diff(middle[1]));
            let square = |[x, y]: Point, reach: i32| {
                (0..49).map(move |at| [x + (at % 7 - 3) * reach / 3, y + (at / 7 - 3) * reach / 3])
            };
            let with_room = |reach| {
                showing.iter().find(|point| square(**point, reach).all(|near| scene.thing_at(near) == Some(index)))
            };
            scene.things[index].handle = [3 * FINE / 2, FINE, 0].into_iter().find_map(with_room).copied();
        }
        scene
    }
}
