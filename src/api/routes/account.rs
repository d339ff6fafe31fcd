//! What a player does to their own account.

use actix_web::{
    http::header::{ContentDisposition, ContentType},
    web::Bytes,
};
use futures_util::{StreamExt, stream};
use ninefold_protocol::{
    Confirmation, Done, Empty, Export, LevelRequest, Me, NameChange, NewRecoveryCode,
    PasswordChange, Player, Preferences, PreferencesChange,
};
use ninefold_rules::ratings::skill;
use tokio::sync::mpsc;
use tracing::Instrument;

use super::prelude::*;
use crate::accounts::{Identity, ended_session};

const RESTARTS: &str =
    "Aborts the player's solo, practice and bot games. Any other goes on, and moves no skill.";

pub fn routes() -> Vec<Route> {
    let with_password =
        |path, id, summary| post(path, id, summary).refuses(&[WrongPassword, NotRegistered]);
    vec![
        get("/v1/me", "getMe", "The player, with their unfinished games").to(me),
        post("/v1/me/name", "changeName", "Change the name")
            .refuses(&[InvalidName, NameTaken])
            .to(change_name),
        with_password(
            "/v1/me/password",
            "changePassword",
            "Change the password, and end all other sessions",
        )
        .refuses(&[WeakPassword])
        .to(change_password),
        with_password("/v1/me/recovery-code", "renewRecoveryCode", "Replace the recovery code")
            .to(renew_recovery_code),
        get("/v1/me/preferences", "getPreferences", "The player's preferences").to(preferences),
        post("/v1/me/preferences", "changePreferences", "Change some preferences")
            .to(change_preferences),
        post("/v1/me/level", "chooseLevel", "Choose a starting level")
            .note(RESTARTS)
            .refuses(&[LevelChosen])
            .to(choose_level),
        post("/v1/me/reset", "resetSkill", "Start the skill rating afresh")
            .note(RESTARTS)
            .to(reset),
        get("/v1/me/export", "exportAccount", "Download all of the player's data")
            .replies::<Export>()
            .to(export),
        with_password("/v1/me/delete", "deleteAccount", "Delete the account")
            .replies::<Done>()
            .to(delete),
    ]
}

async fn me(node: Data<Node>, Caller(id): Caller) -> Result<Json<Me>> {
    let store = &node.store;
    // First, since looking at a game enters its overdue deadlines, and those can move a rating.
    let games = node.lobby.active_games(id).await?;
    let (active_twist_games, active_games) = games.into_iter().partition(|it| it.twist.is_some());
    let (ratings, days) = (store.ratings(id).await?, store.streak_days(Some(id)).await?);
    let registered = store.is_registered(id).await?;
    Ok(Json(Me {
        id,
        name: store.player(id).await?.name,
        registered,
        admin: registered && store.is_admin(id).await?,
        skill: ratings.skill(),
        level: skill::level(ratings.skill()),
        level_chosen: ratings.level_chosen,
        games_completed: ratings.games_completed as u32,
        duel_rating: ratings.duel_rating,
        duel_provisional: ratings.duelist(node.clock.now()).is_provisional(),
        streak: days.streak(node.daily.today()),
        best_streak: days.best_streak(),
        preferences: store.preferences(id).await?,
        active_games,
        active_twist_games,
        ongoing_games: node.lobby.ongoing_games(id).await?,
    }))
}

async fn choose_level(
    node: Data<Node>,
    caller: Caller,
    Body(request): Body<LevelRequest>,
) -> Result<Json<Me>> {
    node.ratings.choose_level(caller.0, request.level).await?;
    me(node, caller).await
}

async fn reset(node: Data<Node>, caller: Caller, _: Body<Empty>) -> Result<Json<Me>> {
    node.ratings.reset(caller.0).await?;
    me(node, caller).await
}

async fn preferences(node: Data<Node>, Caller(player): Caller) -> Result<Json<Preferences>> {
    Ok(Json(node.store.preferences(player).await?))
}

async fn change_preferences(
    node: Data<Node>,
    Caller(player): Caller,
    Body(change): Body<PreferencesChange>,
) -> Result<Json<Preferences>> {
    node.store.change_preferences(player, change).await?.map(Json).ok_or_else(ended_session)
}

async fn change_name(
    node: Data<Node>,
    address: Address,
    Caller(player): Caller,
    Body(body): Body<NameChange>,
) -> Result<Json<Player>> {
    node.limits.check(RateLimit::ChangeName, address)?;
    node.accounts.rename(player, &body.name).await.map(Json)
}

async fn change_password(
    node: Data<Node>,
    address: Address,
    caller: Identity,
    Body(body): Body<PasswordChange>,
) -> Result<Json<Done>> {
    node.limits.check(RateLimit::UsePassword, address)?;
    node.accounts.change_password(caller, &body.password, &body.new_password).await?;
    Ok(Json(Done {}))
}

async fn renew_recovery_code(
    node: Data<Node>,
    address: Address,
    caller: Identity,
    Body(body): Body<Confirmation>,
) -> Result<Json<NewRecoveryCode>> {
    node.limits.check(RateLimit::UsePassword, address)?;
    let code = node.accounts.renew_recovery_code(caller, body.password.as_deref()).await?;
    Ok(Json(NewRecoveryCode { recovery_code: code.to_string() }))
}

/// A failure after the first piece breaks the connection, so that half a file never looks whole.
async fn export(
    node: Data<Node>,
    address: Address,
    Caller(player): Caller,
) -> Result<HttpResponse> {
    node.limits.check(RateLimit::Export, address)?;
    let (sender, mut pieces) = mpsc::channel::<Result<Bytes>>(1);
    let writing = async move {
        let write = async |piece: String| {
            let gone = |_| Failure::new(TooSlow, "The download was given up.");
            sender.send(Ok(piece.into())).await.map_err(gone)
        };
        if let Err(failure) = node.accounts.export(&node.lobby, player, write).await {
            sender.send(Err(failure)).await.ok();
        }
    };
    actix_web::rt::spawn(writing.in_current_span());
    let first = pieces.recv().await.ok_or_else(Failure::unavailable)??;
    let rest = stream::poll_fn(move |context| pieces.poll_recv(context));
    Ok(HttpResponse::Ok()
        .insert_header(ContentType::json())
        .insert_header(ContentDisposition::attachment("ninefold-export.json"))
        .streaming(stream::iter([Ok(first)]).chain(rest)))
}

async fn delete(
    node: Data<Node>,
    address: Address,
    request: HttpRequest,
    caller: Identity,
    Body(body): Body<Confirmation>,
) -> Result<HttpResponse> {
    node.limits.check(RateLimit::UsePassword, address)?;
    node.accounts.delete(caller, body.password.as_deref()).await?;
    let mut response = HttpResponse::Ok();
    // A bearer token may have been another player's than the cookie's.
    if let Some(cookie) = node.cookie.read(&request)
        && let Err(Failure { code: BadToken, .. }) =
            node.accounts.refresh_cookie(Some(&cookie)).await
    {
        response.cookie(node.cookie.removal(&request));
    }
    Ok(response.json(Done {}))
}
