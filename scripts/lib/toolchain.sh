# shellcheck shell=bash
# Finds or installs what a build needs. Installed tools go in the user's cache, outside the checkout.

cd "$(dirname "${BASH_SOURCE[0]}")/../.." || exit
TOOLS="${XDG_CACHE_HOME:-$HOME/.cache}/koi-scratch"
WASM=wasm32-unknown-unknown

has() { command -v "$1" >/dev/null 2>&1; }
say() { printf '==> %s\n' "$*" >&2; }
fail() {
  printf 'error: %s\n' "$*" >&2
  exit 1
}

# Installs packages from conda-forge into a folder of the cache; fails if there is no conda client.
conda_install() {
  local folder=$1 client
  shift
  for client in micromamba mamba conda; do
    if has "$client"; then
      say "Installing $* with $client"
      "$client" create --yes --quiet --prefix "$TOOLS/$folder" --override-channels --channel conda-forge "$@" >&2
      return
    fi
  done
  return 1
}

# Fails where there is no apt, or no way to be root.
apt_install() {
  has apt-get || return 1
  local as_root=(env)
  [ "$(id -u)" = 0 ] || { has sudo && as_root=(sudo); } || return 1
  say "Installing $*"
  "${as_root[@]}" apt-get update -qq >&2 &&
    "${as_root[@]}" DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes --no-install-recommends "$@" >&2
}

cargo_install() {
  local folder=$1
  shift
  say "Building $1, which takes a few minutes once"
  CARGO_PROFILE_RELEASE_OPT_LEVEL=1 CARGO_PROFILE_RELEASE_LTO=false cargo install --locked --root "$TOOLS/$folder" "$@"
}

# Where its server is out of reach, rustup hangs rather than fails.
rustup_add() { has rustup && perl -e 'alarm 90; exec @ARGV' rustup "$@"; }

has_wasm_target() { has rustc && [ -d "$(rustc --print target-libdir --target "$WASM")" ]; }

need_rust() {
  has_wasm_target && return
  say "Adding the $WASM target"
  rustup_add target add "$WASM" ||
    fail "Rust 1.100 with the $WASM target is missing. Install rustup (https://rustup.rs), then run this again."
}

need_npm_packages() {
  has npm || fail "Node.js 26 or later is missing. Install it (https://nodejs.org), then run this again."
  [ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --engine-strict --loglevel=error --ignore-scripts --no-audit --no-fund
}

need_build_tools() {
  need_rust
  local bindgen
  bindgen=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
  PATH="$TOOLS/wasm-bindgen-$bindgen/bin:$TOOLS/trunk/bin:$TOOLS/wasm-opt/bin:$PATH"
  has trunk || conda_install trunk trunk || cargo_install trunk trunk --version '^0.22' ||
    fail "Trunk is missing. Install it (https://trunkrs.dev), then run this again."
  has wasm-opt || conda_install wasm-opt binaryen || cargo_install wasm-opt wasm-opt ||
    fail "wasm-opt is missing. Install binaryen with your package manager, then run this again."
  [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $bindgen" ] ||
    cargo_install "wasm-bindgen-$bindgen" wasm-bindgen-cli --version "$bindgen" --bin wasm-bindgen ||
    fail "wasm-bindgen-cli $bindgen could not be built. It needs a C compiler."
  hash -r
  # Trunk then runs offline, with the tools found here instead of downloads of its own.
  cargo fetch --locked --quiet
  export TRUNK_OFFLINE=true
}
