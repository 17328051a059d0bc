"""Later wheels of NumPy and FAISS need x86-64-v2, and do not run on processors such as Proxmox's kvm64."""

import tomllib

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from packaging.version import Version

from devtools.packaging import REPOSITORY

FIRST_TOO_NEW = {"numpy": Version("2.4"), "faiss-cpu": Version("1.13.3")}


def requirements_in(file):
    text = (REPOSITORY / file).read_text()
    lines = tomllib.loads(text)["project"]["dependencies"] if file.endswith(".toml") else text.splitlines()
    return [Requirement(line) for line in lines]


def stays_below(requirement, limit):
    return any(
        (clause.operator == "<" and Version(clause.version) <= limit)
        or (clause.operator in ("<=", "==") and Version(clause.version) < limit)
        for clause in requirement.specifier
    )


@pytest.mark.parametrize("file", ["pyproject.toml", "requirements/sidecar.txt"])
@pytest.mark.parametrize("package", FIRST_TOO_NEW)
def test_no_release_is_allowed_that_needs_a_newer_processor(file, package):
    requirements = [each for each in requirements_in(file) if canonicalize_name(each.name) == package]

    assert requirements
    assert [str(each) for each in requirements if not stays_below(each, FIRST_TOO_NEW[package])] == []
