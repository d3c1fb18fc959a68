# Sourced by the other scripts, to keep .venv in step with the dependencies.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
python=$root/.venv/bin/python

make_venv() {
  for candidate in python3 python3.14 python3.13 python3.12 python3.11 python; do
    if "$candidate" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
      "$candidate" -m venv --clear "$root/.venv" >&2 && return
      echo "Python could not make an environment. On Debian or Ubuntu, install python3-venv." >&2
      exit 1
    fi
  done
  echo "Quest Companion needs Python 3.11 or later." >&2
  exit 1
}

# `ensure NAME PIP_ARGUMENTS` installs once, and again when the dependencies change. After that the
# app starts without the internet.
ensure() {
  local stamp=$root/.venv/installed-$1 wanted
  wanted=$(cat "$root/requirements.txt" "$root/pyproject.toml" | cksum)
  shift
  if [ -x "$python" ] && [ "$(cat "$stamp" 2>/dev/null)" = "$wanted" ]; then return; fi
  "$python" -m pip --version >/dev/null 2>&1 || make_venv
  echo "Installing dependencies into .venv ..." >&2
  (cd "$root" && "$python" -m pip install --quiet --disable-pip-version-check "$@" >&2)
  echo "$wanted" >"$stamp"
}

ensure_tools() {
  ensure tools --editable '.[dev]'
  cd "$root"
}

# Succeeds only as root on Debian and its kin.
install_packages() {
  [ "$(id -u)" = 0 ] && command -v apt-get >/dev/null && apt-get update -qq &&
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null
}

# One that is there, the system's package, or Playwright's.
ensure_chromium() {
  "$python" -m tests.support.chromium && return
  echo "Installing Chromium ..." >&2
  if install_packages chromium fonts-noto-core fonts-noto-color-emoji; then
    install_packages chromium-headless-shell || true
    "$python" -m tests.support.chromium && return
  fi
  "$python" -m playwright install chromium
}

# Playwright drives only its own builds of WebKit and Firefox, so Selenium drives the system's.
ensure_engines() {
  PATH=$PATH:$root/.venv/geckodriver/bin
  if ! hash WebKitWebDriver firefox-esr chromedriver xvfb-run 2>/dev/null; then
    echo "Installing WebKit, Firefox and Chromium ..." >&2
    install_packages --no-install-recommends chromium chromium-driver dbus-x11 firefox-esr \
      fonts-noto-color-emoji fonts-noto-core webkit2gtk-driver xauth xvfb ||
      { echo "Installing them takes root on Debian." >&2 && exit 1; }
  fi
  if ! hash geckodriver 2>/dev/null; then
    micromamba create -qy -p "$root/.venv/geckodriver" -c conda-forge geckodriver >/dev/null ||
      { echo "Put geckodriver on the PATH, or micromamba to fetch it." >&2 && exit 1; }
  fi
}

# Biome formats and lints the CSS and JavaScript.
biome_version=2.6.11
biome=$root/.venv/biome-$biome_version/node_modules/.bin/biome

ensure_biome() {
  [ -x "$biome" ] && return
  if ! command -v npm >/dev/null && ! install_packages npm; then
    echo "Checking the CSS and JavaScript needs Node.js with npm." >&2
    exit 1
  fi
  echo "Installing Biome into .venv ..." >&2
  npm install --silent --prefix "${biome%/node_modules/*}" "@biomejs/biome@$biome_version"
}
