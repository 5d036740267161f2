// The physics of one match, on Rapier. This folder is a download of its own, which `../load.ts` asks for.
import { Ball, type Collider, init, QueryFilterFlags, type RigidBody, World } from '@dimforge/rapier3d-compat';
import { type Box3, type Matrix4, Vector3 } from 'three';
import type { MatchScene } from '../../../match/session.ts';
import type { GameEvent } from '../../../sim/events.ts';
import { quat } from '../../../sim/math/quat.ts';
import { distance, type Vec3, vec3 } from '../../../sim/math/vec3.ts';
import { dropToGround } from '../../../sim/movement/collision.ts';
import type { ArenaSpec, Terrain } from '../../../sim/specs.ts';
import type { Fighter } from '../../../sim/state/fighter.ts';
import { terrainOf } from '../../../sim/state/world.ts';
import type { Actor } from '../../figures/actor.ts';
import type { FigureBatch } from '../../figures/figure-batch.ts';
import { isInside, type ViewOptions } from '../../view-options.ts';
import type { Fall, Loose, Physics, PhysicsMaker } from '../physics.ts';
import { Debris } from './debris.ts';
import { ArenaColliders } from './ground.ts';
import { StepLead } from './lead.ts';
import { LimpLimbs } from './limp-limbs.ts';
import { LooseBody } from './loose-body.ts';
import { Pool } from './pool.ts';
import { Ragdoll } from './ragdoll.ts';

export const MAX_RAGDOLLS = 5;
const MAX_LIMP = 2;
const MAX_LOOSE = 2;
const RAGDOLL_SECONDS = 4;
/** Farther from the eye, the kick alone is as much as can be seen. A screen's camera stands 5 m behind its fighter. */
const LIMP_METRES = { flat: 10, vr: 5 };
/** Farther off a chip is a speck, though a wreck's scrap is not. */
const DEBRIS_METRES = { chips: 15, scrap: 30 };
const GRAVITY = vec3(0, -18, 0);
const STILL_SECONDS = 1e-4;
/** A whole body's joints need Rapier's usual number of passes. Limbs and chips are brief, and get one. */
const SOLVER_PASSES = { ragdolls: 4, others: 1 };
/** A blast throws what lies within this many of its radii, and one of this many metres breaks the ground. */
const BLAST = { reach: 1.7, speed: 9, breakingMetres: 1.5 };
const WRECK = { upMetres: 1, reachMetres: 3 };

const UNTURNED = quat();
const _at = new Vector3();
const _push = new Vector3();

class RapierPhysics implements Physics {
  readonly world = new World(GRAVITY);
  private readonly ground: ArenaColliders;
  private readonly lead = new StepLead();
  private readonly debris = new Debris(this.world, this.lead);
  private readonly ragdolls = new Pool(MAX_RAGDOLLS, () => new Ragdoll(this.world, this.lead));
  private readonly limp = new Pool(MAX_LIMP, () => new LimpLimbs(this.world, this.lead));
  private readonly loose = new Pool(MAX_LOOSE, () => new LooseBody(this.world, this.lead));

  constructor(arena: ArenaSpec) {
    this.ground = new ArenaColliders(this.world, arena);
  }

  react(scene: MatchScene, event: GameEvent, actors: readonly (Actor | undefined)[], options: ViewOptions): void {
    const { kind, point, target } = event;
    const metres = distance(point, options.eye);
    if (metres > DEBRIS_METRES[kind === 'wreck' ? 'scrap' : 'chips']) return;
    const actor = actors[target];
    const isInView = !isInside(scene, options, target);
    if (
      kind === 'hit' &&
      actor &&
      isInView &&
      metres < LIMP_METRES[options.embodied ? 'vr' : 'flat'] &&
      scene.world.fighters[target].status === 'hitstun'
    ) {
      (this.limp.lent.find((limbs) => limbs.actor === actor) ?? this.limp.take())?.begin(actor);
    } else if (kind === 'guardBreak' && isInView) {
      this.debris.scatter('splinter', 6, point, 0.2, 4.5);
    } else if (kind === 'wreck') {
      this.blast(point, WRECK.reachMetres);
      this.debris.scatter('scrap', 10, _at.copy(point).setY(point.y + WRECK.upMetres), 1, 7.5);
    } else if (kind === 'effect') {
      const effect = scene.world.content.effects[event.detail];
      if (effect.kind === 'blast') this.explode(terrainOf(scene.world), point, effect.radius);
    }
  }

