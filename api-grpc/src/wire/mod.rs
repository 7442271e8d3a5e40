//! Translates between the core's types and their protobuf messages.
//!
//! Each translation is an `impl Wire` with every field written out. These checks keep one from falling behind:
//!
//! - A new field or case in a `.proto` file does not compile until it is translated. Nor does a new game, or anything
//!   new in a core type that is exhaustive.
//! - The core's `#[non_exhaustive]` enums force a `_` arm on us. The lint below refuses one that hides a real variant.
//! - Its `#[non_exhaustive]` structs are filled in field by field. A test beside each one lists its fields.

#![deny(clippy::wildcard_enum_match_arm)]

mod codec;
mod common;
mod devices;
pub(crate) mod drawings;
#[cfg(test)]
mod field_names;
mod games;
mod lobby;
mod malformed;
mod overview;
mod picture;
mod play;
mod refusal;
mod setup;
mod square;

pub use self::codec::Wire;
pub(crate) use self::codec::{decode_or_unspecified, encode_or_unspecified, field, known_rows, required};
pub(crate) use self::malformed::Decoded;
pub use self::malformed::Malformed;
pub(crate) use self::play::{decode_play, encode_play};
