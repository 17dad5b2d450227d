"""The peak memory of `simulate`, by the number of games: `python -m tests.benchmarks.memory`."""

import os
import subprocess
import sys
import tempfile

from tests.processes import CHECKOUT, manage


def peak_megabytes(home, games):
    command = [sys.executable, CHECKOUT / "manage.py", "simulate", "mosh-pit", "bead-bazaar"]
    process = subprocess.Popen(
        [*command, f"--games={games}"],
        env=os.environ | {"RAVEBUILDER_HOME": home},
        stdout=subprocess.DEVNULL,
    )
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0
    return usage.ru_maxrss / 1024  # Linux counts kilobytes


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        manage(folder, "simulate", "mosh-pit", "all-hands", "--games=1").check_returncode()
        for count in (10_000, 1_000_000):
            print(f"{count:,} games: {peak_megabytes(folder, count):.1f} MB")
