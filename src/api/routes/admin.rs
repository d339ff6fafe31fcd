//! Reports, and the console. `guard.rs` keeps every path under `/v1/admin/` for admins.

use jiff::ToSpan;
use ninefold_engine::Tier;
use ninefold_protocol::{
    AccessCode, AccessCodeChoice, AdminAct, BankStock, DayActivity, DayChoice, Done, Empty,
    EventDay, FlaggedSolve, HistoryQuery, NameChange, NewAccessCode, NewEventDay, NewPassword,
    NewReport, OutageRecord, Page, PageQuery, PastGame, Player, PlayerAccount, PlayerChoice,
    PlayerSearch, ReplayedGame, Report, ReportChoice, Review, ReviewQuery, ServerStatus, Texts,
    TextsChange,
};
use ninefold_rules::{
    game::{tier_from_wire, tier_to_wire},
    uptime::Outage,
};

use super::prelude::*;
use crate::{
    accounts::password,
    admin::{self, Admin},
    daily::read_date,
};

const DAYS_CHARTED: i32 = 30;
const OUTAGES_LISTED: usize = 20;
const PUZZLES_COUNTED: u64 = 1_000;

pub fn routes() -> Vec<Route> {
    let to_player =
        |path, id, summary| post(path, id, summary).refuses(&[PlayerNotFound, NotApplicable]);
    let act = |path, id, summary| post(path, id, summary).refuses(&[NotApplicable]);
    vec![
        post("/v1/reports", "reportPlayer", "Report a player to the admins")
            .note("It replaces the caller's earlier report about the same player and game.")
            .refuses(&[PlayerNotFound, GameNotFound])
            .to(report),
        get("/v1/admin/status", "getServerStatus", "Activity, the bank, outages and backups")
            .to(status),
        get("/v1/admin/players", "findPlayers", "Up to 50 players, by name or id").to(players),
        get("/v1/admin/players/{player_id}", "getPlayerAccount", "One player's account")
            .refuses(&[PlayerNotFound])
            .to(player),
        get("/v1/admin/players/{player_id}/games", "listPlayerGames", "Their finished games")
            .refuses(&[PlayerNotFound])
            .to(games),
        to_player("/v1/admin/players/{player_id}/rename", "renamePlayer", "Change their name")
            .refuses(&[InvalidName, NameTaken])
            .to(rename),
        to_player("/v1/admin/players/{player_id}/ban", "banPlayer", "Shut them out").to(ban),
        to_player("/v1/admin/players/{player_id}/unban", "unbanPlayer", "Lift a ban").to(unban),
        to_player(
            "/v1/admin/players/{player_id}/reset-password",
            "resetPlayerPassword",
            "Give them a new password, and end their sessions",
        )
        .to(reset_password),
        get("/v1/admin/flags", "listFlags", "The latest 200 flagged solves").to(flags),
        get("/v1/admin/games/{game_id}", "getAnyReplay", "Any finished game, with its moves")
            .note("A look at a daily that is still open is logged.")
            .refuses(&[GameNotFinished])
            .to(replay),
        get("/v1/admin/games/{game_id}/review", "getAnyReview", "That game's review")
            .refuses(&[GameNotFinished])
            .to(review),
        act("/v1/admin/games/{game_id}/clear", "clearFlag", "Let a flagged solve count").to(clear),
        act("/v1/admin/games/{game_id}/void", "voidResult", "Take back a result").to(void),
        get("/v1/admin/reports", "listReports", "The open reports, newest first").to(reports),
        act("/v1/admin/reports/clear", "clearReport", "Close a report").to(clear_report),
        get("/v1/admin/event-days", "listEventDays", "The coming event days").to(event_days),
        act("/v1/admin/event-days", "setEventDay", "Choose a day's tier").to(set_event_day),
        post("/v1/admin/excused-days", "excuseDay", "Let every streak pass over a day")
            .to(excuse_day),
        get("/v1/admin/access-codes", "listAccessCodes", "The codes that are open").to(codes),
        act("/v1/admin/access-codes", "createAccessCode", "Make an access code").to(invite),
        act("/v1/admin/access-codes/revoke", "revokeAccessCode", "Withdraw a code").to(uninvite),
        get("/v1/admin/texts", "getTexts", "What the host has written").to(texts),
        post("/v1/admin/texts", "changeTexts", "Change some of those texts").to(change_texts),
        get("/v1/admin/log", "listAdminActs", "Who did what, newest first").to(log),
    ]
}

fn done((): ()) -> Json<Done> {
    Json(Done {})
}

fn one_page<T>(items: Vec<T>) -> Json<Page<T>> {
    Json(Page { items, next_cursor: None })
}

async fn report(
    node: Data<Node>,
    address: Address,
    Caller(player): Caller,
    Body(new): Body<NewReport>,
) -> Result<Json<Done>> {
    node.limits.check(RateLimit::Report, address)?;
    admin::report(&node.store, player, new, node.clock.now()).await.map(done)
}

async fn status(node: Data<Node>) -> Result<Json<ServerStatus>> {
    let (mut by_day, mut bank) = (Vec::new(), Vec::new());
    for days_ago in (0..DAYS_CHARTED).rev() {
        let date = node.daily.today().saturating_sub(days_ago.days());
        let (players, games) = node.store.activity(date).await?;
        by_day.push(DayActivity {
            date: date.to_string(),
            players: players as u64,
            games: games as u64,
        });
    }
    for tier in Tier::ALL {
        let [standard, hard] = node.store.ready_puzzles(tier.into(), PUZZLES_COUNTED).await?;
        let ready = (standard + hard).min(PUZZLES_COUNTED);
        bank.push(BankStock { tier: tier_to_wire(tier), ready });
    }
    let record =
        |&Outage { began_at, ended_at, stepped }| OutageRecord { began_at, ended_at, stepped };
    Ok(Json(ServerStatus {
        by_day,
        bank,
        outages: node.store.outages().all().iter().rev().take(OUTAGES_LISTED).map(record).collect(),
        clock_skew_seconds: node.metrics.clock_skew_seconds.get(),
        backups: node.backups.as_ref().map(|it| it.status()),
        free_disk_bytes: node.backups.as_ref().and_then(|it| it.plan.free_bytes()),
        certificate: node.certificates.as_ref().map(|it| it.status()),
    }))
}

