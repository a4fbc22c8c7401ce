//! Legal moves, generated from the checkers and the pins so that none has to be tried.

use crate::position::Gait;
use crate::{Bitboard, Color, Move, Piece, PieceKind, Position, Square, attacks};

/// The legal moves of one piece on the board, or of one kind in hand.
#[derive(Clone, Copy, Debug)]
pub struct MoveSet {
    pub kind: PieceKind,
    /// None for drops.
    pub from: Option<Square>,
    /// Where it may go and keep its face.
    pub plain: Bitboard,
    /// Where it may go and promote.
    pub promoting: Bitboard,
}

impl MoveSet {
    #[inline]
    pub fn len(&self) -> u32 {
        let promotions = if self.promoting.is_empty() {
            0
        } else {
            self.promoting.len()
        };
        self.plain.len() + promotions
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        (self.plain | self.promoting).is_empty()
    }

    /// Promotions come first.
    #[inline(always)]
    pub fn for_each(&self, mut visit: impl FnMut(Move)) {
        let Some(from) = self.from else {
            let kind = self.kind;
            for to in self.plain {
                visit(Move::Drop { kind, to });
            }
            return;
        };
        for to in self.promoting {
            visit(Move::Board {
                from,
                to,
                promote: true,
            });
        }
        for to in self.plain {
            visit(Move::Board {
                from,
                to,
                promote: false,
            });
        }
    }
}

impl Position {
    pub fn legal_moves(&self) -> Vec<Move> {
        let mut moves = Vec::with_capacity(128);
        self.move_sets(Bitboard::ALL, |set| set.for_each(|mv| moves.push(mv)));
        moves
    }

    pub fn has_legal_move(&self) -> bool {
        let mut found = false;
        self.board_move_sets(Bitboard::ALL, |_| found = true);
        if !found {
            self.drop_sets(Bitboard::ALL, |_| found = true);
        }
        found
    }

    pub fn is_checkmate(&self) -> bool {
        self.in_check() && !self.has_legal_move()
    }

    /// Hands `visit` every legal move and drop that lands on one of `targets`, in non-empty sets.
    #[inline(always)]
    pub fn move_sets(&self, targets: Bitboard, mut visit: impl FnMut(MoveSet)) {
        self.board_move_sets(targets, &mut visit);
        self.drop_sets(targets, &mut visit);
    }

    /// The part of [`Position::move_sets`] that moves pieces on the board.
    #[inline(always)]
    pub fn board_move_sets(&self, targets: Bitboard, mut visit: impl FnMut(MoveSet)) {
        let us = self.turn();
        let targets = targets & !(self.occupied_by(us) | self.king_square(!us));
        let answers = targets & self.answers_to_check();
        let mut movers = self.occupied_by(us) ^ self.king_square(us);
        // Most pawns have nowhere to go among the targets, and one shift finds them all.
        movers &= !self.gait(Gait::Pawn) | answers.forward(!us);

        for from in movers {
            let Some(piece) = self.piece_at(from) else {
                continue;
            };
            let mut reach = attacks::of(piece, from, self.occupied()) & answers;
            if self.pinned().contains(from)
                && let Some(king) = self.king(us)
            {
                reach &= attacks::line(king, from);
            }
            if !reach.is_empty() {
                visit(MoveSet {
                    kind: piece.kind,
                    from: Some(from),
                    plain: reach & !piece.dead_squares(),
                    promoting: reach & promotion_squares(piece, from),
                });
            }
        }

        if let Some(king) = self.king(us) {
            let steps = (attacks::king(king) & targets).into_iter();
            let plain: Bitboard = steps.filter(|&to| self.is_safe_for_king(to)).collect();
            if !plain.is_empty() {
                let (kind, from, promoting) = (PieceKind::King, Some(king), Bitboard::EMPTY);
                visit(MoveSet {
                    kind,
                    from,
                    plain,
                    promoting,
                });
            }
        }
    }

    /// The part of [`Position::move_sets`] that drops pieces.
    #[inline(always)]
    pub fn drop_sets(&self, targets: Bitboard, mut visit: impl FnMut(MoveSet)) {
        let hand = self.hand(self.turn());
        let vacant = targets & !self.occupied() & self.answers_to_check();
        if hand.is_empty() || vacant.is_empty() {
            return;
        }
        for kind in PieceKind::IN_HAND {
            if !hand.has(kind) {
                continue;
            }
            let mut plain = vacant & !Piece::new(self.turn(), kind).dead_squares();
            if kind == PieceKind::Pawn {
                plain &= !self.pawn_files(self.turn());
                plain ^= self.mating_pawn_drop(plain);
            }
            if !plain.is_empty() {
                let (from, promoting) = (None, Bitboard::EMPTY);
                visit(MoveSet {
                    kind,
                    from,
                    plain,
                    promoting,
                });
            }
        }
    }

    /// Where a piece other than the king may land: anywhere, unless there is a check to meet.
    #[inline]
    pub(crate) fn answers_to_check(&self) -> Bitboard {
        match (self.checkers().first(), self.king(self.turn())) {
            (Some(_), _) if self.checkers().has_several() => Bitboard::EMPTY,
            (Some(checker), Some(king)) => self.checkers() | attacks::between(king, checker),
            _ => Bitboard::ALL,
        }
    }

    #[inline]
    pub(crate) fn is_safe_for_king(&self, square: Square) -> bool {
        // Without the king, so that it cannot hide from a ranging piece behind itself.
        let occupied = self.occupied() ^ self.king_square(self.turn());
        self.attackers_among(square, !self.turn(), occupied)
            .is_empty()
    }

    /// The files on which `color` has an unpromoted pawn.
    #[inline]
    pub fn pawn_files(&self, color: Color) -> Bitboard {
        (self.gait(Gait::Pawn) & self.occupied_by(color)).files()
    }

    /// The one square of `among`, if any, where a dropped pawn would give mate.
    #[inline]
    pub(crate) fn mating_pawn_drop(&self, among: Bitboard) -> Bitboard {
        let us = self.turn();
        let check = self.king_square(!us).forward(!us) & among;
        match check.first() {
            Some(to) if self.is_attacked(to, us) && self.pawn_check_is_mate(to) => check,
            _ => Bitboard::EMPTY,
        }
    }

    fn pawn_check_is_mate(&self, to: Square) -> bool {
        let kind = PieceKind::Pawn;
        !self.after(Move::Drop { kind, to }).has_legal_move()
    }

    #[inline]
    fn king_square(&self, color: Color) -> Bitboard {
        self.king(color).map_or(Bitboard::EMPTY, Bitboard::from)
    }
}

/// Where `piece` may promote on a move from `from`: into, within or out of the far ranks.
#[inline]
pub(crate) fn promotion_squares(piece: Piece, from: Square) -> Bitboard {
    let zone = Bitboard::promotion_zone(piece.color);
    match piece.kind.promoted() {
        None => Bitboard::EMPTY,
        Some(_) if zone.contains(from) => Bitboard::ALL,
        Some(_) => zone,
    }
}
