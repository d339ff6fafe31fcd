use flate2::read::GzDecoder;
use ninefold_harness::Reply;
use reqwest::Method;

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
