//! Translates between the core's types and their messages, both ways from one description.

#[macro_use]
mod macros;

mod clench;
mod common;
pub(crate) mod drawings;
mod game;
mod klink;
mod kromatika;
mod match3;
mod play;
mod setup;
mod switch;

use huebox_core::{Millis, Seat};

pub(crate) use self::play::snapshot;

/// What is wrong with a message, and in which field.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{cause}", path.iter().rev().fold(String::new(), |path, field| path + field + ": "))]
pub struct Malformed {
    /// From the innermost field out.
    path: Vec<&'static str>,
    cause: String,
}

impl Malformed {
    pub(crate) fn new(cause: impl ToString) -> Self {
        Self { path: Vec::new(), cause: cause.to_string() }
    }

    pub(crate) fn missing() -> Self {
        Self::new("it is missing, or of a kind that this version lacks")
    }

    pub(crate) fn within(mut self, field: &'static str) -> Self {
        self.path.push(field);
        self
    }
}

pub(crate) type Decoded<T> = Result<T, Malformed>;

/// A value that travels as a `P`.
pub trait Wire<P>: Sized {
    fn encode(&self) -> P;

    fn decode(wire: P) -> Decoded<Self>;
}

/// Decodes a field, and names it in any error.
pub(crate) fn field<T: Wire<P>, P>(name: &'static str, wire: P) -> Decoded<T> {
    T::decode(wire).map_err(|error| error.within(name))
}

/// Decodes the rows of a list that this build can read. A newer server may have games, modes and rules that it lacks.
pub(crate) fn known_rows<T: Wire<P>, P>(rows: Vec<P>) -> Vec<T> {
    rows.into_iter().filter_map(|row| T::decode(row).ok()).collect()
}

/// A view is drawn with no further checks, so one that no game could give is refused.
fn ensure(is_sound: bool) -> Decoded<()> {
    if is_sound { Ok(()) } else { Err(Malformed::new("its parts do not fit together")) }
}

macro_rules! same {
    ($($type:ty),+) => {$(
        impl Wire<$type> for $type {
            fn encode(&self) -> $type {
                self.to_owned()
            }

            fn decode(wire: $type) -> Decoded<Self> {
                Ok(wire)
            }
        }
    )+};
}
same!(bool, u32, u64, String);

macro_rules! wrapped {
    ($($type:path => $wire:ty),+) => {$(
        impl Wire<$wire> for $type {
            fn encode(&self) -> $wire {
                self.0.into()
            }

            fn decode(wire: $wire) -> Decoded<Self> {
                wire.try_into().map(Self).map_err(|_| Malformed::new(format!("{wire} is too big")))
            }
        }
    )+};
}
wrapped!(Millis => u64, huebox_core::Seed => u64, Seat => u32, huebox_core::Day => u32, huebox_core::ports::SaveId => i64);

impl Wire<u32> for u8 {
    fn encode(&self) -> u32 {
        (*self).into()
    }

    fn decode(wire: u32) -> Decoded<Self> {
        wire.try_into().map_err(|_| Malformed::new(format!("{wire} is over 255")))
    }
}

impl<T: Wire<P>, P> Wire<Option<P>> for Option<T> {
    fn encode(&self) -> Option<P> {
        self.as_ref().map(T::encode)
    }

    fn decode(wire: Option<P>) -> Decoded<Self> {
        wire.map(T::decode).transpose()
    }
}

impl<T: Wire<P>, P> Wire<Vec<P>> for Vec<T> {
    fn encode(&self) -> Vec<P> {
        self.iter().map(T::encode).collect()
    }

    fn decode(wire: Vec<P>) -> Decoded<Self> {
        wire.into_iter().map(T::decode).collect()
    }
}

impl<T: Wire<P>, P, const N: usize> Wire<Vec<P>> for [T; N] {
    fn encode(&self) -> Vec<P> {
        self.iter().map(T::encode).collect()
    }

    fn decode(wire: Vec<P>) -> Decoded<Self> {
        Vec::decode(wire)?.try_into().map_err(|_| Malformed::new(format!("it must hold {N}")))
    }
}

/// The rows of a square board.
fn rows<T: Clone>(cells: Vec<T>) -> Decoded<Vec<Vec<T>>> {
    let side = cells.len().isqrt();
    ensure(side * side == cells.len() && (3..=10).contains(&side))?;
    Ok(cells.chunks(side).map(<[T]>::to_vec).collect())
}
