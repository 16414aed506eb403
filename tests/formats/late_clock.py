"""`python late_clock.py MILLISECONDS serve` runs `sedma` with its clock that far behind.

So a snapshot can hold what takes minutes to come about, without anyone waiting for it.
"""

import runpy
import sys
import time


def command(milliseconds):
    return (sys.executable, "-P", __file__, str(milliseconds))


if __name__ == "__main__":
    behind, true_time = int(sys.argv.pop(1)) * 1_000_000, time.time_ns
    time.time_ns = lambda: true_time() - behind
    time.time = lambda: time.time_ns() / 1e9
    runpy.run_module("sedma", run_name="__main__")
