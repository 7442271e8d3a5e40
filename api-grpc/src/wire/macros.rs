//! Each of these writes both directions of a translation. A field is named as its message has it, followed by
//! `= NAME` where the core calls it something else.

/// Lets a type fill a message's field that must be given.
macro_rules! required {
    ($core:ty => $proto:ident) => {
        impl Wire<Option<pb::$proto>> for $core {
            fn encode(&self) -> Option<pb::$proto> {
                Some(<Self as Wire<pb::$proto>>::encode(self))
            }

            fn decode(wire: Option<pb::$proto>) -> Decoded<Self> {
                <Self as Wire<pb::$proto>>::decode(wire.ok_or_else(super::Malformed::missing)?)
            }
        }
    };
}

/// An enum whose variants have the same names on both sides. An `open` one may gain more.
macro_rules! enumeration {
    (open $core:ty => $proto:ident $variants:tt) => {
        enumeration!($core => $proto $variants else 0);
    };
    ($core:ty => $proto:ident { $($variant:ident),+ } $(else $unspecified:literal)?) => {
        impl Wire<i32> for $core {
            fn encode(&self) -> i32 {
                match self { $(Self::$variant => pb::$proto::$variant.into(),)+ $(_ => $unspecified,)? }
            }

            fn decode(wire: i32) -> Decoded<Self> {
                match pb::$proto::try_from(wire) {
                    $(Ok(pb::$proto::$variant) => Ok(Self::$variant),)+
                    _ => Err(super::Malformed::new(format!("{wire} is no valid {}", stringify!($proto)))),
                }
            }
        }
    };
}

/// Lets an enum's unspecified value stand for `None`.
macro_rules! or_unspecified {
    ($core:ty) => {
        impl Wire<i32> for Option<$core> {
            fn encode(&self) -> i32 {
                self.as_ref().map_or(0, Wire::encode)
            }

            fn decode(wire: i32) -> Decoded<Self> {
                (wire != 0).then(|| Wire::decode(wire)).transpose()
            }
        }
    };
}

/// A square board, which travels row by row in one list.
macro_rules! square {
    ($core:ty => $wire:ty) => {
        impl Wire<Vec<$wire>> for Vec<Vec<$core>> {
            fn encode(&self) -> Vec<$wire> {
                self.iter().flatten().map(Wire::encode).collect()
            }

            fn decode(wire: Vec<$wire>) -> Decoded<Self> {
                super::rows(<Vec<$core>>::decode(wire)?)
            }
        }
    };
}

macro_rules! part {
    ($value:ident, $name:ident) => {
        $value.$name
    };
    ($value:ident, $name:ident, $field:ident) => {
        $value.$field
    };
}

/// A struct. An `open` one may gain fields, and so is filled in from its default. `check` must hold of it.
macro_rules! message {
    (open $core:ty => $proto:ident { $($name:ident $(= $field:ident)?),+ } $(check $check:expr)?) => {
        message!(@ $core => $proto { $($name $(= $field)?),+ } |wire| {
            let mut value = Self::default();
            $(part!(value, $name $(, $field)?) = super::field(stringify!($name), wire.$name)?;)+
            $(let check: fn(&Self) -> bool = $check; super::ensure(check(&value))?;)?
            Ok(value)
        });
    };
    ($core:ty => $proto:ident { $($name:ident $(= $field:ident)?),+ } $(check $check:expr)?) => {
        message!(@ $core => $proto { $($name $(= $field)?),+ } |wire| {
            $(let $name = super::field(stringify!($name), wire.$name)?;)+
            let value = Self { $($($field:)? $name),+ };
            $(let check: fn(&Self) -> bool = $check; super::ensure(check(&value))?;)?
            Ok(value)
        });
    };
    (@ $core:ty => $proto:ident { $($name:ident $(= $field:ident)?),+ } |$wire:ident| $decode:block) => {
        impl Wire<pb::$proto> for $core {
            fn encode(&self) -> pb::$proto {
                let value = self;
                pb::$proto { $($name: part!(value, $name $(, $field)?).encode()),+ }
            }

            fn decode($wire: pb::$proto) -> Decoded<Self> $decode
        }
        required!($core => $proto);
    };
}

/// An enum with fields, as a message whose `kind` has a nested message for each variant.
macro_rules! choice {
    ($core:ty => $proto:ident in $module:ident {
        $($case:ident $(= $variant:ident)? { $($name:ident $(= $field:tt)?),* }),+ $(,)?
    }) => {
        #[allow(unreachable_patterns, unused_variables, clippy::useless_conversion, clippy::init_numbered_fields)]
        impl Wire<pb::$proto> for $core {
            fn encode(&self) -> pb::$proto {
                let kind = match self {
                    $(variant!($case $(= $variant)? { $($($field:)? $name),* }) => {
                        Some(pb::$module::Kind::$case(pb::$module::$case { $($name: $name.encode()),* }.into()))
                    })+
                    _ => None,
                };
                pb::$proto { kind }
            }

            fn decode(wire: pb::$proto) -> Decoded<Self> {
                match wire.kind.ok_or_else(super::Malformed::missing)? {
                    $(pb::$module::Kind::$case(wire) => {
                        $(let $name = super::field(stringify!($name), wire.$name)?;)*
                        Ok(variant!($case $(= $variant)? { $($($field:)? $name),* }))
                    })+
                }
            }
        }
        required!($core => $proto);
    };
}

macro_rules! variant {
    ($case:ident { $($fields:tt)* }) => { Self::$case { $($fields)* } };
    ($case:ident = $variant:ident { $($fields:tt)* }) => { Self::$variant { $($fields)* } };
}
