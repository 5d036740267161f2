// One match that exercises bots, abilities, hands, items, navigation, tracking and lag. It is bundled as it stands and run on other engines.
import { loadContent } from '../../src/content/index.ts';
import { advanceMatch, createMatch } from '../../src/match/match.ts';
import { parseSetup } from '../../src/match/setup.ts';
import { fromAngles } from '../../src/sim/math/quat.ts';
import { sin } from '../../src/sim/math/trig.ts';
import { heading, set } from '../../src/sim/math/vec3.ts';
import { hashWorld } from '../../src/sim/state/save.ts';

/** Plays the first fighter as a VR player who sways, turns and swings, and sees the others ten ticks late. */
export function swingAbout({ world: { tick }, intents: [intent] }, clenches = false) {
  const { head, grips, squeezed } = intent.tracking;
  intent.vr = true;
  intent.seenTick = tick - 9;
  intent.controls.yaw = Math.floor(tick / 90) * 0.8;
  head.tracked = true;
  set(head.position, 0.4 * sin(tick / 50), 1.5 + 0.15 * sin(tick / 31), 0);
  for (const [side, grip] of grips.entries()) {
    const [yaw, pitch] = [1.5 * sin(tick / (13 - 4 * side)), 0.8 * sin(tick / 23 + side)];
    const { x, y, z } = heading(grip.position, yaw, pitch);
    grip.tracked = true;
    if (clenches) squeezed[side] = (tick + 31 * side) % 97 < 58;
    set(grip.position, head.position.x + 0.55 * x, 1.3 + 0.55 * y, 0.55 * z);
    fromAngles(grip.rotation, yaw, pitch + 0.3);
  }
}

/** The hash after every ten seconds, and at the end. */
export function playReferenceMatch() {
  const content = loadContent();
  const match = createMatch(
    content,
    parseSetup(content, { bots: '3', foe: 'any', arena: 'split', level: '4', stocks: '1', items: 'on', seed: '7' }),
  );
  const hashes = [];
  while (match.world.phase !== 'over') {
    swingAbout(match, true);
    advanceMatch(match);
    if (match.world.tick % 600 === 0) hashes.push(hashWorld(match.world));
  }
  return [...hashes, hashWorld(match.world)].join(' ');
}
