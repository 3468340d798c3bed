//! Lays the files out as a release. Code and fonts go in a folder named by the release's hash, so that no cache,
//! the browser's or a host's, can give a page a file of another release.

use std::{
    collections::BTreeMap,
    fs,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
    path::Path,
};

use anyhow::Result;

/// Contents by name.
pub type Files = BTreeMap<String, Vec<u8>>;

const PAGE: &str = "index.html";
const SERVICE_WORKER: &str = "service-worker.js";

/// Replaces whatever `dist` held.
pub fn write(mut files: Files, dist: &Path) -> Result<()> {
    let release = format!("{:016x}", BuildHasherDefault::<DefaultHasher>::default().hash_one(&files));
    let place = |name: &str| if is_versioned(name) { format!("{release}/{name}") } else { name.to_owned() };

    let others = files.keys().filter(|name| ![PAGE, SERVICE_WORKER].contains(&name.as_str()));
    let list = format!("{:?}", others.map(|name| place(name)).collect::<Vec<_>>());
    let app_bytes = files["quartet_bg.wasm"].len().to_string();
    for name in [PAGE, SERVICE_WORKER] {
        let stamped = str::from_utf8(&files[name])?
            .replace("{{release}}", &release)
            .replace("{{app-bytes}}", &app_bytes)
            .replace(r#"["{{files}}"]"#, &list);
        files.insert(name.to_owned(), stamped.into_bytes());
    }

    if dist.exists() {
        fs::remove_dir_all(dist)?;
    }
    fs::create_dir_all(dist.join(&release))?;
    for (name, contents) in files {
        fs::write(dist.join(place(&name)), contents)?;
    }
    Ok(())
}

/// The others keep their addresses, by which a browser knows the installed app and its service worker.
fn is_versioned(name: &str) -> bool {
    name != SERVICE_WORKER && [".js", ".wasm", ".otf", ".ttf"].iter().any(|kind| name.ends_with(kind))
}
