//! A room's score, its clock, its streaks and its stars.

use super::helpers::*;
use crate::games::events::Events;
use crate::games::kromatika::Land;
use crate::games::kromatika::Rejection;
use crate::games::kromatika::room::*;
use crate::games::kromatika::version::Version;
use crate::model::Millis;
use crate::model::Status;

fn timed_room() -> Room {
    parlour(Version::One)
}

fn relaxed_room() -> Room {
    let mut room = timed_room();
    room.remove_time_limit();
    room
}

#[test]
fn a_room_scores_its_finds_and_seconds_less_its_hints() {
    for (mut room, score) in [(timed_room(), 800 + 2 * 139 - 150), (relaxed_room(), 800 - 150)] {
        for _ in 0..3 {
            assert_eq!(room.hint(&mut Events::ignored()), Ok(()));
        }
        assert_eq!(room.hint(&mut Events::ignored()), Err(Rejection::NoHints));
        assert_eq!(room.score(), 0);

        for name in listed(&room) {
            pick(&mut room, 100_500, Some(name));
        }
        room.advance(Millis(999_000), &mut Events::ignored());
        assert_eq!(room.status, Status::Won);
        assert_eq!(room.score(), score);
        assert!(!room.scene.is_laid_out(), "the rules never look at the art");
    }
}

#[test]
fn four_misses_within_three_seconds_cost_ten() {
    let found = listed(&timed_room())[0];
    let deadline_after = |times: &[u64], object| {
        let mut room = timed_room();
        pick(&mut room, 0, Some(found));
        for at in times {
            pick(&mut room, *at, object);
        }
        room.next_due().unwrap().0
    };
    assert_eq!(deadline_after(&[0, 1, 2, 3000], None), 230_000);
    assert_eq!(deadline_after(&[0, 1, 2, 3001], None), 240_000);
    assert_eq!(deadline_after(&[0; 7], Some("unlisted")), 230_000);
    assert_eq!(deadline_after(&[0; 8], None), 220_000);
    assert_eq!(deadline_after(&[0; 8], Some(found)), 240_000);
}

#[test]
fn a_room_is_lost_when_its_time_runs_out_unless_it_is_relaxed() {
    assert_eq!(relaxed_room().next_due(), None);
    let mut room = timed_room();
    assert_eq!(room.next_due(), Some(Millis(240_000)));
    for _ in 0..4 {
        pick(&mut room, 230_000, None);
    }
    assert_eq!(room.status, Status::Lost);
    assert_eq!(room.next_due(), None);
}

#[test]
fn under_rules_2_each_land_has_half_a_minute_more() {
    let deadlines = |version| Land::ALL.map(|land| deal(version, land, 2, 1).next_due().unwrap().0 / 1000);
    assert_eq!(deadlines(Version::One), [240; 7]);
    assert_eq!(deadlines(Version::Two), [240, 270, 300, 330, 360, 390, 420]);
}

/// Finds a thing at each of some times, and returns the score after each.
fn scores_of_finds(mut room: Room, times: &[u64]) -> Vec<u64> {
    let mut scores = Vec::new();
    for (name, at) in listed(&room).into_iter().zip(times) {
        pick(&mut room, *at, Some(name));
        scores.push(room.score());
    }
    scores
}

#[test]
fn finds_within_eight_seconds_of_each_other_earn_25_50_and_then_75_more_under_rules_2() {
    let times = [1000, 9000, 10_000, 11_000, 12_000, 20_001, 21_000];
    assert_eq!(scores_of_finds(parlour(Version::Two), &times), [100, 225, 375, 550, 725, 825, 950]);
    assert_eq!(scores_of_finds(parlour(Version::One), &times), [100, 200, 300, 400, 500, 600, 700]);
}

#[test]
fn a_miss_or_a_hint_ends_a_streak_and_a_poke_does_not() {
    let score_after = |between: fn(&mut Room)| {
        let mut room = parlour(Version::Two);
        let names = listed(&room);
        pick(&mut room, 0, Some(names[0]));
        between(&mut room);
        pick(&mut room, 0, Some(names[1]));
        room.score()
    };
    assert_eq!(score_after(|room| drop(pick(room, 0, None))), 200);
    assert_eq!(score_after(|room| room.hint(&mut Events::ignored()).unwrap()), 150);
    assert_eq!(score_after(|room| drop(pick(room, 0, Some(inventory::of_room(Land::Wisteria, 1).toys[0])))), 225);
}

#[test]
fn a_win_has_a_star_one_for_no_hint_and_one_for_three_misses_or_fewer() {
    let stars = |version, hints, misses| {
        let mut room = parlour(version);
        for _ in 0..hints {
            room.hint(&mut Events::ignored()).unwrap();
        }
        for _ in 0..misses {
            pick(&mut room, 0, None);
        }
        assert_eq!(room.stars(), None);
        for name in listed(&room) {
            pick(&mut room, 200_000, Some(name));
        }
        room.stars()
    };
    assert_eq!(stars(Version::Two, 0, 3), Some(3));
    assert_eq!(stars(Version::Two, 0, 4), Some(2));
    assert_eq!(stars(Version::Two, 1, 0), Some(2));
    assert_eq!(stars(Version::Two, 1, 4), Some(1));
    assert_eq!(stars(Version::One, 0, 0), None);
}
