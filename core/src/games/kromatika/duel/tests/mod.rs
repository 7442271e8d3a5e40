//! Tests of the duel.

mod helpers;
mod rules;
mod tricks;
