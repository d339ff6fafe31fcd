use ninefold_protocol::{
    Attempt, BriefingReply, Calendar, CalendarQuery, Daily, DailyQuery, Empty,
};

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
    origin: Origin,
    Query(query): Query<DailyQuery>,
) -> Result<Json<Daily>> {
    let date = query.date.map(|it| read_date("date", &it)).transpose()?;
    let mut daily = node.daily.describe(date, player).await?;
    add_links([&mut daily.attempt, &mut daily.twist_attempt], &origin);
    Ok(Json(daily))
}

async fn calendar(
    node: Data<Node>,
    MaybeCaller(player): MaybeCaller,
    origin: Origin,
    Query(query): Query<CalendarQuery>,
) -> Result<Json<Calendar>> {
    let mut calendar = node.daily.calendar(query.month.as_deref(), player).await?;
    for day in &mut calendar.days {
        add_links([&mut day.attempt, &mut day.twist_attempt], &origin);
    }
    Ok(Json(calendar))
}

fn add_links(attempts: [&mut Option<Attempt>; 2], Origin(origin): &Origin) {
    for text in attempts.into_iter().flatten().filter_map(|it| it.share_text.as_mut()) {
        *text += &format!("\n{origin}/daily");
    }
}

async fn briefing(
    node: Data<Node>,
    caller: Identity,
    _: Body<Empty>,
) -> Result<Json<BriefingReply>> {
    Ok(Json(BriefingReply { briefing: node.daily.claim_briefing(caller).await? }))
}
