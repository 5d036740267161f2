import type { MatchScene } from '../../../match/session.ts';
import type { Settings } from '../../../settings/settings.ts';
import type { Spectator } from '../../../shell/overlay.ts';
import { clamp } from '../../../sim/math/scalar.ts';
import {
  add,
  addScaled,
  copy,
  distance,
  heading,
  levelDistance,
  liesAhead,
  mix,
  scale,
  set,
  subtract,
  turn,
  type Vec3,
  vec3,
} from '../../../sim/math/vec3.ts';
import { KNOCKBACK_LOSS } from '../../../sim/movement/motor.ts';
import { addCarry } from '../../../sim/movement/surfaces.ts';
import { timeScaleOf } from '../../../sim/movement/tuning.ts';
import { isInVoid } from '../../../sim/rules/void.ts';
import { NONE } from '../../../sim/specs.ts';
import { areOpponents, isInArena } from '../../../sim/state/fighter.ts';
import { terrainOf } from '../../../sim/state/world.ts';
import { TICK_SECONDS } from '../../../sim/time.ts';
import { createRecoveryStatus } from '../../../ui/hud/recovery-status.ts';
import { crowdFade, fallFade, MAX_RECOVERY_VIGNETTE, motionVignette, TURN_VIGNETTE, wallFade } from './comfort.ts';
import { type Body, Follower, PUSH_METRES } from './follower.ts';
import { perchSpot } from './perch.ts';
import { PlaySpace } from './play-space.ts';
import { predictLaunch } from './predict-launch.ts';
import { updateRecoveryStatus } from './recovery-status.ts';
import { Stirring } from './stirring.ts';
import { ViewFade } from './view-fade.ts';

/** The view moves to an off-stage landing this long before control returns: time for a blink, and to react. */
const WARNING_TICKS = 30;

/** Knockback carries a body this many metres for each metre a second. */
const CARRY_SECONDS = TICK_SECONDS / KNOCKBACK_LOSS;

/** A launched body is shown once it is clear of the eyes, which would otherwise see it from the inside. */
const BODY_CLEAR_METRES = 0.6;

/** A flight that ends farther round than this is better seen from its end. */
const IN_VIEW_COSINE = 0;

/** No fighter can stand this near another, so whoever does is walking into a view that has no body. */
const FOLLOWED_METRES = 0.6;

/** The player's head and turning, from which the view is placed. */
export interface HeadState {
  /** In the play space. */
  readonly head: Vec3;
  /** Of the play space, and of the head, in the arena. */
  readonly yaw: number;
  readonly viewYaw: number;
  /** How fast a smooth turn is sweeping the view round, from 0 to 1. */
  readonly sweep: number;
}

const STILL = vec3();
const _offset = vec3();

/** Where a VR player sees the match from, and how much of it. It moves the play space, and never turns it. */
export class Viewpoint {
  /** The head, in the arena. */
  readonly eye = vec3();
  /** The spot of floor from which a player without a body watches. */
  readonly perch = vec3();
  readonly recovery = createRecoveryStatus();
  showOwnBody = false;
  /** Whether the player's body is in the arena and the view is not in it, so that their hands are not where they fight. */
  isAway = false;
  /** How far from its place the body is shown, in a flight towards the view. */
  readonly bodyLag = vec3();
  private readonly flight = { from: vec3(), ticks: 0 };
  private readonly player: { readonly settings: Readonly<Settings> };
  private readonly shade = new ViewFade();
  private readonly follower = new Follower();
  private readonly stirring = new Stirring();
  private readonly playSpace = new PlaySpace();
  private readonly perchOrigin = vec3();
  private readonly body: Body = {
    present: false,
    stunned: false,
    isOffStage: false,
    isLost: false,
    inCombo: false,
    isActing: false,
    isIdle: false,
    grounded: true,
    isFollowed: false,
    sliding: false,
    origin: vec3(),
    rest: vec3(),
    velocity: vec3(),
    correction: vec3(),
  };
  private yaw = 0;

  constructor(player: Viewpoint['player']) {
    this.player = player;
  }

  get fade(): number {
    return this.shade.fade;
  }

  get vignette(): number {
    return this.shade.vignette;
  }

  /** Of the play space, in the arena. */
  get origin(): Vec3 {
    return this.follower.origin;
  }

  get perched(): boolean {
    return this.follower.state === 'perch' && !this.follower.blink.closing;
  }

  /** Whether the player has stopped fighting, and watches their body from the perch until they move. */
  get isSittingOut(): boolean {
    return this.perched && this.body.isIdle;
  }

