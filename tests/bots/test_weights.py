"""The table of features, and the file of weights that must fit it."""

import json
from itertools import product

import numpy as np
import pytest

from kortbord.bots.kernel import layout, passes, weights
from kortbord.bots.kernel.primitives import STEP, row


def test_every_row_belongs_to_one_feature():
    features = [value for value in vars(layout).values() if isinstance(value, tuple)]
    rows = [
        row(feature, counts) for feature in features for counts in product(*map(range, feature[1:]))
    ]
    assert rows == [*range(layout.ROWS), *range(passes.ROWS)]


def test_a_count_past_its_range_is_read_as_the_last():
    """Compiled code checks no bounds."""
    assert row(layout.HAND, (9, 99, 9)) == layout.TURN[0] - 1


def test_the_shipped_weights_say_how_they_were_made():
    with np.load(weights.PATH) as stored:
        assert json.loads(stored["record"].item())["training"].keys() == {
            "seed",
            "alone",
            "mixed",
            "watched",
            "passes",
        }


@pytest.fixture
def saved(tmp_path):
    learnt = weights.zeros(weights.ROWS, np.float32)
    learnt[7, :2] = 3 * STEP, -5 * STEP
    weights.save(learnt, tmp_path / "weights.npz", {"seed": 1})
    return tmp_path / "weights.npz"


def test_weights_come_back_in_whole_steps(saved):
    loaded = weights.load(saved)
    assert loaded[7, :2].tolist() == [3, -5]
    assert np.count_nonzero(loaded) == 2


def test_weights_for_other_features_are_refused(saved, monkeypatch):
    monkeypatch.setitem(
        layout.POLICY.features, "hand", {"cards": 18, "players": 3, "hearts_broken": 2}
    )
    with pytest.raises(ValueError, match=r"does not fit this kernel \(features\)"):
        weights.load(saved)


def test_weights_with_no_record_are_refused(tmp_path):
    np.savez(tmp_path / "old.npz", steps=np.zeros((4, 32), np.int16))
    with pytest.raises(ValueError, match="does not fit"):
        weights.load(tmp_path / "old.npz")
