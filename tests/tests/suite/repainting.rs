//! The renderer draws only what has changed, and that must give the picture that drawing everything would.

use huebox_core::ports::input::{Phase, Pointer};
use huebox_core::{Seed, Setup, Skill, autoplay};
use huebox_render_wgpu::Offscreen;
use huebox_tests::{Device, Player};

const SIZE: [u32; 2] = [960, 600];

#[test]
fn a_picture_that_is_patched_from_frame_to_frame_is_the_one_drawn_from_nothing() {
    let [mut patched, mut fresh] = [(); 2].map(|()| Offscreen::new().unwrap());
    let mut player = Player::new(SIZE);
    player.frame_time = 1000;
    for setup in Setup::every_mode() {
        let mut compare = |player: &mut Player, wait| {
            player.wait(wait);
            fresh.forget();
            let [a, b] = [&mut patched, &mut fresh].map(|offscreen| offscreen.picture(player.frame()).unwrap());
            let differs = |(x, y): &(u32, u32)| {
                a.pixel(*x, *y).unwrap().into_iter().zip(b.pixel(*x, *y).unwrap()).any(|(a, b)| a.abs_diff(b) > 16)
            };
            let wrong: Vec<_> = (0..SIZE[0]).flat_map(|x| (0..SIZE[1]).map(move |y| (x, y))).filter(differs).collect();
            // A kept panorama was drawn from another corner, so a few of its edges may round the other way.
            let allowed = if setup.mode().name == "room" { 200 } else { 0 };
            assert!(wrong.len() <= allowed, "{setup}: {} pixels, from {:?}", wrong.len(), wrong[0]);
        };
        player.start(setup.clone(), 7);
        compare(&mut player, 600);
        for entry in autoplay(setup.clone(), Seed(7), Skill::Best).entries().chunks(1).take(3) {
            player.follow(entry, Device::Pointer);
            [60, 150, 300].into_iter().for_each(|wait| compare(&mut player, wait));
        }
        for (phase, x) in [(Phase::Down, 500.0), (Phase::Move, 440.0), (Phase::Move, 470.0), (Phase::Up, 470.0)] {
            player.pointer(Pointer::Mouse, phase, [x, 300.0]);
            compare(&mut player, 20);
        }
        player.app.close();
    }
}
