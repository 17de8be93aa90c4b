"""Imports point one way, as docs/architecture.md says."""

import ast
from pathlib import Path

import juncture

ROOT = Path(juncture.__file__).parent
LAYERS = [
    {"cli", "api", "__init__", "__main__"},
    {"spark"},
    {"store"},
    {"report"},
    {
        "experiment",
        "analysis",
        "configuration",
        "corpus",
        "settings",
        "census",
        "phonemizing",
        "recipe",
    },
    {"reading", "pronouncing", "segmenting", "scoring", "categories", "writing", "word_lists"},
]


def depth(part):
    return next((i for i, layer in enumerate(LAYERS) if part in layer), len(LAYERS))


def imports():
    """Each top-level part of the package, with each module that it imports."""
    for path in ROOT.rglob("*.py"):
        part = path.relative_to(ROOT).parts[0].removesuffix(".py")
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.ImportFrom):
                yield from ((part, f"{node.module}.{name.name}") for name in node.names)
            elif isinstance(node, ast.Import):
                yield from ((part, name.name) for name in node.names)


def test_no_layer_imports_from_one_above():
    own = [(part, module) for part, module in imports() if module.startswith("juncture.")]
    assert [pair for pair in own if depth(pair[1].split(".")[1]) < depth(pair[0])] == []


def test_only_the_spark_layer_imports_pyspark():
    assert {part for part, module in imports() if module.startswith("pyspark")} == {"spark"}
