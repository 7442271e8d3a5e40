//! Two ways to make the compiler hold a type to what was released.

/// Returns its argument, and compiles only if that has the type that the caller names.
pub(crate) fn typed<T>(value: T) -> T {
    value
}

/// `implements!(Cell: Clone, Debug)` compiles only if the type implements each of the traits.
macro_rules! implements {
    ($type:ty: $($bound:path),+) => {
        const _: () = {
            const fn check<T: $($bound +)+>() {}
            check::<$type>();
        };
    };
}

pub(crate) use implements;
