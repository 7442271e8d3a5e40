//! The compiled half of the Python package `huebox_gym`. `python/huebox_gym/_native.pyi` gives its types.

mod arguments;
mod art;
mod batch;
mod state;
mod task;

use pyo3::prelude::*;

#[pymodule]
mod _native {
    #[pymodule_export]
    use crate::art::picture;
    #[pymodule_export]
    use crate::batch::{Batch, Report};
    #[pymodule_export]
    use crate::state::{State, load_state};
    #[pymodule_export]
    use crate::task::{Task, load_task};
}
