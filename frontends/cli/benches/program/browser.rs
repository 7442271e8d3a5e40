//! The site in real Chromium at a phone's size, beside the desktop in the same run.

use std::collections::BTreeMap;
use std::path::Path;
use std::time::{Duration, Instant};
use std::{fs, thread};

use huebox_api_grpc::proto as pb;
use huebox_client::Opening;
use huebox_core::ports::Renderer;
use huebox_core::{Millis, Play, log};
use huebox_render_wgpu::Offscreen;
use huebox_tests::browser::{Chromium, PHONE, Tab};
use huebox_tests::online::eventually;
use huebox_tests::{Network, Player};
use prost::Message;
use serde_json::json;
use tempfile::TempDir;

use crate::desktop::Desktop;
use crate::frames::SETUPS;
use crate::measure::{percentile, processor_time, report, report_without_aim};
use crate::on_server::{connect, first_players_play, junctions, start_online};
use crate::site::{Site, bots_play, bytes_before_first_frame, start};
use crate::window::times_to_first_frame;

const VISITS: usize = 9;
/// How long each replay is watched for, after a first stretch in which the caches fill.
const WARMING_UP: Duration = Duration::from_secs(2);
const WATCHING: Duration = Duration::from_secs(8);
/// A gRPC-Web message has this many bytes before it.
const FRAME_HEADER_BYTES: usize = 5;

pub(crate) fn launch() {
    let bytes = bytes_before_first_frame();
    report(
        "before the first frame, with Brotli",
        format!("{:.2} MB", bytes as f64 / 1e6),
        "2.5 MB",
        bytes <= 2_500_000,
    );

    let machine = Desktop::new();
    let [desktops] = times_to_first_frame([&|| machine.command()]);
    let site = Site::new();
    let mut browser = Chromium::start(&[]);
    let mut tab = browser.new_tab();
    let mut times = Vec::new();
    // The first visit is not counted, since it fills the driver's cache of shaders.
    for _ in 0..=VISITS {
        tab.open_game(&site.address());
        times.push(time_of_mark(&mut tab, "huebox-shown"));
        tab.wait_for("navigator.serviceWorker.controller !== null");
        tab.go_to("about:blank");
        tab.wait_for("location.href === 'about:blank'");
        tab.call("Storage.clearDataForOrigin", json!({ "origin": site.address(), "storageTypes": "all" }));
        tab.call("Network.clearBrowserCache", json!({}));
    }
    let time = percentile(&mut times[1..], 50);
    let ratio = time.div_duration_f64(desktops);
    let figure = format!("{time:.0?}, {ratio:.1} times the desktop's {desktops:.0?}");
    report("a first visit, to the first frame", figure, "5 times", ratio <= 5.0);
}

fn time_of_mark(tab: &mut Tab, name: &str) -> Duration {
    let millis = tab.run(&format!("performance.getEntriesByName({name:?})[0].startTime"));
    Duration::from_secs_f64(millis.as_f64().unwrap() / 1000.0)
}

/// Compares the processor time that a frame takes our own thread, while the viewer replays each game's fullest board.
pub(crate) fn frames() {
    let site = Site::new();
    let folder = TempDir::new().unwrap();
    let mut offscreen = Offscreen::new().unwrap();
    for words in SETUPS {
        let play = bots_play(words);
        let file = folder.path().join("play.jsonl");
        fs::write(&file, log::export(&play)).unwrap();
        let (browsers, frame_count) = frame_in_browser(&site, &file);
        let desktops = frame_on_desktop(play, &mut offscreen);
        let ratio = browsers.div_duration_f64(desktops);
        let figure = format!("{browsers:.2?} over {frame_count} frames, {ratio:.1} times {desktops:.2?}");
        report(words, figure, "3 times", ratio <= 3.0);
    }
}

/// Returns the mean time in all of the page's scripts for each frame, and how many frames there were.
fn frame_in_browser(site: &Site, log_file: &Path) -> (Duration, u32) {
    let mut browser = Chromium::start(&[]);
    let mut tab = browser.open_game(&site.address());
    tab.run(
        "globalThis.frameCount = 0;
        const draw = huebox.draw;
        huebox.draw = (graphics) => { frameCount += 1; draw.call(huebox, graphics) }",
    );
    tab.call("Performance.enable", json!({ "timeDomain": "threadTicks" }));
    tab.drop_file(log_file);
    tab.wait_for_screen("Watch");
    thread::sleep(WARMING_UP);
    tab.run("frameCount = 0");
    let before = time_in_scripts(&mut tab);
    thread::sleep(WATCHING);
    let time = time_in_scripts(&mut tab) - before;
    let frame_count = tab.run("frameCount").as_u64().unwrap() as u32;
    (time / frame_count, frame_count)
}

fn time_in_scripts(tab: &mut Tab) -> Duration {
    let metrics = tab.call("Performance.getMetrics", json!({}));
    let metric = metrics["metrics"].as_array().unwrap().iter().find(|metric| metric["name"] == "ScriptDuration");
    Duration::from_secs_f64(metric.unwrap()["value"].as_f64().unwrap())
}

