//! docker-compose.yml, as Compose itself reads it. No container is started.

use std::{
    fs,
    process::{Command, Output},
};

use ninefold_harness::find_program;

use crate::support::*;

/// With deploy/env.example as the `.env`, and these passwords filled in.
fn configuration(passwords: &[&str]) -> Output {
    let folder = tempfile::TempDir::new().unwrap();
    let example = include_str!("../../../deploy/env.example").to_owned();
    let settings = passwords.iter().fold(example, |settings, name| {
        settings.replace(&format!("\n{name}=\n"), &format!("\n{name}=secret-of-{name}\n"))
    });
    fs::write(folder.path().join(".env"), settings).unwrap();
    let file = folder.path().join("docker-compose.yml");
    fs::write(file, include_str!("../../../docker-compose.yml")).unwrap();

    let plugin = Command::new("docker").args(["compose", "version"]).output();
    let (program, words) = match plugin {
        Ok(output) if output.status.success() => ("docker".into(), &["compose", "config"][..]),
        _ => (find_program("docker-compose", Vec::new(), "docker-compose"), &["config"][..]),
    };
    let mut compose = Command::new(program);
    compose.env_remove("POSTGRES_PASSWORD").env_remove("REDIS_PASSWORD");
    compose.args(words).current_dir(folder.path()).output().unwrap()
}

/// The lines under a key of Compose's output, which is indented evenly.
fn section(yaml: &str, key_line: &str) -> String {
    let indent = |line: &str| line.len() - line.trim_start().len();
    let lines = yaml.lines().skip_while(|line| *line != key_line).skip(1);
    let lines: Vec<_> = lines.take_while(|line| indent(line) > indent(key_line)).collect();
    assert!(!lines.is_empty(), "{key_line:?} is not in:\n{yaml}");
    lines.join("\n")
}

fn value<'a>(section: &'a str, key: &str) -> &'a str {
    let found = section.lines().find_map(|line| line.trim().strip_prefix(key)?.strip_prefix(": "));
    found.unwrap_or_else(|| panic!("{key} is not in:\n{section}"))
}

#[test]
#[ignore = "needs Docker Compose"]
fn compose_refuses_to_start_without_either_password() {
    fails(configuration(&["POSTGRES_PASSWORD"]), "set it in .env");
    fails(configuration(&["REDIS_PASSWORD"]), "set it in .env");
}

#[test]
#[ignore = "needs Docker Compose"]
fn only_the_proxy_is_published_and_the_addresses_and_settings_agree() {
    let yaml = succeeds(configuration(&["POSTGRES_PASSWORD", "REDIS_PASSWORD"]));
    let services = section(&yaml, "services:");
    let service = |name: &str| section(&services, &format!("  {name}:"));
    for name in ["proxy", "node1", "node2", "postgres", "redis"] {
        assert_eq!(service(name).contains(" ports:"), name == "proxy", "{name}");
        assert_eq!(value(&service(name), "restart"), "unless-stopped");
        says(&service(name), " healthcheck:");
    }
    says(&service("postgres"), "/var/lib/postgresql/data");

    let help = succeeds(ninefold(&["serve", "--help"]));
    for node in ["node1", "node2"].map(service) {
        let upstream = format!("server {}:8080 ", value(&node, "ipv4_address"));
        says(include_str!("../../../deploy/nginx.conf"), &upstream);
        assert_eq!(
            value(&node, "NINEFOLD_TRUSTED_PROXIES"),
            value(&service("proxy"), "ipv4_address")
        );
        assert_eq!(value(&node, "PGPASSWORD"), value(&service("postgres"), "POSTGRES_PASSWORD"));
        says(value(&node, "NINEFOLD_REDIS_URL"), value(&service("redis"), "REDISCLI_AUTH"));
        let keys = node.lines().filter_map(|line| line.trim().split(':').next());
        keys.filter(|key| key.starts_with("NINEFOLD_")).for_each(|key| says(&help, key));
    }
}
