// The body obeys the same rules for everyone. The view goes with it only where the player took it: whatever else moves
// the body, the view holds still for, and makes up in a blink.
import { Blink } from '../../../xr/blink.ts';
import { hypot } from '../../sim/math/scalar.ts';
import { add, addScaled, copy, length, levelDistance, scale, set, type Vec3, vec3 } from '../../sim/math/vec3.ts';

/** Knockback that carries less far is a push, and too brief to be worth watching. */
export const PUSH_METRES = 1.5;
/** A gap between view and body that is not worth another blink. It closes unseen while the player walks. */
const TOLERANCE_METRES = 0.08;
const CLOSING_SHARE_OF_WALK = 0.2;
/** A body that gets this much farther in a frame than its speed explains was put there. */
const LEAP_METRES = 0.3;

/** The player's fighter on one frame. Places are those of the play space's origin. */
export interface Body {
  present: boolean;
  stunned: boolean;
  /** Whether any knockback is left. */
  sliding: boolean;
  /** Where the player would stand in it now, and where once it has slid to a stop. */
  readonly origin: Vec3;
  readonly rest: Vec3;
  /** Its own motion, without knockback. */
  readonly velocity: Vec3;
}

/** The view is in the body, ahead of it where a push will end, behind it to watch a launch, or out of the arena. */
type Place = 'inside' | 'ahead' | 'behind' | 'perch';

const target = vec3();

export class Follower {
  readonly origin = vec3();
  readonly blink = new Blink();
  place: Place = 'perch';
  private readonly gap = vec3();
  private wasSliding = false;

  /** Takes the view straight to the body, or to `perch` if there is none. */
  cut(body: Body, perch: Vec3): void {
    this.place = body.present ? 'inside' : 'perch';
    this.blink.shutNow();
    this.arrive(body, perch);
  }

  /** `metres` is how far the hit will carry the body. */
  struck(metres: number): void {
    if (this.place === 'behind' || metres <= TOLERANCE_METRES) return;
    if (metres < PUSH_METRES) {
      this.blinkTo('ahead');
    } else {
      this.place = 'behind';
      this.blink.closing = false;
    }
  }

  update(body: Body, perch: Vec3, elapsedSeconds: number): void {
    if (!body.present && this.place !== 'perch') this.blinkTo('perch');
    if (body.present && !body.stunned && this.place !== 'inside') this.rejoin(body);

    if (this.blink.update(elapsedSeconds)) this.arrive(body, perch);
    else if (this.place === 'inside' && !this.blink.closing && !body.stunned) this.ride(body, elapsedSeconds);
  }

  private blinkTo(place: Place): void {
    this.place = place;
    this.blink.begin();
  }

  private rejoin({ rest }: Body): void {
    const there = Math.max(levelDistance(this.origin, rest), Math.abs(this.origin.y - rest.y)) <= TOLERANCE_METRES;
    if (there) this.place = 'inside';
    else this.blinkTo('inside');
    this.wasSliding = true;
  }

  private arrive(body: Body, perch: Vec3): void {
    copy(this.origin, this.place === 'perch' ? perch : body.rest);
    this.wasSliding = true;
  }

  private ride({ origin, velocity, sliding }: Body, elapsedSeconds: number): void {
    const { gap } = this;
    const walkedMetres = hypot(velocity.x, velocity.z) * elapsedSeconds;
    if (sliding || this.wasSliding) {
      // The last of a launch outlives the hitstun, so until it is spent only the player's own motion counts.
      addScaled(this.origin, this.origin, velocity, elapsedSeconds);
      this.origin.y = origin.y;
      set(gap, this.origin.x - origin.x, 0, this.origin.z - origin.z);
      if (!sliding && length(gap) > TOLERANCE_METRES + walkedMetres) this.blink.begin();
      this.wasSliding = sliding;
      return;
    }
    const gapMetres = length(gap);
    if (gapMetres > 0) scale(gap, gap, Math.max(0, 1 - (walkedMetres * CLOSING_SHARE_OF_WALK) / gapMetres));
    add(target, origin, gap);
    if (levelDistance(target, this.origin) > walkedMetres + LEAP_METRES) this.blink.shutNow();
    copy(this.origin, target);
  }
}
