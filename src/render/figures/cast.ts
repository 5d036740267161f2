import { type Group, Sphere } from 'three';
import { type Palettes, teamColour } from '../../content/palettes.ts';
import type { MatchScene } from '../../match/session.ts';
import { impulseOf } from '../../sim/abilities/impulses.ts';
import { SIDES } from '../../sim/intent.ts';
import { inverseLerp } from '../../sim/math/scalar.ts';
import { distance, levelDistance, type Vec3 } from '../../sim/math/vec3.ts';
import { MAX_VEHICLES } from '../../sim/objects/vehicles/vehicle.ts';
import type { Pose } from '../../sim/pose/pose.ts';
import { MAX_ITEMS } from '../../sim/rules/arrivals.ts';
import { NONE } from '../../sim/specs.ts';
import type { Fighter } from '../../sim/state/fighter.ts';
import { specOf, terrainOf, type World } from '../../sim/state/world.ts';
import { TICK_SECONDS } from '../../sim/time.ts';
import { addAura } from '../abilities/auras.ts';
import { DUDS } from '../effects/steel-bursts.ts';
import { MAX_SLAIN, Slain } from '../enemies/slain.ts';
import type { ModeView } from '../mode-view.ts';
import { Handovers, handKeeper } from '../objects/handovers.ts';
import { LooseModels } from '../objects/loose-models.ts';
import { Tanks } from '../objects/tanks.ts';
import type { Physics } from '../physics/physics.ts';
import { type RenderView, UNCULLED_VIEW } from '../render-view.ts';
import { isInside, type ViewOptions } from '../view-options.ts';
import { fighterMeshes } from '../workshop/stock.ts';
import { Actor } from './actor.ts';
import { kickActors } from './blows.ts';
import { Carry } from './carry.ts';
import type { Allowance } from './detail.ts';
import { Echoes, MAX_ECHOES } from './echoes.ts';
import { FigureBatch } from './figure-batch.ts';
import { Finish } from './finish.ts';
import { armsOnly, OWN_GUARD_OPACITY } from './own-arms.ts';
import { ownBodyBones } from './own-body.ts';
import { OwnHands } from './own-hands.ts';
import { finishBody, finishWeapon, showReadyThrow, warnOfAttack } from './states.ts';

/** Farther from the eye, a sliding foot cannot be seen. */
const FOOTING_METRES = 22;
/** More than this from one frame to the next, or any step back, is a jump in time. */
const MAX_FRAME_TICKS = 60;

/** From the hips to the tip of the longest weapon, in the longest arm. */
const REACH_METRES = 3;

const THINNING_METRES = { gone: 0.45, whole: 0.95 };

const _bounds = new Sphere();
const _finish = new Finish();

/** A dash leaves after-images, and so does an ability that slips through blows as a dash does. */
const isSlipping = (world: World, fighter: Fighter): boolean =>
  fighter.status === 'dash' || impulseOf(world, fighter)?.intangible === true;

/** A view that is out of its body stands in nobody's way, and whoever comes through it thins to nothing. */
const opacityNear = (eye: Vec3, { head }: Actor): number =>
  inverseLerp(levelDistance(eye, head), THINNING_METRES.gone, THINNING_METRES.whole);

function mayBeInView({ frustum }: RenderView, { hips }: Pose, size: number): boolean {
  _bounds.radius = REACH_METRES * size;
  _bounds.center.set(hips.x, hips.y, hips.z);
  return !frustum || frustum.intersectsSphere(_bounds);
}

/** Draws every fighter and what it holds or drives, and the mode's own models. `orderWardrobe` must have been met. */
export class Cast {
  readonly root: Group;
  /** Between `pose` and `show`, others may add to it. */
  readonly batch: FigureBatch;
  /** By fighter id. A vacant place has no actor. */
  readonly actors: (Actor | undefined)[] = [];
  private readonly palettes: Palettes;
  private readonly modeView?: ModeView;
  private readonly carry = new Carry();
  private readonly echoes = new Echoes();
  private readonly slain = new Slain();
  private readonly handovers = new Handovers();
  private readonly loose: LooseModels;
  private readonly tanks: Tanks;
  private readonly ownHands: OwnHands;
  private physics: Physics | null = null;
  private seconds = 0;
  private tick: number;

