import numpy as np

import mosta_core
from mosta_core.analysis.lambdas import saved_map
from mosta_core.export.tables import TABLES
from mosta_core.issues.catalogue import catalogue_given
from mosta_core.runtime.cache import size_of
from mosta_core.workspace import library, preparing


def test_a_large_collection_is_prepared_on_disk_and_gives_the_same_results(saved, monkeypatch):
    plain = mosta_core.load(saved)
    expected = {name: mosta_core.table(plain, name) for name in TABLES}
    for name in (
        "runtime.cache.LARGE",
        "runtime.mapping.LEAST_FREE",
        "workspace.preparing.BREATH",
        "workspace.preparing.LARGEST_WHOLE",
    ):
        monkeypatch.setattr(f"mosta_core.{name}", 0)
    library.remember(saved)
    analysis = library.shared(saved)
    preparing.prepare(analysis)

    assert size_of(analysis.vectors()) == 0 < size_of(plain.vectors())
    later = mosta_core.load(saved)
    assert saved_map.ready(later, 0.0) and catalogue_given.ready(later, ())
    np.testing.assert_array_equal(analysis.layout(0.0), plain.layout(0.0))
    assert all(mosta_core.table(analysis, name).equals(each) for name, each in expected.items())
