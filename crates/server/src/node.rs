use std::sync::Arc;
use std::time::{Duration, Instant};

use komadai_protocol::online::{BoardCode, Command, Receipt, ServerRefusalCode as Code};
use tokio::sync::watch;

use crate::config::Config;
use crate::failure::Failure;
use crate::hub::Hub;
use crate::judge::Action;
use crate::limits::Limits;
use crate::metrics::Metrics;
use crate::secrets;
use crate::store::{Pulse, Store, Writer};

/// After this long the client is told to ask again. Its command keeps its place in the queue.
const ANSWER_WITHIN: Duration = Duration::from_secs(10);

/// One running server. It owns no game: any node serves any board, and may die at any moment.
pub(crate) struct Node {
    /// New at every start.
    pub id: String,
    pub config: Config,
    pub store: Store,
    pub pulse: Pulse,
    pub writer: Writer,
    pub hub: Arc<Hub>,
    pub limits: Limits,
    pub metrics: Arc<Metrics>,
    /// Turns true at a stop. Each socket holds a receiver until it has closed.
    pub stopping: watch::Sender<bool>,
}

impl Node {
    /// Answers only after the commit.
    pub(crate) async fn command(
        &self,
        code: BoardCode,
        player: &str,
        command: Command,
    ) -> Result<Receipt, Failure> {
        let arrived = Instant::now();
        let spare_code = BoardCode::from_random(secrets::random());
        let answer = self.writer.submit(
            code,
            Action::Command {
                player: player.to_owned(),
                command,
                spare_code,
            },
        );
        let answer = tokio::time::timeout(ANSWER_WITHIN, answer).await;
        self.metrics.command_took(arrived.elapsed());
        let applied = answer.map_err(|_| Code::Unavailable)??;
        Ok(Receipt {
            id: command.id,
            seq: applied.seq,
        })
    }
}
