//! The files of the browser client that are part of the binary, as one version.
//!
//! The page names its scripts and styles under `/app/{version}/`, and they import each other by
//! relative paths. So a browser may keep them for ever, and never runs two versions together.

use std::{
    collections::{BTreeMap, BTreeSet},
    io::Write,
    sync::OnceLock,
};

use actix_web::web::Bytes;
use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use flate2::{Compression, write::GzEncoder};
use sha2::{Digest, Sha256};

pub const LIBRARY: &str = "client-protocol/js/src/";
pub const PAGE: &str = "web/index.html";
const WORKER: &str = "web/service-worker.js";
const MAIN: &str = "web/js/main.js";

/// By path in the repository, so that one import works on disk and in the browser.
pub type WebFiles = BTreeMap<String, Vec<u8>>;

pub struct Bundle {
    pub version: String,
    files: BTreeMap<String, File>,
}

pub struct File {
    pub plain: Bytes,
    gzipped: OnceLock<Bytes>,
}

impl Bundle {
    pub fn new(mut files: WebFiles) -> Self {
        let mut hash = Sha256::new();
        for (path, data) in &mut files {
            // A vendored file keeps its licence.
            if path.ends_with(".js") && !path.contains("/vendor/") {
                *data = without_comments(&String::from_utf8_lossy(data)).into();
            }
            hash.update(path);
            hash.update(Sha256::digest(data));
        }
        let version = BASE64_URL_SAFE_NO_PAD.encode(&hash.finalize()[..9]);
        files.insert(PAGE.into(), page(&files, &version).into());
        files.insert(WORKER.into(), worker(&files, &version).into());
        let files = files
            .into_iter()
            .map(|(path, data)| (path, File { plain: data.into(), gzipped: OnceLock::new() }));
        Self { version, files: files.collect() }
    }

    pub fn get(&self, path: &str) -> Option<&File> {
        self.files.get(path)
    }
}

impl File {
    pub fn gzipped(&self) -> Bytes {
        let compress = || {
            let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
            let done = encoder.write_all(&self.plain).and_then(|()| encoder.finish());
            done.expect("a Vec takes every write").into()
        };
        self.gzipped.get_or_init(compress).clone()
    }
}

/// Blanks the lines that hold only a comment. The types in them are a fifth of the download.
fn without_comments(script: &str) -> String {
    let mut in_block = false;
    let lines = script.lines().map(|line| {
        let code = line.trim();
        let ends_early = code.find("*/").is_some_and(|at| at + 2 < code.len());
        let is_block = in_block || (code.starts_with("/**") && !ends_early);
        in_block = is_block && !code.ends_with("*/");
        if is_block || code.starts_with("//") { "" } else { line }
    });
    lines.flat_map(|line| [line, "\n"]).collect()
}

/// Lists the modules that every page needs, which spares a round trip for each level of imports.
fn page(files: &WebFiles, version: &str) -> String {
    let mut modules = BTreeSet::new();
    add_imports(files, MAIN, &mut modules);
    let preload = |path| format!("<link rel=\"modulepreload\" href=\"/app/{version}/{path}\" />");
    text(files, PAGE)
        .replace("\"/js/", &format!("\"/app/{version}/web/js/"))
        .replace("\"/css/", &format!("\"/app/{version}/web/css/"))
        .replace("</head>", &(modules.iter().map(preload).collect::<String>() + "</head>"))
}

fn worker(files: &WebFiles, version: &str) -> String {
    let cached: Vec<_> = files
        .keys()
        .filter(|path| *path != WORKER && (path.ends_with(".js") || path.ends_with(".css")))
        .map(|path| format!("/app/{version}/{path}"))
        .collect();
    let release = serde_json::json!({ "version": version, "files": cached });
    format!("const RELEASE = {release};\n{}", text(files, WORKER))
}

fn add_imports(files: &WebFiles, module: &str, found: &mut BTreeSet<String>) {
    let statements = text(files, module).lines();
    for relative in statements.filter_map(|it| it.strip_suffix("\";")?.split(" from \"").nth(1)) {
        let mut parts: Vec<_> = module.split('/').collect();
        parts.pop();
        for step in relative.split('/').filter(|&step| step != ".") {
            if step == ".." {
                parts.pop();
            } else {
                parts.push(step);
            }
        }
        let path = parts.join("/");
        if found.insert(path.clone()) {
            add_imports(files, &path, found);
        }
    }
}

fn text<'a>(files: &'a WebFiles, path: &str) -> &'a str {
    files.get(path).and_then(|data| str::from_utf8(data).ok()).unwrap_or_default()
}

#[test]
fn only_whole_lines_of_comment_are_blanked() {
    let kept = "/** @type {A} */ (a).b(/** @type {C} */\nconst url = \"http://d\"; // e\n";
    assert_eq!(
        without_comments(&format!("/**\n * f\n */\n  // g\n/** h */\n{kept}")),
        format!("\n\n\n\n\n{kept}")
    );
}
