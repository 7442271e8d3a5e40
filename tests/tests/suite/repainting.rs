//! The renderer draws only what has changed, and that must give the picture that drawing everything would.

use huebox_core::ports::input::{Phase, Pointer};
use huebox_core::{Seed, Setup, Skill, autoplay};
use huebox_render_wgpu::Offscreen;
use huebox_tests::{Device, Player};

const SIZE: [u32; 2] = [960, 600];
/// Two pixels are alike if no channel of theirs differs by more than this.
const TOLERANCE: u8 = 16;
/// A room's kept panorama was drawn from another corner, so this many pixels at its edges may round the other way.
const ALLOWED_IN_A_ROOM: usize = 200;

struct Renderers {
    /// Keeps its last picture, and patches it.
    patching: Offscreen,
    /// Draws each picture from nothing.
    fresh: Offscreen,
}

impl Renderers {
    /// Waits some milliseconds, and then checks that both draw the screen alike.
    fn compare_after(&mut self, wait: u64, player: &mut Player) {
        player.wait(wait);
        self.fresh.forget();
        let patched = self.patching.picture(player.frame()).unwrap();
        let fresh = self.fresh.picture(player.frame()).unwrap();

        let mut wrong = Vec::new();
        for x in 0..SIZE[0] {
            for y in 0..SIZE[1] {
                let mut channels = patched.pixel(x, y).unwrap().into_iter().zip(fresh.pixel(x, y).unwrap());
                if channels.any(|(one, other)| one.abs_diff(other) > TOLERANCE) {
                    wrong.push((x, y));
                }
            }
        }
        let setup = &player.snapshot().setup;
        let allowed = if setup.mode().name == "room" { ALLOWED_IN_A_ROOM } else { 0 };
        assert!(wrong.len() <= allowed, "{setup}: {} pixels, from {:?}", wrong.len(), wrong[0]);
    }
}

#[test]
fn a_picture_that_is_patched_from_frame_to_frame_is_the_one_drawn_from_nothing() {
    let mut renderers = Renderers { patching: Offscreen::new().unwrap(), fresh: Offscreen::new().unwrap() };
    let mut player = Player::new(SIZE);
    player.frame_time = 1000;
    for setup in Setup::every_mode() {
        player.start(setup.clone(), 7);
        renderers.compare_after(600, &mut player);
        for entry in autoplay(setup, Seed(7), Skill::Best).entries().iter().take(3) {
            player.follow(std::slice::from_ref(entry), Device::Pointer);
            for wait in [60, 150, 300] {
                renderers.compare_after(wait, &mut player);
            }
        }
        for (phase, x) in [(Phase::Down, 500.0), (Phase::Move, 440.0), (Phase::Move, 470.0), (Phase::Up, 470.0)] {
            player.pointer(Pointer::Mouse, phase, [x, 300.0]);
            renderers.compare_after(20, &mut player);
        }
    }
}
