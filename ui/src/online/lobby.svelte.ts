import type { Lobby } from '../generated/Lobby';
import type { PlayerProfile } from '../generated/PlayerProfile';
import type { Standing } from '../generated/Standing';
import { onAwake } from '../shell/lifecycle';
import { DEVICE, loadLeaderboard, loadLobby, onOnlineEvent, refresh } from './api';
import { describeOnlineError, report } from './errors';

/** The Online screen's state: what the device knows at once, then what the server adds. */
export class LobbyState {
  lobby = $state.raw<Lobby>();
  profile = $state.raw<PlayerProfile>();
  standings = $state.raw<Standing[]>([]);
  /** Why the server could not be asked. */
  trouble = $state<string>();

  #loads = 0;
  #refreshes = 0;

  /** This device is the server, and is not hosting just now. */
  get isPaused(): boolean {
    return this.lobby?.server === DEVICE && !this.lobby.hosting;
  }

  /** Stays up to date until the result is called. */
  attend(): () => void {
    const stops = [
      onOnlineEvent(() => void this.load()),
      onAwake((awake) => awake && void this.refresh()),
    ];
    void this.refresh();
    return () => stops.forEach((stop) => stop());
  }

  async load(): Promise<void> {
    const turn = ++this.#loads;
    const lobby = await loadLobby().catch(report);
    if (lobby && (turn === this.#loads || !this.lobby)) this.lobby = lobby;
  }

  /** After the server or the player has changed. */
  restart(lobby: Lobby): void {
    this.lobby = lobby;
    this.profile = undefined;
    this.standings = [];
    void this.refresh();
  }

  async refresh(): Promise<void> {
    const turn = ++this.#refreshes;
    this.trouble = undefined;
    await this.load();
    if (!this.lobby?.isKnown || this.isPaused) return;
    try {
      const answers = await Promise.all([refresh(), loadLeaderboard()]);
      if (turn === this.#refreshes) [this.profile, this.standings] = answers;
    } catch (error) {
      if (turn === this.#refreshes) this.trouble = describeOnlineError(error);
    }
    await this.load();
  }
}
