use std::path::Path;
use std::process::ExitCode;

fn main() -> ExitCode {
    match build() {
        Ok(()) => ExitCode::SUCCESS,
        Err(message) => {
            eprintln!("{message}");
            ExitCode::FAILURE
        }
    }
}

/// Without its UI the app would be a blank window, so the build fails instead.
fn build() -> Result<(), String> {
    if !komadai_ui_build::is_held() {
        komadai_ui_build::build("build", Path::new("ui/dist"))?;
        // A new feature's folder joins the UI by just being there.
        println!("cargo::rerun-if-changed=ui/src");
    }

    println!("cargo::rerun-if-changed=src-tauri/capabilities");
    let attributes =
        tauri_build::Attributes::new().capabilities_path_pattern("src-tauri/capabilities/*.json");
    tauri_build::try_build(attributes).map_err(|error| format!("{error:#}"))
}
