//! Twist games on users' disks. A failure here means that a change would misread them.

use super::*;
use crate::game::entry::{Refusal, Ruling};

/// A solo game's header, with the puzzle of the last variant below.
fn stored(variant: &Value) -> Value {
    json!({
        "format": 1, "rules_version": 1, "id": Uuid::nil(), "mode": "solo", "created_at": CREATED_AT,
        "date": "2027-01-15", "tier": "novice", "rated": false, "seat_count": 1, "countdown_ms": 3000,
        "dial": {"feedback": "silent", "hints_allowed": true}, "min_ms_per_cell": 400,
        "grade": {"grader_version": "1.0.0", "difficulty": 1.5, "predicted_ms": 150_000},
        "givens": "........2...9..74.24...7.8.72.6.......61923.......5.61.9.7...18.67..8...4........",
        "solution": "173486952685921743249537186721643895856192374934875261392764518567218439418359627",
        "variant": variant,
    })
}

fn variants() -> [Value; 5] {
    let cells = |names: &str| json!(Vec::from_iter(names.split(' ')));
    let boxes = json!({"type": "box_grid", "box": [3, 3], "count": [3, 3]});
    [
        json!({"twist": "jigsaw+thermo", "rules": [
            {"type": "grid"},
            {"type": "box", "cells": cells("r1c1 r1c2 r1c3 r2c1 r2c2 r2c3 r2c4 r3c2 r4c2")},
            {"type": "box", "cells": cells("r1c4 r1c5 r1c6 r1c7 r2c5 r3c3 r3c4 r3c5 r3c6")},
            {"type": "box", "cells": cells("r1c8 r1c9 r2c6 r2c7 r2c8 r2c9 r3c7 r3c8 r3c9")},
            {"type": "box", "cells": cells("r3c1 r4c1 r5c1 r5c2 r5c3 r5c4 r6c1 r6c2 r7c1")},
            {"type": "box", "cells": cells("r4c3 r4c4 r4c5 r4c6 r4c7 r5c5 r5c6 r6c4 r6c5")},
            {"type": "box", "cells": cells("r4c8 r4c9 r5c7 r5c8 r5c9 r6c9 r7c7 r7c8 r7c9")},
            {"type": "box", "cells": cells("r6c3 r7c2 r7c3 r8c1 r8c2 r8c3 r8c4 r9c1 r9c2")},
            {"type": "box", "cells": cells("r7c4 r7c5 r8c5 r9c3 r9c4 r9c5 r9c6 r9c7 r9c8")},
            {"type": "box", "cells": cells("r6c6 r6c7 r6c8 r7c6 r8c6 r8c7 r8c8 r8c9 r9c9")},
            {"type": "line", "kind": "thermo", "cells": cells("r2c1 r2c2 r1c2 r1c1")},
        ]}),
        json!({"twist": "killer", "rules": [
            boxes,
            {"type": "cage", "sum": 18, "cells": cells("r1c1 r1c2 r1c3")},
        ]}),
        json!({"twist": "diagonal+kropki", "rules": [
            boxes,
            {"type": "region", "kind": "diagonal", "cells": cells("r1c1 r2c2 r3c3 r4c4 r5c5 r6c6 r7c7 r8c8 r9c9")},
            {"type": "edge", "kind": "kropki", "color": "white", "cells": cells("r1c1 r1c2")},
            {"type": "edge", "kind": "kropki", "color": "black", "cells": cells("r2c1 r3c1")},
        ]}),
        json!({"twist": "window+anti_king", "rules": [
            boxes,
            {"type": "region", "kind": "window", "cells": cells("r2c2 r2c3 r2c4 r3c2 r3c3 r3c4 r4c2 r4c3 r4c4")},
            {"type": "neighbours", "kind": "antiking"},
        ]}),
        json!({"twist": "anti_knight+odd_even", "rules": [
            boxes,
            {"type": "neighbours", "kind": "antiknight"},
            {"type": "cell", "kind": "odd", "cells": cells("r1c7 r2c3 r4c6 r4c8 r6c1 r6c2 r8c1 r9c4 r9c5 r9c6")},
            {"type": "cell", "kind": "even", "cells": cells("r1c5 r2c5 r4c7 r6c4 r7c5 r7c6")},
        ]}),
    ]
}

#[test]
fn every_kind_of_twist_keeps_its_stored_form() {
    for header in variants().iter().map(stored) {
        let written = Header::decode(&header.to_string()).unwrap().encode();
        assert_eq!(serde_json::from_str::<Value>(&written).unwrap(), header);
    }
}

#[test]
fn a_twists_log_folds_as_it_did() {
    let [.., knights_and_parity] = variants();
    let mut game = Game::new(Header::decode(&stored(&knights_and_parity).to_string()).unwrap());
    let commanded = |n, command, ruling| Action::Commanded { seat: 0, n, command, ruling };
    for action in [
        Action::Seated { player: player(0).id },
        Action::Claimed { seat: 0, connection: ConnectionId(1) },
        // Only a knight's move joins r3c4 to r1c3, and only its parity keeps a 1 out of r1c5.
        commanded(1, Command::note(21, &[3, 5]), Ruling::Accepted),
        commanded(2, Command::place(2, 3), Ruling::Accepted),
        commanded(3, Command::place(4, 1), Ruling::Refused(Refusal::Duplicate)),
    ] {
        let entry = Entry { at: CREATED_AT, action };
        verify(&game, &entry).unwrap();
        game.apply(&entry).unwrap();
    }
    let seen = json!(view::snapshot(&game, &roster(&game), Some(0), CREATED_AT));
    assert_eq!(seen["you"]["notes"], json!([{"cell": 21, "digits": [5]}]));
    assert_eq!(&seen["you"]["board"].as_str().unwrap()[..9], "..3.....2");
    assert_eq!(json!(view::reply(&game, 0, 3))["code"], "duplicate");
}
