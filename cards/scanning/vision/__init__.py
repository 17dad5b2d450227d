"""From pixels to lines of words. Only this package needs the extra `scan`."""

import os

# ONNX Runtime reports its use to its maker, unless this is set before it loads.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
