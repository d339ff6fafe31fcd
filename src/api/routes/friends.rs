use ninefold_protocol::{
    Challenge, Empty, FriendLink, FriendLinkRequest, FriendRequest, Friends, Game, Player,
    operation::Operation,
};
use ninefold_rules::friendship::{FriendshipError, Step};
use uuid::Uuid;

use super::prelude::*;

pub fn routes() -> Vec<Route> {
    let step = |step, operation: Operation| {
        operation.refuses(&[PlayerNotFound]).to(
            move |node, address, caller, other, _: Body<Empty>| {
                take(step, node, address, caller, other)
            },
        )
    };
    vec![
        get("/v1/friends", "getFriends", "Friends, requests and blocks").to(friends),
        post("/v1/friends/request", "requestFriend", "Ask to be friends")
            .note("Accepts, if the other has asked too.")
            .refuses(&[PlayerNotFound, PlayerBlocked, TooManyFriends])
            .to(request),
        step(
            Step::Accept,
            post("/v1/friends/{player_id}/accept", "acceptFriend", "Accept a request").refuses(&[
                NoRequest,
                PlayerBlocked,
                TooManyFriends,
            ]),
        ),
        step(
            Step::Remove,
            post("/v1/friends/{player_id}/remove", "removeFriend", "End a friendship or a request"),
        ),
        step(
            Step::Cancel,
            post("/v1/friends/{player_id}/cancel", "cancelFriendRequest", "Take back a request")
                .note("A friendship that it has led to meanwhile stays."),
        ),
        step(
            Step::Decline,
            post("/v1/friends/{player_id}/decline", "declineFriend", "Turn down a request")
                .note("A friendship that it has led to meanwhile stays."),
        ),
        step(
            Step::Block,
            post("/v1/friends/{player_id}/block", "blockPlayer", "Block a player")
                .refuses(&[TooManyFriends]),
        ),
        step(
            Step::Unblock,
            post("/v1/friends/{player_id}/unblock", "unblockPlayer", "Lift a block"),
        ),
        post(
            "/v1/friends/{player_id}/challenge",
            "challengeFriend",
            "Make a game for two that is kept for a friend",
        )
        .refuses(&[NotFriends, NotRegistered, PlayerNotFound, TooManyGames])
        .to(challenge),
        post("/v1/me/friend-link", "getFriendLink", "The player's personal link").to(link),
        get("/v1/friend-links/{friend_code}", "getFriendLinkOwner", "Whose link it is")
            .refuses(&[InviteNotFound])
            .to(link_owner),
        post(
            "/v1/friend-links/{friend_code}/accept",
            "acceptFriendLink",
            "Become its owner's friend",
        )
        .refuses(&[InviteNotFound, PlayerNotFound, PlayerBlocked, TooManyFriends])
        .to(accept_link),
    ]
}

async fn friends(node: Data<Node>, Caller(player): Caller) -> Result<Json<Friends>> {
    node.friends.list(player).await.map(Json)
}

async fn request(
    node: Data<Node>,
    address: Address,
    Caller(player): Caller,
    Body(request): Body<FriendRequest>,
) -> Result<Json<Friends>> {
    node.limits.check(RateLimit::Befriend, address)?;
    node.friends.request(player, request).await.map(Json)
}

async fn take(
    step: Step,
    node: Data<Node>,
    address: Address,
    Caller(player): Caller,
    other: Path<String>,
) -> Result<Json<Friends>> {
    node.limits.check(RateLimit::Befriend, address)?;
    node.friends.take(player, player_id(&other)?, step).await.map(Json)
}

async fn challenge(
    node: Data<Node>,
    address: Address,
    caller: Identity,
    friend: Path<String>,
    NewGameId(id): NewGameId,
    Body(challenge): Body<Challenge>,
) -> Result<Json<Game>> {
    node.limits.check(RateLimit::CreateGame, address)?;
    node.lobby.challenge(caller, player_id(&friend)?, challenge, id).await.map(Json)
}

async fn link(
    node: Data<Node>,
    address: Address,
    Caller(player): Caller,
    Origin(origin): Origin,
    Body(request): Body<FriendLinkRequest>,
) -> Result<Json<FriendLink>> {
    node.limits.check(RateLimit::Befriend, address)?;
    let friend_code = node.friends.code(player, request.replace.unwrap_or(false)).await?;
    Ok(Json(FriendLink { link: format!("{origin}/f/{friend_code}"), friend_code }))
}

async fn link_owner(
    node: Data<Node>,
    address: Address,
    code: Path<String>,
) -> Result<Json<Player>> {
    node.limits.check(RateLimit::TryInvite, address)?;
    node.friends.code_owner(&code).await.map(Json)
}

async fn accept_link(
    node: Data<Node>,
    address: Address,
    Caller(player): Caller,
    code: Path<String>,
    _: Body<Empty>,
) -> Result<Json<Friends>> {
    node.limits.check(RateLimit::TryInvite, address)?;
    let owner = node.friends.code_owner(&code).await?.id;
    node.friends.take(player, owner, Step::UseLink).await.map(Json)
}

pub(super) fn player_id(text: &str) -> Result<Uuid> {
    text.parse().map_err(|_| FriendshipError::NoSuchPlayer.into())
}
