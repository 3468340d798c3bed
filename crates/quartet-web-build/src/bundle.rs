//! Compiles the app to wasm, and puts it beside the page.

use std::{env, fs, path::Path, process::Command};

use anyhow::{Result, ensure};
use wasm_bindgen_cli_support::Bindgen;

const TARGET: &str = "wasm32-unknown-unknown";
const PROFILE: &str = "web";
const PAGE_FILES: [&str; 5] = ["web/index.html", "web/main.js", "web/host.js", "web/icon.svg", "assets/fonts/OFL.txt"];

pub fn bundle(root: &Path, dist: &Path) -> Result<()> {
    let mut cargo = Command::new(env::var("CARGO")?);
    cargo.current_dir(root).args(["build", "--bin", "quartet", "--profile", PROFILE, "--target", TARGET]);
    ensure!(cargo.status()?.success(), "the wasm build failed");

    // This program is in the `debug` folder of the same target folder.
    let wasm = env::current_exe()?.with_file_name("..").join(TARGET).join(PROFILE).join("quartet.wasm");
    Bindgen::new()
        .input_path(wasm)
        .web(true)?
        .omit_default_module_path(false)
        .remove_name_section(true)
        .generate(dist)?;

    for file in PAGE_FILES.map(Path::new) {
        fs::copy(root.join(file), dist.join(file.file_name().expect("a file")))?;
    }
    Ok(())
}
