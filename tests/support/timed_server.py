"""`sedma` with other timings: its first argument holds them as JSON."""

import json
import sys

from sedma.cli import main
from sedma.runtime.timings import Timings

if __name__ == "__main__":
    main(sys.argv[2:], prog_name="sedma", obj=Timings(**json.loads(sys.argv[1])))
