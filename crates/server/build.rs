//! Builds the invite page for the server to embed. Without Node, the server is built without it.

use std::path::PathBuf;
use std::{env, fs};

fn main() -> std::io::Result<()> {
    let folder = |variable| PathBuf::from(env::var_os(variable).unwrap_or_default());
    let mut page = folder("OUT_DIR").join("invite");
    if komadai_ui_build::is_held() {
        page = folder("CARGO_MANIFEST_DIR").join("../../ui/dist-invite");
        println!("cargo::rerun-if-changed={}", page.display());
    } else if let Err(cause) = komadai_ui_build::build("build:invite", &page) {
        println!("cargo::warning=The browser board was left out of the server. {cause}");
        println!("cargo::rerun-if-env-changed=PATH");
        // A board left by an earlier build may no longer fit this server.
        if page.exists() {
            fs::remove_dir_all(&page)?;
        }
    }
    fs::create_dir_all(&page)?;
    println!("cargo::rustc-env=KOMADAI_INVITE_PAGE={}", page.display());
    Ok(())
}
