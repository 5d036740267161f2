import { type Camera, Group, Mesh, RingGeometry, ShaderMaterial, type Vector3Like } from 'three';

/** Whatever must stay visible in the dark, such as a menu, is drawn after this. */
export const VEIL_ORDER = 1000;

// The veil is a ring that closes for a fade, so the clear middle of the view is not blended over. It is placed by slope
// from the line of sight, and not from the middle of the picture: a headset's lenses are off-centre, and only so do
// both eyes agree.
const vertexShader = /* glsl */ `
  uniform float fade;
  uniform float vignette;
  varying vec2 slope;
  varying float clearDegrees;
  void main() {
    clearDegrees = mix(62.0, 18.0, vignette);
    float inner = fade > 0.0 ? 0.0 : tan(radians(clearDegrees));
    slope = normalize(position.xy) * (length(position.xy) < 1.5 ? inner : 8.0);
    gl_Position = vec4(slope * vec2(projectionMatrix[0].x, projectionMatrix[1].y) - projectionMatrix[2].xy, 0.0, 1.0);
  }`;

const fragmentShader = /* glsl */ `
  uniform float fade;
  uniform float vignette;
  varying vec2 slope;
  varying float clearDegrees;
  void main() {
    float rim = smoothstep(clearDegrees, clearDegrees + 16.0, degrees(atan(length(slope))));
    gl_FragColor = vec4(0.035, 0.025, 0.08, mix(rim * min(1.0, vignette * 4.0), 1.0, fade));
  }`;

/** Places the play space in the world, and veils the view. It can turn only about the vertical. */
export class ComfortRig {
  /** Its children are in play-space coordinates, and so stand still in the player's room. */
  readonly root = new Group();
  /** The camera gets its pose straight from WebXR, which knows nothing of a lift. */
  private readonly realFloor = new Group();
  private readonly uniforms = { fade: { value: 0 }, vignette: { value: 0 } };
  private readonly veil = new Mesh(
    new RingGeometry(1, 2, 16),
    new ShaderMaterial({
      uniforms: this.uniforms,
      vertexShader,
      fragmentShader,
      transparent: true,
      depthTest: false,
      depthWrite: false,
    }),
  );

  constructor() {
    this.veil.frustumCulled = false;
    this.veil.renderOrder = VEIL_ORDER;
    this.root.add(this.veil, this.realFloor);
  }

  carry(camera: Camera): void {
    this.realFloor.add(camera);
  }

  /** A camera keeps the head's last pose after a session, which would tilt whatever view comes next. */
  release(camera: Camera): void {
    camera.removeFromParent();
    camera.position.setScalar(0);
    camera.quaternion.identity();
    camera.scale.setScalar(1);
  }

  place(origin: Vector3Like, yaw: number, liftMetres: number): void {
    this.realFloor.position.y = liftMetres;
    this.root.position.copy(origin);
    this.root.rotation.y = yaw;
  }

  /** Both run from 0 to 1. A fade darkens everything, and a vignette only the edges, where motion is felt most. */
  darken(fade: number, vignette: number): void {
    this.uniforms.fade.value = fade;
    this.uniforms.vignette.value = vignette;
    this.veil.visible = fade > 0 || vignette > 0;
  }
}
