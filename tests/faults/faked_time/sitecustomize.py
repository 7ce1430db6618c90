"""Under libfaketime 0.9.10 `time.sleep` fails, if the monotonic clock is left alone."""

import select
import time

time.sleep = lambda seconds: select.select([], [], [], seconds)
