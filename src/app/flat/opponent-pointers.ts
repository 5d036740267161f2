import type { PerspectiveCamera } from 'three';
import type { MatchScene } from '../../match/session.ts';
import { bearingOffScreen } from '../../render/cameras/lens.ts';
import { isAttacking } from '../../render/effects/threat.ts';
import { distance } from '../../sim/math/vec3.ts';
import { NONE } from '../../sim/specs.ts';
import { areOpponents } from '../../sim/state/fighter.ts';
import { EdgePointer } from '../../ui/dom/edge-pointer.ts';
import { MAX_POINTERS, type OffscreenTarget, pickTargets } from '../../ui/hud/offscreen-targets.ts';
import { teamInk } from '../../ui/text/team-colour.ts';

/** Points at the nearest off-screen opponents, with an alarm for an attacker or a downed teammate. */
export class OpponentPointers {
  private readonly pointers: readonly EdgePointer[];

  constructor(parent: HTMLElement) {
    this.pointers = Array.from({ length: MAX_POINTERS }, () => new EdgePointer(parent));
  }

  update(scene: MatchScene, camera: PerspectiveCamera): void {
    const { pointers } = this;
    const shown = scene.you === NONE ? [] : pickTargets(this.findTargets(scene, camera));
    for (let at = 0; at < pointers.length; at++) {
      if (at < shown.length)
        pointers[at].point(shown[at].bearing, teamInk(scene.world, shown[at].team), shown[at].alarming);
      else pointers[at].hide();
    }
  }

  private findTargets(scene: MatchScene, camera: PerspectiveCamera): OffscreenTarget[] {
    const targets: OffscreenTarget[] = [];
    const { fighters } = scene.world;
    const self = fighters[scene.you];
    for (const other of fighters) {
      const needsHelp = other !== self && other.team === self.team && other.status === 'down';
      if (!needsHelp && !areOpponents(self, other)) continue;
      const bearing = bearingOffScreen(camera, scene.poses[other.id].neck);
      if (bearing === null) continue;
      const alarming = needsHelp || other.intent.mood === 'warCry' || isAttacking(scene, other.id);
      targets.push({ bearing, metres: distance(self.position, other.position), team: other.team, alarming });
    }
    return targets;
  }
}
