//! The terminal client on an arcade that panics when a play starts, for the test that the terminal is given back.

use huebox_core::Millis;
use huebox_core::doubles::ManualClock;
use huebox_core::ports::{Arcade, Command, Ticket, Update};

/// An arcade that answers nothing, and panics when it is asked to start a play.
struct PanickingArcade;

impl Arcade for PanickingArcade {
    fn submit(&mut self, command: Command) -> Ticket {
        assert!(!matches!(command, Command::Start { .. }), "the arcade broke");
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
    huebox_terminal::run(Box::new(PanickingArcade), ManualClock::default(), Default::default())
}
