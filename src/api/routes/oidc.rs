//! Signing in with Apple, Google or the host's own provider.

use actix_web::http::header::ORIGIN;
use ninefold_protocol::{
    Empty, IdToken, LinkRequest, Nonce, OidcExchange, OidcRedirect, OidcRequest, OidcStart,
    SignInMethods, SignedIn, UnlinkRequest,
};

use super::{auth::answer, prelude::*};
use crate::api::extract::identity_if_any;

pub fn routes() -> Vec<Route> {
    let asks_provider =
        |path, id, summary| post(path, id, summary).refuses(&[BadIdToken, ProviderUnavailable]);
    vec![
        post("/v1/auth/oidc/nonce", "getNonce", "Get a nonce for one sign-in").open().to(nonce),
        asks_provider("/v1/auth/oidc", "signInWithProvider", "Sign in with a provider's ID token")
            .note(
                "It makes an account if the identity has none, and upgrades a guest. If it has \
                 one, a guest gets `identity_taken`, and can repeat the call with `leave_guest`.",
            )
            .open()
            .maybe_signed_in()
            .replies::<SignedIn>()
            .refuses(&[InvalidName, RegistrationClosed, PrivateServer])
            .refuses(&[NameTaken, AlreadyRegistered, IdentityTaken])
            .to(sign_in),
        post("/v1/auth/oidc/start", "startCodeFlow", "Send a browser to a provider")
            .open()
            .refuses(&[ProviderUnavailable])
            .to(start),
        asks_provider("/v1/auth/oidc/exchange", "exchangeCode", "Get the ID token for a code")
            .open()
            .to(exchange),
        get("/v1/me/providers", "getSignInMethods", "How the player can sign in").to(methods),
        asks_provider("/v1/me/providers/link", "linkProvider", "Add a provider to the account")
            .refuses(&[WrongPassword, NotRegistered, IdentityTaken, AlreadyLinked])
            .to(link),
        post("/v1/me/providers/unlink", "unlinkProvider", "Remove a provider from the account")
            .refuses(&[WrongPassword, LastWayIn])
            .to(unlink),
    ]
}

async fn nonce(node: Data<Node>, _: Body<Empty>) -> Result<Json<Nonce>> {
    Ok(Json(node.oidc.issue_nonce()))
}

async fn sign_in(
    node: Data<Node>,
    address: Address,
    request: HttpRequest,
    Body(body): Body<OidcRequest>,
) -> Result<HttpResponse> {
    node.limits.check(RateLimit::UsePassword, address)?;
    let (accounts, caller) = (&node.accounts, identity_if_any(&request).await?);
    let signing_in = async {
        let vouched = node.oidc.verify(&body.provider, &body.id_token, &body.nonce).await?;
        if let Some(account) = accounts.vouched_for(&vouched).await? {
            return accounts.log_in_vouched(caller, account, &vouched, body.leave_guest).await;
        }
        node.limits.check(RateLimit::SignUp, address)?;
        let signing_up = accounts.register_vouched(caller, &vouched, body.name.as_deref());
        match caller {
            Some(_) => signing_up.await,
            None => node.gate.let_in(body.access_code.as_deref(), signing_up).await,
        }
    };
    answer(&node, &request, body.cookie, signing_in).await
}

async fn start(
    node: Data<Node>,
    address: Address,
    request: HttpRequest,
    Body(body): Body<OidcStart>,
) -> Result<Json<OidcRedirect>> {
    node.limits.check(RateLimit::UsePassword, address)?;
    node.oidc.start(&body.provider, &origin(&request)).await.map(Json)
}

async fn exchange(
    node: Data<Node>,
    address: Address,
    request: HttpRequest,
    Body(body): Body<OidcExchange>,
) -> Result<Json<IdToken>> {
    node.limits.check(RateLimit::UsePassword, address)?;
    node.oidc.exchange(&body, &origin(&request)).await.map(Json)
}

/// A browser's own word, which has passed the check of origins. A false one gains nothing, since a
/// provider sends browsers only to the addresses that the host has registered.
fn origin(request: &HttpRequest) -> String {
    match request.headers().get(ORIGIN).and_then(|it| it.to_str().ok()) {
        Some(origin) => origin.to_owned(),
        None => {
            let connection = request.connection_info();
            format!("{}://{}", connection.scheme(), connection.host())
        }
    }
}

async fn methods(node: Data<Node>, Caller(player): Caller) -> Result<Json<SignInMethods>> {
    let linked = node.store.linked_issuers(player).await?;
    let providers = node.oidc.issuers().filter(|(_, issuer)| linked.iter().any(|it| it == issuer));
    Ok(Json(SignInMethods {
        providers: providers.map(|(id, _)| id.to_owned()).collect(),
        has_password: node.store.credentials(player).await?.is_some(),
    }))
}

async fn link(
    node: Data<Node>,
    address: Address,
    caller: Identity,
    Body(body): Body<LinkRequest>,
) -> Result<Json<SignInMethods>> {
    node.limits.check(RateLimit::UsePassword, address)?;
    let vouched = node.oidc.verify(&body.provider, &body.id_token, &body.nonce).await?;
    node.accounts.link(caller, &vouched, body.password.as_deref()).await?;
    methods(node, Caller(caller.player)).await
}

async fn unlink(
    node: Data<Node>,
    address: Address,
    caller: Identity,
    Body(body): Body<UnlinkRequest>,
) -> Result<Json<SignInMethods>> {
    node.limits.check(RateLimit::UsePassword, address)?;
    let usable: Vec<_> = node.oidc.issuers().map(|(_, issuer)| issuer).collect();
    let issuer = node.oidc.issuer(&body.provider)?;
    node.accounts.unlink(caller, issuer, &usable, body.password.as_deref()).await?;
    methods(node.clone(), Caller(caller.player)).await
}
