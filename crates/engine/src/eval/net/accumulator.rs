use arrayvec::ArrayVec;
use komadai_rules::{ByColor, Color, Move, Piece, PieceKind, Position};

use super::features::{Control, View};
use super::layout::{CENTIPAWNS, HIDDEN_SCALE, OUTPUT_SCALE};
use super::{Kernel, Net, Row};
use crate::score::Value;

/// The sum of the pieces' rows in each side's view.
#[derive(Clone, Default)]
pub(crate) struct Accumulator(ByColor<Row>);

impl Accumulator {
    pub fn refresh(&mut self, net: &Net, kernel: Kernel, position: &Position, side: Color) {
        let sums = &mut self.0[side];
        *sums = net.hidden_bias;
        let mut batch = ArrayVec::<[u16; 2], 40>::new();
        View::new(position, side).for_each(position, |rows| {
            // Only an irregular diagram has more than forty pieces.
            if batch.is_full() {
                kernel.update(sums, &net.rows, batch.take().as_flattened(), &[]);
            }
            batch.push(rows);
        });
        kernel.update(sums, &net.rows, batch.as_flattened(), &[]);
    }

    #[inline]
    pub fn advance(
        &mut self,
        net: &Net,
        kernel: Kernel,
        before: &Position,
        mv: Move,
        after: &Position,
    ) {
        let (mover, to) = (before.turn(), mv.to());
        let (Some(left), Some(arrived)) = (before.mover(mv), after.piece_at(to)) else {
            return;
        };
        for side in Color::ALL {
            // Everything is seen from the king, so its move changes the whole of its own view.
            if left == Piece::new(side, PieceKind::King) {
                self.refresh(net, kernel, after, side);
                continue;
            }
            let view = View::new(after, side);
            let added = view.on_board(arrived, to);
            let removed = match mv {
                Move::Board { from, .. } => view.on_board(left, from),
                Move::Drop { kind, .. } => view.in_hand(left, after.hand(mover).count(kind)),
            };
            let sums = &mut self.0[side];
            let Some(captured) = before.piece_at(to) else {
                kernel.update(sums, &net.rows, &added, &removed);
                continue;
            };
            let kind = captured.kind.unpromoted();
            let added = [
                added,
                view.in_hand(Piece::new(mover, kind), before.hand(mover).count(kind)),
            ];
            let removed = [removed, view.on_board(captured, to)];
            kernel.update(
                sums,
                &net.rows,
                added.as_flattened(),
                removed.as_flattened(),
            );
        }
    }

    /// In centipawns for the side to move.
    #[inline]
    pub fn output(&self, net: &Net, kernel: Kernel, position: &Position) -> Value {
        let control = Control::of(position);
        let mut sum = 0;
        for (side, weights) in [position.turn(), !position.turn()]
            .into_iter()
            .zip(&net.output_weights)
        {
            let mut sums = self.0[side];
            kernel.update(
                &mut sums,
                &net.rows,
                &control.rows(position, View::new(position, side)),
                &[],
            );
            sum += i64::from(kernel.activate(&sums, weights));
        }
        let one = i64::from(HIDDEN_SCALE * HIDDEN_SCALE * OUTPUT_SCALE);
        (sum * i64::from(CENTIPAWNS) / one) as Value + Value::from(net.output_bias)
    }
}
