"""The window: one folder per screen, and the widgets they share."""

import sys
from importlib import import_module

# PySide inspects each module that is imported after it. That breaks a pydantic that is half loaded.
if "pydantic" in sys.modules:
    import_module("pydantic.types")
