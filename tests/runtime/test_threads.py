from threadpoolctl import threadpool_info, threadpool_limits

from mosta_core.runtime.threads import map_threads, together


def blas_threads(*_):
    return {each["num_threads"] for each in threadpool_info() if each["user_api"] == "blas"}


def test_blas_keeps_to_one_thread_until_the_last_work_is_done():
    def after_nested_work():
        map_threads(blas_threads, range(3))
        return blas_threads()

    assert map_threads(str, range(3)) == ["0", "1", "2"]
    with threadpool_limits(2, "blas"):
        assert together(after_nested_work, after_nested_work) == [{1}, {1}]
        assert blas_threads() == {2}
