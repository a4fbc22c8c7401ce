/** Another screen's request for the new-game dialog, on its way to the play screen. */
let request: { sfen?: string } | undefined;

export function requestNewGame(sfen?: string): void {
  request = { sfen };
}

export function takeRequest(): typeof request {
  const taken = request;
  request = undefined;
  return taken;
}
