import type { PerspectiveCamera } from 'three';
import type { Scene } from '../../host/session.ts';
import { distance } from '../../sim/math/vec3.ts';
import { NONE } from '../../sim/specs.ts';
import { areOpponents } from '../../sim/state/fighter.ts';
import { EdgePointer } from '../../ui/dom/edge-pointer.ts';
import { teamInk } from '../../ui/team-colour.ts';
import { bearingOffScreen } from '../../view/cameras/lens.ts';
import { threateningHand } from '../../view/effects/threat.ts';

/** More than this pile up, and say nothing. */
const MAX_CALM_POINTERS = 3;

/** Points at the nearest opponents who are out of view, and in alarm at any who is winding up an attack. */
export class OpponentPointers {
  private readonly parent: HTMLElement;
  /** By fighter id. */
  private readonly pointers: EdgePointer[] = [];

  constructor(parent: HTMLElement) {
    this.parent = parent;
  }

  update(scene: Scene, camera: PerspectiveCamera): void {
    const { world, poses, you } = scene;
    const { fighters } = world;
    while (this.pointers.length < fighters.length) this.pointers.push(new EdgePointer(this.parent));
    const calm: { id: number; bearing: number; metres: number }[] = [];
    for (const [id, pointer] of this.pointers.entries()) {
      const matters = you !== NONE && id < fighters.length && areOpponents(fighters[you], fighters[id]);
      const bearing = matters ? bearingOffScreen(camera, poses[id].neck) : null;
      if (bearing === null) pointer.hide();
      else if (threateningHand(scene, id) !== null) pointer.point(bearing, teamInk(world, fighters[id].team), true);
      else calm.push({ id, bearing, metres: distance(fighters[you].position, fighters[id].position) });
    }
    calm.sort((a, b) => a.metres - b.metres);
    for (const [rank, { id, bearing }] of calm.entries()) {
      if (rank < MAX_CALM_POINTERS) this.pointers[id].point(bearing, teamInk(world, fighters[id].team), false);
      else this.pointers[id].hide();
    }
  }
}
