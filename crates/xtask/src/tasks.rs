//! The everyday tasks.

use anyhow::{Result, ensure};

use crate::process::{Run, command, run};
use crate::setup;

pub fn open_app(release: bool) -> Result<()> {
    setup::for_building()?;
    let profile = if release { "--release" } else { "" };
    run(&format!("cargo build --package komadai {profile}"))?;
    ensure!(
        has_display(),
        "Komadai is built, but there is no display to open its window on.\n\
         To run it on a virtual one:\n\n  \
         sudo apt-get install -y xvfb xauth\n  \
         xvfb-run -a cargo xtask run"
    );
    run(&format!("cargo run --package komadai {profile}"))
}

fn has_display() -> bool {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    !cfg!(target_os = "linux") || is_set("DISPLAY") || is_set("WAYLAND_DISPLAY")
}

/// The quick checks come first, so that a slip is reported early.
pub fn test() -> Result<()> {
    setup::for_testing()?;
    run("cargo fmt --all --check")?;
    run("npm run lint")?;
    run("npm run check")?;
    run("npm test")?;
    run("cargo clippy --locked --workspace --all-targets -- -D warnings")?;
    build_for_tests()?;
    run("cargo test --locked --workspace")?;
    run("npm run test:e2e")
}

/// One selection of packages and targets means one set of features, and so one build of Tauri.
fn build_for_tests() -> Result<()> {
    run("cargo build --locked --workspace --bins --tests")
}

pub fn bench(feature: Option<&str>) -> Result<()> {
    setup::for_testing()?;
    run("cargo build --release --workspace")?;
    command("npx vitest run --project bench")
        .args(feature)
        .env("KOMADAI_PROFILE", "release")
        .run()
}

pub fn screenshots(feature: Option<&str>) -> Result<()> {
    setup::for_testing()?;
    build_for_tests()?;
    command("npx vitest run --project screens")
        .args(feature)
        .run()
}
