//! Tests of episodes and of every game's encoding.

mod helpers;
mod redeals;
mod rules;
mod steps;
