import { copy, type Vec3, vec3 } from '../sim/math/vec3.ts';
import type { AudioCue } from './cue.ts';
import type { Mixer } from './mixer.ts';

/** Other people's doings in a crowd. Of those that would begin together only the loudest is played, since it masks the rest. */
export class CrowdMixer {
  private readonly mixer: Pick<Mixer, 'loudnessOf' | 'play'>;
  private readonly position = vec3();
  private cue: AudioCue | null = null;

  constructor(mixer: CrowdMixer['mixer']) {
    this.mixer = mixer;
  }

  add(cue: AudioCue, position: Vec3): void {
    const { mixer } = this;
    if (this.cue && mixer.loudnessOf(cue, position) <= mixer.loudnessOf(this.cue, this.position)) return;
    this.cue = cue;
    copy(this.position, position);
  }

  play(rate: number): void {
    if (this.cue) this.mixer.play(this.cue, this.position, rate, true);
    this.forget();
  }

  forget(): void {
    this.cue = null;
  }
}
