use serde_json::{Value, json};

use super::{
    components::{Components, Types, reachable, reference, referred_name, remove},
    entries, info, list,
};
use crate::{
    Code, Leaderboard, Problem, Webhook,
    operation::{Access, Operation, SHARED, Success},
};

const ABOUT: &str = "The HTTP routes of a Ninefold server. Games are played over the socket that \
    `/v1/asyncapi.json` describes.\n\nAn error is an RFC 9457 problem document, and `x-codes` lists \
    the values of its `code` that each response has so far. Any other path gets 404 `not_found`, \
    and any other method 405 `method_not_allowed`. An empty body reads as `{}`.";

const IDEMPOTENCY_KEY: &str = "A fresh UUID for each thing that the player does. For 24 hours, \
    a request that repeats it gets the first reply and has no second effect.";

/// The HTTP layer gives this answer before it knows the route.
const LATE_HEAD: &str = "With no body: the request's head was not read in time. Send it again.";

pub fn document(tags: &[(&str, Vec<Operation>)]) -> Value {
    let routes = || tags.iter().flat_map(|(tag, routes)| routes.iter().map(move |it| (*tag, it)));
    let mut types = Types::new();
    types.add::<Leaderboard>();
    for query in routes().filter_map(|(_, route)| route.query) {
        query(&mut types);
    }
    let parameter_types = types.finish();

    let (mut types, mut paths) = (Types::new(), json!({}));
    types.add::<Problem>();
    for (tag, route) in routes() {
        paths[route.path][route.method.to_lowercase()] =
            operation(tag, route, &mut types, &parameter_types);
    }
    let mut document = json!({
        "openapi": "3.1.0",
        "info": info("Ninefold", ABOUT),
        "servers": [{"url": "/", "description": "The server that gave this document."}],
        "tags": tags.iter().map(|(name, _)| json!({"name": name})).collect::<Value>(),
        "paths": paths,
        "webhooks": {"news": {"post": webhook(&mut types)}},
        "components": {"securitySchemes": {"bearer": {
            "type": "http",
            "scheme": "bearer",
            "description": "The `access_token` of a sign-in. The server's own pages use a cookie.",
        }}},
    });
    for (name, codes) in SHARED {
        document["components"]["responses"][name] = problem(codes);
    }
    document["components"]["responses"]["LateHead"] = json!({"description": LATE_HEAD});
    let mut all = types.finish();
    all.extend(parameter_types);
    document["components"]["schemas"] = reachable(&document, &all).into();
    document
}

fn operation(
    tag: &str,
    route: &Operation,
    types: &mut Types,
    parameter_types: &Components,
) -> Value {
    let mut operation = json!({"operationId": route.id, "tags": [tag], "summary": route.summary});
    if let Some(note) = route.note {
        operation["description"] = note.into();
    }
    operation["security"] = match route.access {
        Access::Public => json!([]),
        Access::Optional => json!([{"bearer": []}, {}]),
        Access::SignedIn => json!([{"bearer": []}]),
    };

    let names = route.path.split('/').filter_map(|it| it.strip_prefix('{')?.strip_suffix('}'));
    let mut parameters: Vec<_> = names.map(path_parameter).collect();
    if let Some(query) = route.query {
        let name = query(types);
        parameters
            .extend(query_parameters(&parameter_types[referred_name(&name).expect("it is named")]));
    }
    if route.method == "POST" {
        parameters.push(json!({
            "name": "Idempotency-Key",
            "in": "header",
            "required": false,
            "description": IDEMPOTENCY_KEY,
            "schema": {"type": "string", "pattern": "^[!-~]{1,255}$"},
        }));
    }
    if !parameters.is_empty() {
        operation["parameters"] = parameters.into();
    }
    if let Some(body) = route.body {
        operation["requestBody"] = json!({"required": true, "content": as_json(body(types))});
    }

    operation["responses"] =
        match route.success.as_ref().unwrap_or_else(|| panic!("{} has no reply", route.id)) {
            Success::Json(reply) => {
                json!({"200": {"description": "OK", "content": as_json(reply(types))}})
            }
            Success::Text(media_type) => {
                let content = json!({*media_type: {"schema": {"type": "string"}}});
                json!({"200": {"description": "OK", "content": content}})
            }
            Success::Upgrade => json!({"101": {"description": "The socket is open."}}),
        };
    operation["responses"]["408"] = json!({"$ref": "#/components/responses/LateHead"});
    for (&status, codes) in &route.problems {
        let shared = SHARED.iter().find(|it| it.1 == codes.as_slice());
        operation["responses"][status.to_string()] = match shared {
            Some((name, ..)) => json!({"$ref": format!("#/components/responses/{name}")}),
            None => problem(codes),
        };
    }
    operation
}

fn webhook(types: &mut Types) -> Value {
    let headers = [
        ("webhook-id", "The body's `id`."),
        ("webhook-timestamp", "When this try was made, in Unix seconds."),
        ("webhook-signature", "`v1,` and the Base64 of an HMAC-SHA256, as in Standard Webhooks."),
    ];
    let parameters = headers.map(|(name, description)| {
        json!({
            "name": name,
            "in": "header",
            "required": true,
            "description": description,
            "schema": {"type": "string"},
        })
    });
    json!({
        "operationId": "receiveNews",
        "summary": "News for a player, for the host to turn into a push notification",
        "description": "It comes at least once. Answer 2xx to a `type` that is not listed here too.",
        "parameters": parameters,
        "requestBody": {"required": true, "content": as_json(types.add::<Webhook>())},
        "responses": {"2XX": {"description": "It is taken. After anything else it comes again."}},
    })
}

fn as_json(schema: Value) -> Value {
    json!({"application/json": {"schema": schema}})
}

fn path_parameter(name: &str) -> Value {
    let schema = match name {
        "game_id" | "player_id" | "club_id" | "arena_id" | "drill_id" => {
            json!({"type": "string", "format": "uuid"})
        }
        "lesson_code" => json!({"type": "string", "minLength": 1}),
        "leaderboard" => reference("Leaderboard"),
        "invite_code" | "ghost_code" | "friend_code" => json!({
            "type": "string",
            "minLength": 1,
            "description": "Read without regard to case, spaces and hyphens.",
        }),
        _ => panic!("the path parameter {name} has no schema"),
    };
    json!({"name": name, "in": "path", "required": true, "schema": schema})
}

fn query_parameters(query: &Value) -> impl Iterator<Item = Value> {
    entries(&query["properties"]).map(move |(name, schema)| {
        let required = list(&query["required"]).contains(&json!(name));
        let mut parameter =
            json!({"name": name, "in": "query", "required": required, "schema": schema});
        if let Value::String(text) = remove(&mut parameter["schema"], "description") {
            parameter["description"] = text.into();
        }
        parameter
    })
}

fn problem(codes: &[Code]) -> Value {
    let status = codes[0].http_status();
    let quoted: Vec<_> = codes.iter().map(|it| json!(it).to_string().replace('"', "`")).collect();
    let mut response = json!({
        "description": quoted.join(", "),
        "x-codes": codes,
        "content": {"application/problem+json": {"schema": reference("Problem")}},
    });
    if status == 408 {
        response["description"] = format!("{}. {LATE_HEAD}", quoted.join(", ")).into();
    }
    if matches!(status, 429 | 503) {
        response["headers"]["Retry-After"] = json!({
            "description": "The seconds to wait.",
            "required": true,
            "schema": {"type": "integer", "minimum": 1},
        });
    }
    response
}
