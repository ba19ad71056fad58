"""The one adapter to PecanPy."""

import sys
import types

import numpy as np
from scipy.sparse import csr_matrix

from mosta_core.runtime import optional


class _AnyAnnotation(type):
    def __getitem__(cls, _: object) -> type:
        return cls


def _replace_nptyping() -> None:
    # PecanPy 2.0.9 imports nptyping for annotations alone, and nptyping fails on NumPy 2.
    module = types.ModuleType("nptyping")
    names = ("Bool", "Float32", "NDArray", "Shape", "UInt32", "UInt64")
    vars(module).update({name: _AnyAnnotation(name, (), {}) for name in names})
    sys.modules.setdefault("nptyping", module)


def random_walks(graph: csr_matrix, count: int, length: int, seed: int) -> list[list[str]]:
    """node2vec walks with p = q = 1, `count` from each node. Nodes are named by their rows."""
    optional.require("pecanpy")
    _replace_nptyping()
    import numba
    from pecanpy.pecanpy import PreCompFirstOrder

    walker = PreCompFirstOrder(p=1, q=1, workers=1, random_state=seed)
    walker.indptr, walker.indices = graph.indptr.astype(np.uint32), graph.indices.astype(np.uint32)
    walker.data = graph.data.astype(np.float32)
    walker.set_node_ids([str(row) for row in range(graph.shape[0])])
    # PecanPy seeds only the thread that calls it.
    threads = numba.get_num_threads()
    numba.set_num_threads(1)
    try:
        return list(walker.simulate_walks(count, length))
    finally:
        numba.set_num_threads(threads)
