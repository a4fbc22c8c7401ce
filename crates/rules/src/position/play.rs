//! Making and taking back moves, with the keys kept up as pieces come and go.

use super::{Gait, Position};
use crate::{Bitboard, Color, Move, Piece, PieceKind, Refusal, Square, keys};

impl Position {
    /// The position after `mv`, or why the move is refused.
    pub fn play(&self, mv: Move) -> Result<Position, Refusal> {
        self.check(mv)?;
        Ok(self.after(mv))
    }

    /// The position after a move that is known to be legal.
    ///
    /// # Panics
    ///
    /// An illegal move may panic or give a meaningless position.
    #[inline]
    #[must_use]
    pub fn after(&self, mv: Move) -> Position {
        let mut next = *self;
        next.advance(mv);
        next
    }

    /// Like [`Position::after`], in place.
    pub fn advance(&mut self, mv: Move) {
        let mover = self.turn;
        match mv {
            Move::Board { from, to, promote } => {
                let mut piece = self.lift(from).expect("a legal move has a piece to move");
                if let Some(captured) = self.lift(to) {
                    self.change_hand(mover, captured.kind.unpromoted(), 1);
                }
                if promote {
                    piece.kind = piece.kind.promoted().unwrap_or(piece.kind);
                }
                self.place(piece, to);
            }
            Move::Drop { kind, to } => {
                self.change_hand(mover, kind, -1);
                self.place(Piece::new(mover, kind), to);
            }
        }
        self.give_turn_to(!mover);
    }

    /// The position if the side to move could pass, which shows what the opponent threatens.
    /// A side in check cannot.
    #[inline]
    pub fn pass(&self) -> Option<Position> {
        (!self.in_check()).then(|| {
            let mut next = *self;
            next.give_turn_to(!self.turn);
            next
        })
    }

    /// Takes back `mv`, the move that led here.
    pub(crate) fn retract(&mut self, mv: Move, captured: Option<Piece>) {
        let mover = !self.turn;
        let piece = self
            .lift(mv.to())
            .expect("the last move left its piece there");
        match mv {
            Move::Board { from, promote, .. } => {
                let kind = if promote {
                    piece.kind.unpromoted()
                } else {
                    piece.kind
                };
                self.place(Piece::new(mover, kind), from);
            }
            Move::Drop { kind, .. } => self.change_hand(mover, kind, 1),
        }
        if let Some(captured) = captured {
            self.change_hand(mover, captured.kind.unpromoted(), -1);
            self.place(captured, mv.to());
        }
        self.give_turn_to(mover);
    }

    #[inline]
    pub(super) fn place(&mut self, piece: Piece, square: Square) {
        self.board[square.index()] = Some(piece);
        self.toggle(piece, square);
        if piece.kind == PieceKind::King {
            self.kings[piece.color] = Some(square);
        }
    }

    #[inline]
    fn lift(&mut self, square: Square) -> Option<Piece> {
        let piece = self.board[square.index()].take()?;
        self.toggle(piece, square);
        Some(piece)
    }

    #[inline]
    fn toggle(&mut self, piece: Piece, square: Square) {
        let bit = Bitboard::from(square);
        self.by_color[piece.color] ^= bit;
        self.by_gait[Gait::of(piece.kind) as usize] ^= bit;
        if matches!(piece.kind, PieceKind::Horse | PieceKind::Dragon) {
            self.by_gait[Gait::King as usize] ^= bit;
        }
        self.board_key ^= keys::on_board(piece, square);
    }

    #[inline]
    pub(super) fn change_hand(&mut self, color: Color, kind: PieceKind, by: i8) {
        let hand = &mut self.hands[color];
        hand.set(kind, hand.count(kind).wrapping_add_signed(by));
        let change = keys::in_hand(color, kind).wrapping_mul(by as u64);
        self.hands_key = self.hands_key.wrapping_add(change);
    }

    #[inline]
    pub(super) fn give_turn_to(&mut self, color: Color) {
        if self.turn != color {
            self.turn = color;
            self.board_key ^= keys::WHITE_TO_MOVE;
        }
        self.find_checks_and_pins();
    }
}
