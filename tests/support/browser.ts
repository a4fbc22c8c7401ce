/** Chromium as a phone, with touch. It is also the engine of Android's web view. */
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type BrowserContextOptions, type Page } from 'playwright-core';
import { onTestFinished } from 'vitest';
import { PHONE } from './app';
import { BOARD, endsOf, promotionAnswer } from './board';

function findChromium(): string {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const found = ['chromium', 'google-chrome']
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find(existsSync);
  if (!found) throw new Error('Neither chromium nor google-chrome is on the PATH');
  return found;
}

/** An empty page on a phone, unless `options` say otherwise. It closes with the running test. */
export async function openBrowser(options: BrowserContextOptions = {}): Promise<Page> {
  const browser = await chromium.launch({
    executablePath: findChromium(),
    args: ['--disable-quic', '--enable-unsafe-swiftshader'],
  });
  onTestFinished(() => browser.close());
  const phone = { viewport: PHONE, hasTouch: true, isMobile: true, locale: 'en-GB' };
  const page = await browser.newPage({ ...phone, ...options });
  page.setDefaultTimeout(60_000);
  return page;
}

export async function sfenOn(page: Page): Promise<string> {
  return (await page.locator(BOARD).first().getAttribute('data-sfen')) ?? '';
}

/** Taps out a move in USI with a finger. Pass `promote` where the board will ask. */
export async function tapMove(page: Page, usi: string, { promote }: { promote?: boolean } = {}) {
  for (const end of endsOf(usi, await sfenOn(page))) await page.tap(end);
  if (promote !== undefined) await page.tap(promotionAnswer(promote));
}
