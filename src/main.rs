//! The entry of the desktop program and of the web page.

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    quartet::cli::run()
}

#[cfg(target_arch = "wasm32")]
fn main() {
    quartet::web::run();
}
