import { LocalDriver, LocalPresence, type MatchMakerDriver, type Presence } from '@colyseus/core';

/** The processes that share one set of rooms, and how they reach each other. */
export interface Cluster {
  readonly presence: Presence;
  readonly driver: MatchMakerDriver;
  readonly isReachable: boolean;
  /** Runs `work` while no other process runs any. */
  exclusively<T>(work: () => Promise<T>): Promise<T>;
}

export const alone = (): Cluster => ({
  presence: new LocalPresence(),
  driver: new LocalDriver(),
  isReachable: true,
  exclusively: (work) => work(),
});
