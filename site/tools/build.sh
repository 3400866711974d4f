# shellcheck shell=bash
# Trunk's two hooks. They build all that Trunk does not, and skip whatever is up to date.

readonly WASM=wasm32-unknown-unknown
readonly TARGET=${CARGO_TARGET_DIR:-target}
readonly PROFILE=${TRUNK_PROFILE:-release}
readonly SCRIPTS=target/scripts/$PROFILE
readonly BROWSERS=chrome111,firefox115,safari16.4
readonly WHOLE_SOURCE=(.cargo .ci .rustfmt.toml CHANGELOG.md Cargo.* LICENSE-* README.md Trunk.toml content demos dev docs site style tests)
# The lowest addresses are the far end of Rust's stack, so nothing is kept there.
readonly WASM_OPT=(wasm-opt --enable-bulk-memory --enable-nontrapping-float-to-int --low-memory-unused --zero-filled-memory
  --skip-pass=merge-similar-functions --flexible-inline-max-function-size=0)
# Like functions compress better side by side than merged. Sorting needs their names, so those are stripped last.
readonly FINISH=(--reorder-functions-by-name --strip-debug --strip-producers)

# True if $1 is missing, or older than a file in the paths after it.
is_stale() {
  [[ ! -e $1 || -n $(find "${@:2}" -newer "$1" -print -quit) ]]
}

# Waits for each job in the caller's `started`, and fails if one did.
wait_for_all() {
  local job status=0
  for job in "${started[@]}"; do wait "$job" || status=1; done
  return $status
}

# Building the whole workspace gives these the same features as the tests, so nothing is compiled twice.
build_native() {
  cargo build --workspace --bin "$@"
}

# Turns the wasm $2 into the script $1, for wasm-bindgen's target $3. The rest are wasm-opt's options.
bind() {
  local out=$SCRIPTS/$1
  is_stale "$out/bound" "$2" || return 0
  mkdir -p "$out" && touch -r "$2" "$out/binding"
  wasm-bindgen --target "$3" --no-typescript --out-name script --out-dir "$out" "$2"
  if [[ $PROFILE == release ]]; then
    say "optimising $1"
    "${WASM_OPT[@]}" "${@:4}" "${FINISH[@]}" "$out/script_bg.wasm" --output "$out/script_bg.wasm"
    esbuild --minify --log-level=error --allow-overwrite "$out/script.js" --outfile="$out/script.js"
  fi
  mv "$out/binding" "$out/bound"
}

# The app, the desk, the finder and an engine that holds every demo share one tree of dependencies, and link side by side.
# In a release they have no SIMD, so that the page runs anywhere and can pick an engine.
build_page() {
  say "compiling the app, the desk, the finder and the whole engine"
  cargo build --profile "${PROFILE/debug/dev}" --target $WASM --package paperwind-site --package paperwind-finder --package paperwind-lab
}

bind_page() {
  local engine=quick
  [[ $PROFILE != release ]] || engine=scalar
  bind desk "$TARGET/$WASM/$PROFILE/paperwind-desk.wasm" web -Oz
  bind finder "$TARGET/$WASM/$PROFILE/paperwind-finder.wasm" web -Oz
  bind $engine "$TARGET/$WASM/$PROFILE/paperwind-lab.wasm" no-modules -O3
}

# One for each family of demos, and `lab` for jobs. They have a target folder of their own, so they wait on no other build.
build_simd_engines() {
  local family started=() built=$TARGET/simd/$WASM/release packages=(--package paperwind-lab)
  for family in demos/families/*; do packages+=(--package "paperwind-${family##*/}"); done
  say "compiling the SIMD engines"
  # The flag is set here, not in a config file, where a stray RUSTFLAGS would silently replace it.
  CARGO_ENCODED_RUSTFLAGS=-Ctarget-feature=+simd128 cargo build --release --target $WASM --target-dir "$TARGET/simd" \
    "${packages[@]}" --bins --examples
  bind simd-lab "$built/paperwind-lab.wasm" no-modules -O3 --enable-simd &
  started+=($!)
  for family in demos/families/*; do
    bind "simd-${family##*/}" "$built/examples/${family##*/}-engine.wasm" no-modules -O3 --enable-simd &
    started+=($!)
  done
  wait_for_all
}

# Trunk would do this again for every edit to the prose. The names hold a hash, so the results can be kept.
shrink_app() {
  local wasm=("$TRUNK_STAGING_DIR"/paperwind-app-*.wasm) glue=("$TRUNK_STAGING_DIR"/paperwind-app-*.js)
  local kept=$SCRIPTS/app/${wasm[0]##*/}
  if [[ ! -e $kept ]]; then
    say "optimising the app"
    rm -rf "$SCRIPTS/app" && mkdir -p "$SCRIPTS/app"
    "${WASM_OPT[@]}" -Oz --converge "${FINISH[@]}" "${wasm[0]}" --output "$kept.draft" && mv "$kept.draft" "$kept"
  fi
  cp "$kept" "${wasm[0]}"
  esbuild --minify --log-level=error --allow-overwrite "${glue[0]}" --outfile="${glue[0]}"
}

build_style() {
  if is_stale target/fonts style/fonts.mjs style/fonts.json style/package-lock.json; then
    node style/fonts.mjs target/fonts
  fi
  esbuild style/index.css --bundle --minify --log-level=error --external:'fonts/*' \
    --target=$BROWSERS --outfile=target/style/paperwind.css
}

build_boot_script() {
  esbuild site/boot.js --bundle --minify --target=$BROWSERS --log-level=error --outfile=target/boot.js
}

# A link keeps only one core busy, so these run side by side. Trunk then finds its app already compiled.
before_trunk() {
  local started=()
  trap wait EXIT
  need_site_tools
  build_boot_script
  build_style &
  started+=($!)
  if [[ $PROFILE == release ]]; then
    build_native paperwind-press &
    started+=($!)
    build_simd_engines &
    started+=($!)
  fi
  build_page
  bind_page &
  started+=($!)
  # The quick profile shares its macros with the press, and so its lock on the target folder.
  [[ $PROFILE == release ]] || build_native paperwind-press
  wait_for_all
}

pack_source() {
  local name folder=target/pack/source/paperwind
  mkdir -p $folder
  for name in "${WHOLE_SOURCE[@]}"; do ln -sfn "$PWD/$name" "$folder/$name"; done
  tar -czhf "$TRUNK_STAGING_DIR/paperwind-source.tar.gz" --exclude node_modules -C target/pack/source paperwind
}

after_trunk() {
  [[ $PROFILE != release ]] || shrink_app
  add_editions "$TRUNK_STAGING_DIR"
  say "pressing the pages"
  "$TARGET/debug/paperwind-press" content "$SCRIPTS" "$TRUNK_STAGING_DIR"
  node site/tools/offline.mjs "$TRUNK_STAGING_DIR" $BROWSERS
  # Last, so that it is not in the offline copy.
  [[ -n ${PAPERWIND_REPOSITORY:-} ]] || pack_source
}
