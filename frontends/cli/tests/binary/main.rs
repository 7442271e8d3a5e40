//! Tests of the real `huebox` binary.

mod api;
mod commands;
mod databases;
#[cfg(target_os = "linux")]
mod desktop;
mod hosting;
mod knowledge;
#[cfg(target_os = "linux")]
mod limits;
mod outages;
mod process;
mod secrets;
mod served;
#[cfg(target_os = "linux")]
mod sitting;
mod streams;
#[cfg(target_os = "linux")]
mod system;
#[cfg(unix)]
mod terminal;
#[cfg(target_os = "linux")]
mod theme;
#[cfg(target_os = "linux")]
mod window;

use self::process::{Running, huebox};
