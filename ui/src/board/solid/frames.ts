/** Below about 20 frames a second, movement is drawn coarsely so that it stays fluid. */
const SLOW_FRAME_MS = 50;
const COARSE = 0.5;
/** A drag pauses between its events, and the picture sharpens only once it has really stopped. */
const SHARPEN_AFTER_MS = 120;

/** Learnt from the first movement, and true of the device for as long as the app runs. */
let slowFrames = 0;
const isSlow = () => slowFrames >= 2;

/** Asks for frames only while something changes. */
export class Frames {
  #request: number | undefined;
  #sharpen: ReturnType<typeof setTimeout> | undefined;
  #inMotion = false;

  /**
   * `draw` paints a frame and returns whether another must follow. `onrest` is called after the
   * last, sharp frame of a change.
   */
  constructor(
    private readonly draw: (sharpness: number) => boolean,
    private readonly onrest: () => void,
  ) {}

  /** `inMotion` says that this frame is one of many, as in a drag. */
  request(inMotion = false) {
    clearTimeout(this.#sharpen);
    this.#inMotion ||= inMotion;
    this.#request ??= requestAnimationFrame(() => this.#frame());
  }

  stop() {
    clearTimeout(this.#sharpen);
    if (this.#request !== undefined) cancelAnimationFrame(this.#request);
    this.#request = undefined;
  }

  #frame() {
    const coarse = this.#inMotion && isSlow();
    const startedAt = performance.now();
    this.#request = undefined;
    this.#inMotion = false;
    if (this.draw(coarse ? COARSE : 1)) {
      this.request(true);
      if (!isSlow()) requestAnimationFrame(() => judgeFrame(performance.now() - startedAt));
    } else if (coarse) {
      this.#sharpen = setTimeout(() => this.request(), SHARPEN_AFTER_MS);
    } else {
      this.onrest();
    }
  }
}

function judgeFrame(ms: number) {
  if (!isSlow()) slowFrames = ms > SLOW_FRAME_MS ? slowFrames + 1 : 0;
}
