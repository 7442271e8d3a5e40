//! Switch's tests.

mod boards;
mod elements;
mod helpers;
