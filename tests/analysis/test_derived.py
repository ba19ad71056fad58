import pkgutil
from importlib import import_module

import numpy as np
import pytest

import mosta_core
from mosta_core.analysis.blocks import block_table
from mosta_core.analysis.derived import Derived, derived
from mosta_core.formulas.scopes import Scope
from mosta_core.topics.models import Flsa

# Further arguments, by their names.
ARGUMENTS = {"k": 5, "lam": 0.8, "sessions": (), "model": Flsa(), "scope": Scope()}
TOO_SLOW = {"methods"}


def all_derived():
    names = [each.name for each in pkgutil.walk_packages(mosta_core.__path__, "mosta_core.")]
    modules = [import_module(name) for name in names if ".embedding." not in name]
    found = {each for module in modules for each in vars(module).values() if type(each) is Derived}
    return sorted((each for each in found if each.name not in TOO_SLOW), key=lambda d: d.name)


@pytest.mark.parametrize("result", all_derived(), ids=lambda each: each.name)
def test_a_saved_result_declares_those_that_it_reads(result, saved, monkeypatch):
    under_way, read, call = [], set(), Derived.__call__

    def traced(self, analysis, *args):
        if not under_way:
            read.add(self)
        under_way.append(self)
        try:
            return call(self, analysis, *args)
        finally:
            under_way.pop()

    def inputs(of):
        return {each for direct in of.built_from for each in (direct, *inputs(direct))}

    analysis = mosta_core.load(saved)
    # The table of blocks is read only where it has been made.
    block_table(analysis)
    monkeypatch.setattr(Derived, "__call__", traced)
    code = result.compute.__code__
    result.compute(analysis, *map(ARGUMENTS.get, code.co_varnames[1 : code.co_argcount]))
    assert set(result.built_from) <= read <= inputs(result)


def test_a_result_is_retired_with_what_it_was_built_from(saved):
    def zeros(analysis) -> np.ndarray:
        return np.zeros(1)

    def built_on(name):
        return derived("second", built_from=[derived(name)(zeros)])(zeros)

    built_on("first")(mosta_core.load(saved))
    assert built_on("first").ready(mosta_core.load(saved))
    assert not built_on("first-2").ready(mosta_core.load(saved))
