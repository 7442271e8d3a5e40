//! The game fits into a browser: its screen, its Back button, its graphics, its sound and its screen readers.

use std::io::Cursor;

use huebox_tests::browser::{Chromium, Tab};
use huebox_tests::online::eventually;
use serde_json::{Value, json};

use crate::keeping::resume;
use crate::site::{QUIET_GAME, Site, actions_of, bots_play, start};

/// Returns the mean of the screen's red, green and blue, from 0 to 255, and how many colours it has.
fn brightness_and_colours(tab: &mut Tab) -> (usize, usize) {
    let mut reader = png::Decoder::new(Cursor::new(tab.picture())).read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let channels = reader.next_frame(&mut bytes).unwrap().color_type.samples();
    let mut pixels: Vec<&[u8]> = bytes.chunks(channels).map(|pixel| &pixel[..3]).collect();
    let brightness = pixels.concat().iter().map(|&value| usize::from(value)).sum::<usize>() / (3 * pixels.len());
    pixels.sort();
    pixels.dedup();
    (brightness, pixels.len())
}

fn settings(tab: &mut Tab) -> Value {
    tab.run("JSON.parse(localStorage['huebox-settings'])")
}

#[test]
fn a_browser_without_webgl2_is_told_so() {
    let site = Site::new();
    let mut browser = Chromium::start(&["--disable-webgl2"]);
    let mut tab = browser.new_tab();
    tab.go_to(&site.address());
    tab.wait_for_words("Huebox needs WebGL2");
    tab.keep_picture("no-webgl");
}

#[test]
fn a_lost_context_pauses_the_play_and_is_mended() {
    let site = Site::new();
    let mut browser = Chromium::start(&[]);
    let mut tab = start(&mut browser, &site.address(), QUIET_GAME);
    let solution = bots_play(QUIET_GAME);
    let (early, late) = solution.entries().split_at(2);
    tab.make_moves(early);
    tab.run("document.querySelector('canvas').getContext('webgl2').getExtension('WEBGL_lose_context').loseContext()");
    resume(&mut tab);
    let (_, colours) = brightness_and_colours(&mut tab);
    assert!(colours > 500, "the screen has only {colours} colours");
    tab.make_moves(late);
    tab.wait_for_screen("Result");
    assert_eq!(actions_of(&tab.last_stored_play()), actions_of(&solution));
    assert_eq!(tab.errors(), Vec::<String>::new());
}

#[test]
fn back_goes_back_a_screen_at_a_time_and_from_home_leaves_the_game() {
    let site = Site::new();
    let mut browser = Chromium::start(&[]);
    let mut tab = browser.open_game(&site.address());
    // The game's own way back leaves no entry behind.
    tab.press_each(&["settings", "back", "map-switch", "play", "pause"]);
    tab.wait_for_screen("Pause");
    for screen in ["Play", "Journey", "Home"] {
        tab.run("setTimeout(() => history.back())");
        tab.wait_for_screen(screen);
    }
    tab.run("setTimeout(() => history.back())");
    tab.wait_for("location.href === 'about:blank'");
}

#[test]
fn the_game_follows_the_screens_turn_its_pixel_ratio_and_its_safe_area() {
    const CANVAS: &str = "{ const canvas = document.querySelector('canvas'); `${canvas.width}x${canvas.height}` }";
    let site = Site::new();
    let mut browser = Chromium::start(&[]);
    let mut tab = browser.open_game(&site.address());
    tab.set_screen([780, 390], 2.625);
    // 780 and 390 times 2.625 are 2,047.5 and 1,023.75.
    eventually("the turn", || (tab.run(CANVAS) == "2048x1024").then_some(()));
    tab.press("settings");
    tab.wait_for_screen("Settings");

    tab.set_screen([390, 780], 2.0);
    tab.call("Emulation.setSafeAreaInsetsOverride", json!({ "insets": { "top": 47, "bottom": 34 } }));
    eventually("the insets", || (tab.run(CANVAS) == "780x1398").then_some(()));
    tab.press("back");
    tab.wait_for_screen("Home");
    assert!(tab.control("settings")[1] > 47.0);
    tab.keep_picture("safe-area");
}

