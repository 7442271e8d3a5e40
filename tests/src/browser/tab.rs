//! One tab: running scripts in it, touching it, and reading the game through its mirror in the DOM.

use std::path::Path;
use std::time::{Duration, Instant};
use std::{fs, thread};

use huebox_core::ports::frame::Point;
use serde_json::{Value, json};

use super::devtools::DevTools;
use crate::player::experienced;

/// The screen's width and height, in CSS's pixels. A tab starts with one of its own pixels in each.
pub const PHONE: [u32; 2] = [390, 780];
const GIVE_UP_AFTER: Duration = Duration::from_secs(60);
const POLL_EVERY: Duration = Duration::from_millis(30);
/// A new screen drops presses for a little less than this.
const READING_TIME: Duration = Duration::from_millis(700);

pub struct Tab {
    devtools: DevTools,
}

impl Tab {
    pub(super) fn new(devtools: DevTools) -> Self {
        let mut tab = Self { devtools };
        tab.call("Runtime.enable", json!({}));
        tab.call("Page.enable", json!({}));
        tab.call("Emulation.setTouchEmulationEnabled", json!({ "enabled": true, "maxTouchPoints": 5 }));
        tab.set_screen(PHONE, 1.0);
        tab
    }

    #[track_caller]
    pub fn call(&mut self, method: &str, parameters: Value) -> Value {
        self.devtools.call(method, parameters).unwrap()
    }

    pub fn set_screen(&mut self, [width, height]: [u32; 2], pixel_ratio: f64) {
        let screen = json!({ "width": width, "height": height, "deviceScaleFactor": pixel_ratio, "mobile": true });
        self.call("Emulation.setDeviceMetricsOverride", screen);
    }

    /// Has a script run at the start of every page from now on.
    pub fn before_each_page(&mut self, script: &str) {
        self.call("Page.addScriptToEvaluateOnNewDocument", json!({ "source": script }));
    }

    pub fn skip_lessons(&mut self) {
        let settings = json!(serde_json::to_string(&experienced()).unwrap());
        self.before_each_page(&format!("localStorage['huebox-settings'] ??= {settings}"));
    }

    pub fn go_to(&mut self, address: &str) {
        self.call("Page.navigate", json!({ "url": address }));
    }

    /// Opens the game, and waits until it has all its art.
    pub fn open_game(&mut self, address: &str) {
        self.go_to(address);
        self.wait_until_whole();
    }

    pub fn reload(&mut self) {
        self.run("globalThis.isOldPage = true");
        self.call("Page.reload", json!({}));
        self.wait_until_whole();
    }

    /// Waits for a page that has all its art, and that has not been marked `isOldPage`.
    #[track_caller]
    pub fn wait_until_whole(&mut self) {
        self.wait_for("!globalThis.isOldPage && performance.getEntriesByName('huebox-whole').length > 0");
    }

    /// Runs a script, and returns its value once any promise of it is kept.
    #[track_caller]
    pub fn run(&mut self, script: &str) -> Value {
        match self.try_to_run(script) {
            Ok(value) => value,
            Err(error) => panic!("{error}\n{:#?}", self.errors()),
        }
    }

    fn try_to_run(&mut self, script: &str) -> Result<Value, String> {
        let parameters = json!({ "expression": script, "awaitPromise": true, "returnByValue": true });
        let mut answer = self.devtools.call("Runtime.evaluate", parameters)?;
        match answer.get("exceptionDetails") {
            Some(exception) => Err(format!("{script}: {exception}")),
            None => Ok(answer["result"]["value"].take()),
        }
    }

    /// Waits until a script gives something other than nothing or false, and returns that.
    #[track_caller]
    pub fn wait_for(&mut self, script: &str) -> Value {
        let deadline = Instant::now() + GIVE_UP_AFTER;
        loop {
            match self.try_to_run(script) {
                Ok(value) if !value.is_null() && value != false => return value,
                last if Instant::now() > deadline => {
                    let ids =
                        self.try_to_run("[...document.querySelectorAll('[data-id]')].map(e => e.dataset.id) + ''");
                    panic!("gave up on {script}: {last:?}\n{:?}\n{ids:?}\n{:#?}", self.words(), self.errors());
                }
                _ => thread::sleep(POLL_EVERY),
            }
        }
    }

