/** A request that a form waits for: whether it is under way, and why it last failed. */
export class Attempt {
  busy = $state(false);
  error = $state<string>();

  constructor(private readonly describe: (error: unknown) => string) {}

  /** Does nothing while an earlier run is under way, so that a double tap asks once. */
  async run(request: () => Promise<unknown>): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    this.error = undefined;
    try {
      await request();
    } catch (error) {
      this.error = this.describe(error);
    } finally {
      this.busy = false;
    }
  }
}
