import json
import re
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
DECLARED = {"run": PROJECT["project"]["dependencies"], **PROJECT["dependency-groups"]}
del DECLARED["training"]


def pins(group):
    """Each pin's name, its version, and the hashes and comments that follow."""
    text = (ROOT / "requirements" / f"{group}.txt").read_text()
    return re.findall(r"^([\w.-]+)==(\S+)(.*\n(?: .*\n)*)", text, re.MULTILINE)


@pytest.mark.parametrize("group", DECLARED)
def test_the_pins_match_pyproject(group):
    wanted = {canonicalize_name(r.name): r.specifier for r in map(Requirement, DECLARED[group])}
    direct = [(name, version) for name, version, rest in pins(group) if "pyproject.toml" in rest]
    assert {name for name, _ in direct} == set(wanted), "run scripts/pin"
    assert [name for name, version in direct if version not in wanted[name]] == []


@pytest.mark.parametrize("group", DECLARED)
def test_the_pins_have_hashes_and_no_addresses(group):
    assert [name for name, _, rest in pins(group) if "--hash=sha256:" not in rest] == []
    assert "://" not in (ROOT / "requirements" / f"{group}.txt").read_text()


@pytest.mark.parametrize("group", DECLARED)
def test_only_training_needs_torch(group):
    assert "torch" not in [name for name, _, _ in pins(group)]


def test_the_build_group_covers_what_an_installer_builds_with():
    assert set(PROJECT["build-system"]["requires"]) <= set(DECLARED["build"])


def test_the_mini_apps_pins_have_hashes_and_no_addresses():
    packages = json.loads((ROOT / "webapp/package-lock.json").read_bytes())["packages"]
    del packages[""]
    assert [name for name, pin in packages.items() if "resolved" in pin] == []
    assert [name for name, pin in packages.items() if "integrity" not in pin] == []
