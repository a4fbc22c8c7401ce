//! What a release consists of on Linux.

use std::env::consts::{ARCH, OS};
use std::fs;
use std::path::PathBuf;

use anyhow::{Result, ensure};

use crate::process::{Run, command, run};
use crate::{licences, setup};

/// The packages whose programs people install.
pub const SHIPPED: &str = "-p komadai -p komadai-cli -p komadai-server";
const TOOLS: [&str; 3] = ["komadai-cli", "komadai-usi", "komadai-server"];

pub fn build_release() -> Result<()> {
    run(&format!("cargo build --locked --release {SHIPPED}"))
}

pub fn package() -> Result<()> {
    ensure!(
        cfg!(target_os = "linux"),
        "This makes the Debian package. For this system's own installer, run:\n\n  \
         cargo xtask licences && npx tauri build --config packaging/notices.json"
    );
    setup::for_building()?;
    licences::check()?;
    build_release()?;
    run("npx tauri bundle --bundles deb")?;
    archive_tools()
}

fn archive_tools() -> Result<()> {
    let target = PathBuf::from(std::env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()));
    let bundles = target.join("release/bundle");
    let name = format!("komadai-tools-{}-{OS}-{ARCH}", env!("CARGO_PKG_VERSION"));

    let folder = bundles.join(&name);
    fs::create_dir_all(&folder)?;
    let programs = TOOLS.map(|tool| target.join("release").join(tool));
    let texts = ["LICENSE-APACHE", "LICENSE-MIT", licences::NOTICES].map(PathBuf::from);
    for file in programs.iter().chain(&texts) {
        fs::copy(file, folder.join(file.file_name().unwrap_or_default()))?;
    }
    command(&format!(
        "tar --owner=0 --group=0 -czf deb/{name}.tar.gz {name}"
    ))
    .current_dir(&bundles)
    .run()?;
    fs::remove_dir_all(folder)?;
    eprintln!(
        "\nThe package and the tools are in {}",
        bundles.join("deb").display()
    );
    Ok(())
}
