import type { PerspectiveCamera } from 'three';
import { type Look, THIRD_PERSON_PITCH } from '../../input/look.ts';
import type { MatchScene } from '../../match/session.ts';
import { EyeCamera } from '../../render/cameras/eye-camera.ts';
import { eyeFieldDegrees, orbitFieldDegrees, setLens } from '../../render/cameras/lens.ts';
import { followTarget, followTargetPitch } from '../../render/cameras/lock-on.ts';
import { OrbitCamera } from '../../render/cameras/orbit-camera.ts';
import { Shake } from '../../render/cameras/shake.ts';
import { mainSideIn, type Settings } from '../../settings/settings.ts';
import { LEFT } from '../../sim/intent.ts';
import { approach, clamp, lerp, smoothstep } from '../../sim/math/scalar.ts';
import { DEGREE, wrapAngle } from '../../sim/math/trig.ts';
import { distance, mix } from '../../sim/math/vec3.ts';
import { NONE } from '../../sim/specs.ts';

/** Behind the title the camera drifts round the fight, low enough to show the sky, and leaves the left to the menu. */
const BACKDROP = { radiansPerSecond: 0.07, yaw: 1.1, pitch: -4 * DEGREE, zoom: 0.68, sidestep: -0.3 };

/** The first two fighters start on the Z axis, so a spectator starts side on to them. */
const SPECTATOR_YAW = 90 * DEGREE;

/** From above, an opponent at arm's length shows over the player's shoulder. */
const ORBIT_TILT = -23 * DEGREE;

const SWITCH_SECONDS = 0.2;
/** Nearer than this, the camera would see only its own fighter, so the view counts as first person. */
const INSIDE_METRES = 0.8;

export type CameraSettings = Pick<Settings, 'screenShake' | 'shoulder' | 'mainHand' | 'cameraDistance' | 'fieldOfView'>;

/** Aims the stage's camera for a flat screen. */
export class FlatCamera {
  /** Whether it looks out from within the local fighter. */
  isInside = false;
  private readonly camera: PerspectiveCamera;
  private readonly look: Look;
  private readonly backdrop = { ...BACKDROP };
  private readonly aim = { yaw: 0, pitch: 0, zoom: 1 };
  private readonly orbit = new OrbitCamera();
  private readonly eye = new EyeCamera();
  private readonly shake = new Shake();
  private isBackdrop = false;
  /** From 0 in third person to 1 in first. Null until the first frame of a match, which starts where it belongs. */
  private inFraction: number | null = null;

  constructor(camera: PerspectiveCamera, look: Look) {
    this.camera = camera;
    this.look = look;
  }

  get yaw(): number {
    return this.isBackdrop ? this.backdrop.yaw : this.look.yaw;
  }

  /** Undoes whatever a headset has done to the camera. */
  reclaim(): void {
    this.camera.zoom = 1;
    this.camera.scale.setScalar(1);
    this.camera.updateProjectionMatrix();
  }

  begin({ world, you }: MatchScene, isBackdrop: boolean, yaw?: number): void {
    this.isBackdrop = isBackdrop;
    this.look.face(you === NONE ? SPECTATOR_YAW : (yaw ?? world.fighters[you].yaw));
    this.orbit.cut();
    this.eye.cut();
    this.inFraction = null;
  }

  /** `still` is for those who have asked their system for less motion. */
  update(scene: MatchScene, settings: CameraSettings, still: boolean, elapsedSeconds: number): void {
    const { camera, look, orbit, eye, shake } = this;
    const present = scene.you !== NONE && scene.poses[scene.you].present;
    if (!scene.world.frozen) {
      look.yaw = followTarget(look.yaw, scene, elapsedSeconds);
      if (look.firstPerson) look.pitch = followTargetPitch(look.pitch, scene, elapsedSeconds);
    }
    this.moveOrbit(scene, settings, still, elapsedSeconds);
    if (present) eye.update(scene, look.yaw, elapsedSeconds);
    else eye.cut();
    shake.update(scene.events, settings.screenShake && !still ? scene.you : NONE, elapsedSeconds);

    // Someone who has been knocked out watches from outside.
    const wanted = look.firstPerson && present ? 1 : 0;
    const moved = approach(this.inFraction ?? wanted, wanted, elapsedSeconds / SWITCH_SECONDS);
    this.inFraction = still || !present ? wanted : moved;
    const fraction = smoothstep(this.inFraction);
    const eyeField = eyeFieldDegrees(camera.aspect, settings.fieldOfView, look.magnification);
    setLens(camera, lerp(orbitFieldDegrees(camera.aspect), eyeField, fraction), orbit.shift * (1 - fraction));
    mix(camera.position, orbit.position, eye.position, fraction);
    this.isInside = present && distance(camera.position, eye.position) < INSIDE_METRES;
    camera.rotation.set(lerp(orbit.pitch, look.pitch, fraction), this.yaw, shake.rollRadians, 'YXZ');
    // Shake that suits a camera four metres off is too strong for things at arm's length.
    const jolt = lerp(1, 0.25, fraction);
    camera.translateX(shake.rightMetres * jolt).translateY(shake.upMetres * jolt);
    camera.updateMatrixWorld();
  }

  private moveOrbit(scene: MatchScene, settings: CameraSettings, still: boolean, elapsedSeconds: number): void {
    const { camera, look, backdrop, aim, orbit } = this;
    if (!still) backdrop.yaw = wrapAngle(backdrop.yaw + backdrop.radiansPerSecond * elapsedSeconds);
    aim.yaw = look.yaw;
    aim.pitch = clamp(look.pitch, THIRD_PERSON_PITCH.min, THIRD_PERSON_PITCH.max) + ORBIT_TILT;
    aim.zoom = look.zoom * settings.cameraDistance;
    orbit.sidestep = this.isBackdrop && camera.aspect > 1 ? backdrop.sidestep : 0;
    orbit.shoulder = (mainSideIn(settings) === LEFT) === (settings.shoulder === 'weapon') ? -1 : 1;
    orbit.update(scene, this.isBackdrop ? backdrop : aim, camera.aspect, elapsedSeconds);
  }
}
