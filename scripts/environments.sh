# Sourced by the other scripts: makes the environments under .venvs/ and frontend/node_modules/.
# Nothing is installed elsewhere, except Debian's Chromium when root runs the browser tests.
# Written for bash 3.2, which is what macOS has.

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
VENVS="$ROOT/.venvs"
cd "$ROOT"
mkdir -p "$VENVS"
# uv compiles nothing ahead, so with this set every start would compile Home Assistant or the sidecar anew.
unset PYTHONDONTWRITEBYTECODE

say() { printf '%s\n' "$*" >&2; }
die() { say "$@"; exit 1; }

# is_python PROGRAM "3, 14, 2": whether it runs, and has at least that version.
is_python() { "$1" -c "import sys; sys.exit(sys.version_info < ($2))" >/dev/null 2>&1; }

# from_conda_forge FOLDER PACKAGE
from_conda_forge() {
    local conda
    for conda in micromamba mamba conda; do
        command -v "$conda" >/dev/null || continue
        rm -rf "$1"
        "$conda" create --quiet --yes --prefix "$1" --override-channels --channel conda-forge "$2" >&2 && return
    done
    return 1
}

# Sets UV.
find_uv() {
    UV=$(command -v uv) && return
    UV="$VENVS/uv/bin/uv"
    "$UV" --version >/dev/null 2>&1 && return
    say "Installing uv ..."
    { python3 -m venv --clear "$VENVS/uv" && "$VENVS/uv/bin/python" -m pip install --quiet uv; } >&2 && return
    from_conda_forge "$VENVS/uv" uv && return
    die "uv is missing and could not be installed. Install uv, or Python 3 with venv and pip
(on Debian and Ubuntu: apt install python3-venv), and check the internet connection."
}

# Sets PYTHON to one that Home Assistant runs on.
find_python_314() {
    for PYTHON in "$VENVS/python3.14/bin/python" python3.14 "$VENVS"/uv-python/cpython-3.14.*/bin/python3.14; do
        is_python "$PYTHON" "3, 14, 2" && return
    done
    PYTHON=$("$UV" python find --system --no-project '>=3.14.2,<3.15' 2>/dev/null) && return
    say "Home Assistant needs Python 3.14. Getting it with uv ..."
    if "$UV" python install --quiet --no-bin --install-dir "$VENVS/uv-python" 3.14 2>"$VENVS/uv-python.log"; then
        for PYTHON in "$VENVS"/uv-python/cpython-3.14.*/bin/python3.14; do
            is_python "$PYTHON" "3, 14, 2" && return
        done
    fi
    say "That did not work (see .venvs/uv-python.log). Getting it from conda-forge ..."
    PYTHON="$VENVS/python3.14/bin/python"
    from_conda_forge "$VENVS/python3.14" 'python>=3.14.2,<3.15' && return
    die "Python 3.14.2 or a later 3.14 is missing: uv could not download it, and no micromamba, mamba or conda
could get it from conda-forge. Install it so that python3.14 is on the PATH, and run this again."
}

# Sets PYTHON to one that the sidecar runs on.
find_python_311() {
    PYTHON=$(command -v python3) && is_python "$PYTHON" "3, 11" && return
    find_python_314
}

# environment NAME FINDER "FILES" [ARGUMENT ...]: installs the requirement FILES, unless they are unchanged.
environment() {
    local folder="$VENVS/$1" finder=$2 files=$3 stamp file
    shift 3
    # An environment holds absolute paths, so it does not survive moving the checkout.
    stamp=$({ echo "$ROOT"; cat pyproject.toml $files; } | cksum)
    [ "$(cat "$folder/installed" 2>/dev/null)" = "$stamp" ] && is_python "$folder/bin/python" "3," && return
    find_uv
    if ! is_python "$folder/bin/python" "3," || ! grep -qF "$folder" "$folder/bin/activate"; then
        "$finder"
        rm -rf "$folder"
        "$UV" venv --quiet --python "$PYTHON" "$folder"
    fi
    say "Installing $files ..."
    for file in $files; do set -- "$@" --requirements "$file"; done
    "$UV" pip install --quiet --python "$folder/bin/python" "$@" ||
        die "Installing $files failed. Check the internet connection. Where a package has no wheel for this
machine, a C and C++ compiler are needed too."
    echo "$stamp" >"$folder/installed"
}

need_sidecar() { environment sidecar find_python_311 "requirements/sidecar.txt requirements/dev.txt" --editable .; }
need_sidecar_newest() {
    environment sidecar-newest find_python_314 "requirements/sidecar.txt requirements/dev.txt" --editable .
}
need_benchmarks() {
    environment benchmarks find_python_311 "requirements/sidecar.txt requirements/benchmarks.txt" --editable .
}
need_ha() { environment ha find_python_314 requirements/ha.txt; }
need_ha_test() { environment ha-test find_python_314 requirements/ha-test.txt; }
need_ha_oldest() { environment ha-oldest find_python_314 requirements/ha-oldest.txt; }
need_recorders() { environment recorders find_python_314 "requirements/ha-test.txt requirements/recorders.txt"; }

is_node() { node -e 'const [a, b] = process.versions.node.split("."); process.exit(a * 100 + +b < 2019 ? 1 : 0)' 2>/dev/null; }

need_node_modules() {
    local stamp marker=frontend/node_modules/installed
    is_node || PATH="$VENVS/node/bin:$PATH"
    is_node || from_conda_forge "$VENVS/node" 'nodejs>=22' ||
        die "Node.js 20.19 or later is missing. Install it with npm, and run this again."
    stamp=$(cat frontend/package.json frontend/package-lock.json | cksum)
    [ "$(cat $marker 2>/dev/null)" = "$stamp" ] && return
    say "Installing frontend/package-lock.json ..."
    (cd frontend && npm ci --loglevel error >&2) ||
        die "Installing frontend/package-lock.json failed. Check the internet connection."
    echo "$stamp" >$marker
}

# Looks where devtools/browser.py does.
has_chromium() {
    [ -n "${HOME_COPILOT_CHROMIUM:-}" ] || command -v chromium-headless-shell chromium chromium-browser >/dev/null
}

# Ubuntu has Chromium only as a snap.
chromium_from_debian() {
    [ "$(id -u)" = 0 ] && grep -qs '^ID=debian' /etc/os-release || return 1
    say "Installing Debian's Chromium ..."
    # One unreachable source of several fails this, and need not be the one that has Chromium.
    apt-get update -qq >&2 || true
    DEBIAN_FRONTEND=noninteractive apt-get install -qq -o DPkg::Lock::Timeout=300 --no-install-recommends \
        chromium-headless-shell >/dev/null
}

# Call need_ha first.
need_chromium() {
    has_chromium || chromium_from_debian && return
    export PLAYWRIGHT_BROWSERS_PATH="$VENVS/browsers"
    "$VENVS/ha/bin/python" -m playwright install --only-shell chromium >&2 ||
        die "Chromium is missing, and Playwright could not download its own. Install Chromium so that it is on
the PATH, or set HOME_COPILOT_CHROMIUM to the program of Chromium or Chrome."
}
