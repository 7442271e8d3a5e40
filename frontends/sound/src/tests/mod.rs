//! Tests of the music, from the format of a score to the samples that are played.

mod changes;
mod format;
mod levels;
mod listening;
mod scores;
