use ninefold_protocol::{PushEndpoint, PushSettings, PushSubscription, Reminder};

use super::prelude::*;

pub fn routes() -> Vec<Route> {
    vec![
        get("/v1/me/push", "getPushSettings", "The player's subscriptions and reminder")
            .to(settings),
        post("/v1/me/push", "subscribeToPush", "Subscribe a browser to Web Push")
            .note(
                "The subscription ends with this sign-in, or when its service answers 404 or 410.",
            )
            .to(subscribe),
        post("/v1/me/push/remove", "unsubscribeFromPush", "End a subscription").to(unsubscribe),
        post("/v1/me/reminder", "setReminder", "Choose when to hear that a streak is in danger")
            .to(remind),
    ]
}

async fn settings(node: Data<Node>, Caller(player): Caller) -> Result<Json<PushSettings>> {
    Ok(Json(node.store.push_settings(player).await?))
}

async fn subscribe(
    node: Data<Node>,
    address: Address,
    caller: Identity,
    Origin(origin): Origin,
    Body(request): Body<PushSubscription>,
) -> Result<Json<PushSettings>> {
    node.limits.check(RateLimit::SetUpPush, address)?;
    node.pushes.subscribe(caller, request, origin).await?;
    settings(node, Caller(caller.player)).await
}

async fn unsubscribe(
    node: Data<Node>,
    address: Address,
    caller: Caller,
    Body(request): Body<PushEndpoint>,
) -> Result<Json<PushSettings>> {
    node.limits.check(RateLimit::SetUpPush, address)?;
    if node.store.push_settings(caller.0).await?.endpoints.contains(&request.endpoint) {
        node.store.unsubscribe(caller.0, &request.endpoint).await?;
    }
    settings(node, caller).await
}

async fn remind(
    node: Data<Node>,
    address: Address,
    caller: Caller,
    Body(Reminder { utc_hour }): Body<Reminder>,
) -> Result<Json<PushSettings>> {
    node.limits.check(RateLimit::SetUpPush, address)?;
    if utc_hour > Some(23) {
        return Err(Failure::new(InvalidValue, "`utc_hour` must be from 0 to 23"));
    }
    node.store.set_reminder(caller.0, utc_hour, node.clock.now()).await?;
    settings(node, caller).await
}
