import type { PerspectiveCamera } from 'three';
import type { Scene } from '../../host/session.ts';
import { NONE } from '../../sim/specs.ts';
import { areOpponents } from '../../sim/state/fighter.ts';
import { EdgePointer } from '../../ui/dom/edge-pointer.ts';
import { teamInk } from '../../ui/team-colour.ts';
import { bearingOffScreen } from '../../view/cameras/lens.ts';
import { threateningHand } from '../../view/effects/threat.ts';

/** Points at each opponent who is out of view, and in alarm at one who is winding up an attack. */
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
    for (const [id, pointer] of this.pointers.entries()) {
      const matters = you !== NONE && id < fighters.length && areOpponents(fighters[you], fighters[id]);
      const bearing = matters ? bearingOffScreen(camera, poses[id].neck) : null;
      if (bearing === null) pointer.hide();
      else pointer.point(bearing, teamInk(world, fighters[id].team), threateningHand(scene, id) !== null);
    }
  }
}
