"""A real server on loopback, for the benchmarks and the tests."""

import contextlib
import json
import os
import subprocess
import tempfile
from collections.abc import Iterator


@contextlib.contextmanager
def server_of(binary: str) -> Iterator[str]:
    """Gives the address of a new server, and stops it afterwards."""
    with tempfile.TemporaryDirectory() as home:
        command = [binary, "serve", "--log-json", "--listen", "127.0.0.1:0", "--max-registrations", "1000"]
        variables = {**os.environ, "HUEBOX_HOME": home}
        with subprocess.Popen(command, env=variables, stderr=subprocess.PIPE, text=True) as server:
            assert server.stderr is not None
            try:
                entries = (json.loads(line) for line in server.stderr)
                yield next(entry["address"] for entry in entries if entry["message"] == "listening")
            finally:
                server.kill()
