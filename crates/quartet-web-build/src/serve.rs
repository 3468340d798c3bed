//! A file server for one folder, on this machine only.

use std::{
    ffi::OsStr,
    fs::File,
    path::{Component, Path},
};

use anyhow::{Result, anyhow};
use tiny_http::{Header, Response, Server};

pub fn serve(dist: &Path, port: u16) -> Result<()> {
    let server = Server::http(("127.0.0.1", port)).map_err(|error| anyhow!("port {port} can't be used: {error}"))?;
    println!("Quartet is at http://{}/ until you press Ctrl+C.", server.server_addr());
    for request in server.incoming_requests() {
        // Only the plain names in the path count, so nothing outside the folder can be named.
        let asked = Path::new(request.url().split('?').next().unwrap_or_default());
        let mut path = dist.to_owned();
        path.extend(asked.components().filter(|part| matches!(part, Component::Normal(_))));
        if path.is_dir() {
            path.push("index.html");
        }
        let sent = match File::open(&path) {
            Ok(file) => request.respond(Response::from_file(file).with_header(content_type(&path))),
            Err(_) => request.respond(Response::empty(404)),
        };
        // A browser may hang up at any time.
        sent.ok();
    }
    Ok(())
}

fn content_type(path: &Path) -> Header {
    let kind = match path.extension().and_then(OsStr::to_str) {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript",
        Some("wasm") => "application/wasm",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        Some("otf") => "font/otf",
        Some("ttf") => "font/ttf",
        Some("webmanifest") => "application/manifest+json",
        _ => "text/plain; charset=utf-8",
    };
    Header::from_bytes("Content-Type", kind).expect("ASCII")
}
