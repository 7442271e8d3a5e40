//! The real window under Xvfb: how soon it shows, and what it costs at rest.

use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use crate::desktop::Desktop;
use crate::{Running, percentile, report, time_run};

const REST: Duration = Duration::from_secs(10);

/// The program, and the time of each frame that it shows.
fn start(desktop: &Desktop, words: &str) -> (Child, Receiver<Instant>) {
    let mut command = desktop.command();
    command.args(words.split_whitespace()).env("HUEBOX_LOG", "huebox_render_wgpu=trace").stderr(Stdio::piped());
    let (mut child, (sender, frames)) = (command.spawn().unwrap(), mpsc::channel());
    let lines = BufReader::new(child.stderr.take().unwrap()).lines().map_while(Result::ok);
    let mut shown = lines.filter(|line| line.contains("showed a frame"));
    std::thread::spawn(move || shown.try_for_each(|_| sender.send(Instant::now())));
    (child, frames)
}

/// The median of 21 launches, after one that fills the driver's cache of shaders.
pub(crate) fn time_to_first_frame(desktop: &Desktop) -> Duration {
    let launch = |_| {
        let (began, (child, frames)) = (Instant::now(), start(desktop, ""));
        let (_running, first) = (Running(child), frames.recv().unwrap());
        std::thread::sleep(Duration::from_millis(200));
        first - began
    };
    percentile(&mut (0..22).map(launch).collect::<Vec<_>>()[1..], 50)
}

pub(crate) fn launch() {
    let time = time_to_first_frame(&Desktop::new());
    report("to the first frame", format!("{time:.0?}"), "300 ms", time.as_millis() <= 300);
}

pub(crate) fn idle() {
    for (what, words, hides) in
        [("home", "", false), ("a still board", "play match3", false), ("trains, hidden", "play clench", true)]
    {
        let mut desktop = Desktop::new();
        let (child, frames) = start(&desktop, words);
        let threads = format!("/proc/{}/task", child.id());
        let run =
            || std::fs::read_dir(&threads).unwrap().map(|thread| time_run(&thread.unwrap().path())).sum::<Duration>();
        desktop.adopt(child, [0, 0]);
        frames.recv().unwrap();
        if hides {
            desktop.to_window("windowunmap");
        }
        std::thread::sleep(Duration::from_secs(4));
        let (before, _) = (run(), frames.try_iter().count());
        std::thread::sleep(REST);
        let (share, drawn) = (100.0 * (run() - before).div_duration_f64(REST), frames.try_iter().count());
        report(what, format!("{drawn} frames, {share:.2}% of a core"), "none, under 1%", drawn == 0 && share < 1.0);
    }
}