#[test]
fn the_systems_dark_theme_and_reduced_motion_are_followed() {
    let site = Site::new();
    let mut browser = Chromium::start(&[]);
    let mut tab = browser.open_game(&site.address());
    assert!(brightness_and_colours(&mut tab).0 > 160);
    assert_eq!(settings(&mut tab)["reduced_motion"], false);
    let features = json!([
        { "name": "prefers-color-scheme", "value": "dark" },
        { "name": "prefers-reduced-motion", "value": "reduce" },
    ]);
    tab.call("Emulation.setEmulatedMedia", json!({ "features": features }));
    eventually("the dark theme", || (brightness_and_colours(&mut tab).0 < 100).then_some(()));
    assert_eq!(settings(&mut tab)["reduced_motion"], true);
}

#[test]
fn the_first_tap_is_heard_and_starts_the_music() {
    let site = Site::new();
    let mut browser = Chromium::start(&[]);
    let mut tab = browser.open_game(&site.address());
    tab.run(
        "globalThis.heard = [];
        const start = AudioBufferSourceNode.prototype.start;
        AudioBufferSourceNode.prototype.start = function (time) {
            const isLoud = this.buffer.getChannelData(0).some((sample) => Math.abs(sample) > 0.005);
            heard.push({ context: this.context, isMusic: this.buffer.numberOfChannels === 2, isLoud });
            start.call(this, time);
        }",
    );
    tab.press("settings");
    tab.wait_for("heard.some((sound) => sound.isLoud && !sound.isMusic && sound.context.state === 'running')");
    tab.wait_for("heard.filter((sound) => sound.isLoud && sound.isMusic).length > 4");
}

#[test]
fn a_name_is_typed_with_a_phones_keyboard_and_stays_text() {
    const NAME: &str = "<b>Zoë</b> 山";
    let site = Site::new();
    let mut browser = Chromium::start(&[]);
    let mut tab = browser.open_game(&site.address());
    tab.press("settings");
    tab.write("your-name", "<b>Zoë</b> ");
    tab.call("Input.imeSetComposition", json!({ "text": "やま", "selectionStart": 2, "selectionEnd": 2 }));
    tab.call("Input.insertText", json!({ "text": "山" }));
    tab.keep_picture("typing");
    tab.reload();
    assert_eq!(settings(&mut tab)["name"], NAME);
    tab.press("settings");
    assert_eq!(tab.wait_for("document.querySelector('[data-id=your-name]').value"), NAME);
    assert_eq!(tab.run("document.querySelector('b')"), Value::Null);
}

#[test]
fn a_screen_reader_finds_the_controls_and_the_cells_and_can_work_them() {
    let site = Site::new();
    let mut browser = Chromium::start(&[]);
    let mut tab = start(&mut browser, &site.address(), "match3 moves size=7");
    tab.wait_for("document.querySelector('[role=grid]') !== null");
    let tree = tab.call("Accessibility.getFullAXTree", json!({}));
    let names_with_role = |role: &str| -> Vec<String> {
        let nodes = tree["nodes"].as_array().unwrap().iter().filter(|node| node["role"]["value"] == role);
        nodes.map(|node| node["name"]["value"].as_str().unwrap().to_owned()).collect()
    };
    assert!(names_with_role("button").iter().any(|name| name.starts_with("Pause")), "{:?}", names_with_role("button"));
    assert_eq!(names_with_role("gridcell").len(), 7 * 7);
    assert!(!names_with_role("gridcell").contains(&String::new()));

    tab.run("document.querySelector('[data-id=pause]').click()");
    tab.wait_for("document.activeElement.matches('[role=button][data-id=resume]')");
    for kind in ["keyDown", "keyUp"] {
        tab.call("Input.dispatchKeyEvent", json!({ "type": kind, "key": "Escape", "code": "Escape" }));
    }
    tab.wait_for_screen("Play");
}