    #[track_caller]
    pub fn wait_for_screen(&mut self, screen: &str) {
        self.wait_for(&format!("huebox.screen() === {}", json!(screen)));
    }

    #[track_caller]
    pub fn wait_for_words(&mut self, words: &str) {
        self.wait_for(&format!("document.body.innerText.includes({})", json!(words)));
    }

    /// Returns all the words that the page has.
    pub fn words(&mut self) -> String {
        self.run("document.body.innerText").as_str().unwrap().to_owned()
    }

    /// Returns what has been thrown in the tab, and what has been logged as an error.
    pub fn errors(&self) -> Vec<String> {
        let is_error =
            |event: &&Value| event["method"] == "Runtime.exceptionThrown" || event["params"]["type"] == "error";
        self.devtools.events.iter().filter(is_error).map(|event| event["params"].to_string()).collect()
    }

    /// Returns the middle of a control, once it can be worked.
    #[track_caller]
    pub fn control(&mut self, id: &str) -> Point {
        let middle = self.wait_for(&format!(
            "{{ const box = document.querySelector('[data-id={id:?}]:not([aria-disabled])').getBoundingClientRect();
                [box.x + box.width / 2, box.y + box.height / 2] }}"
        ));
        serde_json::from_value(middle).unwrap()
    }

    /// Taps a control, at a person's pace.
    #[track_caller]
    pub fn press(&mut self, id: &str) {
        self.control(id);
        thread::sleep(READING_TIME);
        let middle = self.control(id);
        self.stroke(&[middle]);
    }

    #[track_caller]
    pub fn press_each(&mut self, ids: &[&str]) {
        for id in ids {
            self.press(id);
        }
    }

    /// Taps a text field, and types in it as a phone's keyboard does, with no keys.
    #[track_caller]
    pub fn write(&mut self, id: &str, text: &str) {
        self.press(id);
        self.wait_for(&format!("document.activeElement.matches('input[data-id={id:?}]')"));
        self.call("Input.insertText", json!({ "text": text }));
    }

    /// Puts a finger down at the first point, moves it through the rest, and lifts it.
    pub fn stroke(&mut self, points: &[Point]) {
        self.touch("touchStart", &points[..1]);
        for point in &points[1..] {
            self.touch("touchMove", &[*point]);
        }
        self.touch("touchEnd", &[]);
    }

    /// Sends one touch event, with the places of all the fingers that are then down.
    pub fn touch(&mut self, kind: &str, fingers: &[Point]) {
        let points: Vec<Value> = (0..).zip(fingers).map(|(id, [x, y])| json!({ "id": id, "x": x, "y": y })).collect();
        self.call("Input.dispatchTouchEvent", json!({ "type": kind, "touchPoints": points }));
    }

    /// Taps without waiting for the page, as a finger does.
    pub fn tap_and_go_on(&mut self, [x, y]: Point) {
        self.devtools
            .send("Input.dispatchTouchEvent", json!({ "type": "touchStart", "touchPoints": [{ "x": x, "y": y }] }));
        self.devtools.send("Input.dispatchTouchEvent", json!({ "type": "touchEnd", "touchPoints": [] }));
    }

    /// Drops a file on the page.
    pub fn drop_file(&mut self, file: &Path) {
        let data = json!({ "items": [], "files": [file], "dragOperationsMask": 1 });
        for kind in ["dragEnter", "dragOver", "drop"] {
            self.call("Input.dispatchDragEvent", json!({ "type": kind, "x": 100, "y": 100, "data": data }));
        }
    }

    /// Returns a PNG of the screen.
    pub fn picture(&mut self) -> Vec<u8> {
        let picture = self.call("Page.captureScreenshot", json!({}));
        data_encoding::BASE64.decode(picture["data"].as_str().unwrap().as_bytes()).unwrap()
    }

    /// Writes the screen to `target/shots/browser-NAME.png`, for a developer to look at.
    pub fn keep_picture(&mut self, name: &str) {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../target/shots");
        fs::create_dir_all(&folder).unwrap();
        fs::write(folder.join(format!("browser-{name}.png")), self.picture()).unwrap();
    }
}
