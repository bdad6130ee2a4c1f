from threading import Event

import pytest

from npe.run.batches import Pause
from npe.run.pipes import with_pauses


def test_a_pause_comes_before_the_wait_and_a_long_one_is_put_to_use():
    waiting, idle = Event(), Event()

    def items():
        yield from (1, 2)
        waiting.set()
        assert idle.wait(120)
        waiting.clear()
        yield 3

    read = with_pauses(items(), waiting.is_set, idle.set)
    marks = ["pause" if isinstance(item, Pause) else item for item in read]
    assert marks[-3:] == [2, "pause", 3]


def test_input_that_keeps_coming_has_no_pause():
    assert list(with_pauses(range(500), lambda: False, pytest.fail)) == list(range(500))


def test_a_failed_read_is_raised_in_its_place():
    read = with_pauses(map(int, "1x"), lambda: False, pytest.fail)
    assert next(read) == 1
    with pytest.raises(ValueError, match="'x'"):
        next(read)
