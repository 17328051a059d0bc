"""The add-on folder and the published tree. scripts/check-image builds and runs the first."""

import argparse
import json
import re
import subprocess
import sys

import pytest
import yaml

from devtools import packaging

ADDRESS = "https://github.com/OWNER/REPOSITORY"


@pytest.fixture(scope="module")
def release(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist") / "release"
    packaging.package_release(folder, ADDRESS)
    return folder


def test_the_add_on_folder_needs_nothing_beside_it(release):
    addon = release / "home_copilot"
    copies = re.findall(r"^COPY (.+) \S+$", (addon / "Dockerfile").read_text(), re.MULTILINE)

    assert all((addon / source).exists() for line in copies for source in line.split())
    assert not [path for path in addon.rglob("*") if path.is_symlink() or path.name == "__pycache__"]
    show = "from copilot_core.language import wording; print(wording.__file__)"
    found = subprocess.check_output([sys.executable, "-B", "-c", show], cwd=addon, text=True)
    assert found.startswith(str(addon))
    assert (addon / "copilot_core/language/data/de/core.yaml").is_file()


def test_the_supervisor_finds_a_repository_with_one_add_on(release):
    configs = [path for path in release.rglob("config.*") if path.suffix in (".yaml", ".yml", ".json")]

    assert configs == [release / "home_copilot/config.yaml"]
    source = yaml.safe_load((packaging.REPOSITORY / "addon/config.yaml").read_bytes())
    assert yaml.safe_load(configs[0].read_bytes()) == {**source, "url": ADDRESS}
    repository = yaml.safe_load((release / "repository.yaml").read_bytes())
    assert repository == {"name": "Home CoPilot", "url": ADDRESS, "maintainer": "OWNER"}


def test_hacs_finds_one_integration_with_its_addresses_in_the_order_that_hassfest_wants(release):
    (path,) = release.rglob("manifest.json")
    manifest = json.loads(path.read_bytes())

    assert list(manifest) == ["domain", "name", *sorted(manifest.keys() - {"domain", "name"})]
    assert (manifest["issue_tracker"], manifest["codeowners"]) == (f"{ADDRESS}/issues", ["@OWNER"])
    assert (packaging.REPOSITORY / manifest["documentation"].removeprefix(f"{ADDRESS}/blob/HEAD/")).is_file()
    bundles = ("frontend/home-copilot.js", "frontend/home-copilot-panel.js")
    for needed in (*bundles, "brand/icon.png", "../../hacs.json", "../../README.md"):
        assert (path.parent / needed).is_file()


def test_the_blueprints_are_published_beside_the_manual_that_links_to_them(release):
    linked = re.findall(r"\]\(\.\./(blueprints/.+?)\)", (release / "docs/home-assistant.md").read_text())

    assert linked
    assert {release / path for path in linked} == set(release.glob("blueprints/**/*.yaml"))


@pytest.mark.parametrize("ending", ["", "/", ".git"])
def test_an_address_as_people_copy_it(ending):
    assert packaging.github_address(ADDRESS + ending) == ADDRESS


@pytest.mark.parametrize("text", ["", "OWNER/REPOSITORY", f"{ADDRESS}#release", f"{ADDRESS}/tree/main"])
def test_what_is_no_repositorys_address_is_refused(text):
    with pytest.raises(argparse.ArgumentTypeError, match="is not like"):
        packaging.github_address(text)


def test_the_oldest_home_assistant_that_is_promised_is_the_one_that_is_booted():
    promised = json.loads((packaging.REPOSITORY / "hacs.json").read_bytes())["homeassistant"]

    assert (
        f"\nhomeassistant=={promised}\n" in (packaging.REPOSITORY / "requirements/ha-oldest.txt").read_text()
    )