  step(terrain: Terrain, elapsedSeconds: number): void {
    if (elapsedSeconds < STILL_SECONDS) return;
    const { lead, limp } = this;
    this.debris.advance(elapsedSeconds);
    for (let index = limp.lent.length - 1; index >= 0; index--) {
      limp.lent[index].advance(elapsedSeconds);
      if (limp.lent[index].isOver) this.recover(limp.lent[index]);
    }
    this.ground.match(terrain);
    if (lead.isDue(elapsedSeconds) && this.isAwake) this.solve(lead.renew());
    lead.pass(elapsedSeconds);
  }

  slacken(actor: Actor, fighter: Fighter): void {
    for (const limbs of this.limp.lent) if (limbs.actor === actor) limbs.bend(actor, fighter);
  }

  fell(actor: Actor, launch: Vec3): Fall | null {
    const ragdoll = this.ragdolls.take();
    if (!ragdoll) return null;
    ragdoll.begin(actor, launch);
    return {
      lifeSeconds: RAGDOLL_SECONDS,
      move: (_, elapsedSeconds) => ragdoll.pose(actor, elapsedSeconds),
      end: () => {
        ragdoll.putAway();
        this.ragdolls.give(ragdoll);
      },
    };
  }

  toss(frame: Matrix4, box: Box3, velocity: Vec3): Loose | null {
    const body = this.loose.take();
    if (!body) return null;
    body.toss(frame, box, velocity);
    return {
      place: (out) => body.place(out),
      end: () => {
        body.putAway();
        this.loose.give(body);
      },
    };
  }

  drawDebris(batch: FigureBatch): void {
    this.debris.draw(batch);
  }

  clear(): void {
    this.debris.clear();
    while (this.limp.lent.length > 0) this.recover(this.limp.lent[0]);
  }

  dispose(): void {
    this.world.free();
  }

  private get isAwake(): boolean {
    for (const ragdoll of this.ragdolls.lent) if (ragdoll.isAwake) return true;
    return this.limp.lent.length > 0 || this.loose.lent.length > 0 || this.debris.isAwake;
  }

  private solve(seconds: number): void {
    const { world } = this;
    this.debris.settle(seconds);
    world.timestep = seconds;
    world.numSolverIterations = this.ragdolls.lent.length > 0 ? SOLVER_PASSES.ragdolls : SOLVER_PASSES.others;
    world.step();
  }

  private recover(limbs: LimpLimbs): void {
    limbs.end();
    this.limp.give(limbs);
  }

  private explode(terrain: Terrain, centre: Vec3, radius: number): void {
    this.blast(centre, radius * BLAST.reach);
    const drop = dropToGround(terrain, centre, radius);
    if (radius < BLAST.breakingMetres || !Number.isFinite(drop)) return;
    this.debris.scatter(
      'rubble',
      Math.round(3 + 2 * Math.min(radius, 3)),
      _at.copy(centre).setY(centre.y - drop + 0.15),
      radius,
      7,
    );
  }

  private blast(centre: Vec3, metres: number): void {
    // Bodies cannot be changed during a query, so they are listed first and pushed afterwards.
    const caught: RigidBody[] = [];
    const list = (collider: Collider): boolean => {
      const body = collider.parent();
      if (body) caught.push(body);
      return true;
    };
    this.world.intersectionsWithShape(centre, UNTURNED, new Ball(metres), list, QueryFilterFlags.ONLY_DYNAMIC);
    for (const body of caught) {
      body.worldCom(_push);
      const nearness = 1 - (0.6 * _push.distanceTo(centre)) / metres;
      _push.sub(centre).setY(0).setLength(0.7).setY(1);
      body.applyImpulse(_push.multiplyScalar(BLAST.speed * nearness * body.mass()), true);
    }
  }
}

export async function start(): Promise<PhysicsMaker> {
  await init();
  return (arena) => new RapierPhysics(arena);
}
