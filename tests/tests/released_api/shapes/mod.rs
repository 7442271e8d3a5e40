//! The shape of each released type: the traits that it implements, and its fields or variants with their types.
//!
//! Each function takes a value apart. If callers could build that type, the function builds it again, so a new field
//! fails to compile. So does a new variant of an enum that callers could match with no wildcard.

#![expect(dead_code, reason = "these functions need only compile")]
#![allow(clippy::needless_match, reason = "rebuilding each variant is the point")]

mod clench;
mod duel;
mod klink;
mod kromatika;
mod match3;
mod model;
mod play;
mod ports;
mod room;
mod switch;
