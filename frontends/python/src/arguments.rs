//! Reads Python's arguments, with errors that name them.

use std::fmt::Display;

use huebox_core::Seed;
use huebox_core::agents::AgentError;
use pyo3::exceptions::{PyOverflowError, PyRuntimeError, PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::PyBool;

pub(crate) fn value_error(cause: impl Display) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

/// Makes a `RuntimeError` of what does not suit how an episode stands, and a `ValueError` of a bad argument.
pub(crate) fn python_error(error: AgentError) -> PyErr {
    match error {
        AgentError::Over | AgentError::Redealt => PyRuntimeError::new_err(error.to_string()),
        _ => value_error(error),
    }
}

/// Reads a whole number, which may be one of NumPy's. `True` is none, though Python takes it for 1.
pub(crate) fn whole_number<'py, T: FromPyObjectOwned<'py>>(name: &str, value: &Bound<'py, PyAny>) -> PyResult<T> {
    match value.extract::<T>().map_err(Into::into) {
        Ok(number) if !value.is_instance_of::<PyBool>() => Ok(number),
        Err(error) if error.is_instance_of::<PyOverflowError>(value.py()) => {
            Err(value_error(format_args!("{name} is out of range: {value:?}")))
        }
        _ => Err(PyTypeError::new_err(format!("{name} must be a whole number, not {value:?}"))),
    }
}

pub(crate) fn seed_of(value: &Bound<'_, PyAny>) -> PyResult<Seed> {
    whole_number("seed", value).map(Seed)
}
