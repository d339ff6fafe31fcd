use flate2::read::GzDecoder;
use ninefold_harness::Reply;
use reqwest::Method;
use serde_json::json;

use crate::support::*;

#[tokio::test]
async fn the_binary_serves_the_client_and_its_library_and_nothing_else() {
    let site = site(&[]).await;
    let node = site.node(0);
    let home = node.get("/").await;
    assert!(home.text.contains("<title>"));
    assert!(home.header("content-security-policy").starts_with("default-src 'self'"));
    assert_eq!(node.get("/g/anything").await.text, home.text);
    for script in ["/js/main.js", "/client-protocol/js/src/index.js"] {
        assert!(node.get(script).await.header("content-type").starts_with("text/javascript"));
    }
    let cached = node.request(Method::GET, "/").header("if-none-match", home.header("etag"));
    assert_eq!(Reply::to(cached).await.status, 304);
    for absent in ["/js/absent.js", "/%2e%2e/Cargo.toml", "/client-protocol/js/package.json"] {
        node.get(absent).await.problem(404, "not_found");
    }
}

#[tokio::test]
async fn scripts_are_compressed_and_kept_for_ever_under_their_version_alone() {
    let site = site(&[]).await;
    let node = site.node(0);
    let home = node.get("/").await;
    let main = home.text.split('"').find(|it| it.ends_with("/js/main.js")).unwrap();
    let plain = node.get(main).await;
    assert!(plain.header("cache-control").contains("immutable"));
    assert!(node.get("/service-worker.js").await.text.contains(main));
    node.get("/app/another/web/js/main.js").await.problem(404, "not_found");

    let asking = |encodings| node.request(Method::GET, main).header("accept-encoding", encodings);
    assert_eq!(Reply::to(asking("gzip;q=0")).await.text, plain.text);
    let packed = asking("br, gzip").send().await.unwrap();
    assert_eq!(packed.headers()["content-encoding"], "gzip");
    let packed = packed.bytes().await.unwrap();
    assert_eq!(std::io::read_to_string(GzDecoder::new(&packed[..])).unwrap(), plain.text);
}

#[tokio::test]
async fn a_link_with_a_stray_end_finds_its_page_and_its_invite() {
    let site = site(&[]).await;
    let node = site.node(0);
    let game = create(node, &node.guest("Ada").await, json!({"mode": "friend"})).await;
    for end in [".", ").", "%5D", "%E3%80%82", "/."] {
        for page in ["/daily", "/g/anything/replay", "/"] {
            assert!(
                node.get(&format!("{page}{end}")).await.text.contains("<title>"),
                "{page}{end}"
            );
        }
        let invite = format!("/v1/invites/{}{}", text(&game["invite_code"]), end.replace('/', ""));
        assert_eq!(node.get(&invite).await.ok()["game_id"], game["id"]);
    }
}

#[tokio::test]
async fn the_files_that_link_an_app_are_served_as_json_even_by_a_private_server() {
    let folder = tempfile::tempdir().unwrap();
    let flags = ["--private", "--well-known-dir", folder.path().to_str().unwrap()];
    let write = |name: &str, text: &str| std::fs::write(folder.path().join(name), text).unwrap();
    write("other.json", "{}");
    says(&refusal(node_with(&flags)).await, "has no apple-app-site-association");
    write("assetlinks.json", "[{},]");
    says(&refusal(node_with(&flags)).await, "assetlinks.json: expected value at line 1");

    let files = [("assetlinks.json", "[{}]"), ("apple-app-site-association", "{\"applinks\": {}}")];
    for (name, json) in files {
        write(name, json);
    }
    let site = site(&flags).await;
    for (name, json) in files {
        let path = format!("/.well-known/{name}");
        let reply = site.node(0).request(Method::GET, &path).send().await.unwrap();
        assert_eq!((reply.status().as_u16(), reply.url().path()), (200, path.as_str()));
        assert_eq!(reply.headers()["content-type"], "application/json");
        assert_eq!(reply.text().await.unwrap(), json);
    }
    site.node(0).get("/.well-known/other.json").await.problem(404, "not_found");
}
