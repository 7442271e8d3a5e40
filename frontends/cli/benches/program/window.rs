//! The real window under Xvfb: how soon it shows, and what it costs at rest.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};
use std::{env, thread};

use crate::bare_window;
use crate::desktop::Desktop;
use crate::measure::{percentile, processor_time, report};
use crate::process::Running;

const LAUNCHES: usize = 21;
/// How long a launched program is left to finish starting, before it is killed.
const AFTER_FIRST_FRAME: Duration = Duration::from_millis(200);
/// How long the opening animations, and the one nudge that an idle player gets, are given to end.
const SETTLING: Duration = Duration::from_secs(12);
const REST: Duration = Duration::from_secs(10);

pub(crate) fn launch() {
    let desktop = Desktop::new();
    let bare_window = || {
        let mut command = desktop.on_this_desktop(Command::new(env::current_exe().unwrap()));
        // The game turns this layer of Mesa's off where it would complain.
        command.arg(bare_window::FLAG).env("NODEVICE_SELECT", "1");
        command
    };
    let [ours, bare] = times_to_first_frame([&|| desktop.command(), &bare_window]);
    let ratio = ours.div_duration_f64(bare);
    let figure = format!("{ours:.0?}, {ratio:.2} times a bare window's {bare:.0?}");
    report("to the first frame", figure, "1.3 times", ratio <= 1.3);
}

/// Launches some programs in turn, and returns each one's median time from its start to its first frame.
pub(crate) fn times_to_first_frame<const COUNT: usize>(programs: [&dyn Fn() -> Command; COUNT]) -> [Duration; COUNT] {
    // The first launch is not counted, since it fills the driver's cache of shaders.
    for program in programs {
        time_one_launch(program());
    }
    let mut times = [const { Vec::new() }; COUNT];
    for _ in 0..LAUNCHES {
        for (program, times) in programs.iter().zip(&mut times) {
            times.push(time_one_launch(program()));
        }
    }
    times.map(|mut times| percentile(&mut times, 50))
}

fn time_one_launch(command: Command) -> Duration {
    let began = Instant::now();
    let (child, frames) = start(command);
    let _killed_at_the_end = Running(child);
    let first_frame = frames.recv().unwrap();
    thread::sleep(AFTER_FIRST_FRAME);
    first_frame - began
}

enum Visibility {
    Shown,
    Hidden,
}

/// Measures the frames and the processor time of windows that have nothing new to show.
pub(crate) fn idle() {
    measure_rest("home", "", Visibility::Shown);
    measure_rest("a still board", "play match3", Visibility::Shown);
    measure_rest("trains, hidden", "play clench", Visibility::Hidden);
}

fn measure_rest(what: &str, arguments: &str, visibility: Visibility) {
    let mut desktop = Desktop::new();
    let mut command = desktop.command();
    command.args(arguments.split_whitespace());
    let (child, frames) = start(command);
    let process = child.id();
    desktop.adopt(child);
    frames.recv().unwrap();
    if let Visibility::Hidden = visibility {
        desktop.run_on_window("windowunmap");
    }
    thread::sleep(SETTLING);

    let began = Instant::now();
    let run_before = processor_time_of_all_threads(process);
    thread::sleep(REST);
    let run = processor_time_of_all_threads(process) - run_before;
    let drawn = frames.try_iter().filter(|shown_at| *shown_at >= began).count();
    let percent = 100.0 * run.div_duration_f64(REST);
    report(what, format!("{drawn} frames, {percent:.2}% of a core"), "none, under 1%", drawn == 0 && percent < 1.0);
}

fn processor_time_of_all_threads(process: u32) -> Duration {
    let threads = std::fs::read_dir(format!("/proc/{process}/task")).unwrap();
    threads.map(|thread| processor_time(&thread.unwrap().path())).sum()
}

/// Starts the program, and returns it with a channel that gets the time of each frame that it shows.
fn start(mut command: Command) -> (Child, Receiver<Instant>) {
    command.env("HUEBOX_LOG", "huebox_render_wgpu=trace");
    let mut child = command.stderr(Stdio::piped()).spawn().unwrap();

    let log = BufReader::new(child.stderr.take().unwrap());
    let (sender, frames) = mpsc::channel();
    thread::spawn(move || {
        for line in log.lines().map_while(Result::ok) {
            if line.contains("showed a frame") {
                // It fails only when the measuring is over.
                let _ = sender.send(Instant::now());
            }
        }
    });
    (child, frames)
}
