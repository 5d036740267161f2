import { Color, Vector3 } from 'three';
import type { MatchScene } from '../../match/session.ts';
import { BONES } from '../../sim/events.ts';
import { SIDES } from '../../sim/intent.ts';
import type { Vec3 } from '../../sim/math/vec3.ts';
import type { ObjectPose } from '../../sim/objects/object-pose.ts';
import { createCapsule, heldCapsule, hurtCapsule } from '../../sim/pose/capsules.ts';
import type { Capsule } from '../../sim/specs.ts';
import { type Fighter, isInvulnerable } from '../../sim/state/fighter.ts';
import { specOf, terrainOf, weaponOf } from '../../sim/state/world.ts';
import { drawBounds } from './bounds.ts';
import { effectShapesOf } from './effect-shapes.ts';
import { LineBatch } from './line-batch.ts';

const HURT = new Color('#ffe600');
const SAFE = new Color('#ffffff');
const INCOMING = new Color('#ff9500');
const LIVE = new Color('#ff0033');
const HAFT = new Color('#ff9ad5');
const GUARD = new Color('#00e5ff');

const STEPS = 12;

const _capsule = createCapsule();
const _along = new Vector3();
const _across = new Vector3();
const _third = new Vector3();
const _point = new Vector3();

/** The debug view of the very capsules and zones that the simulation tests, seen through everything else. */
export class Hitboxes {
  private readonly lines = new LineBatch();
  readonly mesh = Object.assign(this.lines.mesh, { visible: false });
  private readonly showsArena: boolean;

  constructor(showsArena = true) {
    this.showsArena = showsArena;
  }

  update(scene: MatchScene, shown: boolean): void {
    this.mesh.visible = shown;
    if (!shown) return;
    this.lines.begin();
    if (this.showsArena) drawBounds(this.lines, terrainOf(scene.world));
    for (const fighter of scene.world.fighters) if (scene.poses[fighter.id].present) this.addFighter(scene, fighter);
    for (const pose of scene.objectPoses) if (pose.present && pose.type === 'effect') this.addEffect(scene, pose);
    this.lines.end();
  }

  dispose(): void {
    this.lines.dispose();
  }

  /** A field hurts nobody. */
  private addEffect({ world }: MatchScene, pose: ObjectPose): void {
    const effect = world.content.effects[pose.spec];
    for (const shape of effectShapesOf(pose, effect)) this.addCapsule(shape, effect.kind === 'field' ? GUARD : LIVE);
  }

  private addFighter({ world, poses }: MatchScene, fighter: Fighter): void {
    const pose = poses[fighter.id];
    const { build } = specOf(world, fighter);
    for (const bone of BONES)
      this.addCapsule(hurtCapsule(_capsule, pose, build, bone), isInvulnerable(fighter) ? SAFE : HURT);
    for (const side of SIDES) {
      const { guards, offence } = weaponOf(world, fighter, side);
      const { state } = pose.held[side];
      if (offence && (state === 'live' || state === 'incoming')) {
        this.addCapsule(heldCapsule(_capsule, pose, side, offence.edge), state === 'live' ? LIVE : INCOMING);
        if (offence.haft) this.addCapsule(heldCapsule(_capsule, pose, side, offence.haft), HAFT);
      } else if (state !== 'ghost' && fighter.intent.vr) {
        for (const guard of guards) this.addCapsule(heldCapsule(_capsule, pose, side, guard), GUARD);
      }
    }
  }

  private addCapsule({ a, b, radius }: Capsule, colour: Color): void {
    if (_along.subVectors(b, a).lengthSq() === 0) _along.set(0, 1, 0);
    _along.setLength(radius);
    _across.set(0.48, 0.6, 0.64).cross(_along).setLength(radius);
    _third.crossVectors(_along, _across).setLength(radius);
    this.addLoop(a, a, _across, _third, colour);
    this.addLoop(b, b, _across, _third, colour);
    this.addLoop(b, a, _across, _along, colour);
    this.addLoop(b, a, _third, _along, colour);
  }

  /** A half circle about each centre, and the two lines that join them. */
  private addLoop(first: Vec3, second: Vec3, u: Vector3, v: Vector3, colour: Color): void {
    for (let end = 1; end <= 2 * (STEPS + 2); end++) {
      const corner = (end >> 1) % (STEPS + 2);
      const onFirst = corner <= STEPS / 2;
      const angle = (2 * Math.PI * (onFirst ? corner : corner - 1)) / STEPS;
      _point
        .copy(onFirst ? first : second)
        .addScaledVector(u, Math.cos(angle))
        .addScaledVector(v, Math.sin(angle));
      this.lines.addVertex(_point, colour);
    }
  }
}
