"""Starts a second process, for work that must not slow the server or take its memory."""

import multiprocessing
import os
import signal
import sys
import threading
from concurrent.futures import ProcessPoolExecutor

import psutil


def child_process() -> ProcessPoolExecutor:
    """A pool of one process at low priority, which ends with this one even if that is killed."""
    # A fork would copy the server's sockets, and the locks that its other threads hold.
    return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), initializer=_prepare)


def _prepare() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl+C ends it without a traceback.
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    if sys.platform == "win32":
        psutil.Process().nice(psutil.BELOW_NORMAL_PRIORITY_CLASS)
    else:
        os.nice(5)


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
