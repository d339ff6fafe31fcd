//! The load generator, at its smallest. Its own checks fail it on a lost move or an unrated finish.

use clap::Parser;
use ninefold_loadtests::speed::Load;
use serde_json::Value;

use crate::support::*;

#[tokio::test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux")]
async fn the_load_generator_plays_rated_duels_and_saves_its_figures() {
    let folder = tempfile::tempdir().unwrap();
    let words = "ninefold-load duels --only=ninefold --no-pin --bank-depth=0 --sockets=8 --rate=200 \
                 --light-seconds=1 --mid-seconds=1 --whole-seconds=1";
    let paths = ["--server", BINARY, "--out", folder.path().to_str().unwrap()];
    let report = Load::parse_from(words.split(' ').chain(paths)).run().await.unwrap();

    let total = |name| report.figure("the whole run", "ninefold", name).unwrap();
    assert!(total("games finished") >= 4.0, "each table finishes its first game");
    assert!(total("moves acknowledged") >= 4.0 * 170.0);
    assert!(report.figure("mid-game", "ninefold", "due to progress, p99 ms").unwrap().is_finite());
    assert_eq!(report.figure("mid-game", "ninefold", "games finished"), None);

    let saved = |name| std::fs::read_to_string(folder.path().join(name)).unwrap();
    let result: Value = serde_json::from_str(&saved("duels.json")).unwrap();
    assert_eq!(result["targets"][1]["under"], 2.0);
    assert_eq!(saved("duels.svg").matches("<polyline").count(), 3);
}
