// For comfort, the view follows the fighter only through motion that the player caused. When anything else moves the
// fighter, the view holds still, and then catches up with a blink (a short fade to black), or lets the body walk back.
import { Blink } from '../../../../xr/blink.ts';
import type { Settings } from '../../../settings/settings.ts';
import { approach, hypot } from '../../../sim/math/scalar.ts';
import {
  add,
  addScaled,
  copy,
  distance,
  dot,
  length,
  scale,
  set,
  subtract,
  type Vec3,
  vec3,
} from '../../../sim/math/vec3.ts';

/** Knockback that carries less far is a push, and too brief to be worth watching. */
export const PUSH_METRES = 1.5;
/** A push that leaves the view this near its body is not worth a blink. */
const TOLERANCE_METRES = 0.08;
/** Any other gap between view and body closes unseen while the player walks, unless it is wider than this. */
const MAX_GAP_METRES = 0.15;
const CLOSING_FRACTION_OF_WALK = 0.2;
/** After a push the body may stand this far from the view, until the player uses their hands. In the air a ledge has to be judged. */
const MAX_APART_METRES = { grounded: PUSH_METRES, airborne: 0.6 };
/** A body that walks towards its view catches up by this fraction of its pace, and the view moves by the rest. */
const CATCHING_UP_FRACTION = 0.7;
/** A ride starts once its vignette has closed. The hitstop holds the body for longer than this. */
const BOARDING_SECONDS = 0.06;

/** The player's fighter on one frame. Positions are those of the play space's origin. */
export interface Body {
  present: boolean;
  stunned: boolean;
  /** Whether control is about to return with nothing underfoot, when there will be no time to look round. */
  isOffStage: boolean;
  /** Whether its flight will end in the void. */
  isLost: boolean;
  /** Whether the combo that it has taken may yet go on. */
  inCombo: boolean;
  /** Whether the player is doing anything for which they have to be where their body is. */
  isActing: boolean;
  /** Whether they have done nothing from one launch to the next. Following each would only strobe their view. */
  isIdle: boolean;
  grounded: boolean;
  /** Whether someone has followed it as far as the view, and is about to go out of sight. */
  isFollowed: boolean;
  /** Whether any knockback is left. */
  sliding: boolean;
  /** Where the player would stand in it now, and where once control has returned and it has slid to a stop. */
  readonly origin: Vec3;
  readonly rest: Vec3;
  /** Its own motion and that of the ground under it, without knockback. */
  readonly velocity: Vec3;
  /** How far a server correction has just moved it. The player did not cause that motion. */
  readonly correction: Vec3;
}

/**
 * The view is in the body, apart from it after a push, ahead of it where a launch will end, behind it to watch one,
 * riding one with it, or out of the arena.
 */
type ViewState = 'inside' | 'apart' | 'ahead' | 'behind' | 'riding' | 'perch';

const _step = vec3();

export class Follower {
  readonly origin = vec3();
  readonly blink = new Blink();
  state: ViewState = 'perch';
  private readonly gap = vec3();
  private wasSliding = false;
  private lastSpeed = 0;
  private boardingSeconds = 0;

  /** Takes the view straight to the body, or to `perch` if there is none. */
  cut(body: Body, perch: Vec3): void {
    this.state = body.present ? 'inside' : 'perch';
    this.blink.shutNow();
    this.arrive(body, perch);
  }

  /**
   * `metres` is how far the hit will carry the body. The view is never turned, so a flight that leaves it is watched from
   * where it will end, with the body coming towards the player.
   */
  struck(body: Body, metres: number, endsInView: boolean, view: Settings['launchView']): void {
    if (metres <= TOLERANCE_METRES || (this.state === 'perch' && (body.isLost || body.isIdle))) return;
    if (metres < PUSH_METRES) {
      if (this.state === 'inside' || this.state === 'ahead') this.state = 'apart';
    } else if (view === 'ride') {
      if (this.state !== 'riding') this.boardingSeconds = BOARDING_SECONDS;
      this.state = 'riding';
    } else if (view === 'watch' && endsInView) {
      this.state = 'behind';
      this.blink.closing = false;
    } else {
      this.blinkTo(body.isLost ? 'perch' : 'ahead');
    }
  }

  update(body: Body, perch: Vec3, elapsedSeconds: number): void {
    const belongsOnPerch = !body.present || body.isIdle;
    if (belongsOnPerch && this.state !== 'perch') this.blinkTo('perch');
    this.boardingSeconds -= elapsedSeconds;
    if (this.state === 'behind' && body.isOffStage && !body.isLost) this.blinkTo('ahead');
    if (this.state === 'riding') this.dismount(body);
    else if (this.state === 'apart') this.standApart(body);
    else if (!belongsOnPerch && !body.stunned && this.state !== 'inside') this.rejoin(body);

    if (this.blink.update(elapsedSeconds)) this.arrive(body, perch);
    else if (this.state === 'riding' && !this.blink.closing && this.boardingSeconds < 0) this.ride(body);
    else if (this.isFollowing && !this.blink.closing && !body.stunned) this.follow(body, elapsedSeconds);
    else subtract(this.gap, this.origin, body.origin);
  }

