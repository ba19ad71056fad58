import pytest

from tests import crashing


@pytest.mark.parametrize("action", crashing.ACTIONS)
def test_a_killed_writer_loses_nothing_and_blocks_nobody(action, tmp_path):
    crashing.prepare(tmp_path)
    for seed in range(2):
        crashing.kill_and_check(action, tmp_path, seed)
