import { Group } from 'three';
import type { VrInput } from '../../input/vr/vr-input.ts';
import type { Profile } from '../../settings/profile/profile.ts';
import { otherSide, type Side } from '../../sim/intent.ts';
import { yawTowards } from '../../sim/math/vec3.ts';
import type { Terrain } from '../../sim/specs.ts';
import { type Hud, linkToShow } from '../../ui/hud/hud.ts';
import { Beacons } from '../../ui/panels/beacons.ts';
import { Captions } from '../../ui/panels/captions.ts';
import { Compass } from '../../ui/panels/compass.ts';
import { FlawSign } from '../../ui/panels/flaw-sign.ts';
import { Gauge } from '../../ui/panels/gauge.ts';
import { Scoreboard } from '../../ui/panels/scoreboard.ts';
import { CueSign } from '../../ui/panels/standing-signs.ts';
import { StatsPlate } from '../../ui/panels/stats-plate.ts';
import type { LocalAvatar } from './local-avatar.ts';
import type { Viewpoint } from './viewpoint/viewpoint.ts';

/** All that a headset shows over a match. Each part stands in the room or the arena, or rides a hand: none is on the head. */
export class VrHud {
  readonly inRoom = new Group();
  readonly inArena = new Group();
  /** Signs in the arena. The sign batch draws them, so this group stays out of three's scene graph. */
  readonly signs = new Group();
  private readonly profile: Profile;
  private readonly input: VrInput;
  private readonly viewpoint: Viewpoint;
  private readonly avatar: LocalAvatar;
  private readonly captions = new Captions();
  private readonly cue = new CueSign();
  private readonly compass = new Compass();
  private readonly beacons = new Beacons();
  private readonly gauge = new Gauge();
  private readonly linkPlate = new StatsPlate();
  private readonly framePlate = new StatsPlate(1);
  readonly flaws = new FlawSign();
  readonly scoreboard = new Scoreboard();
  /** What was last placed under the scoreboard, and whether the player was playing and on the perch then. */
  private banner: Hud['banner'] = null;
  private notice: string | undefined;
  private wasPlaying = false;
  private wasPerched = false;

  constructor(profile: Profile, input: VrInput, viewpoint: Viewpoint, avatar: LocalAvatar) {
    this.profile = profile;
    this.input = input;
    this.viewpoint = viewpoint;
    this.avatar = avatar;
    const signs = [this.gauge, this.linkPlate, this.framePlate, this.flaws, this.scoreboard];
    this.inRoom.add(this.captions.root, this.cue.root, this.compass.root);
    this.inArena.add(this.beacons.root);
    this.signs.add(...signs.map(({ root }) => root));
  }

  hang({ killRadius }: Terrain): void {
    this.scoreboard.hang(killRadius);
  }

  bringInFront(): void {
    this.captions.bringInFront();
    this.cue.bringInFront();
    this.compass.hide();
  }

  /** A `prompt` is something that the player must do before they can go on. Cards change only when it `mayPaint`. */
  draw(hud: Hud, prompt: string | null, playing: boolean, mayPaint: boolean): void {
    const { controls, cueKeys, mainSide, oneHanded } = this.input.handset.layout;
    const side = oneHanded ? mainSide : otherSide(mainSide);
    this.scoreboard.root.visible = playing;
    this.scoreboard.draw(hud, mayPaint);
    this.placeCaptions(hud, playing);
    this.captions.draw(hud, prompt, playing ? controls : null, this.input.headPose);
    this.cue.draw(hud.cue, cueKeys, playing, this.input.headPose, side);
    this.drawPlates(hud, playing, side, mayPaint);
    this.drawRecoveryAids(playing);
  }

  /** The farther off the scoreboard is, the lower it is seen. A knockout's banner outlasts the blink to the perch. */
  private placeCaptions({ banner, notices }: Hud, playing: boolean): void {
    const { eye, perched } = this.viewpoint;
    const notice = notices.at(-1)?.text;
    const isSame = banner === this.banner && notice === this.notice;
    if (isSame && playing === this.wasPlaying && perched === this.wasPerched) return;
    this.banner = banner;
    this.notice = notice;
    this.wasPlaying = playing;
    this.wasPerched = perched;
    // Out of play there is no scoreboard, and a notice belongs above the menu.
    const degrees = playing ? this.scoreboard.footDegreesFrom(eye, this.input.viewYaw) : Number.POSITIVE_INFINITY;
    this.captions.keepUnder(degrees, playing && banner !== null);
  }

  private drawPlates(hud: Hud, playing: boolean, side: Side, mayPaint: boolean): void {
    const { abilityKeys } = this.input.handset.layout;
    const { position } = this.avatar.grips[side];
    const { eye } = this.viewpoint;
    this.gauge.fit(side, abilityKeys);
    this.gauge.place(hud, playing, eye, position);
    if (mayPaint) this.gauge.paint(hud);
    this.linkPlate.draw(playing ? linkToShow(hud, this.profile.settings.linkFigures) : null, eye, position);
    this.framePlate.draw(hud.frameStats, eye, position);
  }

  private drawRecoveryAids(playing: boolean): void {
    const { input, compass, beacons } = this;
    const { recovery: where, eye } = this.viewpoint;
    const wanted = playing && (where.watching || where.footing === 'offStage');
    beacons.root.visible = wanted;
    if (!wanted) {
      compass.hide();
      return;
    }
    const bodyRadians = yawTowards(eye, where.body) - input.viewYaw;
    compass.draw(where, input.handset.layout.names, input.headPose, bodyRadians, where.wayBackYaw - input.steeringYaw);
    beacons.draw(where, eye);
  }
}
