import { invoke, type InvokeArgs } from '@tauri-apps/api/core';
import { listen } from '@tauri-apps/api/event';

/** Runs a Rust command. A refusal rejects with the command's own typed error. */
export function call<T>(command: string, args?: InvokeArgs): Promise<T> {
  return invoke<T>(command, args);
}

let listening: Promise<unknown> = Promise.resolve();

/** Hands a feature's events to `handler` until the returned function is called. */
export function on<E>(channel: string, handler: (event: E) => void): () => void {
  let wanted = true;
  const registered = listen<E>(channel, ({ payload }) => {
    if (wanted) handler(payload);
  });
  listening = Promise.all([listening, registered]);
  return () => {
    wanted = false;
    void registered.then((unlisten) => {
      unlisten();
    });
  };
}

/** Resolves once every listener added so far is sure to hear the next event. */
export async function whenListening(): Promise<void> {
  await listening;
}

export function loadSettings(): Promise<Record<string, unknown>> {
  return call('settings_all');
}

export function saveSetting(key: string, value: unknown): Promise<void> {
  return call('settings_set', { key, value });
}
