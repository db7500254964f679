# shellcheck shell=bash
# Sourced from the project's root. Makes .venv with the tools of the tests, sets $python to its
# interpreter, and lets plain cargo build the extension for it. PYTHON names the interpreter
# for a new .venv.

if [ ! -d .venv ]; then
  "${PYTHON:-python3}" -m venv .venv || { rm -rf .venv; exit 1; }
fi
python="$PWD/.venv/bin/python"
[ -x "$python" ] || python="$PWD/.venv/Scripts/python.exe"
"$python" -m pip install --quiet --requirement python/requirements-dev.txt
export PYO3_PYTHON="$python" PYO3_BUILD_EXTENSION_MODULE=1
