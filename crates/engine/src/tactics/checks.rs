//! Which moves give check, found without playing them.

use komadai_rules::{Bitboard, Move, MoveSet, Piece, PieceKind, Position, Square, attacks};

pub(crate) struct Checks {
    king: Option<Square>,
    /// By kind: the squares from which it would check.
    squares: [Bitboard; PieceKind::COUNT],
    /// The pieces that would uncover a check by leaving their line.
    shields: Bitboard,
}

impl Checks {
    /// For the side to move.
    #[inline]
    pub fn new(position: &Position) -> Checks {
        let them = !position.turn();
        let king = position.king(them);
        let mut squares = [Bitboard::EMPTY; PieceKind::COUNT];
        if let Some(king) = king {
            let steps = |kind| attacks::steps(Piece::new(them, kind), king);
            let diagonal = attacks::bishop(king, position.occupied());
            let straight = attacks::rook(king, position.occupied());
            squares.fill(steps(PieceKind::Gold));
            squares[PieceKind::Pawn as usize] = steps(PieceKind::Pawn);
            squares[PieceKind::Lance as usize] = attacks::lance(them, king, position.occupied());
            squares[PieceKind::Knight as usize] = steps(PieceKind::Knight);
            squares[PieceKind::Silver as usize] = steps(PieceKind::Silver);
            squares[PieceKind::Bishop as usize] = diagonal;
            squares[PieceKind::Rook as usize] = straight;
            squares[PieceKind::King as usize] = Bitboard::EMPTY;
            squares[PieceKind::Horse as usize] = diagonal | attacks::king(king);
            squares[PieceKind::Dragon as usize] = straight | attacks::king(king);
        }
        Checks {
            king,
            squares,
            shields: position.king_shields(them),
        }
    }

    #[inline]
    pub fn given_by(&self, position: &Position, mv: Move) -> bool {
        position.mover(mv).is_some_and(|piece| {
            let targets = self.targets(piece.kind, mv.origin(), mv.is_promotion());
            targets.contains(mv.to())
        })
    }

    /// The moves of `set` that give check.
    #[inline]
    pub fn among(&self, set: MoveSet) -> MoveSet {
        MoveSet {
            plain: set.plain & self.targets(set.kind, set.from, false),
            promoting: set.promoting & self.targets(set.kind, set.from, true),
            ..set
        }
    }

    /// Where a piece gives check, directly or by discovery.
    #[inline]
    pub fn targets(&self, kind: PieceKind, from: Option<Square>, promote: bool) -> Bitboard {
        let arriving = kind.promoted().filter(|_| promote).unwrap_or(kind);
        let direct = self.squares[arriving as usize];
        match (self.king, from) {
            (Some(king), Some(from)) if self.shields.contains(from) => {
                direct | !attacks::line(king, from)
            }
            _ => direct,
        }
    }
}
