// Places a camera that stands still, since a GIF pays for every pixel that changes.

import { PerspectiveCamera, Vector3 } from 'three';
import { palettesFor } from '../../src/content/palettes.ts';
import { CHEST_METRES, FOLLOWING_METRES } from '../../src/features/replay-viewer/director.ts';
import { ReplayCamera } from '../../src/render/cameras/replay-camera.ts';
import { DEGREE } from '../../src/sim/math/trig.ts';

const YAWS = Array.from({ length: 24 }, (_, step) => (step * Math.PI) / 12 - Math.PI);
const PITCH = -0.2;
const ZOOM = 0.756;
const SAMPLE_TICKS = 12;
/** What each event is worth if it is in the picture. */
const WORTH = { parry: 6, guardBreak: 4, clash: 3, block: 2, hit: 1.5, heavy: 1.5, ko: 25 };
/** Of having the sun behind the camera. */
const WORTH_OF_SUN = 2;
/** Lower than this, a knockout is hidden behind the stage. */
const LOWEST_METRES = -3;
const NEAREST_METRES = 3;
/** A fighter who is farther off than this counts for less. */
const READABLE_METRES = 5;

const start = new ReplayCamera();

function cameraFor(world, feet, yaw, aspect) {
  const camera = new PerspectiveCamera(50, aspect);
  const subject = { isFree: true, focus: { ...feet, y: feet.y + CHEST_METRES }, metres: FOLLOWING_METRES };
  Object.assign(new ReplayCamera(), { yaw, pitch: PITCH, zoom: ZOOM }).aim(camera, world, subject, 0);
  return camera;
}

/** Where a point is across the picture, and how well it is seen, from 0 to 1. */
function sight(camera, { x, y, z }, upMetres = 0) {
  const point = new Vector3(x, y + upMetres, z);
  const metres = point.distanceTo(camera.position);
  const seen = point.project(camera);
  const isIn = Math.abs(seen.x) < 0.8 && Math.abs(seen.y) < 0.85 && seen.z < 1 && metres > NEAREST_METRES;
  return { across: seen.x, fraction: isIn && y > LOWEST_METRES ? Math.min(1, READABLE_METRES / metres) : 0 };
}

function worthOf(camera, samples, events) {
  let worth = 0;
  for (const places of samples) {
    const [one, other] = places.map((feet) => sight(camera, feet, CHEST_METRES));
    // Side on, neither hides the other.
    worth += 1.5 * (one.fraction * other.fraction * Math.min(1, Math.abs(one.across - other.across) / 0.3) - 1);
  }
  for (const { kind, heavy, point } of events) {
    const { fraction } = sight(camera, point);
    worth += kind === 'ko' ? WORTH.ko * Math.sign(fraction) : fraction * (WORTH[kind] + (heavy ? WORTH.heavy : 0));
  }
  return worth;
}

/** The camera looks at where fighter `id` stands on `tick`, and is turned and zoomed by so much from how it starts. */
export function bestShot({ world, places, events }, { from, to, blow }, aspect) {
  const ticks = [];
  for (let tick = from; tick < (blow ? blow.tick + SAMPLE_TICKS : to); tick += SAMPLE_TICKS) ticks.push(tick);
  const samples = ticks.map((tick) => places[tick]);
  const shown = events.filter(({ tick, kind }) => tick >= from && tick < to && kind !== 'heavy' && kind in WORTH);
  const sunYaw = palettesFor(world.arena.id).arena.sun.yaw * DEGREE;
  let best = { worth: Number.NEGATIVE_INFINITY };
  for (const tick of ticks) {
    for (const [id, feet] of places[tick].entries()) {
      for (const yaw of feet.y === 0 ? YAWS : []) {
        const sunlit = -WORTH_OF_SUN * Math.cos(yaw - sunYaw);
        const worth = sunlit + worthOf(cameraFor(world, feet, yaw, aspect), samples, shown);
        if (worth > best.worth) best = { worth, tick, id, turn: [start.yaw - yaw, PITCH - start.pitch] };
      }
    }
  }
  return { ...best, from, to, zoom: ZOOM };
}
