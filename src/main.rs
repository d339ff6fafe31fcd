//! The web files are embedded here and not in the library, so that changing one recompiles only this.
//! A new file is noticed once any embedded one changes, as the one that refers to it will.

use std::process::ExitCode;

use rust_embed::Embed;

/// The system's allocator took a tenth of the CPU under load.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

#[derive(Embed)]
#[folder = "web"]
#[prefix = "web/"]
#[exclude = "tests/*"]
#[exclude = "README.md"]
struct WebClient;

#[derive(Embed)]
#[folder = "client-protocol/js/src"]
#[prefix = "client-protocol/js/src/"]
struct JsLibrary;

fn web_files() -> ninefold::WebFiles {
    let read = |path: &str| WebClient::get(path).or_else(|| JsLibrary::get(path));
    let paths = WebClient::iter().chain(JsLibrary::iter());
    paths.filter_map(|path| Some((path.to_string(), read(&path)?.data.into_owned()))).collect()
}

fn main() -> ExitCode {
    ninefold::run(web_files).unwrap_or_else(|error| {
        eprintln!("error: {error:#}");
        ExitCode::FAILURE
    })
}
