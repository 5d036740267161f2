import {
  type BufferGeometry,
  CapsuleGeometry,
  CylinderGeometry,
  Group,
  Matrix4,
  Mesh,
  MeshBasicMaterial,
  type Object3D,
  Plane,
  Ray,
  SphereGeometry,
  Vector3,
} from 'three';
import type { Controller } from './controller.ts';

/** How far the beam shows when it meets nothing. */
const IDLE_BEAM_METRES = 0.5;

const FACE = new Plane(new Vector3(0, 0, 1));
const ray = new Ray();
const _toSurface = new Matrix4();

/** A beam from a controller. It and what it points at must both be children of the play space. */
export class RayPointer {
  readonly root = new Group();
  readonly controller: Controller;
  /** Where the last `cast` met the surface, in that surface's own coordinates. */
  readonly point = new Vector3();
  private readonly beam: Mesh;
  private readonly dot: Mesh;

  constructor(controller: Controller, renderOrder: number) {
    this.controller = controller;
    const material = new MeshBasicMaterial({ transparent: true, opacity: 0.85, depthTest: false, fog: false });
    const part = (geometry: BufferGeometry): Mesh => Object.assign(new Mesh(geometry, material), { renderOrder });
    this.beam = part(new CylinderGeometry(0.0015, 0.003, 1, 6, 1, true).translate(0, 0.5, 0).rotateX(-Math.PI / 2));
    this.dot = part(new SphereGeometry(0.009, 12, 8));
    const handle = part(new CapsuleGeometry(0.011, 0.06, 3, 10).translate(0, -0.04, 0).rotateX(-Math.PI / 2));
    this.root.add(handle, this.beam, this.dot);
  }

  /** Follows the controller, and returns whether it points at the front of a rectangle centred in `surface`'s XY. */
  cast(surface: Object3D, width: number, height: number): boolean {
    const { position, rotation, tracked } = this.controller.ray;
    this.root.visible = tracked;
    this.root.position.copy(position);
    this.root.quaternion.copy(rotation);

    surface.updateMatrix();
    ray.origin.copy(position);
    ray.direction.set(0, 0, -1).applyQuaternion(rotation);
    ray.applyMatrix4(_toSurface.copy(surface.matrix).invert());
    const meetsPlane = tracked && ray.origin.z > 0 && ray.intersectPlane(FACE, this.point) !== null;
    const meets = meetsPlane && Math.abs(this.point.x) <= width / 2 && Math.abs(this.point.y) <= height / 2;

    const metres = meets ? this.point.distanceTo(ray.origin) : IDLE_BEAM_METRES;
    this.beam.scale.z = metres;
    this.dot.position.z = -metres;
    this.dot.visible = meets;
    return meets;
  }
}
