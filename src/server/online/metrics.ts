// What `/metrics` tells. Anyone may be able to read it, so it holds only totals: no code, name or address.
import { Counter, Gauge, Histogram, Registry } from 'prom-client';
import type { Load } from './load.ts';

export interface Census {
  readonly rooms: number;
  readonly udp: number;
  readonly websocket: number;
}

export function createMetrics(load: Load, census: () => Census) {
  const registry = new Registry();
  const named = (name: string, help: string) => ({ name: `clangor_${name}`, help, registers: [registry] });
  const gauge = (name: string, help: string, read: () => number) =>
    new Gauge({
      ...named(name, help),
      collect() {
        this.set(read());
      },
    });

  gauge('rooms', 'Rooms in this process', () => census().rooms);
  gauge('load', 'The fraction of its time that the thread which runs the rooms has lately been busy', () => load.busy);
  gauge('overloaded', '1 while the process makes no new rooms because of its load', () => Number(!load.takesRooms));
  gauge('memory_bytes', 'Resident memory', () => process.memoryUsage.rss());
  new Gauge({
    ...named('members', 'Connected players and spectators, by what carries their snapshots'),
    labelNames: ['transport'],
    collect() {
      const counts = census();
      for (const transport of ['udp', 'websocket'] as const) this.set({ transport }, counts[transport]);
    },
  });

  return {
    registry,
    ticks: new Histogram({
      ...named('tick_seconds', 'The time that a tick of one room takes, with its snapshots'),
      buckets: [0.0001, 0.00025, 0.0005, 0.001, 0.002, 0.004, 0.008, 0.016, 0.05],
    }),
    loopGaps: new Histogram({
      ...named('loop_gap_seconds', 'The time between two turns of the loop that runs the rooms'),
      buckets: [0.008, 0.017, 0.034, 0.05, 0.1, 0.2],
    }),
    loss: new Histogram({
      ...named('loss_ratio', "The fraction of a member's messages lately lost on the way up, taken once a second"),
      buckets: [0, 0.01, 0.02, 0.05, 0.1, 0.2],
    }),
    roundTrips: new Histogram({
      ...named('round_trip_seconds', "A member's round trip, taken once a second"),
      buckets: [0.025, 0.05, 0.1, 0.15, 0.25, 0.4],
    }),
    refusals: new Counter(named('overload_refusals_total', 'Rooms and players that were turned away because of load')),
  };
}

export type Metrics = ReturnType<typeof createMetrics>;
