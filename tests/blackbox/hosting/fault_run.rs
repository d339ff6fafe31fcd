use std::{path::Path, time::Duration};

use ninefold_loadtests::faults::{Fault, Plan, Run};

use crate::support::*;

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs PostgreSQL and Redis"]
async fn no_fault_costs_anything_and_each_check_fails_when_it_should() {
    let mut faults = Fault::all();
    // It would add half a minute.
    faults.retain(|&it| it != Fault::LongOutage);
    let plan = Plan { seed: 1, tables: 16, faults, rounds: 1, pace: Duration::from_millis(300) };
    let mut run = Run::play(Path::new(BINARY), plan).await;
    let report = run.check().unwrap();
    assert!(report.failed().is_empty(), "\n{report}");
    run.test_checks().unwrap();
}
