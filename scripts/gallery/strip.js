// A frame strip of a take. The simulation is deterministic, so a rehearsal finds the ticks that are worth a picture.

import { MatchView } from '../../src/render/match-view.ts';
import { phaseOf } from '../../src/sim/combat/timeline.ts';
import { mix, vec3 } from '../../src/sim/math/vec3.ts';
import { NONE } from '../../src/sim/specs.ts';
import { castOf, moveOf, specOf } from '../../src/sim/state/world.ts';
import { TICK_SECONDS } from '../../src/sim/time.ts';
import { FLAT } from '../../tests/render/viewing.js';
import { objectPosesOf } from '../../tests/support/objects.js';
import { poseAt } from '../../tests/support/poses.js';
import { perform } from '../../tests/support/takes.js';
import { COLUMNS } from './studio.js';

/** Where the pictures of a move fall among its keys. The one nearest to a hit gives way to it. */
const KEY_TIMES = [0.4, 0.8, 1, 1.25, 1.5, 1.75, 2, 2.3, 2.7];
/** A throw is over too soon to fill as many. */
const THROW_TIMES = [0.2, 0.4, 0.7, 0.9, 1, 1.5, 2, 2.3, 2.7];
const THROW_TICKS = 4;
const COLOURS = { incoming: '#9a5a00', active: '#8f1030', hit: '#f0142f' };

const FRAME_METRES = 3;
/** The camera takes in a dummy who stands up to this far away, and stops following one who is farther. */
const TOGETHER_METRES = 2.8;

function rehearse(take) {
  const frames = [];
  perform(take, (world, isOn) => {
    if (!isOn) return;
    const [{ action, animator, status, motor }] = world.fighters;
    const timing = moveOf(world, world.fighters[0]) ?? castOf(world, world.fighters[0]);
    frames.push({
      worldTick: world.tick,
      keyTime: timing && animator.time,
      tick: timing ? action.ticks : frames.length,
      phase: timing ? phaseOf(timing, action.ticks) : `${status}, ${motor.mode}`,
      hit: world.events.find(({ kind }) => kind === 'hit'),
    });
  });
  return frames;
}

function nearest(frames, offsetOf) {
  return frames.reduce((best, frame) => (Math.abs(offsetOf(frame)) < Math.abs(offsetOf(best)) ? frame : best));
}

function choose(frames) {
  const keyed = frames.every(({ keyTime }) => keyTime !== null);
  const active = new Set(frames.filter(({ phase }) => phase === 'active').map(({ tick }) => tick));
  const times = active.size > THROW_TICKS ? KEY_TIMES : THROW_TIMES;
  const chosen = new Set();
  const left = () => frames.filter((frame) => !chosen.has(frame));
  for (let column = 0; column < Math.min(COLUMNS, frames.length); column++) {
    const evenly = frames[Math.round((column * (frames.length - 1)) / (COLUMNS - 1))].worldTick;
    chosen.add(nearest(left(), (frame) => (keyed ? frame.keyTime - times[column] : frame.worldTick - evenly)));
  }
  for (const hit of frames.filter((frame) => frame.hit && !chosen.has(frame))) {
    const misses = [...chosen].filter((frame) => !frame.hit);
    chosen.delete(nearest(misses, ({ tick }) => tick - hit.tick));
    chosen.add(hit);
  }
  return new Map([...chosen].map((frame) => [frame.worldTick, frame]));
}

function aim(studio, [mine, theirs], degrees, size) {
  const apart = theirs ? Math.hypot(mine.feet.x - theirs.feet.x, mine.feet.z - theirs.feet.z) : 0;
  const centre = mix(vec3(), mine.feet, (theirs ?? mine).feet, 0.36 * Math.min(1, TOGETHER_METRES / apart));
  centre.y = mine.feet.y + 1.25 * size;
  studio.aim(centre, degrees, FRAME_METRES * size + 0.2 * Math.min(apart, TOGETHER_METRES));
}

function captionOf({ tick, phase, hit }) {
  return `${tick} ${phase}${hit ? `: ${hit.glancing ? 'GLANCES' : 'HITS'} ${hit.bone}` : ''}`;
}

export function stripOf(take, { hitboxes, angle }) {
  function draw(studio) {
    const frames = choose(rehearse(take));
    const options = { ...FLAT, hitboxes, showPlates: false, eye: studio.camera.position };
    let view;
    perform(take, (world) => {
      if (!view) {
        view = new MatchView(world);
        studio.show(view);
      }
      const poses = world.fighters.map(({ id }) => poseAt(world, id, world.tick));
      aim(studio, poses, angle, specOf(world, world.fighters[0]).size);
      const scene = {
        world,
        poses,
        objectPoses: objectPosesOf(world),
        events: world.events,
        seats: [],
        you: NONE,
        blend: 1,
        correction: vec3(),
      };
      view.update(scene, TICK_SECONDS, options);
      const frame = frames.get(world.tick);
      if (frame) studio.shoot(captionOf(frame), COLOURS[frame.hit ? 'hit' : frame.phase]);
    });
  }
  return { name: take.name, draw };
}
