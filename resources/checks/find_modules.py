"""find_modules.py NAME...: says where this Python would import each from, and imports none.

It runs by way of -c, on whatever Python an environment has, so it stands alone.
"""

import sys

# The current folder is no part of the environment.
sys.path = [folder for folder in sys.path if folder]


def main() -> None:
    import importlib.util
    import json

    modules = {}
    for name in sys.argv[1:]:
        spec = importlib.util.find_spec(name)
        # A folder without __init__.py, as an uninstall can leave, has no origin.
        if spec and spec.origin and spec.origin != "namespace":
            modules[name] = list(spec.submodule_search_locations or [spec.origin])
    version = "{}.{}".format(*sys.version_info)
    answer = {"event": "python", "version": version, "path": sys.path, "modules": modules}
    print("\n" + json.dumps(answer))


main()