  /** Starts afresh from wherever the head now is in the room. */
  reset(scene: MatchScene, headState: HeadState): void {
    if (scene.you !== NONE) this.playSpace.leap(scene.world.fighters[scene.you], headState.head);
    this.yaw = headState.yaw;
    this.stirring.reset();
    this.observe(scene, headState);
    this.choosePerch(scene, headState);
    this.follower.cut(this.body, this.perchOrigin);
  }

  beforeTick({ world, you }: MatchScene, headTracked: boolean): void {
    if (you !== NONE) this.playSpace.beforeTick(world.fighters[you], headTracked);
  }

  /** With a `roaming` velocity the match stands still to be studied, and the view leaves its body to go round it. */
  update(scene: MatchScene, headState: HeadState, elapsedSeconds: number, roaming: Vec3 | null = null): void {
    const { follower, body } = this;
    if (headState.yaw !== this.yaw) this.pivot(headState);
    this.playSpace.afterTicks(scene.correction);
    copy(body.correction, scene.correction);
    this.observe(scene, headState);
    if (roaming && !follower.blink.closing) {
      this.roam(scene, headState, roaming, elapsedSeconds);
      return;
    }
    for (const { kind, target, launch } of scene.events) {
      if (kind !== 'hit' || target !== scene.you) continue;
      copy(this.flight.from, body.origin);
      this.flight.ticks = scene.world.fighters[target].statusTicks;
      const endsInView = liesAhead(this.origin, heading(_offset, headState.viewYaw), body.rest, IN_VIEW_COSINE);
      const metres = levelDistance(launch, STILL) * CARRY_SECONDS;
      if (metres >= PUSH_METRES) this.stirring.launched();
      follower.struck(body, Math.max(metres, launch.y * CARRY_SECONDS), endsInView, this.player.settings.launchView);
    }
    if ((!body.present || body.isLost || body.isIdle) && !this.perched) this.choosePerch(scene, headState);
    follower.update(body, this.perchOrigin, elapsedSeconds);

    add(this.eye, this.origin, turn(_offset, headState.head, headState.yaw));
    const { state, blink } = follower;
    const watches = state === 'perch' || (state === 'ahead' && this.player.settings.launchView === 'watch');
    const shows = blink.closing ? this.showOwnBody : state === 'behind' || watches;
    this.isAway = body.present && (blink.closing ? this.isAway : state !== 'inside' && state !== 'riding');
    this.paceFlight(scene, state === 'ahead' && shows);
    const shownMetres = distance(add(_offset, body.origin, this.bodyLag), this.origin);
    this.showOwnBody = body.present && shows && shownMetres > BODY_CLEAR_METRES;
    this.recovery.watching = follower.state === 'behind';
    this.darken(scene, headState, elapsedSeconds);
  }

  /** In place of `update`, for a player with no fighter to follow: they stand on the perch, which `spectator` moves. */
  spectate(spectator: Spectator, { world, poses }: MatchScene, headState: HeadState, elapsedSeconds: number): void {
    const { follower, perch, origin, eye } = this;
    if (headState.yaw !== this.yaw) this.pivot(headState);
    if (spectator.shouldTeleport(perch)) follower.blink.begin();
    if (follower.blink.update(elapsedSeconds)) {
      spectator.chooseSpot(perch, terrainOf(world), headState.viewYaw);
      copy(origin, this.originOnPerch(headState));
      follower.state = 'perch';
    }
    addScaled(perch, perch, spectator.velocity, elapsedSeconds);
    add(
      eye,
      addScaled(origin, origin, spectator.velocity, elapsedSeconds),
      turn(_offset, headState.head, headState.yaw),
    );
    this.showOwnBody = false;
    this.isAway = false;
    this.recovery.watching = false;
    this.recovery.footing = 'safe';
    const darkness = Math.max(wallFade(terrainOf(world), eye), crowdFade(poses, NONE, eye));
    const vignette = Math.min(1, Math.max(spectator.speedFraction, headState.sweep * TURN_VIGNETTE));
    this.shade.follow(darkness, vignette * this.player.settings.vignette, follower.blink, elapsedSeconds);
  }

  /** When play resumes, the follower finds the view away from its body, and blinks back. */
  private roam({ world, poses, you }: MatchScene, headState: HeadState, velocity: Vec3, elapsedSeconds: number): void {
    const { eye, origin, follower } = this;
    follower.blink.update(elapsedSeconds);
    add(eye, addScaled(origin, origin, velocity, elapsedSeconds), turn(_offset, headState.head, headState.yaw));
    this.showOwnBody = this.body.present && distance(poses[you].head, eye) > BODY_CLEAR_METRES;
    const darkness = Math.max(wallFade(terrainOf(world), eye), crowdFade(poses, you, eye));
    this.shade.follow(
      darkness,
      headState.sweep * TURN_VIGNETTE * this.player.settings.vignette,
      follower.blink,
      elapsedSeconds,
    );
  }

