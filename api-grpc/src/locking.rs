//! Locks a mutex that is only ever held for a moment.

use std::sync::{Mutex, MutexGuard, PoisonError};

/// Locks a mutex. A panic in one call does not stop the others from using what it guards.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
