//! The game server's methods, with a file for each job.
//!
//! Each file calls only those before it in this order: `tokens`, `lists`, `secrets`, `announcing`, `loading`,
//! `changing`, `starting`, `exporting`, `reviewing`, `matches`, `watching`, `upkeep`.

mod announcing;
mod changing;
mod exporting;
mod lists;
mod loading;
mod matches;
mod reviewing;
mod secrets;
mod starting;
mod tokens;
mod upkeep;
mod watching;
