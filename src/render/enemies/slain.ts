// A slain enemy leaves the simulation at once. The picture keeps its body, which is thrown, goes limp and fades.
import type { EffectPalette } from '../../content/palettes.ts';
import { SIDES } from '../../sim/intent.ts';
import { inverseLerp } from '../../sim/math/scalar.ts';
import type { Vec3 } from '../../sim/math/vec3.ts';
import type { Terrain } from '../../sim/specs.ts';
import type { Actor } from '../figures/actor.ts';
import type { FigureBatch } from '../figures/figure-batch.ts';
import { Finish } from '../figures/finish.ts';
import type { Fall, Physics } from '../physics/physics.ts';
import { Topple } from './topple.ts';

export const MAX_SLAIN = 12;
const SECONDS = { flash: 0.15, greying: 0.8, fading: 0.7 };

const _finish = new Finish();

interface Corpse {
  readonly flashes: boolean;
  readonly actor: Actor;
  readonly team: number;
  readonly fall: Fall;
  seconds: number;
}

export class Slain {
  private readonly bodies: Corpse[] = [];

  get count(): number {
    return this.bodies.length;
  }

  /** Takes over an actor as it was last drawn. */
  add(actor: Actor, team: number, launch: Vec3, physics: Physics | null, flashes = false): void {
    if (this.bodies.length === MAX_SLAIN) this.remove(0);
    this.bodies.push({
      actor,
      team,
      flashes,
      fall: physics?.fell(actor, launch) ?? new Topple(actor, launch),
      seconds: 0,
    });
  }

  draw(batch: FigureBatch, terrain: Terrain, elapsedSeconds: number, colours: EffectPalette): void {
    for (let index = this.bodies.length - 1; index >= 0; index--) {
      const body = this.bodies[index];
      body.seconds += elapsedSeconds;
      const { actor, team, fall, seconds } = body;
      if (seconds >= fall.lifeSeconds) {
        this.remove(index);
        continue;
      }
      fall.move(terrain, elapsedSeconds);
      _finish.reset(team).faded(inverseLerp(fall.lifeSeconds - seconds, 0, SECONDS.fading));
      if (body.flashes && seconds < SECONDS.flash) _finish.tinted(colours.flash, 0.7);
      else _finish.tinted(colours.spent, 0.6 * inverseLerp(seconds, SECONDS.flash, SECONDS.greying));
      batch.add(actor.meshes.body, _finish, actor.bones);
      for (const side of SIDES) batch.add(actor.weaponMeshes[side].mesh, _finish, actor.weaponFrames[side]);
    }
  }

  clear(): void {
    while (this.bodies.length > 0) this.remove(0);
  }

  private remove(index: number): void {
    this.bodies.splice(index, 1)[0].fall.end?.();
  }
}
