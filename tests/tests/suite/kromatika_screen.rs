//! Kromatika through the screens: the whole story, clicks at every zoom, and the hit test against the picture.

use huebox_client::{HostRequest, ScreenKind};
use huebox_core::games::kromatika::room::{self, Pick};
use huebox_core::games::kromatika::{self, Boss, KromatikaBot, Land, StageView};
use huebox_core::log::{self, Step};
use huebox_core::ports::input::{Input, Key, Phase, Pointer};
use huebox_core::{Action, Bot, Cell, Millis, Rng, Seat, Seed, Skill, Status, View, autoplay};
use huebox_render_wgpu::Offscreen;
use huebox_tests::{Device, Gesture, Player, setup};

const WIDE: [u32; 2] = [1280, 800];

fn view(player: &Player) -> kromatika::View {
    let View::Kromatika(view) = &player.snapshot().view else { panic!("not Kromatika") };
    kromatika::View::clone(view)
}

fn room(player: &Player) -> room::View {
    let StageView::Room(room) = view(player).stage else { panic!("not in a room") };
    room
}

fn act(player: &mut Player, action: kromatika::Action) {
    player.act(Seat::FIRST, &Action::Kromatika(action), Device::Pointer);
}

fn zoom(player: &mut Player, turns: f32) {
    [-9.0, turns].into_iter().for_each(|turns| player.input(Input::Wheel { at: [600.0, 300.0], turns }));
}

/// The fixture is the log of a bot that played through the screens, and this plays it that way again.
#[test]
fn the_story_is_played_from_opening_to_ending_losing_a_room_and_a_duel_on_the_way() {
    let (_, recorded) =
        crate::replays::fixtures().into_iter().find(|(name, _)| name == "kromatika/story/through-the-screens").unwrap();
    let mut player = Player::new(WIDE);
    player.frame_time = 200;
    player.start(recorded.setup().clone(), recorded.seed().0);
    player.wait(300);
    assert!(player.shows("colouring book"));
    let (mut rooms_lost, mut duels_lost, mut scenes) = (0, 0, 0);
    for entry in recorded.entries().chunks(1) {
        player.follow(entry, Device::Pointer);
        scenes += u32::from(player.shows("Skip"));
        let is_leaving = entry[0].step == Step::Do(Action::Kromatika(kromatika::Action::Map));
        match recorded
            .at(entry[0].at - Millis(1))
            .ok()
            .filter(|_| is_leaving)
            .map(|play| play.view(Seat::FIRST).to_string())
        {
            Some(before) if before.contains(": lost") && before.contains("duel with") => duels_lost += 1,
            Some(before) if before.contains(": lost") => rooms_lost += 1,
            _ => {}
        }
    }
    player.wait_until(|player| player.shows("finished your page"));
    player.press("Skip");
    player.wait_until(|player| player.screen() == ScreenKind::Result);
    assert!(player.shows("Dudak is home") && view(&player).story.unwrap().is_beaten(Boss::Final));
    assert!(rooms_lost >= 1 && duels_lost >= 1 && scenes == 7, "{rooms_lost} {duels_lost} {scenes}");
    assert_eq!(player.snapshot().outcomes[0].score, recorded.outcome(Seat::FIRST).score);
}

#[test]
fn a_story_that_is_put_away_in_a_room_continues_there_with_no_cut_scene() {
    let mut player = Player::new(WIDE);
    player.start(setup("kromatika story"), 1);
    player.follow(&autoplay(setup("kromatika story"), Seed(1), Skill::Best).entries()[..3], Device::Keyboard);
    let before = room(&player);
    player.go_home();
    let mut player = Player::returning(WIDE, player.store, Millis::ZERO);
    ["continue-kromatika", "resume"].into_iter().for_each(|label| player.press(label));
    assert!(room(&player) == before && before.found.len() == 2 && !player.shows("Skip"));
}