  /** A launch covers most of its way in a sixth of a second. It is shown at an even pace, to arrive as control returns. */
  private paceFlight({ world, you, blend }: MatchScene, isWatched: boolean): void {
    const { body, bodyLag, flight } = this;
    set(bodyLag, 0, 0, 0);
    if (!isWatched || !body.stunned || flight.ticks === 0) return;
    const { statusTicks, hitstopTicks } = world.fighters[you];
    const flown = clamp(1 - (statusTicks - (hitstopTicks > 0 ? 0 : blend)) / flight.ticks, 0, 1);
    subtract(bodyLag, mix(bodyLag, flight.from, body.rest, flown), body.origin).y = 0;
  }

  /** A turn pivots on the head, even while the view is away from the body. */
  private pivot({ head, yaw }: HeadState): void {
    add(this.origin, this.origin, turn(_offset, head, this.yaw));
    subtract(this.origin, this.origin, turn(_offset, head, yaw));
    this.yaw = yaw;
  }

  private observe({ world, you, blend }: MatchScene, { yaw }: HeadState): void {
    const { body } = this;
    body.present = you !== NONE && isInArena(world.fighters[you]);
    this.recovery.footing = 'safe';
    body.isLost = false;
    if (you !== NONE) this.stirring.watch(world.fighters[you]);
    body.isIdle = this.stirring.isIdle && this.player.settings.launchView !== 'ride';
    if (!body.present) return;
    const fighter = world.fighters[you];
    const predicted = predictLaunch(world, fighter);
    const { x, z } = predicted.knockback;
    updateRecoveryStatus(this.recovery, world, fighter, predicted);
    body.stunned = fighter.status === 'hitstun';
    const soon = body.stunned && fighter.statusTicks + fighter.hitstopTicks <= WARNING_TICKS;
    body.isOffStage = soon && this.isOffStage;
    body.isLost = body.stunned && isInVoid(terrainOf(world), predicted.position);
    body.inCombo = fighter.combo.ticks > 0;
    body.isFollowed = world.fighters.some(
      (other) => areOpponents(fighter, other) && levelDistance(other.position, this.eye) < FOLLOWED_METRES,
    );
    body.grounded = fighter.grounded;
    body.isActing =
      this.stirring.usedHands ||
      (this.stirring.isOnGuard && !body.inCombo) ||
      fighter.status === 'cast' ||
      fighter.status === 'cling';
    body.sliding = fighter.knockback.x !== 0 || fighter.knockback.z !== 0;
    addCarry(copy(body.velocity, fighter.velocity), world, fighter);
    scale(body.velocity, body.velocity, timeScaleOf(world, fighter));
    this.playSpace.origin(body.origin, fighter, blend, yaw);
    this.playSpace.origin(body.rest, fighter, body.sliding ? 1 : blend, yaw);
    addScaled(body.rest, body.rest, set(_offset, x, 0, z), CARRY_SECONDS);
    if (body.stunned) add(body.rest, body.rest, subtract(_offset, predicted.position, fighter.position));
    else body.rest.y = body.origin.y;
  }

  private get isOffStage(): boolean {
    return this.recovery.footing !== 'safe';
  }

  private choosePerch({ world }: MatchScene, headState: HeadState): void {
    perchSpot(this.perch, terrainOf(world), headState.viewYaw);
    this.originOnPerch(headState);
  }

  private originOnPerch({ head, yaw }: HeadState): Vec3 {
    return subtract(this.perchOrigin, this.perch, turn(_offset, set(_offset, head.x, 0, head.z), yaw));
  }

  private darken({ world, poses, you }: MatchScene, { sweep }: HeadState, elapsedSeconds: number): void {
    const { state, blink } = this.follower;
    const { settings } = this.player;
    // Away from its body the view is no obstacle, and whoever walks through it turns see-through instead.
    let darkness = Math.max(wallFade(terrainOf(world), this.eye), this.isAway ? 0 : crowdFade(poses, you, this.eye));
    let vignette = state === 'riding' ? 1 : sweep * TURN_VIGNETTE;
    let limit = 1;
    if ((state === 'inside' || state === 'apart' || state === 'riding') && !this.body.stunned) {
      const fighter = world.fighters[you];
      darkness = Math.max(darkness, fallFade(world, fighter));
      vignette = Math.max(vignette, motionVignette(world, fighter, settings.walkVignette));
      if (this.recovery.footing === 'offStage') limit = MAX_RECOVERY_VIGNETTE;
    }
    this.shade.follow(darkness, Math.min(limit, vignette * settings.vignette), blink, elapsedSeconds);
  }
}