  constructor(world: World, palettes: Palettes, modeView?: ModeView) {
    this.modeView = modeView;
    this.palettes = palettes;
    this.tick = world.tick;
    this.ownHands = new OwnHands(palettes.effects, this.handovers);
    this.loose = new LooseModels(this.handovers, palettes.effects);
    this.tanks = new Tanks(palettes);
    // A VR player who watches their own body fly is there twice, a hand's outline is one more, and so is all debris.
    this.batch = new FigureBatch(
      palettes,
      world.fighters.length + MAX_ECHOES + 3 + MAX_SLAIN + MAX_VEHICLES + MAX_ITEMS + (modeView?.maxModels ?? 0),
    );
    this.root = this.batch.root;
  }

  /** From now on limbs go limp, the slain are ragdolls and things break. It is disposed of with the cast. */
  usePhysics(physics: Physics): void {
    this.physics = physics;
  }

  update(scene: MatchScene, frameSeconds: number, options: ViewOptions, mayFlash = false): void {
    this.pose(scene, frameSeconds, options, mayFlash, UNCULLED_VIEW);
    this.batch.end({ ...UNCULLED_VIEW, eye: options.eye });
  }

  /** The first half of `update`, for a caller that learns only afterwards how much it can spare to `show`. */
  pose(scene: MatchScene, frameSeconds: number, options: ViewOptions, mayFlash: boolean, renderView: RenderView): void {
    const { physics } = this;
    const terrain = terrainOf(scene.world);
    const elapsedSeconds = this.keepTime(scene.world, frameSeconds);
    this.react(scene, options, mayFlash, renderView.quality.ragdolls);
    physics?.step(terrain, elapsedSeconds);

    this.batch.begin();
    this.handovers.begin(elapsedSeconds);
    for (const fighter of scene.world.fighters) {
      // Someone who has just joined may be a fighter whose model is still being made.
      if (fighter.status === 'vacant' || fighterMeshes.order(specOf(scene.world, fighter))) {
        this.actors[fighter.id] = undefined;
        continue;
      }
      const actor = this.actorFor(scene.world, fighter);
      const posed = scene.poses[fighter.id];
      const pose =
        options.firstPerson && fighter.id === scene.you ? this.carry.poseOf(scene.world, fighter, posed) : posed;
      const isInView = fighter.id === scene.you || mayBeInView(renderView, pose, actor.spec.size);
      const underfoot = distance(pose.feet, options.eye) < FOOTING_METRES ? terrain : null;
      actor.isInView = isInView;
      if (pose.present) actor.follow(fighter, pose, elapsedSeconds, underfoot, physics);
      else actor.leave();
      if (!isInView) continue;
      if (pose.present && fighter.id === scene.you && options.awayLag) actor.shift(options.awayLag);
      const opacity = options.awayLag ? opacityNear(options.eye, actor) : 1;
      const inside = isInside(scene, options, fighter.id);
      // From a hatch, a shield would hide where the gun points.
      const showsArms = options.firstPerson && fighter.status !== 'ride';
      if (pose.present && (!inside || showsArms) && opacity > 0)
        this.drawBody(scene.world, actor, fighter, pose, inside, opacity);
      if (pose.present && !inside && !options.still && isSlipping(scene.world, fighter))
        this.echoes.trace(actor, teamColour(this.palettes.figures, fighter.team));
      if (fighter.id === scene.you && options.showOwnHands) this.drawOwn(scene, actor, options, frameSeconds);
      if (pose.present && fighter.item !== NONE) {
        const fist = actor.weaponFrames[scene.world.objects[fighter.item].hand];
        this.loose.drawCarried(this.batch, scene, fighter, fist, inside);
      }
    }
    this.loose.draw(this.batch, scene);
    this.echoes.draw(this.batch, elapsedSeconds);
    this.slain.draw(this.batch, terrain, elapsedSeconds, this.palettes.effects);
    physics?.drawDebris(this.batch);
    this.tanks.draw(this.batch, scene, this.actors, elapsedSeconds);
    this.modeView?.drawModels(this.batch, scene, this.seconds, this.palettes.effects, options);
  }

