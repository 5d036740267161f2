// Counts how often a headset's view goes dark in a match against a bot, on the default comfort setting.
import { Viewpoint } from '../../src/app/vr/viewpoint/viewpoint.ts';
import { LocalSession } from '../../src/match/local-session.ts';
import { botPlayer } from '../../src/match/match.ts';
import { parseSetup } from '../../src/match/setup.ts';
import { readSettings } from '../../src/settings/settings.ts';
import { copy, levelDistance, vec3, yawTowards } from '../../src/sim/math/vec3.ts';
import { content, wear } from './bout.js';

/** Whatever the cause: a blink, a fall, or another fighter's body. */
const DARK = 0.8;

/** Each takes the first seat of a match, and returns what fills in its intent, if anything has to. */
const PLAYERS = {
  'stands still': () => (intent) => wear(intent, {}),
  'walks at the bot and never defends':
    ({
      world: {
        fighters: [me, foe],
      },
    }) =>
    (intent) => {
      wear(intent, {});
      const follows = levelDistance(me.position, foe.position) > 1.3 && foe.grounded;
      Object.assign(intent.controls, { yaw: yawTowards(me.position, foe.position), moveForward: follows ? 0.7 : 0 });
    },
  'fences as a level 5 bot': (match, seed) => {
    match.players[0] = botPlayer(match.world, 0, content.temperaments[4], seed, true);
    return () => {};
  },
};

/** `slid` is the frames on which the view was seen to move while its body was being knocked back. */
export function countBlinks(player, seed, values = {}) {
  const session = new LocalSession(content, parseSetup(content, { level: '5', seed: `${seed}`, ...values }));
  const { world, match } = session;
  const [me] = world.fighters;
  const fill = PLAYERS[player](match, seed);
  const viewpoint = new Viewpoint({ settings: readSettings({}) });
  const headState = { head: vec3(0, 1.65, 0), yaw: 0, viewYaw: me.yaw, sweep: 0 };
  const counts = { blinks: 0, slid: 0 };
  viewpoint.reset(session, headState);
  while (world.phase !== 'over' && world.tick < 10 * 3600) {
    session.advance(1 / 60, (intent) => {
      fill(intent);
      viewpoint.beforeTick(session, true);
    });
    const before = { fade: viewpoint.fade, origin: { ...viewpoint.origin }, yaw: headState.yaw };
    copy(headState.head, me.intent.tracking.head.position);
    Object.assign(headState, { yaw: me.intent.controls.yaw, viewYaw: me.yaw });
    viewpoint.update(session, headState, 1 / 60);
    if (world.phase !== 'fight') continue;
    if (viewpoint.fade >= DARK && before.fade < DARK) counts.blinks++;
    const moved = before.yaw === headState.yaw && levelDistance(before.origin, viewpoint.origin) > 0.002;
    if (moved && me.status === 'hitstun' && viewpoint.fade < 1) counts.slid++;
  }
  return { ...counts, minutes: world.fightTicks / 3600, won: world.winner === 0, hits: world.fighters[1].score.hits };
}

export const perMinute = (matches, figure) =>
  matches.reduce((sum, match) => sum + match[figure], 0) / matches.reduce((sum, { minutes }) => sum + minutes, 0);
