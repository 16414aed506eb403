from prometheus_client import CollectorRegistry, Histogram, generate_latest

from sedma.runtime.metrics import Durations


def test_durations_are_scraped_as_the_librarys_histogram_is():
    ours, theirs = CollectorRegistry(), CollectorRegistry()
    bounds = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5)
    both = (
        Durations("took", "Time.", ours),
        Histogram("took", "Time.", buckets=bounds, registry=theirs),
    )
    assert generate_latest(ours) == generate_latest(theirs)
    for seconds in (0, 0.001, 0.0011, 0.25, 0.25, 1, 4.9, 5, 60):
        for histogram in both:
            histogram.observe(seconds)
    assert generate_latest(ours) == generate_latest(theirs)
