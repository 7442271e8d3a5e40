//! Scatters things over a room's spots for rules 1, so that every listed one shows. It may change without a new rules
//! version.

use super::difficulty::Difficulty;
use super::handle;
use super::kinds::{COMMON, KINDS, Kind, absurd_in};
use super::point::Point;
use super::scene::{Scene, Thing};
use crate::games::kromatika::lands::Land;
use crate::model::Rng;
use crate::model::art::{self, Picture, Rest, Spot};

/// The indices of a point's two coordinates.
const X: usize = 0;
const Y: usize = 1;

/// How many places are tried for a listed thing, and for a piece of clutter.
const LISTED_TRIES: u32 = 400;
const CLUTTER_TRIES: u32 = 24;
/// One kind of clutter is in a room at most this many times.
const MOST_COPIES: usize = 3;
/// A thing is shrunk to fit its spot, but to no less than this share of its usual size.
const LEAST_SIZE_PERCENT: i32 = 80;

/// Places the listed things in a room, and then clutter around them.
pub(super) fn lay_out(land: Land, number: u8, listed: &[&'static str], rng: Rng) -> Scene {
    let room_name = land.room(number).name;
    let picture = art::picture(&format!("rooms/{room_name}")).expect("a test lays out every room in the table");
    let difficulty = Difficulty { rooms_before: land.rooms_before(number).into() };
    let mut placer = Placer::new(picture, difficulty, rng);
    for kind in KINDS.iter() {
        if listed.contains(&kind.name) {
            placer.place_listed(kind);
        }
    }

    let absurd = absurd_in(room_name);
    let is_clutter = |kind: &&Kind| {
        let is_of_this_land = kind.group == COMMON || kind.group == land.name();
        is_of_this_land && !absurd.contains(&kind.name) && !listed.contains(&kind.name)
    };
    let mut clutter: Vec<&Kind> = KINDS.iter().filter(is_clutter).collect();
    placer.rng.shuffle(&mut clutter);
    // A land's own things go in first, while there is room for the big ones.
    clutter.sort_by_key(|kind| kind.group == COMMON);
    for kind in clutter.repeat(MOST_COPIES) {
        if placer.things.len() >= difficulty.things() {
            break;
        }
        placer.place_clutter(kind);
    }
    placer.finish()
}

/// A room that is being filled.
struct Placer {
    picture: &'static Picture,
    spots: Vec<SpotInPart>,
    rng: Rng,
    difficulty: Difficulty,
    /// What has been placed so far. The listed things come first.
    things: Vec<Thing>,
    /// How much shows of each listed thing, in the same order.
    sights: Vec<Sight>,
}

/// A spot, with the index of the part of the picture that its things are drawn after.
#[derive(Clone, Copy)]
struct SpotInPart {
    part: usize,
    spot: Spot,
}

/// How much of a listed thing shows, as points sampled on it.
struct Sight {
    showing: Vec<Point>,
    /// How many points there are on the whole thing.
    whole: usize,
    /// How many points must go on showing.
    least: usize,
}

impl Sight {
    fn percent_showing(&self) -> usize {
        self.showing.len() * 100 / self.whole.max(1)
    }
}

impl Placer {
    fn new(picture: &'static Picture, difficulty: Difficulty, rng: Rng) -> Self {
        let mut spots = Vec::new();
        for (index, part) in picture.parts.iter().enumerate() {
            if let Some(spot) = part.spot {
                spots.push(SpotInPart { part: index, spot });
            }
        }
        Self { picture, spots, rng, difficulty, things: Vec::new(), sights: Vec::new() }
    }

    /// Finds a few places where enough of a listed thing would show, and takes the one where least does. If it finds
    /// none, the thing is left out; a test of every room watches for that.
    fn place_listed(&mut self, kind: &Kind) {
        let mut places: Vec<(Thing, Sight)> = Vec::new();
        for _ in 0..LISTED_TRIES {
            let Some(thing) = self.propose(kind) else { continue };
            let sight = self.sight(&thing);
            if sight.showing.len() >= sight.least {
                places.push((thing, sight));
            }
            if places.len() == self.difficulty.places_to_compare() {
                break;
            }
        }
        if let Some((thing, sight)) = places.into_iter().min_by_key(|(_, sight)| sight.percent_showing()) {
            self.add(thing);
            self.sights.push(sight);
        }
    }

    /// Puts a thing in the first random place that suits it, or leaves it out.
    fn place_clutter(&mut self, kind: &Kind) {
        for _ in 0..CLUTTER_TRIES {
            if let Some(thing) = self.propose(kind) {
                self.add(thing);
                return;
            }
        }
    }

    /// Tries a thing in a random place. Returns `None` if it does not fit there, crowds a neighbour, or hides a listed
    /// thing.
    fn propose(&mut self, kind: &Kind) -> Option<Thing> {
        let SpotInPart { part, spot } = self.random_spot(kind)?;
        let spot_width = spot.max[X] - spot.min[X];
        let spot_height = spot.max[Y] - spot.min[Y];
        let [picture_width, picture_height] = kind.picture.size;
        let usual_scale = spot.scale * self.difficulty.size_percent() / 100;
        let scale = usual_scale.min(spot_width * 100 / picture_width).min(spot_height * 100 / picture_height);

        let mut thing = Thing { name: kind.name, ..Thing::unnamed(kind.picture, part, spot.min, scale) };
        let [width, height] = thing.size();
        let spare_width = spot_width - width;
        let spare_height = spot_height - height;
        thing.at[X] += self.rng.below(spare_width as u32) as i32;
        thing.at[Y] += match spot.rest {
            Rest::Hang => 0,
            Rest::Wall => self.rng.below(spare_height as u32) as i32,
            Rest::Shelf | Rest::Floor => spare_height,
        };

        let is_too_small = scale * 100 < usual_scale * LEAST_SIZE_PERCENT;
        if is_too_small || self.things.iter().any(|other| self.crowds(&thing, other)) || self.hides_a_listed(&thing) {
            return None;
        }
        Some(thing)
    }

    /// Returns one of the spots that a kind can rest on. A wider spot is more likely.
    fn random_spot(&mut self, kind: &Kind) -> Option<SpotInPart> {
        let suitable = self.spots.iter().filter(|candidate| kind.rests.contains(&candidate.spot.rest));
        let width = |candidate: &SpotInPart| (candidate.spot.max[X] - candidate.spot.min[X]) as u32;
        let total_width = suitable.clone().map(width).sum();
        let mut along = self.rng.below(total_width);
        for candidate in suitable {
            if along < width(candidate) {
                return Some(*candidate);
            }
            along -= width(candidate);
        }
        None
    }

    /// Returns whether two things' boxes overlap more than the room's difficulty allows.
    fn crowds(&self, thing: &Thing, other: &Thing) -> bool {
        let allowed_percent = if thing.part == other.part {
            self.difficulty.overlap_percent_on_one_spot()
        } else {
            self.difficulty.overlap_percent_across_spots()
        };
        overlap_percent(thing, other, X) * overlap_percent(thing, other, Y) > allowed_percent * 100
    }

    /// Returns whether a thing would leave too little showing of a listed one behind it.
    fn hides_a_listed(&self, thing: &Thing) -> bool {
        for (listed, sight) in self.things.iter().zip(&self.sights) {
            if is_behind(listed, thing) {
                let still_showing = sight.showing.iter().filter(|point| !thing.has(**point)).count();
                if still_showing < sight.least {
                    return true;
                }
            }
        }
        false
    }

    /// Adds a thing, and takes the points that it hides out of the sights of the listed things behind it.
    fn add(&mut self, thing: Thing) {
        for (listed, sight) in self.things.iter().zip(&mut self.sights) {
            if is_behind(listed, &thing) {
                sight.showing.retain(|point| !thing.has(*point));
            }
        }
        self.things.push(thing);
    }

    /// Returns what would show of a thing behind the scenery and the things that are placed already.
    fn sight(&self, thing: &Thing) -> Sight {
        let mut showing = handle::sample_points(thing);
        let whole = showing.len();
        handle::keep_clear_of_scenery(&mut showing, thing, self.picture);
        for other in &self.things {
            if is_behind(thing, other) {
                showing.retain(|point| !other.has(*point));
            }
        }
        let least = (whole * self.difficulty.least_showing_percent()).div_ceil(100).max(1);
        Sight { showing, whole, least }
    }

    /// Sorts the things from back to front, and gives each listed one its handle.
    fn finish(self) -> Scene {
        let listed_names: Vec<&str> = self.things[..self.sights.len()].iter().map(|thing| thing.name).collect();
        let mut scene = Scene { picture: self.picture, things: self.things };
        scene.things.sort_by_key(drawing_order);
        for (name, sight) in listed_names.into_iter().zip(self.sights) {
            if let Some(index) = scene.things.iter().position(|thing| thing.name == name) {
                scene.things[index].handle = handle::among(sight.showing, &scene, index);
            }
        }
        scene
    }
}

/// Returns a key that sorts things from back to front. On one spot, the shorter stands in front.
fn drawing_order(thing: &Thing) -> (usize, i32, Point) {
    let [_, height] = thing.size();
    (thing.part, -height, thing.at)
}

fn is_behind(thing: &Thing, other: &Thing) -> bool {
    drawing_order(thing) < drawing_order(other)
}

/// Returns how far two things' boxes overlap along an axis, in percent of the smaller.
fn overlap_percent(one: &Thing, other: &Thing, axis: usize) -> i32 {
    let one_length = one.size()[axis];
    let other_length = other.size()[axis];
    let start = one.at[axis].max(other.at[axis]);
    let end = (one.at[axis] + one_length).min(other.at[axis] + other_length);
    let overlap = (end - start).max(0);
    overlap * 100 / one_length.min(other_length).max(1)
}
