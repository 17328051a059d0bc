"""Assembles the add-on folder, and the tree that is published for the Supervisor and HACS.

This runs on whichever Python 3 is there, with nothing installed.
"""

import argparse
import json
import re
import shutil
from pathlib import Path

REPOSITORY = Path(__file__).resolve().parent.parent
DIST = REPOSITORY / "dist"
SLUG = "home_copilot"
INTEGRATION = f"custom_components/{SLUG}"
_GITHUB_ADDRESS = re.compile(r"(https://github\.com/[\w-]+/[\w.-]+?)(?:\.git)?/?")
_LEFT_OUT = shutil.ignore_patterns("__pycache__", ".*")


def package_addon(folder: Path) -> None:
    """The Supervisor builds from this folder alone, so it gets all that the image may copy."""
    _copy(re.findall(r"^!(\S+)", (REPOSITORY / ".dockerignore").read_text("utf-8"), re.MULTILINE), folder)
    # Last, so that the app store shows the add-on's own README.
    shutil.copytree(REPOSITORY / "addon", folder, ignore=_LEFT_OUT, dirs_exist_ok=True)


def package_release(folder: Path, address: str) -> None:
    """Both parts, with what only the repository's public address can fill in."""
    owner = address.split("/")[-2]
    package_addon(folder / SLUG)
    _copy([INTEGRATION, "hacs.json", "LICENSE", "README.md", "docs", "blueprints"], folder)
    _append_yaml(folder / SLUG / "config.yaml", url=address)
    _append_yaml(folder / "repository.yaml", name="Home CoPilot", url=address, maintainer=owner)

    path = folder / INTEGRATION / "manifest.json"
    manifest = json.loads(path.read_bytes())
    manifest["codeowners"] = manifest["codeowners"] or [f"@{owner}"]
    manifest["documentation"] = f"{address}/blob/HEAD/docs/home-assistant.md"
    manifest["issue_tracker"] = f"{address}/issues"
    # The order that hassfest demands.
    keys = sorted(manifest, key=lambda key: (key not in ("domain", "name"), key))
    path.write_text(json.dumps({key: manifest[key] for key in keys}, indent=2) + "\n", "utf-8")


def github_address(text: str) -> str:
    if not (match := _GITHUB_ADDRESS.fullmatch(text)):
        raise argparse.ArgumentTypeError(f"{text!r} is not like https://github.com/OWNER/REPOSITORY")
    return match[1]


def _copy(names: list[str], folder: Path) -> None:
    for name in names:
        source, target = REPOSITORY / name, folder / name
        target.parent.mkdir(parents=True, exist_ok=True)
        if source.is_dir():
            shutil.copytree(source, target, ignore=_LEFT_OUT)
        else:
            shutil.copy(source, target)


def _append_yaml(path: Path, **values: str) -> None:
    with path.open("a", encoding="utf-8") as file:
        file.writelines(f"{key}: {json.dumps(value)}\n" for key, value in values.items())


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="scripts/package-addon", description=f"Makes dist/{SLUG}, for Home Assistant's local apps."
    )
    parser.add_argument(
        "--release",
        metavar="URL",
        type=github_address,
        help="make dist/release instead: both parts, as published from this GitHub repository",
    )
    address = parser.parse_args().release
    folder = DIST / ("release" if address else SLUG)
    if folder.exists():
        shutil.rmtree(folder)
    if address:
        package_release(folder, address)
    else:
        package_addon(folder)
    print(folder)


if __name__ == "__main__":
    main()
