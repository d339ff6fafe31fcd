//! The two files by which iOS and Android learn that an app may open this server's links.

use std::{fs, io::ErrorKind, path::Path};

use actix_web::{
    HttpResponse,
    http::header::ContentType,
    web::{self, Bytes, ServiceConfig},
};
use anyhow::{Context, ensure};
use serde::de::IgnoredAny;

const NAMES: [&str; 2] = ["apple-app-site-association", "assetlinks.json"];
/// iOS reads no larger file.
const MAX_BYTES: usize = 128 * 1024;

/// Each file's name and content. Nothing else in the folder is served.
#[derive(Clone, Default)]
pub struct WellKnown(Vec<(&'static str, Bytes)>);

impl WellKnown {
    /// A phone says nothing of a file that it cannot read, so the server does.
    pub fn read(folder: &Path) -> anyhow::Result<Self> {
        let mut files = Vec::new();
        for name in NAMES {
            let path = folder.join(name);
            let context = || format!("--well-known-dir: cannot use {}", path.display());
            let json = match fs::read(&path) {
                Err(error) if error.kind() == ErrorKind::NotFound => continue,
                read => read.with_context(context)?,
            };
            ensure!(json.len() <= MAX_BYTES, "{}: it is over {MAX_BYTES} bytes", context());
            serde_json::from_slice::<IgnoredAny>(&json).with_context(context)?;
            files.push((name, json.into()));
        }
        let (folder, [apple, android]) = (folder.display(), NAMES);
        ensure!(!files.is_empty(), "--well-known-dir: {folder} has no {apple} and no {android}");
        Ok(Self(files))
    }

    /// They are open on a private server too, since Apple and Google fetch them.
    pub fn configure(&self, config: &mut ServiceConfig) {
        for (name, json) in self.0.clone() {
            let serve = move || {
                let response =
                    HttpResponse::Ok().insert_header(ContentType::json()).body(json.clone());
                std::future::ready(response)
            };
            let file = web::resource(format!("/.well-known/{name}"));
            config.service(file.route(web::get().to(serve.clone())).route(web::head().to(serve)));
        }
    }
}
