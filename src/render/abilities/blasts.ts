import type { EffectPalette } from '../../content/palettes.ts';
import { copy, normalize, set, type Vec3 } from '../../sim/math/vec3.ts';
import type { ObjectPose } from '../../sim/objects/object-pose.ts';
import { type EffectSpec, NONE, type Terrain } from '../../sim/specs.ts';
import { layUnder } from '../sprites/marks.ts';
import type { SpriteBatch } from '../sprites/sprite-batch.ts';
import { lookOf } from './looks.ts';
import { createVolume, type VolumeBatch, type VolumeShape } from './volume-batch.ts';

/** A blast hurts for a few ticks, which is too brief to see. It then wears away for this long, and never grows. */
const WEAR_SECONDS = { blast: 0.42, cone: 0.25, field: 0.3, projectile: 0.15 } as const;
export const MAX_REMNANTS = 12;
/** A smaller blast reaches no farther than a weapon does. */
export const BIG_BLAST_METRES = 1.5;

interface Tracked {
  volume: VolumeShape;
  spec: number;
  ageTicks: number;
  wearSeconds: number;
  seen: boolean;
}

const createTracked = (): Tracked => ({ volume: createVolume(), spec: NONE, ageTicks: 0, wearSeconds: 1, seen: false });

/** The effects that are drawn as volumes, while they last and as they wear away. */
export class Blasts {
  private readonly colours: EffectPalette;
  private readonly live: Tracked[];
  private readonly remnants = Array.from({ length: MAX_REMNANTS }, createTracked);
  private nextRemnant = 0;

  constructor(slots: number, colours: EffectPalette) {
    this.colours = colours;
    this.live = Array.from({ length: slots }, createTracked);
  }

  /** Call it on every frame of an effect's life. */
  follow(
    slot: number,
    { spec, ageTicks, position, course, power }: ObjectPose,
    effect: EffectSpec,
    mayFlash: boolean,
  ): void {
    const tracked = this.live[slot];
    if (tracked.spec !== spec || ageTicks < tracked.ageTicks) this.begin(tracked, spec, effect, mayFlash);
    const { volume } = tracked;
    tracked.seen = true;
    tracked.ageTicks = ageTicks;
    copy(volume.centre, position);
    if (effect.kind === 'cone' || volume.skin === 'wave') normalize(volume.axis, course);
    else set(volume.axis, 0, 1, 0);
    volume.radiusMetres = effect.kind === 'cone' ? effect.metres * power : effect.radius;
  }

  draw(batch: VolumeBatch, eye: Vec3, elapsedSeconds: number): void {
    for (const tracked of this.live) if (!tracked.seen) this.retire(tracked);
    for (const { volume, wearSeconds } of this.remnants) {
      volume.wear += elapsedSeconds / wearSeconds;
      volume.seconds += elapsedSeconds;
      if (volume.wear < 1) batch.add(volume, eye);
    }
    for (const tracked of this.live) {
      if (!tracked.seen) continue;
      tracked.seen = false;
      tracked.volume.seconds += elapsedSeconds;
      batch.add(tracked.volume, eye);
    }
  }

  /** From inside, a big blast is too faint to show its reach, so it leaves a ring on the ground. */
  markReach(sprites: SpriteBatch, terrain: Terrain): void {
    for (const { volume } of this.remnants) {
      const { centre, radiusMetres, halfAngle, colour, wear } = volume;
      if (wear >= 1 || halfAngle > 0 || radiusMetres < BIG_BLAST_METRES) continue;
      layUnder(sprites, terrain, 'ring', centre, radiusMetres, colour, 0.8 * (1 - wear))?.detail(0.3 * (1 - wear) ** 2);
    }
  }

  private begin(tracked: Tracked, spec: number, effect: EffectSpec, flashes: boolean): void {
    this.retire(tracked);
    const { volume } = tracked;
    const { skin, colour } = lookOf(effect);
    tracked.spec = spec;
    tracked.wearSeconds = WEAR_SECONDS[effect.kind];
    volume.skin = skin;
    volume.colour = this.colours[colour];
    volume.halfAngle = effect.kind === 'cone' ? effect.halfAngle : 0;
    volume.heat = Number(flashes);
    volume.wear = 0;
    // Its pattern goes on from that of the last one here, so that no two look alike.
    volume.seconds %= 10;
  }

  private retire(tracked: Tracked): void {
    if (tracked.spec === NONE) return;
    const remnant = this.remnants[this.nextRemnant];
    const spare = remnant.volume;
    this.nextRemnant = (this.nextRemnant + 1) % MAX_REMNANTS;
    remnant.volume = tracked.volume;
    remnant.wearSeconds = tracked.wearSeconds;
    tracked.volume = spare;
    tracked.spec = NONE;
  }
}
