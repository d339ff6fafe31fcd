use ninefold_protocol::{BriefingReply, Calendar, CalendarQuery, Daily, DailyQuery, Empty};

use super::prelude::*;
use crate::daily::read_date;

pub fn routes() -> Vec<Route> {
    vec![
        get("/v1/daily", "getDaily", "One day's daily").to(daily),
        get("/v1/daily/calendar", "getCalendar", "A month of dailies").to(calendar),
        post("/v1/me/briefing", "claimBriefing", "Claim today's briefing").to(briefing),
    ]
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
    caller: Identity,
    _: Body<Empty>,
) -> Result<Json<BriefingReply>> {
    Ok(Json(BriefingReply { briefing: node.daily.claim_briefing(caller).await? }))
}
