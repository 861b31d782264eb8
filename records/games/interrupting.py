"""Stopping Python code that runs on another thread."""

import signal
import threading

from gurka.domain.errors.too_slow import TooSlow

_WAKE = getattr(signal, "SIGURG", None)  # ignored by default, so a stray one does no harm


def interrupt(thread: int) -> None:
    """Raise `SystemExit` there, which gets past `except Exception`, when it next runs Python."""
    import ctypes

    ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(thread), ctypes.py_object(SystemExit))
    if _WAKE and thread == threading.main_thread().ident and signal.getsignal(_WAKE) is _woken:
        signal.pthread_kill(thread, _WAKE)


def allow_waking() -> None:
    """Let `interrupt` end a blocking call too. Only the main thread can be woken."""
    on_main = threading.current_thread() is threading.main_thread()
    if _WAKE and on_main and signal.getsignal(_WAKE) == signal.SIG_DFL:
        signal.signal(_WAKE, _woken)


def too_slow(who: str, milliseconds: int) -> TooSlow:
    return TooSlow(f"{who} took more than {milliseconds / 1000:g} s, and was stopped.")


def _woken(*_: object) -> None:
    """Running any Python is enough for the exception to be raised."""
