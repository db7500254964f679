"""Runs the Python program that its argument names on many inputs, in one process.

Each line of standard input is an input as a JSON string. Each reply is a line with
the program's output as a JSON string, or null if it raised an exception.
"""

import io
import json
import sys
from pathlib import Path

program = compile(Path(sys.argv[1]).read_bytes(), sys.argv[1], "exec")
requests, replies = sys.stdin, sys.stdout
for request in requests:
    sys.stdin, sys.stdout = io.StringIO(json.loads(request)), io.StringIO()
    try:
        exec(program, {"__name__": "__main__"})
        output = sys.stdout.getvalue()
    except Exception:
        output = None
    print(json.dumps(output), file=replies, flush=True)
