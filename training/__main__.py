"""Train the hard player's networks, or measure how far the two-player one can be exploited.

Needs the `training` dependency group. The defaults repeat the weights that ship.
"""

import argparse
import os
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

STEPS = {"two": 690, "three_four": 600}
EXPLOITER_STEPS = 100


def main() -> None:
    # One thread a process, set before numpy loads: quicker on two cores, and repeatable.
    os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1")
    # glibc would otherwise hand every large array back to the kernel and fault it in again.
    os.environ.update(MALLOC_MMAP_THRESHOLD_=str(2**30), MALLOC_TRIM_THRESHOLD_=str(2**31))
    from sedma_engine.players.network import NETWORKS, WEIGHTS

    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument("mode", nargs="?", choices=("train", "exploit"), default="train")
    parser.add_argument("--seed", type=int, default=7)
    parser.add_argument("--length", type=float, default=1, help="a multiple of the usual steps")
    parser.add_argument("--weights", type=Path, default=WEIGHTS, help="the networks' folder")
    args = parser.parse_args()
    if args.seed < 0 or not 0 < args.length <= 1000:
        parser.error("--seed must be 0 or more, and --length above 0 and at most 1000")
    if args.mode == "exploit" and not (args.weights / f"{NETWORKS[2]}.npz").is_file():
        parser.error(f"{args.weights} holds no two-player network")
    try:
        from .runs import exploit, train
    except ModuleNotFoundError as error:
        parser.error(f"{error.name} is missing; run: pip install --group training")

    def scaled(steps: int) -> int:
        return max(1, round(steps * args.length))

    with ProcessPoolExecutor(len(STEPS), get_context("spawn")) as pool:
        if args.mode == "exploit":
            jobs = [pool.submit(exploit, scaled(EXPLOITER_STEPS), args.seed, args.weights)]
        else:
            jobs = [
                pool.submit(train, name, scaled(steps), args.seed, args.weights)
                for name, steps in STEPS.items()
            ]
        for job in jobs:
            job.result()


if __name__ == "__main__":
    main()
