//! `gridfall._native`, the Rust half of the Python package. It converts values and holds no rules.
//!
//! Doc comments on what Python sees are its docstrings. The stubs are in `python/gridfall/_native`.

#![allow(
    unexpected_cfgs,
    reason = "the inventory crate, in `pymethods`, names a newer target"
)]

#[macro_use]
mod protocols;

mod arguments;
mod env;
mod holes;
mod interrupt;
mod match3;
mod mechanics;
mod scene;
mod stacker;

use pyo3::prelude::*;

#[pymodule]
mod _native {
    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::{
        env::Batch,
        holes::{Landing, Pile, holes},
        match3::match3,
        mechanics::{check_size, clear, clear_scene, drop, drop_scene, editorial},
        scene::Scene,
        stacker::stacker,
    };

    #[pymodule_init]
    fn init(module: &Bound<'_, PyModule>) -> PyResult<()> {
        // `import` finds the submodules of an extension only where they are listed.
        let modules = module.py().import("sys")?.getattr("modules")?;
        for name in ["match3", "stacker"] {
            modules.set_item(format!("gridfall._native.{name}"), module.getattr(name)?)?;
        }
        module.add("__version__", env!("CARGO_PKG_VERSION"))
    }
}
