import type { Snippet } from 'svelte';
import type { Editor } from '../board/input.svelte';
import type { Arrow, Highlight } from '../board/marks';
import type { BoardView } from '../generated/BoardView';
import type { Color } from '../generated/Color';

export interface Player {
  name: string;
  /** A second line: a level, a rating, "Thinking…" or "Away". */
  detail?: string;
}

/** A short sign beside a move in the list, such as "??". */
export interface MoveMark {
  sign: string;
  /** What the sign means, for a tooltip and a screen reader. */
  label: string;
  tone?: 'good' | 'warning' | 'bad' | 'plain';
}

export interface TableProps {
  view: BoardView;
  /** The screen's name, for a screen reader. */
  title?: string;
  players?: Partial<Record<Color, Player>>;
  /** The side that sits at the bottom until the player flips the board. */
  bottom?: Color;
  /** Whose pieces answer to input, on their turn. */
  movable?: Color | 'both' | null;
  /**
   * Receives any attempted move in USI, legal or not. A dragged piece rests on its target until
   * the view changes or the returned promise settles.
   */
  onmove?: (usi: string) => unknown;
  /** Turns the board into a position editor. */
  editor?: Editor;
  arrows?: readonly Arrow[];
  highlights?: readonly Highlight[];
  /** A swipe across the board: 1 to go forward, -1 to go back. */
  onswipe?: (step: 1 | -1) => void;
  /** Makes the moves in the list pressable. */
  onply?: (ply: number) => void;
  /** By ply. */
  moveMarks?: Record<number, MoveMark | undefined>;
  hideMoves?: boolean;
  /** A row at the head of the panel: a back button, a title. */
  header?: Snippet;
  /** One line on the state of play. */
  status?: Snippet;
  /** A card that needs an answer: the result, an offer. */
  notice?: Snippet;
  /** Anything else for the panel, above the moves. */
  panel?: Snippet;
  /** Captioned `IconButton`s. The table adds its own for the board's look and for flipping. */
  actions?: Snippet;
}
