// Whatever sounds on and on. It is a download of its own, which no fight waits for.
import type { MatchScene } from '../../match/session.ts';
import { Knocks, touchPointOf } from '../../render/touches.ts';
import { vec3 } from '../../sim/math/vec3.ts';
import type { Mixer } from '../mixer.ts';
import type { PlaybackRate } from '../pace.ts';
import { knockOn } from '../steel-cues.ts';
import { Ambience } from './ambience.ts';
import { Blades } from './blades.ts';
import { Music } from './music.ts';
import { Studio } from './studio.ts';
import { Whooshes } from './whooshes.ts';

export class Backing {
  private readonly mixer: Mixer;
  private readonly knocks = new Knocks();
  private readonly blades = new Blades();
  private readonly whooshes: Whooshes;
  private readonly ambience: Ambience;
  private readonly music: Music;

  constructor(mixer: Mixer) {
    const studio = new Studio(mixer.context);
    this.mixer = mixer;
    this.whooshes = new Whooshes(mixer);
    this.ambience = new Ambience(mixer, studio);
    this.music = new Music(mixer, studio);
  }

  /** Blades are watched on every frame, but the sound is changed only on one that `isDue`. */
  update(scene: MatchScene, pace: PlaybackRate, isBackdrop: boolean, isDue: boolean): void {
    this.blades.update(scene, isBackdrop ? 0 : pace.playedSeconds);
    this.knocks.update(scene, (fighter, side, material) =>
      this.mixer.play(knockOn(material), touchPointOf(vec3(), scene, fighter, side), pace.rate),
    );
    if (!isDue) return;
    this.whooshes.update(this.blades.all, pace);
    this.music.update(scene, isBackdrop);
    this.ambience.update(scene.world);
  }
}
