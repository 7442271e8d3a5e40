//! Match 3's rules against boards worked out on paper, and against a plain implementation.

mod boards;
mod every_level;
mod helpers;
mod modes;
mod moves;
mod obstacles;
mod plain;
mod plain_level;