/// Returns this thread's mean time for each frame of the same stretch.
///
/// It sleeps between frames as a window does, since frames that follow at once find the processor's caches warmer.
fn frame_on_desktop(play: Play, offscreen: &mut Offscreen) -> Duration {
    const BETWEEN_FRAMES: Millis = Millis(16);
    let mut player = Player::new(PHONE);
    player.draws = false;
    player.open(Opening::Replay(Box::new(play)));
    let this_thread = Path::new("/proc/thread-self");
    let mut times = Vec::new();
    let began = Instant::now();
    for elapsed in (0..(WARMING_UP + WATCHING).as_millis()).step_by(BETWEEN_FRAMES.0 as usize) {
        thread::sleep(Duration::from_millis(elapsed as u64).saturating_sub(began.elapsed()));
        player.clock.pass(BETWEEN_FRAMES);
        let before = processor_time(this_thread);
        if player.app.update().redraw {
            offscreen.draw(&player.app.frame()).unwrap();
            if elapsed >= WARMING_UP.as_millis() {
                times.push(processor_time(this_thread) - before);
            }
        }
    }
    times.iter().sum::<Duration>() / times.len() as u32
}

/// Measures how long a reload takes to come back to its play, as the store grows by copies of one finished play.
pub(crate) fn more_plays() {
    const GAME: &str = "switch classic";
    let site = Site::new();
    let mut browser = Chromium::start(&[]);
    let mut tab = start(&mut browser, &site.address(), GAME);
    tab.make_moves(bots_play(GAME).entries());
    tab.wait_for_screen("Result");
    tab.press("play-again");
    tab.wait_for_screen("Play");
    for count in [1, 1000, 10_000] {
        tab.run(&format!(
            "new Promise((resolve) => {{ indexedDB.open('huebox').onsuccess = ({{ target: {{ result: database }} }}) => {{
                const transaction = database.transaction('plays', 'readwrite');
                const table = transaction.objectStore('plays');
                table.getAll().onsuccess = ({{ target: {{ result: rows }} }}) => {{
                    const row = rows.find((text) => text.includes('\"won\"'));
                    for (let number = 1; number < {count}; number += 1) {{
                        table.put(row.replace(/\"origin\":[^\\]]*/, `\"origin\":[1,${{number}},0`), `0-${{number}}`);
                    }}
                }};
                transaction.oncomplete = () => resolve(database.close());
            }} }})"
        ));
        let began = Instant::now();
        tab.reload();
        tab.wait_for_screen("Pause");
        report_without_aim(&format!("a reload, with {count} stored plays"), format!("{:.0?}", began.elapsed()));
    }
}

/// Counts how many toggles of Color Clench the server logs at the very time that the player saw.
pub(crate) fn distant_toggles() {
    const TOGGLES: usize = 100;
    /// The milliseconds before each of five toggles, so that some come in quick runs.
    const GAPS: [u64; 5] = [400, 60, 60, 200, 120];

    let site = Site::new();
    let network = Network::to(site.served.address.parse().unwrap(), Duration::from_millis(100));
    let address = format!("http://{}/", network.address);
    let mut browser = Chromium::start(&[]);
    let mut tab = connect(&mut browser, &address, "far away");
    start_online(&mut tab, &address, "clench classic");
    tab.run(
        "globalThis.sent = [];
        const realFetch = fetch;
        globalThis.fetch = (request, options) => {
            if (request.url.endsWith('SendOnChannel')) sent.push(request.clone().arrayBuffer());
            return realFetch(request, options);
        }",
    );
    let places: Vec<_> = junctions(&first_players_play(&site), TOGGLES).iter().map(|cell| tab.locate(*cell)).collect();
    for (place, gap) in places.into_iter().zip(GAPS.into_iter().cycle()) {
        thread::sleep(Duration::from_millis(gap));
        tab.tap_and_go_on(place);
    }

    let logged =
        eventually("the toggles", || Some(first_players_play(&site)).filter(|play| play.entries().len() == TOGGLES));
    let mut lateness: Vec<Duration> = Vec::new();
    for (entry, seen_at) in logged.entries().iter().zip(times_seen(&mut tab)) {
        lateness.push(Duration::from_millis(entry.at.0.abs_diff(seen_at)));
    }
    let exact = lateness.iter().filter(|late| late.is_zero()).count();
    let worst = lateness.iter().max().unwrap();
    let figure = format!("{exact} of {TOGGLES} logged when they were seen, at worst {worst:.0?} off");
    report("toggles at 100 ms each way", figure, "all", exact == TOGGLES);
}

/// Returns the time of play that each of a tab's actions was sent with, in order.
fn times_seen(tab: &mut Tab) -> Vec<u64> {
    let bodies = tab.run("Promise.all(sent).then((bodies) => bodies.map((body) => [...new Uint8Array(body)]))");
    let mut by_index = BTreeMap::new();
    for body in serde_json::from_value::<Vec<Vec<u8>>>(bodies).unwrap() {
        let call = pb::SendOnChannelRequest::decode(&body[FRAME_HEADER_BYTES..]).unwrap();
        for (index, request) in (call.first_index..).zip(call.requests) {
            if let Some(pb::attend_request::Request::Act(act)) = request.request {
                by_index.insert(index, act.at_ms());
            }
        }
    }
    by_index.into_values().collect()
}
