//! The big moments of play, each reached by following a bot until it makes such a move.

use huebox_core::games::match3::{self, BlastShape};
use huebox_core::ports::Frame;
use huebox_core::{Event, Events, Play, Seat, Seed, Skill, View, autoplay};

use crate::gestures::Device;
use crate::player::Player;
use crate::setups::setup;

/// A moment that no bot comes to on so many seeds is taken to be impossible.
const MOST_SEEDS: u64 = 300;
const FRAMES_IN_A_STRIP: usize = 8;

pub struct Moment {
    pub name: &'static str,
    setup: &'static str,
    /// Says whether a move is the one, from its events and the play after it.
    is_it: fn(&[Event], &Play) -> bool,
    /// How many milliseconds apart the frames of its strip are.
    frame_gap: u64,
}

pub const MOMENTS: [Moment; 12] = [
    Moment { name: "match", setup: "match3 moves", is_it: is_a_plain_match, frame_gap: 60 },
    Moment { name: "cascade", setup: "match3 moves", is_it: is_a_cascade_of_six, frame_gap: 380 },
    Moment { name: "stripe", setup: "match3 moves", is_it: is_one_stripe, frame_gap: 70 },
    Moment { name: "bomb", setup: "match3 moves", is_it: is_one_bomb, frame_gap: 70 },
    Moment { name: "stripe-and-bomb", setup: "match3 moves", is_it: is_a_wide_cross, frame_gap: 70 },
    Moment { name: "prism", setup: "match3 moves", is_it: is_a_prism, frame_gap: 80 },
    Moment { name: "two-prisms", setup: "match3 moves colours=5", is_it: is_two_prisms, frame_gap: 110 },
    Moment { name: "finale", setup: "match3 journey level=3", is_it: is_the_end, frame_gap: 300 },
    Moment { name: "streak-1", setup: "klink zen", is_it: |_, play| streak(play) == 1, frame_gap: 70 },
    Moment { name: "streak-10", setup: "klink zen", is_it: |_, play| streak(play) == 10, frame_gap: 70 },
    Moment { name: "streak-30", setup: "klink zen", is_it: |_, play| streak(play) == 30, frame_gap: 100 },
    Moment { name: "solve", setup: "switch classic", is_it: is_the_end, frame_gap: 120 },
];

impl Moment {
    #[track_caller]
    pub fn named(name: &str) -> &'static Self {
        MOMENTS.iter().find(|moment| moment.name == name).expect("there is such a moment")
    }

    /// Returns a player who has just made the move, after a pause in which all before it came to rest. The speaker has
    /// only that move's notes.
    pub fn reach(&self, size: [u32; 2]) -> Player {
        const PAUSE: u64 = 1500;

        let (recorded, index) = (0..MOST_SEEDS).find_map(|seed| self.find_on(seed)).expect("a bot comes to the moment");
        let mut player = Player::new(size);
        player.draws = false;
        player.start(recorded.setup().clone(), recorded.seed().0);
        player.follow(&recorded.entries()[..index], Device::Pointer);
        player.wait_until(|player| !player.app.is_catching_up());
        player.wait(PAUSE);
        player.draws = true;
        player.notes.take();
        player.follow(&recorded.entries()[index..=index], Device::Pointer);
        player
    }

    /// Returns the frames that follow the move, each with the name of its picture.
    pub fn strip(&self, size: [u32; 2]) -> Vec<(String, Frame)> {
        let mut player = self.reach(size);
        let mut frames = Vec::new();
        for number in 1..=FRAMES_IN_A_STRIP {
            player.wait(self.frame_gap);
            frames.push((format!("moments-{}-{number}.png", self.name), player.app.frame()));
        }
        frames
    }

    /// Returns the best bot's play on a seed, with the place of the move in its log, if it makes one.
    fn find_on(&self, seed: u64) -> Option<(Play, usize)> {
        let recorded = autoplay(setup(self.setup), Seed(seed), Skill::Best);
        let mut play = Play::new(recorded.setup().clone(), recorded.seed());
        let index = recorded.entries().iter().position(|entry| {
            let mut events = Events::recorded();
            play.advance(entry.at, &mut events).unwrap();
            play.take(entry.seat, entry.step.clone(), &mut events).unwrap();
            (self.is_it)(&events.seen_by(Seat::FIRST).cloned().collect::<Vec<_>>(), &play)
        })?;
        Some((recorded, index))
    }
}

/// Returns the shapes of the blasts of each step of a move in Match 3.
fn blasts_by_step(events: &[Event]) -> Vec<Vec<BlastShape>> {
    let mut steps = Vec::new();
    for event in events {
        if let Event::Match3(match3::Event::Cleared { blasts, .. }) = event {
            steps.push(blasts.iter().map(|blast| blast.shape).collect());
        }
    }
    steps
}

fn first_blasts(events: &[Event]) -> Vec<BlastShape> {
    blasts_by_step(events).into_iter().next().unwrap_or_default()
}

fn is_a_plain_match(events: &[Event], _: &Play) -> bool {
    blasts_by_step(events) == [Vec::new()]
}

fn is_a_cascade_of_six(events: &[Event], _: &Play) -> bool {
    let steps = blasts_by_step(events);
    steps.len() == 6 && steps.iter().all(|blasts| blasts.len() < 2)
}

fn is_one_stripe(events: &[Event], _: &Play) -> bool {
    matches!(first_blasts(events)[..], [BlastShape::Line(_)])
}

fn is_one_bomb(events: &[Event], _: &Play) -> bool {
    matches!(first_blasts(events)[..], [BlastShape::Square { reach: 1 }])
}

fn is_a_wide_cross(events: &[Event], _: &Play) -> bool {
    matches!(first_blasts(events)[..], [BlastShape::Cross { reach: 1 }])
}

fn is_a_prism(events: &[Event], _: &Play) -> bool {
    matches!(first_blasts(events)[..], [BlastShape::Colour(_)])
}

fn is_two_prisms(events: &[Event], _: &Play) -> bool {
    first_blasts(events).contains(&BlastShape::Board)
}

fn is_the_end(_: &[Event], play: &Play) -> bool {
    play.is_over()
}

fn streak(play: &Play) -> u32 {
    match play.view(Seat::FIRST) {
        View::Klink(view) => view.streak,
        _ => 0,
    }
}
