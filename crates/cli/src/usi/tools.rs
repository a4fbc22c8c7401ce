use komadai_engine::{Engine, MateSolver};

use crate::options::Options;

/// The searcher and the mate solver. Only one exists at a time, so that memory stays within `USI_Hash`.
#[derive(Default)]
pub struct Tools {
    engine: Option<Engine>,
    solver: Option<MateSolver>,
    megabytes: usize,
    threads: usize,
}

impl Tools {
    pub fn adopt(&mut self, options: &Options) {
        if self.megabytes != options.hash_megabytes {
            *self = Tools {
                megabytes: options.hash_megabytes,
                ..Tools::default()
            };
        }
        self.threads = options.threads;
    }

    pub fn engine(&mut self) -> &mut Engine {
        self.solver = None;
        let engine = self
            .engine
            .get_or_insert_with(|| Engine::new(self.megabytes));
        engine.set_threads(self.threads);
        engine
    }

    pub fn solver(&mut self) -> &mut MateSolver {
        self.engine = None;
        self.solver
            .get_or_insert_with(|| MateSolver::new(self.megabytes))
    }

    pub fn clear(&mut self) {
        self.engine.iter_mut().for_each(Engine::clear);
    }
}
