"""Builds with maturin, and adds the `gridfall` command and the notices to each wheel."""

import shutil
import subprocess
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import maturin
from maturin import build_editable, build_sdist

__all__ = ["build_editable", "build_sdist", "build_wheel"]

# maturin packs this folder where it exists, and pip puts its `scripts` on the PATH.
DATA = Path("gridfall._native.data")
NOTICES = Path("LICENSE-DEPENDENCIES.txt")


def build_wheel(
    wheel_directory: str,
    config_settings: Mapping[str, Any] | None = None,
    metadata_directory: str | None = None,
) -> str:
    install = "cargo install --locked --no-track --force --path crates/gridfall-cli"
    notices = "cargo run --locked --package gridfall-notices host-tuple gridfall-cli gridfall-py"
    try:
        subprocess.run([*install.split(), "--root", DATA], check=True)
        (DATA / "bin").rename(DATA / "scripts")
        NOTICES.write_bytes(subprocess.check_output(notices.split()))
        name: str = maturin.build_wheel(wheel_directory, config_settings, metadata_directory)
        return name
    finally:
        shutil.rmtree(DATA, ignore_errors=True)
        NOTICES.unlink(missing_ok=True)
