//! The error for a message that cannot be decoded.

use std::fmt;

use tonic::Status;

/// What is wrong with a message, and in which field. It reads like `action: match3: swap: a: row: 256 is over 255`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Malformed {
    /// The names of the fields that hold the fault, from the innermost out.
    path: Vec<&'static str>,
    cause: String,
}

/// The result of decoding a message.
pub(crate) type Decoded<T> = Result<T, Malformed>;

impl Malformed {
    pub(crate) fn new(cause: impl ToString) -> Self {
        Self { path: Vec::new(), cause: cause.to_string() }
    }

    /// Makes the error for a field or a `oneof` that is not set. A case from a newer version looks the same.
    pub(crate) fn missing() -> Self {
        Self::new("it is missing, or of a kind that this version lacks")
    }

    /// Makes the error for a number that is not one of an enum's values.
    pub(super) fn no_such_value(number: i32, enum_name: &str) -> Self {
        Self::new(format!("{number} is no valid {enum_name}"))
    }

    /// Adds the name of the field in which the fault was found.
    pub(crate) fn within(mut self, field: &'static str) -> Self {
        self.path.push(field);
        self
    }
}

/// Refuses a value that no game could give. A frontend draws a view with no further checks.
pub(super) fn ensure(is_sound: bool) -> Decoded<()> {
    if is_sound { Ok(()) } else { Err(Malformed::new("its parts do not fit together")) }
}

impl fmt::Display for Malformed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for field in self.path.iter().rev() {
            write!(f, "{field}: ")?;
        }
        f.write_str(&self.cause)
    }
}

impl std::error::Error for Malformed {}

impl From<Malformed> for Status {
    fn from(error: Malformed) -> Self {
        Self::invalid_argument(error.to_string())
    }
}
