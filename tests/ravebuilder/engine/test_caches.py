from ravebuilder.engine.text.caches import cache_by_size


def test_a_cache_is_limited_by_size_and_not_by_entries():
    asked = []
    cached = cache_by_size(0.001, len)(asked.append)
    short = [str(number) for number in range(100)]
    for text in short * 2:
        cached(text)
    assert asked == short
    for letter in "abc":
        cached(letter * 900)
    assert cached.cache_info().currsize == 1
