use clap::ValueEnum;

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Fault {
    KillNode,
    TerminateNode,
    ShortFreeze,
    LongFreeze,
    RestartRedis,
    FlushRedis,
    CrashPostgres,
    CutSockets,
    KillEverything,
    SilencePostgres,
    SilenceRedis,
    CutOffNode,
    ShortOutage,
    LongOutage,
    SkewNode,
    StepClock,
    PromoteReplica,
    Rewind,
}

impl Fault {
    pub fn all() -> Vec<Self> {
        Self::value_variants().to_vec()
    }

    /// Whether it can leave no node able to store a move. No other fault may stop a game's clock.
    pub(super) fn stops_every_node(self) -> bool {
        use Fault::*;
        matches!(
            self,
            CrashPostgres
                | KillEverything
                | SilencePostgres
                | ShortOutage
                | LongOutage
                | PromoteReplica
                | Rewind
        )
    }
}
