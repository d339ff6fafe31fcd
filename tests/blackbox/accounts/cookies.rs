use futures_util::{SinkExt, StreamExt};
use ninefold_harness::{Node, Reply};
use reqwest::Method;
use serde_json::{Value, json};
use tokio_tungstenite::{
    connect_async,
    tungstenite::{ClientRequestBuilder, Message},
};

use crate::support::*;

/// What a browser sends from one page.
#[derive(Clone)]
struct Page<'a> {
    node: &'a Node,
    origin: String,
    cookie: String,
}

impl<'a> Page<'a> {
    fn of(node: &'a Node, scheme: &str) -> Self {
        Self {
            node,
            origin: format!("{scheme}://{}", node.address()),
            cookie: "other=1".to_owned(),
        }
    }

    async fn post(&mut self, path: &str, body: Value) -> Reply {
        let request = self.node.request(Method::POST, path).json(&body);
        let reply =
            Reply::to(request.header("origin", &self.origin).header("cookie", &self.cookie)).await;
        if let Some((pair, _)) = reply.header("set-cookie").split_once(';') {
            self.cookie = format!("other=1; {pair}");
        }
        reply
    }

    async fn get(&self, path: &str, fetch_site: &str) -> Reply {
        let request = self.node.request(Method::GET, path).header("cookie", &self.cookie);
        Reply::to(request.header("sec-fetch-site", fetch_site)).await
    }

    /// The answer to a `hello` without a token.
    async fn hello(&self) -> Value {
        let url = format!("ws://{}/v1/ws", self.node.address()).parse().unwrap();
        let request = ClientRequestBuilder::new(url)
            .with_header("origin", &self.origin)
            .with_header("cookie", &self.cookie);
        let (mut socket, _) = connect_async(request).await.unwrap();
        socket.send(Message::text(r#"{"type": "hello"}"#)).await.unwrap();
        serde_json::from_str(socket.next().await.unwrap().unwrap().to_text().unwrap()).unwrap()
    }
}

#[tokio::test]
async fn a_browser_keeps_its_session_in_a_cookie_that_only_our_pages_can_use() {
    let site = site(&["--allowed-origins", "https://partner.example,*"]).await;
    let mut page = Page::of(site.node(0), "http");
    page.post("/v1/auth/refresh", json!({})).await.problem(401, "bad_token");
    let reply = page.post("/v1/auth/guest", json!({"cookie": true})).await;
    let attributes: Vec<_> = reply.header("set-cookie").split("; ").skip(1).collect();
    assert_eq!(attributes, ["HttpOnly", "SameSite=Strict", "Path=/", "Max-Age=31536000"]);
    let id = &reply.body["player"]["id"];
    assert_eq!(reply.body.get("refresh_token"), None);

    let second_tab = page.post("/v1/auth/guest", json!({"cookie": true})).await.ok();
    assert_eq!(&second_tab["player"]["id"], id);
    let credentials = json!({"name": "Ada", "password": PASSWORD, "cookie": true});
    let registered = page.post("/v1/auth/register", credentials.clone()).await.ok();
    assert_eq!((&registered["player"]["id"], registered.get("refresh_token")), (id, None));

    let mut page = Page { cookie: page.cookie, ..Page::of(site.node(1), "http") };
    let refreshed = page.post("/v1/auth/refresh", json!({})).await.ok();
    assert_eq!((&refreshed["player"]["id"], refreshed.get("refresh_token")), (id, None));
    assert_eq!(&page.hello().await["player"]["id"], id);
    for (fetch_site, status) in
        [("same-origin", 200), ("none", 200), ("same-site", 401), ("cross-site", 401)]
    {
        assert_eq!(page.get("/v1/me", fetch_site).await.status, status, "{fetch_site}");
    }

    for origin in ["https://partner.example", "http://anyone.example", "http://127.0.0.1:1", "null"]
    {
        let mut foreign = Page { origin: origin.to_owned(), ..page.clone() };
        foreign.post("/v1/me/name", json!({"name": "Oops"})).await.problem(401, "bad_token");
        foreign.post("/v1/auth/refresh", json!({})).await.problem(403, "origin_not_allowed");
        foreign
            .post("/v1/auth/login", credentials.clone())
            .await
            .problem(403, "origin_not_allowed");
        let logout = foreign.post("/v1/auth/logout", json!({})).await;
        assert_eq!(logout.header("access-control-allow-credentials"), "");
        assert_eq!(foreign.cookie, page.cookie);
        assert_eq!(foreign.hello().await["code"], "bad_token");
    }
    page.post("/v1/me/name", json!({"name": "ADA"})).await.ok();

    let mut copy = page.clone();
    assert!(
        page.post("/v1/auth/logout", json!({})).await.header("set-cookie").contains("Max-Age=0")
    );
    copy.get("/v1/me", "same-origin").await.problem(401, "bad_token");
    let grace = json!({"name": "Grace", "password": PASSWORD, "cookie": true});
    assert_ne!(&copy.post("/v1/auth/register", grace).await.ok()["player"]["id"], id);

    // Behind a proxy that speaks TLS.
    let mut secure = Page::of(site.node(0), "https");
    let reply = secure.post("/v1/auth/login", credentials).await;
    let cookie = reply.header("set-cookie");
    assert!(cookie.starts_with("__Host-") && cookie.contains("; Secure"), "{cookie}");
    secure.get("/v1/me", "same-origin").await.ok();
    assert_eq!(secure.hello().await["type"], "welcome");
    let plain = Page { cookie: secure.cookie.clone(), ..Page::of(site.node(0), "http") };
    assert_eq!(plain.hello().await["code"], "bad_token");
    let deleted = secure.post("/v1/me/delete", json!({"password": PASSWORD})).await;
    assert!(deleted.header("set-cookie").contains("Max-Age=0"), "{}", deleted.text);
}
