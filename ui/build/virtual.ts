import type { Plugin } from 'vite';

/** A plugin that answers imports of `name` with generated code. */
export function virtualModule(name: string, generate: () => string | Promise<string>): Plugin {
  // By convention the leading null keeps other plugins away from the module.
  const resolved = `\0${name}`;
  return {
    name,
    resolveId: { filter: { id: new RegExp(`^${name}$`) }, handler: () => resolved },
    load: { filter: { id: new RegExp(`^${resolved}$`) }, handler: generate },
  };
}
