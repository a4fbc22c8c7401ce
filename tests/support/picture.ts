/** Pictures of a screen in every shape and scheme, each checked by axe-core. */
import { join } from 'node:path';
import axe from 'axe-core';
import { expect } from 'vitest';
import { TARGET, until } from './system';
import type { Size, Window } from './window';

export const SCREENSHOTS = join(TARGET, 'screenshots');

/** A window that is a phone's is also turned on its side, and a desktop's also made a tablet's. */
const SHAPES: Record<'small' | 'large', Record<string, Size>> = {
  small: { phone: { width: 360, height: 640 }, landscape: { width: 640, height: 360 } },
  large: { desktop: { width: 1440, height: 900 }, tablet: { width: 820, height: 1180 } },
};

const SCHEMES = ['light', 'dark'];

/** The serious and critical violations on screen, a line each. `only` narrows the rules. */
export async function violations(window: Window, only?: string[]): Promise<string[]> {
  if (await window.run(() => !('axe' in globalThis))) {
    await window.run(new Function(`${axe.source}\n;return null`) as () => null);
  }
  return window.run(async (runOnly) => {
    const loaded = (globalThis as unknown as { axe: typeof axe }).axe;
    const found = await loaded.run({ resultTypes: ['violations'], ...(runOnly && { runOnly }) });
    return found.violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html.slice(0, 160)}`));
  }, only ?? null);
}

/** Waits until every board on screen is drawn at the window's present size. */
export function boardsAtRest(window: Window): Promise<boolean> {
  return until('the board to be drawn', () =>
    window.run(async () => {
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
      return !document.querySelector('[data-sfen]:not([data-ready])');
    }),
  );
}

const setScheme = (window: Window, scheme: string) =>
  window.run((value) => void (document.documentElement.dataset.scheme = value), scheme);

/** The tests want the verdict and not the pictures, which take most of the time. */
async function checkOnly(window: Window, name: string, schemeBefore: string): Promise<void> {
  await boardsAtRest(window);
  for (const scheme of SCHEMES) {
    await setScheme(window, scheme);
    await checkAccess(window, name, scheme);
  }
  await setScheme(window, schemeBefore);
}

/** The dark scheme has the same elements as the light, and only other colours. */
async function checkAccess(window: Window, name: string, scheme: string): Promise<void> {
  const rules = scheme === 'dark' ? ['color-contrast'] : undefined;
  expect.soft(await violations(window, rules), `axe-core on ${name}, ${scheme}`).toEqual([]);
}

/** Saves `NAME-SHAPE.png` and `NAME-SHAPE-dark.png` for both shapes of the window. */
export async function picture(window: Window, name: string): Promise<void> {
  const before = await window.run(() => ({
    size: { width: innerWidth, height: innerHeight },
    scheme: document.documentElement.dataset.scheme ?? 'light',
  }));
  if (process.env.KOMADAI_NO_PICTURES) return checkOnly(window, name, before.scheme);
  const shapes = Object.entries(SHAPES[before.size.width < 700 ? 'small' : 'large']);
  for (const [shape, size] of shapes) {
    await window.resize(size);
    await boardsAtRest(window);
    for (const scheme of SCHEMES) {
      const file = scheme === 'light' ? `${name}-${shape}` : `${name}-${shape}-dark`;
      await setScheme(window, scheme);
      await window.screenshot(join(SCREENSHOTS, `${file}.png`));
      // The second shape has the same elements as the first.
      if (shape === shapes[0]?.[0]) await checkAccess(window, name, scheme);
    }
  }
  await setScheme(window, before.scheme);
  await window.resize(before.size);
  await boardsAtRest(window);
}
