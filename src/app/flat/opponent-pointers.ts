import type { PerspectiveCamera } from 'three';
import type { MatchScene } from '../../match/session.ts';
import { bearingOffScreen } from '../../render/cameras/lens.ts';
import { isAttacking } from '../../render/effects/threat.ts';
import { distance } from '../../sim/math/vec3.ts';
import { NONE } from '../../sim/specs.ts';
import { areOpponents } from '../../sim/state/fighter.ts';
import { EdgePointer } from '../../ui/dom/edge-pointer.ts';
import { MAX_POINTERS, Sightings } from '../../ui/hud/sightings.ts';
import { teamInk } from '../../ui/text/team-colour.ts';

/** Points at the nearest opponents who are out of view, and in alarm at an attacker or at a comrade who is down. */
export class OpponentPointers {
  private readonly pointers: readonly EdgePointer[];
  private readonly sightings = new Sightings();

  constructor(parent: HTMLElement) {
    this.pointers = Array.from({ length: MAX_POINTERS }, () => new EdgePointer(parent));
  }

  update(scene: MatchScene, camera: PerspectiveCamera): void {
    const { pointers, sightings } = this;
    if (scene.you !== NONE) this.lookRound(scene, camera);
    const shown = sightings.pick();
    for (let at = 0; at < pointers.length; at++) {
      if (at < shown.length)
        pointers[at].point(shown[at].bearing, teamInk(scene.world, shown[at].team), shown[at].alarming);
      else pointers[at].hide();
    }
  }

  private lookRound(scene: MatchScene, camera: PerspectiveCamera): void {
    const { fighters } = scene.world;
    const self = fighters[scene.you];
    for (const other of fighters) {
      const needsHelp = other !== self && other.team === self.team && other.status === 'down';
      if (!needsHelp && !areOpponents(self, other)) continue;
      const bearing = bearingOffScreen(camera, scene.poses[other.id].neck);
      if (bearing === null) continue;
      const alarming = needsHelp || other.intent.mood === 'warCry' || isAttacking(scene, other.id);
      this.sightings.add(bearing, distance(self.position, other.position), other.team, alarming);
    }
  }
}
