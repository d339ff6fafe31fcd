use std::sync::LazyLock;

use reqwest::{Client, ClientBuilder, Method, RequestBuilder, header::HeaderMap};
use serde_json::{Value, json};

use crate::{Node, PATIENCE, contract};

#[derive(Debug)]
pub struct Reply {
    pub status: u16,
    pub headers: HeaderMap,
    pub text: String,
    /// Null when the body is not JSON.
    pub body: Value,
}

#[derive(Clone, Debug)]
pub struct Guest {
    pub id: String,
    pub access_token: String,
    pub refresh_token: String,
}

/// For loopback, so it takes no proxy and spends no time on the system's certificates.
pub fn client_builder() -> ClientBuilder {
    #[allow(deprecated, reason = "it is the provider that the server uses")]
    rustls::crypto::ring::default_provider().install_default().ok();
    Client::builder().no_proxy().tls_certs_only([]).timeout(PATIENCE)
}

impl Reply {
    /// Panics unless the reply is one that the OpenAPI document gives this request.
    pub async fn to(request: RequestBuilder) -> Self {
        let (client, request) = request.build_split();
        let request = request.expect("the request is malformed");
        let (method, path) = (request.method().clone(), request.url().path().to_owned());
        let reply = Self::try_to(RequestBuilder::from_parts(client, request)).await;
        let reply = reply.expect("the request failed");
        contract::enforce(|| contract::check_reply(&method, &path, &reply));
        reply
    }

    /// It checks nothing: for load and fault runs, and for what a proxy answers itself.
    pub async fn try_to(request: RequestBuilder) -> reqwest::Result<Self> {
        let response = request.send().await?;
        let (status, headers) = (response.status().as_u16(), response.headers().clone());
        let text = response.text().await?;
        Ok(Self { status, headers, body: serde_json::from_str(&text).unwrap_or_default(), text })
    }

    #[track_caller]
    pub fn ok(self) -> Value {
        assert_eq!(self.status, 200, "{}", self.text);
        self.body
    }

    /// Checks that this is the given problem document, and returns its `detail`.
    #[track_caller]
    pub fn problem(&self, status: u16, code: &str) -> &str {
        assert_eq!(
            (self.status, self.body["code"].as_str()),
            (status, Some(code)),
            "{}",
            self.text
        );
        assert_eq!(self.header("content-type"), "application/problem+json");
        assert_eq!(self.body["status"], status);
        self.body["detail"].as_str().expect("a problem has a detail")
    }

    /// Empty when absent.
    pub fn header(&self, name: &str) -> &str {
        self.headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default()
    }
}

impl Guest {
    /// From the reply to a sign-in or a refresh.
    pub fn from_reply(body: &Value) -> Self {
        let text = |value: &Value| value.as_str().expect("a sign-in has this string").to_owned();
        Self {
            id: text(&body["player"]["id"]),
            access_token: text(&body["access_token"]),
            refresh_token: text(&body["refresh_token"]),
        }
    }
}

impl Node {
    /// On a connection of its own, so that a restart leaves none that is dead.
    pub fn request(&self, method: Method, path: &str) -> RequestBuilder {
        static CLIENT: LazyLock<Client> = LazyLock::new(|| {
            client_builder().pool_max_idle_per_host(0).build().expect("cannot make a client")
        });
        CLIENT.request(method, format!("http://{}{path}", self.address()))
    }

    pub async fn get(&self, path: &str) -> Reply {
        Reply::to(self.request(Method::GET, path)).await
    }

    pub async fn post(&self, path: &str, body: Value) -> Reply {
        Reply::to(self.request(Method::POST, path).json(&body)).await
    }

    pub async fn get_as(&self, guest: &Guest, path: &str) -> Reply {
        Reply::to(self.request(Method::GET, path).bearer_auth(&guest.access_token)).await
    }

    pub async fn post_as(&self, guest: &Guest, path: &str, body: Value) -> Reply {
        Reply::to(self.request(Method::POST, path).bearer_auth(&guest.access_token).json(&body))
            .await
    }

    pub async fn guest(&self, name: &str) -> Guest {
        Guest::from_reply(&self.post("/v1/auth/guest", json!({"name": name})).await.ok())
    }

    pub async fn refresh(&self, guest: &Guest) -> Guest {
        let body = json!({"refresh_token": guest.refresh_token});
        Guest::from_reply(&self.post("/v1/auth/refresh", body).await.ok())
    }

    /// The value of a line of `/metrics`, such as `ninefold_bank_depth{tier="novice"}`.
    pub async fn metric(&self, series: &str) -> Option<f64> {
        let text = self.get("/metrics").await.text;
        text.lines().find_map(|line| line.strip_prefix(series)?.strip_prefix(' ')?.parse().ok())
    }
}
