"""A matchup through real Celery workers. `tests/faults` does the same while things break."""


def test_the_embedded_broker_gives_the_result_that_simulate_does(site):
    assert site.result(site.queue(900, seed=5)) == site.simulated(900, seed=5)
