"""A pytest plugin, loaded before numpy. On busy cores, its threads slow playouts to a crawl."""

import os

os.environ.setdefault("OMP_NUM_THREADS", "1")
