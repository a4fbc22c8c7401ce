import type { BoardAction } from '../generated/BoardAction';
import type { BoardCommand } from '../generated/BoardCommand';
import type { BoardConnection } from '../generated/BoardConnection';
import type { BoardView } from '../generated/BoardView';
import type { OnlineBoard } from '../generated/OnlineBoard';
import type { ServerMessage } from '../generated/ServerMessage';
import { toast } from '../kit';
import { describeRefusal } from '../online/table/describe';
import { Line } from './line';
import { recall, remember } from './memory';
import { loadBoard, Refused } from './server';
import { words } from './words';

const FOR_GOOD = ['unknown_code', 'board_expired', 'unauthorized'];

/** `crypto.randomUUID` exists only over HTTPS, and a device on the local network has none. */
function newId(): string {
  const bytes = [...crypto.getRandomValues(new Uint8Array(16))];
  const hex = bytes.map((byte) => byte.toString(16).padStart(2, '0')).join('');
  return hex.replace(/(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
}

/** A board in the browser. A command is stored, then sent until the server answers it. */
export class BrowserGame {
  shown = $state.raw<{ board: OnlineBoard; view: BoardView }>();
  connection = $state<BoardConnection>('connecting');
  pending = $state.raw<BoardCommand | null>(null);

  readonly #line: Line;
  #seenAt = 0;
  #onanswer = () => {};

  constructor(private readonly code: string) {
    this.pending = JSON.parse(recall(`pending ${code}`) ?? 'null') as BoardCommand | null;
    this.#line = new Line(code, {
      onmessage: (message, isFirst) => this.#hear(message, isFirst),
      onlost: () => this.#lose(),
    });
  }

  /** Stays connected until the result is called. */
  attend(): () => void {
    const wake = () => document.hidden || this.connection === 'gone' || this.#line.open();
    document.addEventListener('visibilitychange', wake);
    this.#line.open();
    return () => {
      document.removeEventListener('visibilitychange', wake);
      this.#line.close();
    };
  }

  /** Settles once the server has answered. */
  async act(action: BoardAction): Promise<void> {
    if (this.pending) return toast(words.stillSending);
    const command = this.#commandFor(action);
    const answered = new Promise<void>((resolve) => (this.#onanswer = resolve));
    this.#hold(command);
    this.#line.send(command);
    await answered;
  }

  #commandFor(action: BoardAction): BoardCommand {
    if (action.type !== 'move') return { id: newId(), type: action.type };
    const { moves = [], running } = this.shown?.board ?? {};
    const thinkMs = running
      ? running.elapsedMs + Math.max(0, Date.now() - this.#seenAt)
      : undefined;
    return { id: newId(), type: 'move', ply: moves.length + 1, move: action.usi, thinkMs };
  }

  #hold(command: BoardCommand | null): void {
    this.pending = command;
    remember(`pending ${this.code}`, command && JSON.stringify(command));
    if (!command) this.#onanswer();
  }

  #hear(message: ServerMessage, isFirst: boolean): void {
    const { pending } = this;
    if (message.type === 'board' && message.view) {
      const { board, view } = message;
      this.shown = { board, view };
      this.#seenAt = Date.now();
      this.connection = 'connected';
      if (pending?.type === 'move' && board.moves.length >= pending.ply) this.#hold(null);
      else if (pending && isFirst) this.#line.send(pending);
    } else if (message.type === 'accepted') {
      // A move is done only with the board that holds it, so that its piece does not jump back.
      if (message.id === pending?.id && pending.type !== 'move') this.#hold(null);
    } else if (message.type === 'refused') {
      if (message.id === null || message.error === 'unavailable') return this.#line.retry();
      this.#hold(null);
      toast(describeRefusal(message), { tone: 'error' });
    }
  }

  /** A browser is not told why a socket failed, so after a second failure a request finds out. */
  #lose(): void {
    const failedBefore = this.connection === 'reconnecting';
    this.connection = 'reconnecting';
    if (!failedBefore) return;
    loadBoard(this.code).catch((error: unknown) => {
      if (!(error instanceof Refused && FOR_GOOD.includes(error.refusal.error))) return;
      this.#line.close();
      this.connection = 'gone';
    });
  }
}