async fn players(
    admin: Admin,
    Query(search): Query<PlayerSearch>,
) -> Result<Json<Page<PlayerAccount>>> {
    admin.search(&search.q.unwrap_or_default()).await.map(one_page)
}

async fn player(admin: Admin, id: Path<String>) -> Result<Json<PlayerAccount>> {
    admin.describe(admin.account(&id).await?).await.map(Json)
}

async fn games(
    node: Data<Node>,
    admin: Admin,
    id: Path<String>,
    Query(query): Query<HistoryQuery>,
) -> Result<Json<Page<PastGame>>> {
    node.statistics.history(admin.account(&id).await?.id, query).await.map(Json)
}

async fn rename(
    node: Data<Node>,
    admin: Admin,
    id: Path<String>,
    Body(body): Body<NameChange>,
) -> Result<Json<Player>> {
    let player = admin.rename(&admin.account(&id).await?, &body.name).await?;
    // The name has changed, whether or not its games hear of it now.
    node.rooms.rename(&player).await.ok();
    Ok(Json(player))
}

async fn ban(
    node: Data<Node>,
    admin: Admin,
    id: Path<String>,
    _: Body<Empty>,
) -> Result<Json<Done>> {
    node.accounts.close_sockets(admin.ban(&admin.account(&id).await?).await?);
    Ok(Json(Done {}))
}

async fn unban(admin: Admin, id: Path<String>, _: Body<Empty>) -> Result<Json<Done>> {
    admin.unban(&admin.account(&id).await?).await.map(done)
}

async fn reset_password(
    node: Data<Node>,
    admin: Admin,
    id: Path<String>,
    _: Body<Empty>,
) -> Result<Json<NewPassword>> {
    let (account, password) = (admin.account(&id).await?, password::invent());
    let (ended, code) =
        admin.reset_password(&account, node.accounts.hash(&password).await?).await?;
    node.accounts.close_sockets(ended);
    Ok(Json(NewPassword { password, recovery_code: code.to_string() }))
}

async fn flags(admin: Admin) -> Result<Json<Page<FlaggedSolve>>> {
    admin.flags().await.map(one_page)
}

async fn replay(node: Data<Node>, admin: Admin, GameId(id): GameId) -> Result<Json<ReplayedGame>> {
    let player = admin.watch_as(id).await?;
    let mut replay = node.lobby.replay(player, id).await?;
    let mut game = node.lobby.game(player, id).await?;
    // Notes stay private.
    game.you = None;
    replay.seats.iter_mut().for_each(|seat| seat.marks.clear());
    Ok(Json(ReplayedGame { game, replay }))
}

async fn review(
    node: Data<Node>,
    admin: Admin,
    GameId(id): GameId,
    Query(query): Query<ReviewQuery>,
) -> Result<Json<Review>> {
    node.reviewer.review(admin.watch_as(id).await?, id, query.seat).await.map(Json)
}

async fn clear(
    admin: Admin,
    GameId(id): GameId,
    Body(body): Body<PlayerChoice>,
) -> Result<Json<Done>> {
    admin.clear_flag(id, Some(body.player_id)).await.map(done)
}

async fn void(
    admin: Admin,
    GameId(id): GameId,
    Body(body): Body<PlayerChoice>,
) -> Result<Json<Done>> {
    admin.void(body.player_id, id).await.map(done)
}

async fn reports(admin: Admin, Query(query): Query<PageQuery>) -> Result<Json<Page<Report>>> {
    admin.reports(query).await.map(Json)
}

async fn clear_report(admin: Admin, Body(body): Body<ReportChoice>) -> Result<Json<Done>> {
    admin.clear_report(body.report_id).await.map(done)
}

async fn event_days(admin: Admin) -> Result<Json<Page<EventDay>>> {
    admin.event_days().await.map(one_page)
}

async fn set_event_day(admin: Admin, Body(body): Body<NewEventDay>) -> Result<Json<Done>> {
    admin.set_event_day(read_date("date", &body.date)?, tier_from_wire(body.tier)).await.map(done)
}

async fn excuse_day(admin: Admin, Body(body): Body<DayChoice>) -> Result<Json<Done>> {
    admin.excuse_day(read_date("date", &body.date)?).await.map(done)
}

async fn codes(admin: Admin) -> Result<Json<Page<AccessCode>>> {
    admin.access_codes().await.map(one_page)
}

async fn invite(admin: Admin, Body(body): Body<NewAccessCode>) -> Result<Json<AccessCode>> {
    admin.invite(body).await.map(Json)
}

async fn uninvite(admin: Admin, Body(body): Body<AccessCodeChoice>) -> Result<Json<Done>> {
    admin.withdraw_code(&body.access_code).await.map(done)
}

async fn texts(admin: Admin) -> Result<Json<Texts>> {
    admin.texts().await.map(Json)
}

async fn change_texts(admin: Admin, Body(change): Body<TextsChange>) -> Result<Json<Texts>> {
    admin.change_texts(change).await?;
    texts(admin).await
}

async fn log(admin: Admin, Query(query): Query<PageQuery>) -> Result<Json<Page<AdminAct>>> {
    admin.acts(query).await.map(Json)
}
