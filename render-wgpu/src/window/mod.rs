//! The window: runs a program, feeds it input, and draws only when it has something new to show.

mod accessibility;
mod event_loop;
mod input;
mod input_method;
mod keys;
mod options;
mod outage;
mod presenter;
mod program;
mod proxy;
mod schedule;

pub use self::event_loop::run;
pub use self::options::WindowOptions;
pub use self::program::{Needs, Program};
pub use self::proxy::WindowProxy;
