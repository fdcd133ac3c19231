# shellcheck shell=bash
# Finds or installs browsers, their drivers and the linters. Needs toolchain.sh.

need_chromium() {
  has chromedriver || apt_install chromium chromium-driver ||
    fail "The browser tests need Chrome or Chromium, and chromedriver on PATH. Install them, then run this again."
  # Without these, Chinese text and emoji are drawn as boxes.
  if has dpkg && ! dpkg -s fonts-noto-cjk >/dev/null 2>&1; then
    apt_install fonts-noto-cjk fonts-noto-color-emoji || true
  fi
}

# The suite reports an engine that is still missing as skipped, by name.
want_other_engines() {
  PATH="$PATH:$TOOLS/firefox/bin/FirefoxApp:$TOOLS/firefox/bin"
  has geckodriver || conda_install firefox firefox geckodriver || say "Install Firefox and geckodriver to test in Firefox."
  has WebKitWebDriver || apt_install webkit2gtk-driver libgl1-mesa-dri libegl1 libgles2 ||
    say "Install WebKitWebDriver (WebKitGTK) to test in WebKit."
  has Xvfb || apt_install xvfb || true
}

need_linters() {
  { cargo fmt --version && cargo clippy --version; } >/dev/null 2>&1 || rustup_add component add rustfmt clippy ||
    fail "rustfmt and clippy are missing. Install them, then run this again."
  PATH="$PATH:$TOOLS/shellcheck/bin"
  has shellcheck || apt_install shellcheck || conda_install shellcheck shellcheck ||
    fail "shellcheck is missing. Install it with your package manager, then run this again."
  need_npm_packages
  PATH="$PATH:$TOOLS/actionlint/bin"
  has actionlint || conda_install actionlint actionlint || say "Install actionlint to check the publishing workflow."
}
