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
