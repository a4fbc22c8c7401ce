use std::sync::Arc;

/// Where a feature sends news that nobody asked for, such as the opponent's move.
pub struct Events<E>(Arc<dyn Fn(E) + Send + Sync>);

impl<E> Events<E> {
    /// `listener` runs on the feature's own threads, so it must be quick and must not call back.
    pub fn new(listener: impl Fn(E) + Send + Sync + 'static) -> Self {
        Self(Arc::new(listener))
    }

    pub(crate) fn send(&self, event: E) {
        (self.0)(event);
    }
}

impl<E> Clone for Events<E> {
    fn clone(&self) -> Self {
        Self(Arc::clone(&self.0))
    }
}
