//! Builds the UI whenever its sources change, so that every binary has today's UI inside.

use std::fs;
use std::path::Path;
use std::process::{Command, ExitCode};
use std::time::SystemTime;

const UI_SOURCES: [&str; 4] = [
    "ui/src",
    "ui/index.html",
    "vite.config.ts",
    "package-lock.json",
];
const CAPABILITIES: &str = "src-tauri/capabilities/*.json";

fn main() -> ExitCode {
    println!("cargo::rerun-if-changed=src-tauri/capabilities");
    let attributes = tauri_build::Attributes::new().capabilities_path_pattern(CAPABILITIES);
    let built = build_ui()
        .and_then(|()| tauri_build::try_build(attributes).map_err(|error| format!("{error:#}")));
    match built {
        Ok(()) => ExitCode::SUCCESS,
        Err(message) => {
            eprintln!("{message}");
            ExitCode::FAILURE
        }
    }
}

fn build_ui() -> Result<(), String> {
    if Path::new("ui/dist.hold").exists() {
        println!("cargo::rerun-if-changed=ui/dist.hold");
        return Ok(());
    }
    for source in UI_SOURCES {
        println!("cargo::rerun-if-changed={source}");
    }

    if modified("node_modules/.package-lock.json") < modified("package-lock.json") {
        npm(&["ci", "--include=dev", "--no-audit", "--no-fund"])?;
    }
    npm(&["run", "build"])
}

fn modified(path: &str) -> Option<SystemTime> {
    fs::metadata(path).and_then(|file| file.modified()).ok()
}

fn npm(arguments: &[&str]) -> Result<(), String> {
    let program = if cfg!(windows) { "npm.cmd" } else { "npm" };
    // Cargo reads our standard output as instructions.
    let status = Command::new(program)
        .args(arguments)
        .stdout(std::io::stderr())
        .status();
    match status {
        Ok(status) if status.success() => Ok(()),
        Ok(_) => Err(format!(
            "`npm {}` failed, so the UI was not built.",
            arguments.join(" ")
        )),
        Err(error) => Err(format!(
            "Komadai's UI is built with Node.js 20.19 or later, but npm could not be run ({error}).\n\
             Install Node.js from https://nodejs.org and build again."
        )),
    }
}
