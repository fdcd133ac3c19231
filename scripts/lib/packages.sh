# shellcheck shell=bash
# Turns dist/ into what people download: the site as a zip, and the element as an npm package. Needs toolchain.sh.

# Hosts that read _headers allow no pattern that matches a hash, so each such file gets a rule.
add_cache_rules() {
  local file
  for file in dist/*; do
    if [[ $file =~ -[0-9a-f]{8,16}(_bg)?\.(css|js|wasm)$ ]]; then
      printf '%s\n  Cache-Control: public, max-age=31536000, immutable\n' "${file#dist}"
    fi
  done >>dist/_headers
}

zip_site() {
  has zip || apt_install zip || fail "zip is missing. Install it with your package manager, then run this again."
  (cd dist && zip --quiet --recurse-paths -X --suffixes .gz:.jpg ../release/koi-scratch-site.zip . --exclude .trunk-lock)
}

data_address() { printf 'data:%s;base64,%s' "$1" "$(base64 <"$2" | tr -d '\n')"; }

# A bundler copies single files and renames them, so this page can refer to no other.
card_page_in_one_file() {
  local script='text/javascript;charset=utf-8' sheet
  printf '<!doctype html><html lang="en"><meta charset="utf-8"><title>Koi Scratch</title>\n'
  printf '<meta name="viewport" content="width=device-width, initial-scale=1"><meta name="referrer" content="no-referrer">\n'
  sed -n 's|.*rel="stylesheet" href="./\([^"]*\)".*|\1|p' dist/index.html | while read -r sheet; do
    printf '<style>%s</style>\n' "$(<"dist/$sheet")"
  done
  printf '<div id="placeholder" class="sheet" aria-hidden="true"></div>\n'
  printf '<script data-js="%s" data-wasm="%s">%s</script>\n' \
    "$(data_address "$script" dist/card-*[0-9a-f].js)" "$(data_address application/wasm dist/card-*.wasm)" "$(<dist/boot.js)"
}

# An npm package is a tar of a folder with this name, so making one needs no Node.js.
pack_element() {
  local package=target/npm/package
  rm -rf "$package" && mkdir -p "$package"
  cp npm/* LICENSE site/koi-scratch.js site/koi-scratch-types.d.ts "$package"
  card_page_in_one_file >"$package/card.html"
  tar -czf release/koi-scratch.tgz -C target/npm package
}
