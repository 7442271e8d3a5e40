//! The threads that the game server's work runs on: the runtime's for its tasks, and a pool for each lane.

use std::collections::BTreeMap;
use std::io;
use std::time::{Duration, Instant};

use huebox_core::Millis;
use huebox_core::ports::{Job, Lane, ServerTask, Workers};
use tokio::runtime::{Builder, Handle, Runtime};

/// How one lane's threads are set up.
struct LanePlan {
    lane: Lane,
    name: &'static str,
    /// One player has one of them at a time, so it takes this many players to keep another's job waiting.
    most_threads: usize,
    /// How readily they give way to others, from 0 to 19.
    niceness: i32,
}

/// The lanes that hold the store's locks are never made to give way, since moves would then wait for them.
const LANES: [LanePlan; 4] = [
    LanePlan { lane: Lane::Writer, name: "writer", most_threads: 1, niceness: 0 },
    LanePlan { lane: Lane::Store, name: "store", most_threads: 10, niceness: 0 },
    LanePlan { lane: Lane::Game, name: "game", most_threads: 64, niceness: 5 },
    LanePlan { lane: Lane::Bulk, name: "bulk", most_threads: 64, niceness: 19 },
];

/// Owns the lanes' threads, which are started as they are needed and end when they have been idle for a while.
pub(super) struct Pools(BTreeMap<Lane, Runtime>);

/// Hands work to a runtime and to some pools.
pub(super) struct Threads {
    tasks: Handle,
    lanes: BTreeMap<Lane, Handle>,
}

impl Pools {
    pub(super) fn new() -> io::Result<Self> {
        let mut pools = BTreeMap::new();
        for LanePlan { lane, name, most_threads, niceness } in LANES {
            // Only the runtime's pool for blocking work is used.
            let pool = Builder::new_current_thread()
                .max_blocking_threads(most_threads)
                .thread_name(name)
                .on_thread_start(move || give_way(niceness))
                .build()?;
            pools.insert(lane, pool);
        }
        Ok(Self(pools))
    }

    pub(super) fn threads(&self, tasks: Handle) -> Threads {
        Threads { tasks, lanes: self.0.iter().map(|(lane, pool)| (*lane, pool.handle().clone())).collect() }
    }

    /// Drops the jobs that have not begun, and waits for the others until a deadline.
    pub(super) fn stop_by(self, deadline: Instant) {
        for pool in self.0.into_values() {
            pool.shutdown_timeout(deadline.saturating_duration_since(Instant::now()));
        }
    }
}

impl Workers for Threads {
    fn start(&self, delay: Millis, task: ServerTask) {
        if delay == Millis::ZERO {
            self.tasks.spawn(task);
        } else {
            self.tasks.spawn(async move {
                tokio::time::sleep(Duration::from_millis(delay.0)).await;
                task.await;
            });
        }
    }

    fn run(&self, lane: Lane, job: Job) {
        self.lanes[&lane].spawn_blocking(job);
    }

    fn cores(&self) -> usize {
        self.tasks.metrics().num_workers()
    }
}

/// Lowers this thread's priority below the program's. If that is not allowed, the thread just goes on at its own.
#[cfg(target_os = "linux")]
fn give_way(niceness: i32) {
    use rustix::process::{getpid, getpriority_process, setpriority_process};

    if let Ok(programs) = getpriority_process(Some(getpid())) {
        let _ = setpriority_process(Some(rustix::thread::gettid()), programs + niceness);
    }
}

/// Elsewhere a priority belongs to the whole program.
#[cfg(not(target_os = "linux"))]
fn give_way(_niceness: i32) {}
