use crate::{
    faults::{
        Finding,
        stored::{Stored, StoredCommand},
    },
    players::{Exchange, Ledger},
};

/// The log holds just the commands that got a reply, once each, as sent and as answered.
pub fn stored_exactly_once(ledger: &Ledger, stored: &Stored) -> Finding {
    let mut problems = Vec::new();
    for game in &ledger.games {
        for (number, seat) in game.seats.iter().enumerate() {
            let log = stored.commands.get(&(game.id.clone(), number));
            let mut log: Vec<_> = log.into_iter().flatten().collect();
            for exchange in &seat.exchanges {
                let same_n = |it: &mut &StoredCommand| it.command["n"] == exchange.command["n"];
                let copies: Vec<_> = log.extract_if(.., same_n).collect();
                if let Some(problem) = compare(exchange, &copies) {
                    problems.push(format!("seat {number}: {} {problem}", exchange.command));
                }
            }
            let unsent = log.iter().map(|it| &it.command);
            problems.extend(unsent.map(|it| format!("seat {number}: {it} was never sent")));
        }
    }
    let count = |kind: &str| {
        let first_replies = ledger.exchanges().filter_map(|it| it.replies.first());
        first_replies.filter(|reply| reply["type"] == kind).count()
    };
    let summary = format!(
        "{} commands acknowledged, {} refused by the rules, {} too late for their game",
        count("ack"),
        count("refused"),
        ledger.exchanges().filter(|it| it.too_late).count()
    );
    Finding::new("stored", count("ack"), summary, problems)
}

fn compare(exchange: &Exchange, copies: &[&StoredCommand]) -> Option<String> {
    Some(match (exchange.replies.first(), copies) {
        (None, []) if exchange.too_late => return None,
        (None, _) if exchange.too_late => "got game_over, and is stored".to_owned(),
        (None, _) => "never got a reply".to_owned(),
        (Some(reply), []) => format!("is not stored, and got {reply}"),
        (Some(_), [copy]) if copy.command != exchange.command => {
            format!("is stored as {}", copy.command)
        }
        (Some(reply), [copy]) if reply["code"].as_str() != copy.refusal.as_deref() => {
            format!("is stored with the refusal {:?}, and got {reply}", copy.refusal)
        }
        (Some(_), [_]) => return None,
        (Some(_), _) => format!("is stored {} times", copies.len()),
    })
}

pub fn replies_never_change(ledger: &Ledger) -> Finding {
    let mut problems = Vec::new();
    for Exchange { replies, too_late, .. } in ledger.exchanges() {
        let Some(first) = replies.first() else { continue };
        if let Some(other) = replies.iter().find(|&reply| reply != first) {
            problems.push(format!("{first} and then {other}"));
        } else if *too_late {
            problems.push(format!("both {first} and game_over"));
        }
    }
    let repeated = ledger.exchanges().filter(|it| it.replies.len() > 1).count();
    let summary = format!("{repeated} commands answered more than once");
    Finding::new("replies", repeated, summary, problems)
}
