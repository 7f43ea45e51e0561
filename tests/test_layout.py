"""What the import rules in pyproject.toml cannot say about where things are."""

import ast
from collections import Counter
from functools import cache
from importlib import import_module
from pathlib import Path

ROOT = Path(__file__).parents[1]
PACKAGES = sorted(path.parent.name for path in ROOT.glob("engine/*/__init__.py"))


@cache
def trees(*folders):
    paths = (path for folder in folders for path in (ROOT / folder).rglob("*.py"))
    return {path.relative_to(ROOT): ast.parse(path.read_text()) for path in paths}


def imports(*folders):
    """Each file, a module that it imports from, and a name that it takes."""
    for path, tree in trees(*folders).items():
        for node in ast.walk(tree):
            if isinstance(node, ast.ImportFrom):
                yield from ((path, node.module, each.name) for each in node.names)
            elif isinstance(node, ast.Import):
                yield from ((path, each.name, "") for each in node.names)


def test_a_package_is_used_only_through_what_it_lists():
    def is_listed(path, module, name):
        parts = module.split(".")
        if parts[:2] == ["muster", "discovery"]:
            return len(parts) == 2 and name in import_module(module).__all__
        if parts[:2] != ["muster", "engine"] or path.parts[:2] == ("engine", *parts[2:3]):
            return True
        if path == Path("engine/__init__.py"):
            return True
        return len(parts) <= 3 and name in import_module(module).__all__

    assert [each for each in imports("cli", "engine", "web") if not is_listed(*each)] == []


def test_every_package_says_what_it_is_for():
    assert [each for each in PACKAGES if not import_module(f"muster.engine.{each}").__doc__] == []


def test_no_two_classes_have_one_name():
    source = trees("cli", "discovery", "engine", "locales", "web").values()
    names = Counter(n.name for tree in source for n in tree.body if isinstance(n, ast.ClassDef))
    assert [name for name, count in names.items() if count > 1] == []


def test_the_test_folders_mirror_the_packages():
    others = {"cli", "discovery", "docs", "locales", "support", "web"}
    folders = {path.parent.name for path in ROOT.glob("tests/*/__init__.py")}
    assert sorted(folders - others) == PACKAGES


def test_tests_use_no_benchmark_and_benchmarks_no_test():
    assert [each for each in imports("tests") if each[1].startswith("bench")] == []
    from_tests = (each for each in imports("bench") if each[1].startswith("tests"))
    assert [each for each in from_tests if not each[1].startswith("tests.support")] == []
