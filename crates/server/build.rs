//! Tells the server where the built invite page is. Without one, it embeds an empty folder.

use std::path::PathBuf;
use std::{env, fs};

fn main() -> std::io::Result<()> {
    let mut page = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default())
        .join("../../ui/dist-invite");
    // Cargo builds afresh every time while a watched path is missing, so it had better exist.
    if fs::create_dir_all(&page).is_err() {
        page = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default()).join("no-page");
        fs::create_dir_all(&page)?;
    }
    println!("cargo::rerun-if-changed={}", page.display());
    println!("cargo::rustc-env=KOMADAI_INVITE_PAGE={}", page.display());
    Ok(())
}
