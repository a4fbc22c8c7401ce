/** As much of the WebDriver protocol as it takes to drive WebKitGTK. */
import type { ChildProcess } from 'node:child_process';
import { readFileSync, readdirSync } from 'node:fs';
import { freePort, start, stop, until } from './system';

async function request<T>(method: string, url: string, body?: object): Promise<T> {
  const response = await fetch(url, { method, body: body && JSON.stringify(body) });
  const { value } = (await response.json()) as { value: T };
  if (!response.ok) throw new Error(`${method} ${url}: ${JSON.stringify(value)}`);
  return value;
}

export class Session {
  private constructor(
    private readonly driver: ChildProcess,
    private readonly url: string,
    /** When the program was told to start, in Unix milliseconds. */
    readonly launchedAt: number,
  ) {}

  static async open(binary: string, args: string[], env: NodeJS.ProcessEnv): Promise<Session> {
    const port = await freePort();
    const driver = await start('WebKitWebDriver', [`--port=${port}`, '--host=127.0.0.1'], {
      env: { ...env, TAURI_WEBVIEW_AUTOMATION: 'true' },
      stdio: ['ignore', 'ignore', process.env.KOMADAI_TEST_LOG ? 'inherit' : 'ignore'],
    });
    try {
      const address = `http://127.0.0.1:${port}`;
      await until('WebKitWebDriver', () => request('GET', `${address}/status`));
      const launchedAt = Date.now();
      const { sessionId } = await request<{ sessionId: string }>('POST', `${address}/session`, {
        capabilities: {
          alwaysMatch: {
            'webkitgtk:browserOptions': { binary, args },
            timeouts: { script: 600_000 },
          },
        },
      });
      return new Session(driver, `${address}/session/${sessionId}`, launchedAt);
    } catch (error) {
      await stop(driver);
      throw error;
    }
  }

  get<T>(path: string): Promise<T> {
    return request('GET', this.url + path);
  }

  post<T>(path: string, body: object = {}): Promise<T> {
    return request('POST', this.url + path, body);
  }

  /** The process id of the program under test. */
  get pid(): number {
    const threads = `/proc/${this.driver.pid}/task`;
    const children = readdirSync(threads).map((thread) =>
      readFileSync(`${threads}/${thread}/children`, 'utf8'),
    );
    return Number.parseInt(children.join(' '));
  }

  /** Ends the driver and the program at once, with no chance to tidy up. */
  kill(): Promise<void> {
    return stop(this.driver);
  }
}
