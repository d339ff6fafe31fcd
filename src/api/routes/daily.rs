use actix_web::{
    http::Method,
    web::{Data, Json, ServiceConfig},
};
use ninefold_protocol::{BriefingReply, Calendar, CalendarQuery, Daily, DailyQuery, Empty};

use super::only;
use crate::{
    api::{
        Node,
        extract::{Body, Caller, MaybeCaller, Query},
    },
    daily::read_date,
    failure::Result,
};

pub fn routes(config: &mut ServiceConfig) {
    config
        .service(only(Method::GET, "/v1/daily", daily))
        .service(only(Method::GET, "/v1/daily/calendar", calendar))
        .service(only(Method::POST, "/v1/me/briefing", briefing));
}

async fn daily(
    node: Data<Node>,
    MaybeCaller(player): MaybeCaller,
    Query(query): Query<DailyQuery>,
) -> Result<Json<Daily>> {
    let date = query.date.map(|it| read_date("date", &it)).transpose()?;
    node.daily.describe(date, player).await.map(Json)
}

async fn calendar(
    node: Data<Node>,
    MaybeCaller(player): MaybeCaller,
    Query(query): Query<CalendarQuery>,
) -> Result<Json<Calendar>> {
    node.daily.calendar(query.month.as_deref(), player).await.map(Json)
}

async fn briefing(
    node: Data<Node>,
    Caller(player): Caller,
    _: Body<Empty>,
) -> Result<Json<BriefingReply>> {
    Ok(Json(BriefingReply { briefing: node.daily.claim_briefing(player).await? }))
}
