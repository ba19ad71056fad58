"""Numba's default thread pool aborts the process if two threads use it at once."""

import threading

NUMBA = threading.Lock()
