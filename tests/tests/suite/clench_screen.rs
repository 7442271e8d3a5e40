//! Color Clench in real time: the millisecond of a toggle, frame rates, stalls and fingers.

use huebox_client::{HostRequest, ScreenKind};
use huebox_core::games::clench::Action::Toggle;
use huebox_core::games::clench::View;
use huebox_core::log::Step;
use huebox_core::ports::Clock;
use huebox_core::ports::frame::{Item, Point};
use huebox_core::ports::input::{Input, Phase, Pointer};
use huebox_core::{Action, Millis, Seat, Seed, Skill, autoplay, log};
use huebox_tests::{Device, Player, setup};

fn start(words: &str) -> Player {
    let mut player = Player::new([1280, 800]);
    player.start(setup(words), 1);
    player
}

fn view(player: &Player) -> View {
    let huebox_core::View::Clench(view) = &player.snapshot().view else { panic!("not Color Clench") };
    View::clone(view)
}

fn distance(a: Point, b: Point) -> f32 {
    (a[0] - b[0]).hypot(a[1] - b[1])
}

/// Where the first train is drawn: it is the last thing on the board, while it is the only train.
fn drawn_train(player: &mut Player) -> Point {
    let Some(Item::Shape(glyph)) = player.app.frame().layers[1].items.last().cloned() else { panic!("no train") };
    glyph.centre
}

#[test]
fn the_drawing_agrees_with_a_toggle_just_before_at_and_just_after_the_junction() {
    for (offset, diverted) in [(0, true), (1, false), (2, false)] {
        let mut player = start("clench classic speed=5 traffic=1");
        let tiles = view(&player).tiles;
        let (steps, junction) = (0..).zip(&tiles).find(|(_, tile)| tile.is_junction()).unwrap();
        let [centre, onward] = [junction.cell, junction.next()[usize::from(junction.open ^ u8::from(diverted))]]
            .map(|cell| player.app.locate(Seat::FIRST, cell).unwrap());
        // A glyph sits a little off its train's centre.
        let slack = distance(centre, onward) * 0.06;
        player.wait(1500 + steps * 450 - 1 + offset);
        assert!(distance(drawn_train(&mut player), centre) < slack);
        player.act(Seat::FIRST, &Action::Clench(Toggle(junction.cell)), Device::Pointer);
        player.wait(226 - offset);
        let halfway = [0, 1].map(|axis| centre[axis].midpoint(onward[axis]));
        assert!(distance(drawn_train(&mut player), halfway) < slack, "{offset}");
        assert_eq!(player.app.locate(Seat::FIRST, view(&player).trains[0].to), Some(onward));
    }
}

#[test]
fn the_same_toggles_give_the_same_log_at_any_frame_rate_and_across_a_stall() {
    let words = "clench classic size=8 speed=4 traffic=4";
    let recorded = autoplay(setup(words), Seed(1), Skill::Good);
    for (frame_time, stall) in [(33, 0..0), (17, 0..0), (7, 0..0), (17, 20_000..22_000)] {
        let mut player = start(words);
        player.frame_time = frame_time;
        let mut during_stall = 0;
        for entry in recorded.entries() {
            let Step::Do(Action::Clench(Toggle(cell))) = entry.step else { panic!("a bot only toggles") };
            // In the stall the clock runs, and the app is neither updated nor drawn.
            let now = player.clock.now().0;
            player.wait(stall.start.min(entry.at.0).saturating_sub(now));
            player.clock.pass(Millis(stall.end.min(entry.at.0)) - player.clock.now());
            if !stall.contains(&entry.at.0) {
                player.wait((entry.at - player.clock.now()).0);
            }
            during_stall += u32::from(stall.contains(&entry.at.0));
            let at = player.app.locate(Seat::FIRST, cell).unwrap();
            player.app.input(Input::Pointer { pointer: Pointer::Finger(1), phase: Phase::Down, at });
        }
        player.wait_until(|player| player.screen() == ScreenKind::Result);
        player.press("save-log");
        assert_eq!(
            player.host_requests(),
            [HostRequest::SaveLog { name: "clench-classic".to_owned(), log: log::export(&recorded) }]
        );
        assert_eq!(during_stall > 0, !stall.is_empty());
    }
}

#[test]
fn two_fingers_at_once_toggle_two_junctions() {
    for size in [[1280, 800], [360, 640]] {
        let mut player = Player::new(size);
        player.start(setup("clench classic size=14"), 1);
        let before = view(&player).tiles;
        let touched: Vec<_> =
            before.iter().filter(|tile| tile.is_junction()).map(|tile| tile.cell).step_by(7).collect();
        for phase in [Phase::Down, Phase::Up] {
            for (finger, cell) in (0..).zip(&touched) {
                player.app.input(Input::Pointer {
                    pointer: Pointer::Finger(finger),
                    phase,
                    at: player.app.locate(Seat::FIRST, *cell).unwrap(),
                });
            }
        }
        player.wait(0);
        let changed: Vec<_> = before
            .iter()
            .zip(view(&player).tiles)
            .filter(|(old, new)| old.open != new.open)
            .map(|(old, _)| old.cell)
            .collect();
        assert!(changed == touched && touched.len() == 2);
    }
}

#[test]
fn a_preset_sets_all_three_options_and_the_result_suggests_the_next() {
    let mut player = Player::new([1280, 800]);
    player.frame_time = 200;
    ["game-clench", "preset-hard", "play"].into_iter().for_each(|label| player.press(label));
    assert_eq!(player.snapshot().setup, setup("clench classic size=9 speed=3 traffic=3"));
    player.wait_until(|player| player.screen() == ScreenKind::Result);
    player.press("suggestion");
    assert_eq!(player.snapshot().setup, setup("clench classic"));
}
