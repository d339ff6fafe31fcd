use ninefold_protocol::{
    Done, GuestRequest, LogoutRequest, PasswordRequest, RecoverRequest, RefreshRequest,
    RegisterRequest, SignedIn,
};

use super::prelude::*;
use crate::{
    accounts::Proof,
    api::{
        SessionCookie,
        extract::{identity_if_any, proof},
    },
};

pub fn routes() -> Vec<Route> {
    let signs_in =
        |path, id, summary| post(path, id, summary).open().replies::<SignedIn>().refuses(&[Banned]);
    vec![
        signs_in("/v1/auth/guest", "signInAsGuest", "Sign in as a new guest")
            .refuses(&[InvalidName, PrivateServer, NameTaken])
            .to(sign_in_guest),
        signs_in("/v1/auth/register", "register", "Make an account")
            .note("With a guest's token it upgrades that guest, who keeps their id and games. With the \
                 token and the name of an account that has no password, it sets one.")
            .maybe_signed_in()
            .refuses(&[InvalidName, WeakPassword, RegistrationClosed, NameTaken, AlreadyRegistered])
            .refuses(&[PrivateServer])
            .to(register),
        signs_in("/v1/auth/login", "logIn", "Sign in with a password")
            .refuses(&[WrongPassword])
            .to(log_in),
        signs_in("/v1/auth/recover", "recover", "Use a recovery code")
            .note("Sets the password, ends all other sessions, and gives a new code.")
            .refuses(&[WeakPassword, BadRecoveryCode])
            .to(recover),
        signs_in("/v1/auth/refresh", "refresh", "Get new tokens")
            .note(
                "Safe to repeat: the old refresh token gives the same new one until that is used.",
            )
            .refuses(&[BadToken])
            .to(refresh),
        post("/v1/auth/logout", "logOut", "End this session, or all")
            .open()
            .maybe_signed_in()
            .replies::<Done>()
            .to(log_out),
    ]
}

async fn sign_in_guest(
    node: Data<Node>,
    address: Address,
    request: HttpRequest,
    Body(body): Body<GuestRequest>,
) -> Result<HttpResponse> {
    node.limits.check(RateLimit::SignUp, address)?;
    let signing_in = async {
        // A new cookie would replace one that may be a guest's only way back in.
        if let Some(cookie) = node.cookie.read(&request).filter(|_| body.cookie) {
            match node.accounts.refresh_cookie(Some(&cookie)).await {
                Err(Failure { code: BadToken, .. }) => {}
                resumed => return resumed,
            }
        }
        let signing_up = node.accounts.sign_in_guest(body.name.as_deref());
        node.gate.let_in(body.access_code.as_deref(), signing_up).await
    };
    answer(&node, &request, body.cookie, signing_in).await
}

async fn register(
    node: Data<Node>,
    address: Address,
    request: HttpRequest,
    Body(body): Body<RegisterRequest>,
) -> Result<HttpResponse> {
    node.limits.check(RateLimit::SignUp, address)?;
    let caller = identity_if_any(&request).await?;
    let signing_in = async {
        let signing_up = node.accounts.register(caller, &body.name, &body.password, address.into());
        match caller {
            Some(_) => signing_up.await,
            None => node.gate.let_in(body.access_code.as_deref(), signing_up).await,
        }
    };
    answer(&node, &request, body.cookie, signing_in).await
}

async fn log_in(
    node: Data<Node>,
    address: Address,
    request: HttpRequest,
    Body(body): Body<PasswordRequest>,
) -> Result<HttpResponse> {
    node.limits.check(RateLimit::UsePassword, address)?;
    let signing_in = node.accounts.log_in(&body.name, &body.password, address.into());
    answer(&node, &request, body.cookie, signing_in).await
}

async fn recover(
    node: Data<Node>,
    address: Address,
    request: HttpRequest,
    Body(body): Body<RecoverRequest>,
) -> Result<HttpResponse> {
    node.limits.check(RateLimit::UsePassword, address)?;
    let RecoverRequest { name, recovery_code, password, cookie } = &body;
    let signing_in = node.accounts.recover(name, recovery_code, password, address.into());
    answer(&node, &request, *cookie, signing_in).await
}

async fn refresh(
    node: Data<Node>,
    address: Address,
    request: HttpRequest,
    Body(body): Body<RefreshRequest>,
) -> Result<HttpResponse> {
    node.limits.check(RateLimit::Refresh, address)?;
    match body.refresh_token {
        Some(token) => answer(&node, &request, false, node.accounts.refresh(&token)).await,
        None => {
            let cookie = node.cookie.read(&request);
            answer(&node, &request, true, node.accounts.refresh_cookie(cookie.as_deref())).await
        }
    }
}

async fn log_out(
    node: Data<Node>,
    request: HttpRequest,
    Body(body): Body<LogoutRequest>,
) -> Result<HttpResponse> {
    let mut response = HttpResponse::Ok();
    let shown = match (body.refresh_token, node.cookie.read(&request)) {
        (Some(token), _) => Some(Proof::RefreshToken(token)),
        (None, Some(cookie)) => {
            response.cookie(node.cookie.removal(&request));
            Some(Proof::RefreshToken(cookie))
        }
        (None, None) => proof(&request),
    };
    node.accounts.log_out(shown.as_ref(), body.everywhere).await?;
    Ok(response.json(Done {}))
}

/// Signs in, and puts the refresh token either in the reply or in a cookie.
pub(super) async fn answer(
    node: &Node,
    request: &HttpRequest,
    in_cookie: bool,
    signing_in: impl Future<Output = Result<SignedIn>>,
) -> Result<HttpResponse> {
    if in_cookie {
        SessionCookie::check_may_set(request)?;
    }
    let mut signed_in = signing_in.await?;
    let mut response = HttpResponse::Ok();
    if let Some(token) = signed_in.refresh_token.take_if(|_| in_cookie) {
        response.cookie(node.cookie.holding(request, token));
    }
    Ok(response.json(signed_in))
}
