//! The terminal client on an arcade that panics when it is asked for scores, for the test that the terminal is
//! given back. Its argument is the data folder.

use huebox_core::Millis;
use huebox_core::doubles::ManualClock;
use huebox_core::ports::{Arcade, Command, Ticket, Update};
use huebox_files::{Host, Launch};
use huebox_terminal::Colours;

/// An arcade that answers nothing, and panics when it is asked for scores.
struct PanickingArcade;

impl Arcade for PanickingArcade {
    fn submit(&mut self, command: Command) -> Ticket {
        assert!(!matches!(command, Command::ScoresOfPeople { .. }), "the arcade broke");
        Ticket(0)
    }

    fn poll(&mut self) -> Option<Update> {
        None
    }

    fn idle_for(&self) -> Option<Millis> {
        None
    }
}

fn main() -> std::io::Result<()> {
    let home = std::env::args_os().nth(1).expect("a data folder is given").into();
    let host = Host::start(Launch { home, ..Launch::default() })?;
    huebox_terminal::run(PanickingArcade, ManualClock::default(), host, Colours::Used)
}
