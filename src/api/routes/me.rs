use actix_web::{
    http::Method,
    web::{Data, Json, ServiceConfig},
};
use ninefold_protocol::{Empty, LevelRequest, Me, Page, RatingChange, RatingChangesQuery};

use super::only;
use crate::{
    api::{
        Node,
        extract::{Body, Caller, Query},
    },
    failure::Result,
    ratings,
    rules::skill,
};

pub fn routes(config: &mut ServiceConfig) {
    config
        .service(only(Method::GET, "/v1/me", me))
        .service(only(Method::POST, "/v1/me/level", choose_level))
        .service(only(Method::POST, "/v1/me/reset", reset))
        .service(only(Method::GET, "/v1/me/rating-changes", rating_changes));
}

async fn me(node: Data<Node>, Caller(id): Caller) -> Result<Json<Me>> {
    let store = &node.hub.store;
    // First, since looking at a game enters its overdue deadlines, and those can move a rating.
    let games = node.lobby.active_games(id).await?;
    let (active_twist_games, active_games) = games.into_iter().partition(|it| it.twist.is_some());
    let (ratings, days) = (store.ratings(id).await?, store.streak_days(Some(id)).await?);
    Ok(Json(Me {
        id,
        name: store.player(id).await?.name,
        registered: store.is_registered(id).await?,
        skill: ratings.skill(),
        level: skill::level(ratings.skill()),
        level_chosen: ratings.level_chosen,
        games_completed: ratings.games_completed as u32,
        duel_rating: ratings.duel_rating,
        duel_provisional: ratings.duelist(node.hub.clock.now()).is_provisional(),
        streak: days.streak(node.daily.today()),
        best_streak: days.best_streak(),
        preferences: store.preferences(id).await?,
        active_games,
        active_twist_games,
    }))
}

async fn choose_level(
    node: Data<Node>,
    caller: Caller,
    Body(request): Body<LevelRequest>,
) -> Result<Json<Me>> {
    ratings::choose_level(&node.hub, caller.0, request.level).await?;
    me(node, caller).await
}

async fn reset(node: Data<Node>, caller: Caller, _: Body<Empty>) -> Result<Json<Me>> {
    ratings::reset(&node.hub, caller.0).await?;
    me(node, caller).await
}

async fn rating_changes(
    node: Data<Node>,
    Caller(player): Caller,
    Query(query): Query<RatingChangesQuery>,
) -> Result<Json<Page<RatingChange>>> {
    ratings::changes(&node.hub, player, query).await.map(Json)
}
