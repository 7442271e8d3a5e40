//! The renderer draws only what has changed, and that must give the picture that drawing everything would.

use huebox_core::ports::Renderer;
use huebox_core::ports::frame::Area;
use huebox_core::ports::input::{Input, Phase, Pointer};
use huebox_core::{Seed, Setup, Skill, autoplay};
use huebox_render_wgpu::{Offscreen, Picture};
use huebox_tests::{Device, Player, setup};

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
        let patched = self.patching.picture(player.frame()).unwrap();
        let wrong = self.wrong_pixels(&patched, player);
        let setup = &player.snapshot().setup;
        let allowed = if setup.mode().name == "room" { ALLOWED_IN_A_ROOM } else { 0 };
        assert!(wrong.len() <= allowed, "{setup}: {} pixels, from {:?}", wrong.len(), wrong[0]);
    }

    /// Returns where a picture differs from the player's screen as that is drawn from nothing, and with no overlays.
    fn wrong_pixels(&mut self, picture: &Picture, player: &Player) -> Vec<(u32, u32)> {
        let mut frame = player.frame().clone();
        for layer in &mut frame.layers {
            layer.is_overlay = false;
        }
        self.fresh.forget();
        let fresh = self.fresh.picture(&frame).unwrap();

        let mut wrong = Vec::new();
        for x in 0..SIZE[0] {
            for y in 0..SIZE[1] {
                let mut channels = picture.pixel(x, y).unwrap().into_iter().zip(fresh.pixel(x, y).unwrap());
                if channels.any(|(one, other)| one.abs_diff(other) > TOLERANCE) {
                    wrong.push((x, y));
                }
            }
        }
        wrong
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

#[test]
fn a_room_that_is_zoomed_or_dragged_is_sharp_soon_after_it_rests() {
    const MOST_FRAMES: u32 = 60;

    let mut renderers = Renderers { patching: Offscreen::new().unwrap(), fresh: Offscreen::new().unwrap() };
    let mut player = Player::new(SIZE);
    player.start(setup("kromatika room"), 7);
    renderers.compare_after(600, &mut player);
    let pointer = |phase, x| Input::Pointer { pointer: Pointer::Mouse, phase, at: [x, 300.0] };
    let wheel = |turns| Input::Wheel { at: [400.0, 300.0], turns };
    for input in [wheel(4.0), pointer(Phase::Down, 800.0), pointer(Phase::Move, 100.0), wheel(-9.0)] {
        player.input(input);
        let mut frames = 0;
        while frames == 0 || renderers.patching.is_unfinished() {
            renderers.patching.draw(player.frame()).unwrap();
            frames += 1;
            assert!(frames < MOST_FRAMES, "{input:?}");
        }
        let picture = renderers.patching.last_picture().unwrap();
        let wrong = renderers.wrong_pixels(&picture, &player);
        assert!(wrong.len() <= ALLOWED_IN_A_ROOM, "{input:?}: {} pixels, from {:?}", wrong.len(), wrong[0]);
    }
}

#[test]
fn a_room_that_was_first_seen_through_a_pinhole_is_no_more_blurred_in_a_zoom() {
    let mut player = Player::new(SIZE);
    player.start(setup("kromatika room"), 7);
    player.wait(600);
    let open = player.frame().clone();
    let mut pinhole = open.clone();
    for layer in &mut pinhole.layers {
        layer.clip = Some(Area { min: [400.0, 300.0], max: [402.0, 302.0] });
    }
    player.input(Input::Wheel { at: [400.0, 300.0], turns: 1.0 });
    player.wait(100);

    let [after_open, after_pinhole] = [open, pinhole].map(|first| {
        let mut renderer = Offscreen::new().unwrap();
        renderer.draw(&first).unwrap();
        renderer.draw(player.frame()).unwrap();
        renderer.last_picture().unwrap()
    });
    assert!(after_open == after_pinhole);
}
