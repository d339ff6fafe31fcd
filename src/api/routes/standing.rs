//! Leaderboards, ratings, histories and statistics.

use ninefold_protocol::{
    HistoryQuery, LeaderboardPage, LeaderboardQuery, Page, PastGame, Profile, RatingChange,
    RatingChangesQuery, Statistics, StatisticsQuery,
};

use super::prelude::*;

pub fn routes() -> Vec<Route> {
    vec![
        get("/v1/leaderboards/{leaderboard}", "getLeaderboard", "A leaderboard")
            .note("The views `around` and `friends` need a sign-in.")
            .to(leaderboard),
        get(
            "/v1/me/rating-changes",
            "listRatingChanges",
            "The changes of the player's ratings, newest first",
        )
        .to(rating_changes),
        get("/v1/players/{player_id}", "getProfile", "A player's public profile")
            .refuses(&[PlayerNotFound])
            .to(profile),
        get("/v1/me/games", "listGames", "Finished games, newest first").to(history),
        get("/v1/me/stats", "getOwnStatistics", "The player's statistics").to(own_figures),
        get("/v1/stats", "getStatistics", "The statistics of all players").to(server_figures),
    ]
}

async fn leaderboard(
    node: Data<Node>,
    name: Path<String>,
    MaybeCaller(caller): MaybeCaller,
    Query(query): Query<LeaderboardQuery>,
) -> Result<Json<LeaderboardPage>> {
    let leaderboard = serde_json::from_value(name.into_inner().into()).map_err(|_| {
        Failure::new(NotFound, "The leaderboards are skill, duel, daily and twist.")
    })?;
    node.leaderboards.page(leaderboard, query, caller).await.map(Json)
}

async fn rating_changes(
    node: Data<Node>,
    Caller(player): Caller,
    Query(query): Query<RatingChangesQuery>,
) -> Result<Json<Page<RatingChange>>> {
    node.ratings.changes(player, query).await.map(Json)
}

async fn profile(node: Data<Node>, id: Path<String>) -> Result<Json<Profile>> {
    node.statistics.profile(&id).await.map(Json)
}

async fn history(
    node: Data<Node>,
    Caller(player): Caller,
    Query(query): Query<HistoryQuery>,
) -> Result<Json<Page<PastGame>>> {
    node.statistics.history(player, query).await.map(Json)
}

async fn own_figures(
    node: Data<Node>,
    address: Address,
    Caller(player): Caller,
    Query(query): Query<StatisticsQuery>,
) -> Result<Json<Statistics>> {
    node.limits.check(RateLimit::Statistics, address)?;
    node.statistics.figures(Some(player), query.days).await.map(Json)
}

async fn server_figures(
    node: Data<Node>,
    address: Address,
    Query(query): Query<StatisticsQuery>,
) -> Result<Json<Statistics>> {
    node.limits.check(RateLimit::Statistics, address)?;
    node.statistics.figures(None, query.days).await.map(Json)
}
