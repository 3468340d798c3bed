//! Compiles the app and its worker to wasm, and puts them beside the page.

use std::{env, fs, path::Path, process::Command};

use anyhow::{Result, ensure};
use wasm_bindgen_cli_support::Bindgen;

const TARGET: &str = "wasm32-unknown-unknown";
const PAGE_FILES: [&str; 8] = [
    "web/page/index.html",
    "web/page/main.js",
    "web/page/host.js",
    "web/page/archive.js",
    "web/page/thinking.js",
    "web/page/worker.js",
    "web/page/icon.svg",
    "assets/fonts/OFL.txt",
];

pub fn bundle(root: &Path, dist: &Path) -> Result<()> {
    compile(root, dist, ["--bin", "quartet"], "web")?;
    // The app is built to be small, and the worker to be fast.
    compile(root, dist, ["--package", "quartet-worker"], "release")?;
    for file in PAGE_FILES.map(Path::new) {
        fs::copy(root.join(file), dist.join(file.file_name().expect("a file")))?;
    }
    Ok(())
}

fn compile(root: &Path, dist: &Path, [kind, name]: [&str; 2], profile: &str) -> Result<()> {
    let mut cargo = Command::new(env::var("CARGO")?);
    cargo.current_dir(root).args(["build", kind, name, "--profile", profile, "--target", TARGET]);
    ensure!(cargo.status()?.success(), "the wasm build of {name} failed");

    // This program is in the `debug` folder of the same target folder.
    let folder = env::current_exe()?.with_file_name("..").join(TARGET).join(profile);
    Bindgen::new()
        .input_path(folder.join(format!("{}.wasm", name.replace('-', "_"))))
        .web(true)?
        .omit_default_module_path(false)
        .remove_name_section(true)
        .generate(dist)
}
