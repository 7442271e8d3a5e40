//! A window outlives its graphics device.

#![cfg(target_os = "linux")]

use std::io::Write;
use std::ops::Range;
use std::process::{Command, Stdio};

use huebox_tests::online::eventually;
use huebox_tests::xvfb::Xvfb;

/// How much green the corner of the backdrop has in each theme.
const LIGHT: Range<u8> = 140..255;
const DARK: Range<u8> = 1..100;

fn wait_for_background(xvfb: &Xvfb, greens: Range<u8>) {
    eventually("the picture", || {
        let green = xvfb.pixel([2, 2])[1];
        greens.contains(&green).then_some(())
    });
}

#[test]
fn a_window_whose_graphics_device_is_lost_draws_on_with_a_new_one() {
    let xvfb = Xvfb::start([800, 600]);
    let mut command = Command::new(env!("CARGO_BIN_EXE_device_loser"));
    command.env("DISPLAY", &xvfb.display).env_remove("WAYLAND_DISPLAY").stdin(Stdio::piped());
    let mut window = command.spawn().unwrap();
    wait_for_background(&xvfb, LIGHT);
    // Each line makes the program lose its device, and change to that theme.
    for (theme, greens) in [("dark", DARK), ("light", LIGHT), ("dark", DARK)] {
        writeln!(window.stdin.as_ref().unwrap(), "{theme}").unwrap();
        wait_for_background(&xvfb, greens);
    }
    assert!(window.wait().unwrap().success());
}
