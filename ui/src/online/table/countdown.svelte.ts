/** The whole seconds left of a time that the server named, or null while it names none. */
export function countdown(msLeft: () => number | null): { readonly seconds: number | null } {
  let seconds = $state<number | null>(null);

  $effect(() => {
    const ms = msLeft();
    seconds = null;
    if (ms === null) return;
    const end = Date.now() + ms;
    const tick = () => (seconds = Math.max(0, Math.ceil((end - Date.now()) / 1000)));
    tick();
    const timer = setInterval(tick, 250);
    return () => clearInterval(timer);
  });

  return {
    get seconds() {
      return seconds;
    },
  };
}
