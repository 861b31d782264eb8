"""Programs that some tests need, and that Python cannot install."""

import os
import shutil

import pytest


def found(name, package, *folders):
    """Its path. Without it the test is skipped, but in CI it fails."""
    path = shutil.which(name) or shutil.which(name, path=os.pathsep.join(map(str, folders)))
    if path is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(
            f"{name} is not installed: it comes with {package}"
        )
    return path