  show(renderView: RenderView, allowance?: Allowance): void {
    this.batch.end(renderView, allowance);
  }

  dispose(): void {
    this.batch.dispose();
    this.leaveArena();
  }

  /** Ends all that lies about, and the physics, whose ground was that arena's. */
  leaveArena(): void {
    this.forget();
    this.physics?.dispose();
    this.physics = null;
  }

  /** Returns the seconds that have passed for the bodies. A frozen fight may still be stepped a tick at a time. */
  private keepTime({ tick, frozen }: World, frameSeconds: number): number {
    const ticks = tick - this.tick;
    const hasJumped = ticks < 0 || ticks > MAX_FRAME_TICKS;
    if (hasJumped) this.forget();
    const seconds = frozen && !hasJumped ? ticks * TICK_SECONDS : Math.max(0, frameSeconds);
    this.tick = tick;
    this.seconds += seconds;
    return seconds;
  }

  private forget(): void {
    for (const actor of this.actors) actor?.leave();
    this.slain.clear();
    this.tanks.clear();
    this.physics?.clear();
  }

  private react(scene: MatchScene, options: ViewOptions, mayFlash: boolean, ragdolls: number): void {
    const { actors, physics } = this;
    for (const event of scene.events) {
      const { kind, target } = event;
      const actor = actors[target];
      kickActors(scene, event, actors);
      if (ragdolls > 0) physics?.react(scene, event, actors, options);
      if (kind === 'hit' && mayFlash && !(event.flaw in DUDS)) actor?.strike();
      if (kind === 'respawn') actor?.leave();
      if (kind === 'wreck') this.tanks.wreck(target, physics);
      if (kind !== 'ko' || !event.heavy || !actor?.shown.present) continue;
      if (!actor.isInView) actor.dress(0);
      const fall = this.slain.count < ragdolls ? physics : null;
      this.slain.add(actor, scene.world.fighters[target].team, event.launch, fall, mayFlash);
      actors[target] = undefined;
    }
  }

  private actorFor(world: World, fighter: Fighter): Actor {
    const known = this.actors[fighter.id];
    const actor = known?.plays(world, fighter) ? known : new Actor(world, fighter);
    actor.arm(world, fighter);
    this.actors[fighter.id] = actor;
    return actor;
  }

  private drawOwn(scene: MatchScene, actor: Actor, options: ViewOptions, frameSeconds: number): void {
    const { eye, ownBody = 'hands', embodied, awayLag } = options;
    const fighter = scene.world.fighters[scene.you];
    this.ownHands.draw(this.batch, scene, actor, options, frameSeconds);
    if (ownBody === 'hands' || !embodied || awayLag || !actor.shown.present || fighter.status === 'down') return;
    const finish = finishBody(_finish, fighter, 0, this.palettes.effects);
    const mesh = actor.meshes.ownBody?.[ownBody] ?? actor.meshes.body;
    this.batch.add(mesh, finish, ownBodyBones(actor, eye, embodied, ownBody));
  }

  private drawBody(world: World, actor: Actor, fighter: Fighter, pose: Pose, inside: boolean, opacity: number): void {
    const { effects } = this.palettes;
    addAura(finishBody(_finish, fighter, actor.flash, effects), world, fighter, effects);
    const arms = inside ? actor.meshes.ownArms : undefined;
    this.batch.add(
      arms ?? actor.meshes.body,
      warnOfAttack(_finish, world, pose, effects).faded(Math.min(_finish.opacity, opacity)),
      inside && !arms ? armsOnly(actor.bones) : actor.bones,
    );
    for (const side of SIDES) {
      finishWeapon(_finish, fighter, pose.held[side], actor.guardsWith(side), effects);
      _finish.faded(Math.min(_finish.opacity, opacity));
      if (inside && fighter.status === 'guard' && actor.guardsWith(side)) _finish.faded(OWN_GUARD_OPACITY);
      this.handovers.ease(actor.weaponFrames[side], fighter.held[side], handKeeper(fighter.id, side));
      showReadyThrow(_finish, fighter, side, effects);
      this.batch.add(actor.weaponMeshes[side].mesh, _finish, actor.weaponFrames[side]);
    }
  }
}