  private get isFollowing(): boolean {
    return this.state === 'inside' || this.state === 'apart';
  }

  /** A combo's pushes are gathered into one blink, and that waits until it is needed. */
  private standApart(body: Body): void {
    if (body.stunned) {
      this.wasSliding = true;
      return;
    }
    const { grounded, isActing, isFollowed, inCombo, rest } = body;
    const metres = distance(this.origin, rest);
    const isOffFloor = grounded && Math.abs(this.origin.y - rest.y) > MAX_GAP_METRES;
    const isFar = grounded
      ? (metres > MAX_APART_METRES.grounded || isFollowed) && !inCombo
      : metres > MAX_APART_METRES.airborne;
    if (metres <= TOLERANCE_METRES) this.state = 'inside';
    else if (isFar || isOffFloor || (grounded && isActing && metres > MAX_GAP_METRES)) this.blinkTo('inside');
    else if (grounded && isActing) this.state = 'inside';
  }

  private blinkTo(state: ViewState): void {
    this.state = state;
    this.blink.begin();
  }

  /** A launch that was steered, or met a wall, ends a little way from where the view went to wait for it. */
  private rejoin(body: Body): void {
    if (this.state === 'ahead') {
      this.state = 'apart';
      this.standApart(body);
    } else this.blinkTo('inside');
    this.wasSliding = true;
  }

  private dismount({ stunned, sliding }: Body): void {
    if (!stunned && !sliding) this.state = 'inside';
    this.wasSliding = false;
  }

  private arrive(body: Body, perch: Vec3): void {
    if (this.state === 'perch') copy(this.origin, perch);
    else copy(this.origin, this.state === 'riding' ? body.origin : body.rest);
    set(this.gap, 0, 0, 0);
    this.wasSliding = true;
  }

  /** Even while riding, a jump is hidden by a blink: the gap left by a push, or a server correction. */
  private ride({ origin, correction }: Body): void {
    if (Math.max(length(this.gap), length(correction)) > MAX_GAP_METRES) this.blink.begin();
    else add(this.origin, origin, this.gap);
  }

  private follow(body: Body, elapsedSeconds: number): void {
    const { gap } = this;
    const speed = hypot(body.velocity.x, body.velocity.z);
    // A frame lies partly in the tick before, which may have been the faster one.
    const walkedMetres = Math.max(speed, this.lastSpeed) * elapsedSeconds;
    this.lastSpeed = speed;
    subtract(gap, gap, body.correction);
    gap.y = approach(gap.y, 0, Math.abs(body.velocity.y) * elapsedSeconds * CATCHING_UP_FRACTION);
    if (body.sliding || this.wasSliding) this.coast(body, elapsedSeconds);
    else this.walk(body, walkedMetres);
    subtract(gap, this.origin, body.origin);

    const apartMetres = body.sliding ? Math.abs(gap.y) : length(gap);
    if (apartMetres > MAX_GAP_METRES && this.state === 'inside') this.blink.begin();
    this.wasSliding = body.sliding;
  }

  /** Knockback outlasts the hitstun, so until it has decayed the view follows only the player's own velocity. */
  private coast({ origin, velocity }: Body, elapsedSeconds: number): void {
    addScaled(this.origin, this.origin, velocity, elapsedSeconds);
    this.origin.y = origin.y + this.gap.y;
  }

  /** Follows the body no faster than the player walks, which filters out shoves and skips in time. */
  private walk({ origin }: Body, walkedMetres: number): void {
    const { gap } = this;
    const gapMetres = length(gap);
    if (gapMetres > 0) {
      subtract(_step, add(_step, origin, gap), this.origin);
      const nearedMetres = this.state === 'apart' ? Math.min(walkedMetres, dot(_step, gap) / gapMetres) : 0;
      const closedMetres = Math.max(walkedMetres * CLOSING_FRACTION_OF_WALK, nearedMetres * CATCHING_UP_FRACTION);
      scale(gap, gap, Math.max(0, 1 - closedMetres / gapMetres));
    }
    subtract(_step, add(_step, origin, gap), this.origin);
    const stepMetres = hypot(_step.x, _step.z);
    const fraction = stepMetres > 0 ? Math.min(1, (walkedMetres * (1 + CLOSING_FRACTION_OF_WALK)) / stepMetres) : 0;
    add(this.origin, this.origin, set(_step, _step.x * fraction, _step.y, _step.z * fraction));
  }
}
