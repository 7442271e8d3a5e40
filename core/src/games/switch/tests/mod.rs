//! Switch's tests.

mod boards;
mod elements;
mod fairness;
mod helpers;
mod levels;
mod pars;
