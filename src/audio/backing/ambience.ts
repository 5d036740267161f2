import { clamp } from '../../sim/math/scalar.ts';
import { add, copy, distance, set, subtract, turn, type Vec3, vec3 } from '../../sim/math/vec3.ts';
import { isShaking } from '../../sim/rules/crumbling.ts';
import type { ArenaSpec, Volume } from '../../sim/specs.ts';
import type { World } from '../../sim/state/world.ts';
import type { Mixer } from '../mixer.ts';
import { Fader } from './fader.ts';
import { AIRS, LOOPS, type LoopName, SOURCES } from './loops.ts';
import type { Studio } from './studio.ts';

const MAX_AIRS = 2;
const EARSHOT_METRES = 25;
const LOOK_EVERY_SECONDS = 0.1;
const FADE_SECONDS = 0.35;

const LOOP_NAMES = Object.keys(LOOPS) as LoopName[];
const PLACED = new Set([...Object.values(SOURCES), 'rumble']);

const _point = vec3();
const _position = vec3();

/** Wind, and the airs of the looks that cover the most ground. */
export function airsOf({ pieces }: ArenaSpec): LoopName[] {
  const areas = new Map<LoopName, number>();
  for (const { look, size } of pieces) {
    const air = AIRS[look];
    if (air) areas.set(air, (areas.get(air) ?? 0) + size.x * size.z);
  }
  const widest = [...areas].sort((a, b) => b[1] - a[1]).slice(0, MAX_AIRS);
  return ['wind', ...widest.map(([air]) => air)];
}

function nearestIn(out: Vec3, { centre, size, yaw }: Volume, ear: Vec3): Vec3 {
  const { x, y, z } = turn(out, subtract(out, ear, centre), -yaw);
  set(out, clamp(x, -size.x / 2, size.x / 2), clamp(y, -size.y / 2, size.y / 2), clamp(z, -size.z / 2, size.z / 2));
  return add(out, centre, turn(out, out, yaw));
}

function findAmong(out: Vec3, volumes: readonly Volume[], name: LoopName, world: World, ear: Vec3, within: number) {
  const shaking = name === 'rumble' && isShaking(world) ? world.crumbled + 1 : -1;
  let metres = within;
  for (const volume of volumes) {
    const stands = volume.falls === 0 || volume.falls > world.crumbled;
    if (!stands || (SOURCES[volume.look] !== name && volume.falls !== shaking)) continue;
    const away = distance(nearestIn(_point, volume, ear), ear);
    if (away >= metres) continue;
    metres = away;
    copy(out, _point);
  }
  return metres;
}

/** Sets `out` to the nearest place that makes a sound, if any is within earshot. */
export function findSource(out: Vec3, name: LoopName, world: World, ear: Vec3): boolean {
  const { pieces, whole } = world.arena;
  const metres = findAmong(out, pieces, name, world, ear, EARSHOT_METRES);
  return findAmong(out, whole.zones, name, world, ear, metres) < EARSHOT_METRES;
}

/** An arena's air, and one voice for each kind of thing in it that makes a sound. */
export class Ambience {
  private readonly mixer: Mixer;
  private readonly studio: Studio;
  private readonly voices: readonly { name: LoopName; fader: Fader; panner: PannerNode | null }[];
  private arena: ArenaSpec | null = null;
  private airs: readonly LoopName[] = [];
  private dueSeconds = 0;

  constructor(mixer: Mixer, studio: Studio) {
    const { context, buses } = mixer;
    this.mixer = mixer;
    this.studio = studio;
    this.voices = LOOP_NAMES.map((name) => {
      const panner = PLACED.has(name) ? new PannerNode(context, { refDistance: 3, rolloffFactor: 1.4 }) : null;
      panner?.connect(buses.ambience);
      return { name, panner, fader: new Fader(panner ?? buses.ambience) };
    });
  }

  update(world: World): void {
    const { currentTime } = this.mixer.context;
    if (currentTime < this.dueSeconds) return;
    this.dueSeconds = currentTime + LOOK_EVERY_SECONDS;
    if (world.arena !== this.arena) this.airs = airsOf(world.arena);
    this.arena = world.arena;
    for (const { name, fader, panner } of this.voices) {
      const heard = panner ? findSource(_position, name, world, this.mixer.ear) : this.airs.includes(name);
      const recording = heard ? this.studio.recordingOf(LOOPS[name]) : null;
      if (recording) fader.start(recording, currentTime, FADE_SECONDS);
      else fader.stop(currentTime, FADE_SECONDS);
      if (recording) panner?.setPosition(_position.x, _position.y, _position.z);
    }
  }
}
