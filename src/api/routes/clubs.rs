use ninefold_protocol::{
    Club, ClubCode, ClubDaily, ClubInvite, ClubName, Clubs, DailyQuery, Done, Empty, Game, League,
    Removal,
};
use ninefold_store::{ClubChange, ClubError};
use uuid::Uuid;

use super::prelude::*;
use crate::{accounts::name, daily::read_date, lobby::invite_code};

pub fn routes() -> Vec<Route> {
    vec![
        get("/v1/clubs", "listClubs", "The player's clubs").to(list),
        post("/v1/clubs", "createClub", "Make a club")
            .refuses(&[InvalidName, TooManyClubs])
            .to(create),
        post("/v1/clubs/join", "joinClub", "Join a club by its code")
            .refuses(&[InviteNotFound, NotInvited, PlayerBlocked, TooManyClubs, TooManyMembers])
            .to(join),
        get("/v1/club-invites/{invite_code}", "getClubInvite", "Look at a club's link")
            .refuses(&[InviteNotFound])
            .to(invite),
        get("/v1/clubs/{club_id}", "getClub", "A club and its members")
            .note("To anyone but a member, this and the routes under it are `not_found`.")
            .to(club),
        get("/v1/clubs/{club_id}/daily", "getClubDaily", "A club's table of one day").to(daily),
        get("/v1/clubs/{club_id}/league", "getClubLeague", "A club's table of a date's week")
            .to(league),
        post(
            "/v1/clubs/{club_id}/party",
            "openClubParty",
            "Open a party for the club, or take a seat in it",
        )
        .refuses(&[TooManyGames, NotInvited, PlayerBlocked])
        .to(party),
        post("/v1/clubs/{club_id}/leave", "leaveClub", "Leave a club").to(leave),
        post("/v1/clubs/{club_id}/rename", "renameClub", "As the owner, rename it")
            .refuses(&[NotHost, InvalidName])
            .to(|node, address, caller, id, Body(body): Body<ClubName>| {
                change(node, address, caller, id, name::title(&body.name).map(ClubChange::Rename))
            }),
        post(
            "/v1/clubs/{club_id}/replace-link",
            "replaceClubLink",
            "As the owner, give it a new code",
        )
        .refuses(&[NotHost])
        .to(|node, address, caller, id, _: Body<Empty>| {
            let code = invite_code::invent(invite_code::LONG);
            change(node, address, caller, id, Ok(ClubChange::ReplaceLink(code)))
        }),
        post("/v1/clubs/{club_id}/remove", "removeClubMember", "As the owner, remove a member")
            .note("They cannot join again until the link is replaced.")
            .refuses(&[NotHost, PlayerNotFound])
            .to(|node, address, caller, id, Body(body): Body<Removal>| {
                change(node, address, caller, id, Ok(ClubChange::Remove(body.player_id)))
            }),
        post(
            "/v1/clubs/{club_id}/hand-over",
            "handClubOver",
            "As the owner, make a member the owner",
        )
        .refuses(&[NotHost, PlayerNotFound])
        .to(|node, address, caller, id, Body(body): Body<Removal>| {
            change(node, address, caller, id, Ok(ClubChange::HandOver(body.player_id)))
        }),
    ]
}

async fn list(node: Data<Node>, Caller(player): Caller) -> Result<Json<Clubs>> {
    Ok(Json(Clubs { items: node.store.clubs_of(player).await? }))
}

async fn create(
    node: Data<Node>,
    address: Address,
    Caller(player): Caller,
    Body(body): Body<ClubName>,
) -> Result<Json<Club>> {
    node.limits.check(RateLimit::ChangeClub, address)?;
    node.accounts.check_words(&body.name).await?;
    node.clubs.create(player, &body.name).await.map(Json)
}

async fn join(
    node: Data<Node>,
    address: Address,
    Caller(player): Caller,
    Body(body): Body<ClubCode>,
) -> Result<Json<Club>> {
    node.limits.check(RateLimit::TryInvite, address)?;
    node.clubs.join(player, &body.invite_code).await.map(Json)
}

async fn invite(
    node: Data<Node>,
    address: Address,
    MaybeCaller(caller): MaybeCaller,
    code: Path<String>,
) -> Result<Json<ClubInvite>> {
    node.limits.check(RateLimit::TryInvite, address)?;
    node.clubs.invite(caller, &code).await.map(Json)
}

async fn club(node: Data<Node>, Caller(player): Caller, id: Path<String>) -> Result<Json<Club>> {
    node.clubs.get(player, club_id(&id)?).await.map(Json)
}

async fn daily(
    node: Data<Node>,
    Caller(player): Caller,
    id: Path<String>,
    Query(query): Query<DailyQuery>,
) -> Result<Json<ClubDaily>> {
    let date = query.date.map(|it| read_date("date", &it)).transpose()?;
    node.clubs.daily(player, club_id(&id)?, date).await.map(Json)
}

async fn league(
    node: Data<Node>,
    address: Address,
    Caller(player): Caller,
    id: Path<String>,
    Query(query): Query<DailyQuery>,
) -> Result<Json<League>> {
    node.limits.check(RateLimit::Statistics, address)?;
    let date = query.date.map(|it| read_date("date", &it)).transpose()?;
    node.clubs.league(player, club_id(&id)?, date).await.map(Json)
}

async fn party(
    node: Data<Node>,
    address: Address,
    caller: Identity,
    id: Path<String>,
    _: Body<Empty>,
) -> Result<Json<Game>> {
    node.limits.check(RateLimit::CreateGame, address)?;
    let id = club_id(&id)?;
    node.clubs.require_member(caller.player, id).await?;
    node.lobby.party(caller, id).await.map(Json)
}

async fn leave(
    node: Data<Node>,
    address: Address,
    Caller(player): Caller,
    id: Path<String>,
    _: Body<Empty>,
) -> Result<Json<Done>> {
    node.limits.check(RateLimit::ChangeClub, address)?;
    node.clubs.change(player, club_id(&id)?, ClubChange::Leave).await.map(|()| Json(Done {}))
}

async fn change(
    node: Data<Node>,
    address: Address,
    Caller(player): Caller,
    id: Path<String>,
    change: Result<ClubChange>,
) -> Result<Json<Club>> {
    node.limits.check(RateLimit::ChangeClub, address)?;
    if let Ok(ClubChange::Rename(name)) = &change {
        node.accounts.check_words(name).await?;
    }
    node.clubs.change(player, club_id(&id)?, change?).await?;
    club(node, Caller(player), id).await
}

fn club_id(text: &str) -> Result<Uuid> {
    text.parse().map_err(|_| ClubError::NotFound.into())
}
