// Whatever sounds on and on. It is a download of its own, which no fight waits for.
import type { Scene } from '../../host/session.ts';
import type { Mixer } from '../mixer.ts';
import type { Pace } from '../pace.ts';
import { Ambience } from './ambience.ts';
import { Music } from './music.ts';
import { Studio } from './studio.ts';
import { Whooshes } from './whooshes.ts';

export class Backing {
  private readonly studio: Studio;
  private readonly whooshes: Whooshes;
  private readonly ambience: Ambience;
  private readonly music: Music;

  constructor(mixer: Mixer) {
    this.studio = new Studio(mixer.context);
    this.whooshes = new Whooshes(mixer);
    this.ambience = new Ambience(mixer, this.studio);
    this.music = new Music(mixer, this.studio);
  }

  /** Records a slice of what has been asked for. False once nothing is left. */
  prepare(): boolean {
    return this.studio.work();
  }

  update(scene: Scene, pace: Pace, isBackdrop: boolean): void {
    this.whooshes.update(scene, pace, isBackdrop);
    this.music.update(scene, isBackdrop);
    this.ambience.update(scene.world);
  }
}
