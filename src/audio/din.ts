import { copy, type Vec3, vec3 } from '../sim/math/vec3.ts';
import type { Cue } from './cue.ts';
import type { Mixer } from './mixer.ts';

/** Other people's doings in a crowd. Of those that would begin together only the loudest is played, since it masks the rest. */
export class Din {
  private readonly mixer: Pick<Mixer, 'loudnessOf' | 'play'>;
  private readonly place = vec3();
  private cue: Cue | null = null;

  constructor(mixer: Din['mixer']) {
    this.mixer = mixer;
  }

  add(cue: Cue, place: Vec3): void {
    const { mixer } = this;
    if (this.cue && mixer.loudnessOf(cue, place) <= mixer.loudnessOf(this.cue, this.place)) return;
    this.cue = cue;
    copy(this.place, place);
  }

  play(rate: number): void {
    if (this.cue) this.mixer.play(this.cue, this.place, rate, true);
    this.forget();
  }

  forget(): void {
    this.cue = null;
  }
}
