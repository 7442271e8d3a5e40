//! The [`Wire`] trait, how it carries over to containers, and the functions that decode one field of a message.

use super::malformed::{Decoded, Malformed};

/// The number that protobuf gives the `UNSPECIFIED` value of every enum.
pub(super) const UNSPECIFIED: i32 = 0;

/// A value that can be sent over gRPC.
pub trait Wire: Sized {
    /// What it is sent as: a generated message, or a number. Prost holds the value of any enum as an `i32`.
    type Proto;

    fn encode(&self) -> Self::Proto;

    fn decode(proto: Self::Proto) -> Result<Self, Malformed>;
}

/// Decodes a field, and names it in any error.
pub(crate) fn field<T: Wire>(name: &'static str, proto: T::Proto) -> Decoded<T> {
    T::decode(proto).map_err(|error| error.within(name))
}

/// Decodes a field that must be set. Protobuf lets a sender leave out any field that holds a message.
pub(crate) fn required<T: Wire>(name: &'static str, proto: Option<T::Proto>) -> Decoded<T> {
    match proto {
        Some(proto) => field(name, proto),
        None => Err(Malformed::missing().within(name)),
    }
}

/// Encodes an enum field whose `UNSPECIFIED` value stands for `None`.
pub(crate) fn encode_or_unspecified<T: Wire<Proto = i32>>(value: Option<T>) -> i32 {
    match value {
        Some(value) => value.encode(),
        None => UNSPECIFIED,
    }
}

/// Decodes an enum field whose `UNSPECIFIED` value stands for `None`.
pub(crate) fn decode_or_unspecified<T: Wire<Proto = i32>>(name: &'static str, number: i32) -> Decoded<Option<T>> {
    decode_if_specified(number).map_err(|error| error.within(name))
}

/// Decodes an enum's value, or returns `None` for `UNSPECIFIED`. It names no field, so it suits an item of a list.
pub(super) fn decode_if_specified<T: Wire<Proto = i32>>(number: i32) -> Decoded<Option<T>> {
    if number == UNSPECIFIED { Ok(None) } else { T::decode(number).map(Some) }
}

/// Decodes the rows of a list that this build can read. A newer server may have games, modes and rules that it lacks.
pub(crate) fn known_rows<T: Wire>(rows: Vec<T::Proto>) -> Vec<T> {
    rows.into_iter().filter_map(|row| T::decode(row).ok()).collect()
}

/// Protobuf has no number narrower than 32 bits.
impl Wire for u8 {
    type Proto = u32;

    fn encode(&self) -> u32 {
        u32::from(*self)
    }

    fn decode(number: u32) -> Decoded<Self> {
        Self::try_from(number).map_err(|_| Malformed::new(format!("{number} is over 255")))
    }
}

impl<T: Wire> Wire for Box<T> {
    type Proto = T::Proto;

    fn encode(&self) -> T::Proto {
        T::encode(self)
    }

    fn decode(proto: T::Proto) -> Decoded<Self> {
        T::decode(proto).map(Box::new)
    }
}

impl<T: Wire> Wire for Option<T> {
    type Proto = Option<T::Proto>;

    fn encode(&self) -> Self::Proto {
        self.as_ref().map(T::encode)
    }

    fn decode(proto: Self::Proto) -> Decoded<Self> {
        proto.map(T::decode).transpose()
    }
}

impl<T: Wire> Wire for Vec<T> {
    type Proto = Vec<T::Proto>;

    fn encode(&self) -> Self::Proto {
        self.iter().map(T::encode).collect()
    }

    fn decode(items: Self::Proto) -> Decoded<Self> {
        items.into_iter().map(T::decode).collect()
    }
}

impl<T: Wire, const N: usize> Wire for [T; N] {
    type Proto = Vec<T::Proto>;

    fn encode(&self) -> Self::Proto {
        self.iter().map(T::encode).collect()
    }

    fn decode(items: Self::Proto) -> Decoded<Self> {
        let items = Vec::<T>::decode(items)?;
        items.try_into().map_err(|_| Malformed::new(format!("it must hold {N}")))
    }
}
