"""Writes a file whole or not at all."""

import contextlib
import os
import shutil
import tempfile
from collections.abc import Iterator
from typing import BinaryIO


@contextlib.contextmanager
def whole_file(path: str | os.PathLike[str]) -> Iterator[BinaryIO]:
    """A draft that replaces the file at `path`, or behind that link, unless the block raises."""
    path = os.path.realpath(path)
    existed = os.path.exists(path)
    if existed:
        # A rename alone would also replace a file that is read-only.
        os.close(os.open(path, os.O_WRONLY))
    with tempfile.TemporaryDirectory(prefix=".gridfall-", dir=os.path.dirname(path)) as folder:
        draft = os.path.join(folder, "draft")
        with open(draft, "wb") as file:
            yield file
        if existed:
            if hasattr(os, "chown"):
                # Only root can give a file to its old owner.
                with contextlib.suppress(PermissionError):
                    os.chown(draft, os.stat(path).st_uid, os.stat(path).st_gid)
            shutil.copymode(path, draft)
        os.replace(draft, path)


def report_file(
    path: str | os.PathLike[str] | None,
) -> contextlib.AbstractContextManager[BinaryIO | None]:
    """The `whole_file` of the argument `report`, if it was given."""
    if path is None:
        return contextlib.nullcontext()
    if not os.fspath(path).lower().endswith((".html", ".htm")):
        raise ValueError(f"report must be the path of an .html file, not {os.fspath(path)!r}")
    return whole_file(path)
