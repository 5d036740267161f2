import type { PerspectiveCamera } from 'three';
import type { Scene } from '../../host/session.ts';
import type { Look } from '../../input/look.ts';
import { DEGREE, wrapAngle } from '../../sim/math/trig.ts';
import { NONE } from '../../sim/specs.ts';
import { fitLens } from '../../view/cameras/lens.ts';
import { followTarget } from '../../view/cameras/lock-on.ts';
import { OrbitCamera } from '../../view/cameras/orbit-camera.ts';
import { Shake } from '../../view/cameras/shake.ts';

/** Behind the title the camera drifts round the fight, low enough to show the sky, and leaves the left to the menu. */
const BACKDROP = { radiansPerSecond: 0.07, yaw: 1.1, pitch: -9 * DEGREE, zoom: 0.85, sidestep: -0.3 };

/** The first two fighters start on the Z axis, so a spectator starts side on to them. */
const SPECTATOR_YAW = 90 * DEGREE;

/** Aims the stage's camera for a flat screen. */
export class FlatCamera {
  private readonly camera: PerspectiveCamera;
  private readonly look: Look;
  private readonly backdrop = { ...BACKDROP };
  private readonly orbit = new OrbitCamera();
  private readonly shake = new Shake();
  private isBackdrop = false;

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

  begin({ world, you }: Scene, isBackdrop: boolean): void {
    this.isBackdrop = isBackdrop;
    this.look.face(you === NONE ? SPECTATOR_YAW : world.fighters[you].yaw);
    this.orbit.cut();
  }

  update(scene: Scene, elapsedSeconds: number, motion: { shake: boolean; drift: boolean }): void {
    const { camera, look, backdrop, orbit, shake } = this;
    if (!scene.world.frozen) look.yaw = followTarget(look.yaw, scene, elapsedSeconds);
    if (motion.drift) backdrop.yaw = wrapAngle(backdrop.yaw + backdrop.radiansPerSecond * elapsedSeconds);
    const aim = this.isBackdrop ? backdrop : look;
    orbit.sidestep = this.isBackdrop && camera.aspect > 1 ? backdrop.sidestep : 0;
    orbit.update(scene, aim, camera.aspect, elapsedSeconds);
    shake.update(scene.events, motion.shake ? scene.you : NONE, elapsedSeconds);

    fitLens(camera);
    camera.position.copy(orbit.position);
    camera.rotation.set(orbit.pitch, aim.yaw, shake.rollRadians, 'YXZ');
    camera.translateX(shake.rightMetres).translateY(shake.upMetres);
    camera.updateMatrixWorld();
  }
}
