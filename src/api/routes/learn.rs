use ninefold_protocol::{
    Coach, Drill, DrillAnswer, DrillVerdict, Lesson, NewDrill, NewOfflinePuzzle, OfflinePuzzle,
    Techniques, Twists,
};
use ninefold_rules::learn::lessons;

use super::prelude::*;

pub fn routes() -> Vec<Route> {
    vec![
        get("/v1/techniques", "listTechniques", "The techniques, as a path of lessons")
            .to(techniques),
        get(
            "/v1/lessons/{lesson_code}",
            "getLesson",
            "A technique's or a twist rule's lesson, with an example",
        )
        .to(lesson),
        get("/v1/twists", "listTwists", "The twists that a game can be asked for by code")
            .to(twists),
        post("/v1/drills", "createDrill", "A position in which to find a technique").to(drill),
        post("/v1/drills/{drill_id}/answer", "answerDrill", "Name a digit to place or to remove")
            .note("A drill can be answered any number of times.")
            .to(answer),
        get("/v1/me/coach", "getCoach", "The techniques that hold the player up").to(coach),
        post("/v1/offline-puzzles", "createOfflinePuzzle", "A puzzle to play without a connection")
            .to(offline_puzzle),
    ]
}

async fn techniques(_: Data<Node>) -> Result<Json<Techniques>> {
    Ok(Json(Techniques { items: lessons::path() }))
}

async fn lesson(node: Data<Node>, code: Path<String>) -> Result<Json<Lesson>> {
    node.teacher.lesson(code.into_inner()).await.map(Json)
}

async fn twists(node: Data<Node>) -> Result<Json<Twists>> {
    node.teacher.twists().await.map(Json)
}

async fn drill(
    node: Data<Node>,
    address: Address,
    Caller(player): Caller,
    Body(request): Body<NewDrill>,
) -> Result<Json<Drill>> {
    node.limits.check(RateLimit::Drill, address)?;
    node.teacher.drill(player, request.technique).await.map(Json)
}

async fn answer(
    node: Data<Node>,
    address: Address,
    Caller(player): Caller,
    id: Path<String>,
    Body(answer): Body<DrillAnswer>,
) -> Result<Json<DrillVerdict>> {
    node.limits.check(RateLimit::Drill, address)?;
    node.teacher.judge(player, &id, answer).await.map(Json)
}

async fn coach(node: Data<Node>, address: Address, Caller(player): Caller) -> Result<Json<Coach>> {
    node.limits.check(RateLimit::Review, address)?;
    node.teacher.coach(player).await.map(Json)
}

async fn offline_puzzle(
    node: Data<Node>,
    address: Address,
    Caller(player): Caller,
    Body(request): Body<NewOfflinePuzzle>,
) -> Result<Json<OfflinePuzzle>> {
    node.limits.check(RateLimit::OfflinePuzzle, address)?;
    node.teacher.offline_puzzle(player, request.tier).await.map(Json)
}
