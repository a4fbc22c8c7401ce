use std::sync::Arc;
use std::time::{SystemTime, UNIX_EPOCH};

/// The source of Unix time in milliseconds. Tests put their own in its place.
#[derive(Clone)]
pub(crate) struct Clock(Arc<dyn Fn() -> i64 + Send + Sync>);

impl Clock {
    pub(crate) fn new(read: impl Fn() -> i64 + Send + Sync + 'static) -> Self {
        Self(Arc::new(read))
    }

    pub(crate) fn system() -> Self {
        Self::new(|| {
            let since_epoch = SystemTime::now()
                .duration_since(UNIX_EPOCH)
                .unwrap_or_default();
            since_epoch.as_millis() as i64
        })
    }

    pub(crate) fn now(&self) -> i64 {
        (self.0)()
    }
}
