#!/bin/sh
# Usage: setup.sh demo|test. Makes .venv from uv.lock, and installs what the system lacks. Safe to repeat.
set -eu
cd "$(dirname "$0")/.."
purpose=$1
python=${PYTHON:-python3}

works() { "$@" >/dev/null 2>&1; }
say() { echo "setup: $*" >&2; }
fail() { say "$@"; exit 2; }

as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

manager=none
for candidate in brew dnf apt-get; do
    if works command -v $candidate; then manager=$candidate; fi
done

install_packages() {
    say "installing $*"
    case $manager in
        apt-get)
            # One unreachable source fails the update, though the others may have what we need.
            [ -n "${updated:-}" ] || as_root apt-get update -qq || true
            updated=yes
            as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "$@" ;;
        dnf) as_root dnf install -q -y "$@" ;;
        brew) brew install "$@" ;;
        *) return 1 ;;
    esac
}

# Without a uv on the PATH, one is kept in .cache/, so that the system's Python stays as it is.
find_uv() {
    for uv in uv .cache/uv/bin/uv; do
        if works $uv --version; then return; fi
    done
    say "installing uv into .cache/uv"
    if ! works "$python" -m venv --clear .cache/uv; then
        # Debian and Ubuntu ship Python without its venv module.
        { [ $manager = apt-get ] && install_packages python3-venv && "$python" -m venv --clear .cache/uv; } ||
            fail "$python cannot make a virtual environment; install Python 3.11 or later with its venv module."
    fi
    .cache/uv/bin/python -m pip install --quiet uv
}

make_environment() {
    if [ "$purpose" = test ]; then
        $uv sync --quiet --frozen --all-extras
    else
        $uv sync --quiet --frozen --no-dev --inexact
    fi
}

install_listed_packages() {
    missing=
    while IFS='|' read -r needed_for apt dnf brew probe; do
        case $needed_for in '#'* | '') continue ;; test*) [ "$purpose" = test ] || continue ;; esac
        case $manager in dnf) packages=$dnf ;; brew) packages=$brew ;; *) packages=$apt ;; esac
        if [ "$(echo $packages)" != - ] && ! works sh -c "$probe" </dev/null; then missing="$missing $packages"; fi
    done <scripts/system-packages.txt
    [ -z "$missing" ] || install_packages $missing || say "could not install:" $missing "- going on without."
}

# Biome lints the scripts that run in a page.
install_biome() {
    version=2.6.12
    if .cache/biome/node_modules/.bin/biome --version 2>/dev/null | grep -qF $version; then return; fi
    say "installing Biome into .cache/biome"
    mkdir -p .cache/biome
    npm install --prefix .cache/biome --silent --no-audit --no-fund --save-exact @biomejs/biome@$version ||
        fail "Biome could not be installed; install Node.js and npm, and run this again."
}

has_browser() { works .venv/bin/surefoot inspect --url about:blank; }

install_browser() {
    if has_browser; then return; fi
    # Ubuntu's chromium is a snap, which cannot run in a container; Homebrew's is unsigned.
    if [ $manager != brew ] && ! works grep -qi ubuntu /etc/os-release; then
        if install_packages chromium && has_browser; then return; fi
    fi
    say "downloading Playwright's Chromium"
    if [ $manager = apt-get ]; then libraries=--with-deps; else libraries=; fi
    .venv/bin/playwright install $libraries chromium ||
        fail "no browser could be installed; install Chrome, Chromium or Edge, and run this again."
    .venv/bin/surefoot inspect --url about:blank >/dev/null
}

find_uv
make_environment
install_listed_packages
if [ "$purpose" = test ]; then install_biome; fi
install_browser
.venv/bin/surefoot fetch >/dev/null
