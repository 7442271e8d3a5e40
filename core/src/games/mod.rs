//! The games. Each folder holds one game's rules, dealing and bot.

pub mod clench;
pub mod klink;
pub mod kromatika;
pub mod match3;
pub mod switch;
