// For comfort, the view follows the fighter only through motion that the player caused. When anything else moves the
// fighter, the view holds still, and then catches up with a blink (a short fade to black).
import { Blink } from '../../../../xr/blink.ts';
import type { Settings } from '../../../settings/settings.ts';
import { hypot } from '../../../sim/math/scalar.ts';
import {
  add,
  addScaled,
  copy,
  length,
  levelDistance,
  scale,
  set,
  subtract,
  type Vec3,
  vec3,
} from '../../../sim/math/vec3.ts';

/** Knockback that carries less far is a push, and too brief to be worth watching. */
const PUSH_METRES = 1.5;
/** A push that leaves the view this near its body is not worth a blink. */
const TOLERANCE_METRES = 0.08;
/** Any other gap between view and body closes unseen while the player walks, unless it is wider than this. */
const MAX_GAP_METRES = 0.15;
const CLOSING_FRACTION_OF_WALK = 0.2;
/** A ride starts once its vignette has closed. The hitstop holds the body for longer than this. */
const BOARDING_SECONDS = 0.06;

/** The player's fighter on one frame. Positions are those of the play space's origin. */
export interface Body {
  present: boolean;
  stunned: boolean;
  /** Whether control is about to return with nothing underfoot, when there will be no time to look round. */
  isOffStage: boolean;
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
 * The view is in the body, ahead of it where a hit will leave it, behind it to watch a launch, riding a launch with it,
 * or out of the arena.
 */
type ViewState = 'inside' | 'ahead' | 'behind' | 'riding' | 'perch';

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

  /** `metres` is how far the hit will carry the body. */
  struck(metres: number, view: Settings['launchView']): void {
    if (this.state === 'behind' || metres <= TOLERANCE_METRES) return;
    if (metres < PUSH_METRES || view === 'blink') {
      this.blinkTo('ahead');
    } else if (view === 'ride') {
      if (this.state !== 'riding') this.boardingSeconds = BOARDING_SECONDS;
      this.state = 'riding';
    } else {
      this.state = 'behind';
      this.blink.closing = false;
    }
  }

  update(body: Body, perch: Vec3, elapsedSeconds: number): void {
    if (!body.present && this.state !== 'perch') this.blinkTo('perch');
    this.boardingSeconds -= elapsedSeconds;
    if (this.state === 'behind' && body.isOffStage) this.blinkTo('ahead');
    if (this.state === 'riding') this.dismount(body);
    else if (body.present && !body.stunned && this.state !== 'inside') this.rejoin(body);

    if (this.blink.update(elapsedSeconds)) this.arrive(body, perch);
    else if (this.state === 'riding' && !this.blink.closing && this.boardingSeconds < 0) this.ride(body);
    else if (this.state === 'inside' && !this.blink.closing && !body.stunned) this.follow(body, elapsedSeconds);
    else subtract(this.gap, this.origin, body.origin);
  }

  private blinkTo(state: ViewState): void {
    this.state = state;
    this.blink.begin();
  }

  private rejoin({ rest }: Body): void {
    const there = Math.max(levelDistance(this.origin, rest), Math.abs(this.origin.y - rest.y)) <= TOLERANCE_METRES;
    if (there) this.state = 'inside';
    else this.blinkTo('inside');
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
    if (body.sliding || this.wasSliding) this.coast(body, elapsedSeconds);
    else this.walk(body, walkedMetres);
    subtract(gap, this.origin, body.origin);

    const apartMetres = body.sliding ? Math.abs(gap.y) : length(gap);
    if (apartMetres > MAX_GAP_METRES) this.blink.begin();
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
    if (gapMetres > 0) scale(gap, gap, Math.max(0, 1 - (walkedMetres * CLOSING_FRACTION_OF_WALK) / gapMetres));
    subtract(_step, add(_step, origin, gap), this.origin);
    const stepMetres = hypot(_step.x, _step.z);
    const fraction = stepMetres > 0 ? Math.min(1, (walkedMetres * (1 + CLOSING_FRACTION_OF_WALK)) / stepMetres) : 0;
    add(this.origin, this.origin, set(_step, _step.x * fraction, _step.y, _step.z * fraction));
  }
}
