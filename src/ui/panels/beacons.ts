import { CylinderGeometry, DoubleSide, Group, Mesh, MeshBasicMaterial, RingGeometry } from 'three';
import { levelDistance, type Vec3 } from '../../sim/math/vec3.ts';
import type { RecoveryStatus } from '../hud/recovery-status.ts';
import { ORDER, THEME } from './theme.ts';

/** Any nearer the eyes, a shaft would be a wall across the view. */
const NEAREST_SHAFT_METRES = 1;

/** A ring with a shaft of light over it. It shows through the stage, since whoever needs it most is below that. */
function createBeacon(color: string, heightMetres: number): Group {
  const paint = (opacity: number): MeshBasicMaterial =>
    new MeshBasicMaterial({
      color,
      opacity,
      transparent: true,
      depthTest: false,
      side: DoubleSide,
      forceSinglePass: true,
    });
  const ring = new Mesh(new RingGeometry(0.4, 0.52, 32).rotateX(-Math.PI / 2), paint(0.9));
  const shaft = new Mesh(new CylinderGeometry(0, 0.14, heightMetres, 12, 1, true), paint(0.4));
  shaft.position.y = heightMetres / 2;
  ring.renderOrder = ORDER.gauge;
  shaft.renderOrder = ORDER.gauge;
  return new Group().add(ring, shaft);
}

/** Marks where a launch will hand control back, and the ledge to make for from there. */
export class Beacons {
  /** Belongs in the arena. */
  readonly root = new Group();
  private readonly landing = createBeacon(THEME.sky, 2.5);
  private readonly landingShaft = this.landing.children[1];
  private readonly ledge = createBeacon(THEME.gold, 7);

  constructor() {
    this.root.add(this.landing, this.ledge);
  }

  draw({ watching, footing, landing, ledge }: RecoveryStatus, eye: Vec3): void {
    this.landing.visible = watching && footing !== 'lost';
    this.landing.position.copy(landing);
    this.landingShaft.visible = levelDistance(landing, eye) > NEAREST_SHAFT_METRES;
    this.ledge.visible = footing === 'offStage';
    this.ledge.position.copy(ledge);
  }
}