#[test]
fn a_lost_duel_says_why_and_offers_itself_again() {
    let mut player = Player::new(WIDE);
    player.frame_time = 200;
    player.start(setup("kromatika story relaxed=true"), 1);
    let recorded = autoplay(setup("kromatika story relaxed=true"), Seed(1), Skill::Best);
    player.follow(&recorded.entries()[..3 * 10 + 1], Device::Pointer);
    let mut bot = KromatikaBot::remembering(0, Rng::new(Seed(1)));
    while matches!(view(&player).stage, StageView::Duel(duel) if duel.status == Status::Playing) {
        let action = bot.choose(&view(&player)).unwrap();
        act(&mut player, action);
        player.wait_until(|player| !player.app.is_catching_up());
    }
    assert!(player.shows("HP to the miss") && player.shows("You lose the duel"), "{:?}", player.texts());
    player.key(Key::Enter);
    assert!(matches!(view(&player).stage, StageView::Duel(duel) if duel.hp == [100, 100]));
    player.press("book-of-spells");
    assert!(player.shows("Damage ×2") && player.shows("Weakened: does nothing"));
}

#[test]
fn flips_made_while_a_turn_is_acted_out_are_kept() {
    let mut player = Player::new(WIDE);
    player.start(setup("kromatika duel boss=green"), 1);
    for cells in [[0, 1], [2, 3]] {
        cells.into_iter().for_each(|col| act(&mut player, kromatika::Action::Flip(Cell::new(0, col))));
        player.wait(400);
    }
    player.wait(5000);
    assert_eq!(player.snapshot().outcomes[0].moves, 4);
}

/// Each click lands on a whole pixel, at one of eight zooms from the least to the most.
fn click_everything(lands: &[Land]) {
    for (land, number) in lands.iter().flat_map(|land| (1..=Land::ROOMS).map(move |number| (land.name(), number))) {
        for seed in 0..200 {
            let mut player = Player::new([[1280, 800], [720, 1280]][seed as usize % 2]);
            player.draws = false;
            player.start(setup(&format!("kromatika room land={land} room={number}")), seed);
            let mut bot = KromatikaBot::remembering(0, Rng::new(Seed(seed)));
            for click in 0..room(&player).list.len() {
                zoom(&mut player, ((seed as usize + click) % 8) as f32 * 1.1);
                let action = bot.choose(&view(&player)).unwrap();
                act(&mut player, action.clone());
                assert_eq!(
                    room(&player).found.len(),
                    click + 1,
                    "{land} {number}, seed {seed}: {action:?} gave {:?}",
                    player.snapshot().events
                );
            }
        }
    }
}

// In two halves, to use two cores.
#[test]
fn every_listed_thing_can_be_clicked_at_every_zoom_in_the_early_lands() {
    click_everything(&Land::ALL[..4]);
}

#[test]
fn every_listed_thing_can_be_clicked_at_every_zoom_in_the_late_lands() {
    click_everything(&Land::ALL[4..]);
}

#[test]
fn a_drag_or_a_pinch_picks_nothing_and_only_a_finger_gets_grace() {
    let mut player = Player::new(WIDE);
    player.start(setup("kromatika room"), 1);
    let span =
        |player: &Player| player.app.locate_point([8000, 0]).unwrap()[0] - player.app.locate_point([0, 0]).unwrap()[0];
    let before = span(&player);
    player.make(Gesture::Stroke(vec![[600.0, 300.0], [500.0, 300.0]]));
    for (finger, phase, x) in [
        (1, Phase::Down, 500.0),
        (2, Phase::Down, 600.0),
        (2, Phase::Move, 700.0),
        (2, Phase::Up, 700.0),
        (1, Phase::Up, 500.0),
    ] {
        player.pointer(Pointer::Finger(finger), phase, [x, 300.0]);
    }
    assert!((span(&player) / before - 2.0).abs() < 0.01 && player.snapshot().outcomes[0].moves == 0);
    for pointer in [Pointer::Mouse, Pointer::Finger(3)] {
        [Phase::Down, Phase::Up].into_iter().for_each(|phase| player.pointer(pointer, phase, [600.0, 300.0]));
    }
    ["pause", "save-log"].into_iter().for_each(|label| player.press(label));
    let Some(HostRequest::SaveLog { log, .. }) = player.host_requests().pop() else { panic!("no log") };
    let has_grace = |entry: &log::Entry| {
        matches!(entry.step, Step::Do(Action::Kromatika(kromatika::Action::Pick(Pick { radius: 1.., .. }))))
    };
    assert_eq!(log::replay(log.as_bytes()).unwrap().entries().iter().map(has_grace).collect::<Vec<_>>(), [false, true]);
}

