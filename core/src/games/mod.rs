//! The games. Each folder holds one game's rules, dealing and bot.

pub mod match3;
