// How many heavies survive a wind-up that the headset's cameras cannot see. With CLANGOR_CLIPS set to a folder of
// motion clips it plays those, and otherwise made-up strokes.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { LEFT } from '../src/sim/intent.ts';
import { ease, pitch, scripted, straightArm } from '../tests/browser/rig/motion.js';
import { bout, WEAPONS } from '../tests/support/bout.js';
import { ESTIMATES, quest } from '../tests/support/quest.js';
import { report } from './report.js';

const HIDDEN_SECONDS = 0.3;
/** Where the dummy stands from the player: all round, since a clip may face anywhere, and at three distances. */
const PLACES = [0.8, 1.1, 1.4].flatMap((metres) =>
  Array.from({ length: 12 }, (_, hour) => [Math.sin, Math.cos].map((of) => metres * of((hour * Math.PI) / 6))),
);

const folder = process.env.CLANGOR_CLIPS;
const madeUp = (t) => ({ right: straightArm(pitch(3 * (ease(t % 2, 0.1, 0.8) - ease(t % 2, 1.2, 1.55)) - 0.7)) });
const clips = folder
  ? readdirSync(folder).map((name) => JSON.parse(readFileSync(join(folder, name), 'utf8')))
  : [scripted(20, madeUp)];

/** Counts the heavies that land, and lists when each stroke that was wound up set off. */
function play({ clip: { frames }, weapon, place: [dx, dz] }, report) {
  const hz = Math.round((frames.length - 1) / (frames.at(-1)[0] - frames[0][0]));
  const game = bout({ fighters: [{ at: [0, 0, 0], weapon }, { at: [dx, 0, dz] }] });
  const { me, foe, world } = game;
  const tops = [];
  const at = (seconds) => {
    const row = frames[Math.min(frames.length - 1, Math.round(seconds * hz))];
    return { head: row.slice(1, 8), left: row.slice(8, 15), right: row.slice(15, 22) };
  };
  quest({ hz, report }).perform(game, frames.length / hz, at, (seconds) => {
    for (const { hand: side } of world.events.filter(({ kind }) => kind === 'swing')) {
      const { primed, stroke } = me.state.hands[side];
      if (primed) tops.push({ hand: side === LEFT ? 'left' : 'right', seconds: seconds - stroke.ticks / 60 });
    }
    const { x, z } = me.state.position;
    Object.assign(foe.state.position, { x: x + dx, y: 0, z: z + dz });
    foe.state.percent = 0;
  });
  return { tops, heavies: game.events('hit').filter(({ heavy }) => heavy).length };
}

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const runs = clips.flatMap((clip) => WEAPONS.flatMap(({ id }) => PLACES.map((place) => ({ clip, weapon: id, place }))));
const clean = runs.map((run) =>
  play(
    run,
    ESTIMATES.exact(() => false),
  ),
);
const total = sum(clean.map(({ heavies }) => heavies));

// The top of a wind-up is where its stroke sets off. The hand is hidden until then, or for as long after as before.
for (const lateSeconds of [0, HIDDEN_SECONDS / 2]) {
  for (const [name, estimate] of Object.entries(ESTIMATES)) {
    const landed = runs.map((run, index) => {
      const isHidden = (hand, seconds) =>
        clean[index].tops.some((top) => {
          const left = top.seconds + lateSeconds - seconds;
          return top.hand === hand && left > 0 && left <= HIDDEN_SECONDS;
        });
      return play(run, estimate(isHidden)).heavies;
    });
    const label = `${name} estimates until ${lateSeconds} s into the stroke, ${sum(landed)} of ${total} heavies`;
    // A position that stands still through the start of a swing has really lost that much of it.
    const aim = name === 'frozen' && lateSeconds > 0 ? {} : { atLeast: 95 };
    report(label, (100 * sum(landed)) / total, '%', aim);
  }
}
