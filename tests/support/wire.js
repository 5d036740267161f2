import { encodeIntents } from '../../src/net/wire/intent-wire.ts';
import { SnapshotWriter, standingOf } from '../../src/net/wire/snapshot-wire.ts';

/** A message of intents for the ticks from `firstTick` on. */
export const intentsFrom = (firstTick, intents, ackedTick = 0) =>
  encodeIntents({ sequence: firstTick, ackedTick, lastTick: firstTick + intents.length - 1, runTick: 0 }, intents);

export const headerFor = ({ tick }, you, round = 1) => ({
  sequence: 0,
  standing: standingOf(round, you),
  playedTick: tick,
  heardTick: tick,
  timedTick: 0,
  spareTicks: 0,
});

/** The world and its latest events, whole. */
export function keySnapshotOf(world, you, round = 1) {
  const writer = new SnapshotWriter(world);
  writer.keepEvents();
  writer.keepFrame();
  return writer.write(headerFor(world, you, round), you, 0, -1);
}
