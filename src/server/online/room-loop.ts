import { performance } from 'node:perf_hooks';
import { PATH_BEAT_MS } from '../../net/transport/datagram-path.ts';
import type { RoomServices } from './arena-room.ts';

/** Several times a tick, so that ticks leave evenly and intents' arrivals are timed finely. */
const TIMER_MS = 4;
const SAMPLE_MS = 250;

/** One timer for all of a process's rooms, since waking up costs more than most of what they then do. */
export class RoomLoop {
  private readonly services: RoomServices;
  private timer: NodeJS.Timeout | undefined;
  private readonly sampler = setInterval(() => this.sample(), SAMPLE_MS).unref();
  private advancedMs = 0;
  private beatMs = 0;
  private usage = performance.eventLoopUtilization();

  constructor(services: RoomServices) {
    this.services = services;
  }

  /** It runs until there are no rooms. */
  wake(): void {
    if (this.timer) return;
    this.advancedMs = performance.now();
    this.timer = setInterval(() => this.advance(), TIMER_MS);
  }

  stop(): void {
    clearInterval(this.sampler);
  }

  private advance(): void {
    const { rooms, load, metrics } = this.services;
    const nowMs = performance.now();
    const gapSeconds = (nowMs - this.advancedMs) / 1000;
    this.advancedMs = nowMs;
    load.noteGap(gapSeconds);
    metrics.loopGaps.observe(gapSeconds);
    const isBeat = nowMs - this.beatMs >= PATH_BEAT_MS;
    if (isBeat) this.beatMs = nowMs;
    for (const room of rooms) room.run(isBeat);
    if (rooms.size > 0) return;
    clearInterval(this.timer);
    this.timer = undefined;
  }

  private sample(): void {
    const { rooms, load, callers } = this.services;
    const usage = performance.eventLoopUtilization();
    const { idle, active, utilization } = performance.eventLoopUtilization(usage, this.usage);
    this.usage = usage;
    if (idle + active > 0) load.sample((idle + active) / 1000, utilization, rooms.size, callers.connections.total);
  }
}
