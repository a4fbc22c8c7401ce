name: Toolchains
description: Rust and Node, with their caches

inputs:
  targets:
    description: Rust targets beside the runner's own, parted by commas
    default: ''

runs:
  using: composite
  steps:
    - uses: dtolnay/rust-toolchain@master
      with:
        toolchain: '1.95'
        components: clippy, rustfmt
        targets: ${{ inputs.targets }}
    - uses: Swatinem/rust-cache@v2
    - uses: actions/setup-node@v4
      with:
        node-version: 22
        cache: npm