/// A found thing is drawn in colour, so every coloured pixel must be a hit on one, and no blank pixel may be.
#[test]
fn the_hit_test_agrees_with_the_picture_except_along_edges() {
    let mut offscreen = Offscreen::new().unwrap();
    for (land, turns, scale) in [(Land::Wisteria, 0.0, 1.0), (Land::Cinnabar, 3.0, 1.5), (Land::Woad, 8.0, 1.0)] {
        let mut player = Player::new(WIDE);
        player.input(Input::Resized { size: WIDE.map(|side| (side as f32 * scale) as u32), scale });
        player.start(setup(&format!("kromatika room land={} room=2 relaxed=true", land.name())), 1);
        zoom(&mut player, turns);
        let mut bot = KromatikaBot::remembering(0, Rng::new(Seed(1)));
        while room(&player).list.len() > 1 {
            let action = bot.choose(&view(&player)).unwrap();
            act(&mut player, action);
        }
        player.wait(3000);
        let (room, picture) = (room(&player), offscreen.picture(player.frame()).unwrap());
        let [origin, far] = [[0, 0], [10_000, 0]].map(|point| player.app.locate_point(point).unwrap());
        let is_coloured = |x: u32, y: u32| match picture.pixel(x, y).unwrap() {
            [250..=255, 250..=255, 245..=255, _] => Some(false),
            [red, green, blue, _] => (red.max(green).max(blue) - red.min(green).min(blue) > 100).then_some(true),
        };
        let mut counts = [0; 2];
        let within = |from: f32, to: f32| (from * scale) as u32..(to * scale) as u32;
        for (x, y) in within(20.0, 1200.0).flat_map(|x| within(86.0, 672.0).map(move |y| (x, y))) {
            let around = [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)];
            let Some(coloured) =
                is_coloured(x, y).filter(|here| around.iter().all(|(x, y)| is_coloured(*x, *y) == Some(*here)))
            else {
                continue;
            };
            let point = [0, 1].map(|axis| {
                (([x, y][axis] as f32 + 0.5 - origin[axis]) * 10_000.0 / (far[0] - origin[0])).round() as i32
            });
            assert_eq!(
                room.scene.thing_at(point).is_some_and(|thing| room.coloured.contains(&thing)),
                coloured,
                "{land:?} at {x},{y}"
            );
            counts[usize::from(coloured)] += 1;
        }
        assert!(counts[0] > 100_000 && counts[1] > 500, "{land:?}: {counts:?}");
    }
}

#[test]
fn a_pinch_on_a_trackpad_zooms_a_room_by_its_factor() {
    let mut player = Player::new([1280, 800]);
    player.start(setup("kromatika room"), 1);
    let width = |player: &Player| {
        player.app.locate_point([9000, 0]).unwrap()[0] - player.app.locate_point([8000, 0]).unwrap()[0]
    };
    let before = width(&player);
    player.input(huebox_core::ports::input::Input::Pinch { at: [640.0, 400.0], factor: 1.5 });
    assert!((width(&player) / before - 1.5).abs() < 0.01);
}
