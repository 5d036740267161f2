import type { MatchScene } from '../../match/session.ts';
import { createFraming, frameArena } from '../../render/cameras/framing.ts';
import { CHEST_METRES } from '../../sim/abilities/aim.ts';
import { copy, set, vec3 } from '../../sim/math/vec3.ts';
import { NONE } from '../../sim/specs.ts';
import { terrainOf } from '../../sim/state/world.ts';
import { fighterName, isListed } from '../../ui/text/participants.ts';
import type { Shot } from './shot.ts';

const EVERYONE = NONE;
const FREE = -2;

export const FOLLOWING_METRES = 6;
/** The camera watches a fall from the edge, and does not go down with it. */
const BELOW_FLOOR_METRES = 1.5;

/** Chooses the subject of a replay's camera: everyone, one fighter, or nothing. */
export class Director implements Shot {
  readonly focus = vec3();
  metres = FOLLOWING_METRES;
  serial = 0;
  private subject = EVERYONE;
  private readonly scene: MatchScene;
  private readonly framing = createFraming();

  constructor(scene: MatchScene) {
    this.scene = scene;
    this.update();
  }

  get isFree(): boolean {
    return this.subject === FREE;
  }

  get name(): string {
    if (this.subject === EVERYONE) return 'Everyone';
    return this.isFree ? 'Free camera' : fighterName(this.scene, this.subject);
  }

  follow(id: number): void {
    this.subject = id;
    this.serial++;
    this.update();
  }

  free(): void {
    this.subject = FREE;
  }

  /** Goes round everyone, each fighter and the free camera. A mode's enemies count while they are in the arena. */
  cycle(by: -1 | 1): void {
    const { world, poses } = this.scene;
    const fighters = world.fighters.filter((each) => isListed(world, each) || poses[each.id].present);
    const subjects = [EVERYONE, ...fighters.map(({ id }) => id), FREE];
    this.follow(subjects[(subjects.indexOf(this.subject) + by + subjects.length) % subjects.length]);
  }

  /** While the fighter that it follows is out, it frames everyone. */
  update(): void {
    const { scene, framing } = this;
    const pose = this.subject >= 0 ? scene.poses[this.subject] : null;
    if (pose?.present) {
      const lowest = terrainOf(scene.world).spawns[0].position.y - BELOW_FLOOR_METRES;
      set(this.focus, pose.feet.x, Math.max(lowest, pose.feet.y) + CHEST_METRES, pose.feet.z);
      this.metres = FOLLOWING_METRES;
    } else if (!this.isFree) {
      frameArena(framing, scene);
      copy(this.focus, framing.focus);
      this.metres = framing.armMetres;
    }
  }
}
