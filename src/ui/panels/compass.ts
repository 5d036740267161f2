import { Group } from 'three';
import { DEGREE } from '../../sim/math/trig.ts';
import type { Head } from '../hud/head.ts';
import type { RecoveryStatus } from '../hud/recovery-status.ts';
import { ChangeTracker } from './change-tracker.ts';
import { fillBox, write } from './drawing.ts';
import { isOutsideAngle, placeInFront } from './placing.ts';
import { type Pen, Sign } from './sign.ts';
import { displayFont, ORDER, THEME } from './theme.ts';

const WIDTH = 448;
const HEIGHT = 524;
const METRES_PER_PIXEL = 0.0009;
const DIAL = { x: WIDTH / 2 - 130, y: 30, width: 260, height: 260 };
const DIAL_RISE_METRES = (HEIGHT / 2 - DIAL.y - DIAL.height / 2) * METRES_PER_PIXEL;
const RIM_METRES = (DIAL.width / 2 - 14) * METRES_PER_PIXEL;

/** Below the horizon, so that it hides neither an opponent's face nor the ledge ahead. */
const BEARING = { metres: 1.1, upDegrees: -22 };
/** There is no time to look for it, so once it is this far aside it is moved back in front. */
const LOST_RADIANS = 40 * DEGREE;

const VERDICTS = {
  safe: { text: 'On the stage', colour: THEME.sky },
  offStage: { text: 'Off the stage!', colour: THEME.gold },
  lost: { text: 'Too far', colour: THEME.ember },
} as const;

/** The buttons' names. */
export interface RecoveryKeys {
  readonly jump: string;
  readonly dash: string;
  readonly recovery: string;
}

const signOf = (widthPixels: number, heightPixels: number, order: number): Sign =>
  new Sign({ widthPixels, heightPixels, widthMetres: widthPixels * METRES_PER_PIXEL }, order);

function createArrow(): Sign {
  const sign = signOf(220, 220, ORDER.menu);
  const pen = sign.repaint();
  pen.fillStyle = THEME.gold;
  pen.fill(new Path2D('M110 4l84 106h-52v96h-64v-96h-52z'));
  return sign;
}

function createToken(): Sign {
  const sign = signOf(96, 96, ORDER.pointer);
  const pen = sign.repaint();
  const box = { x: 2, y: 2, width: 92, height: 92 };
  fillBox(pen, box, 46, THEME.sky);
  write(pen, 'You', box, { font: displayFont(46), colour: THEME.ink });
  return sign;
}

function paintPip(pen: Pen, x: number, y: number, width: number, text: string, left: boolean): void {
  const box = { x, y, width, height: 66 };
  fillBox(pen, box, 20, left ? THEME.gold : THEME.slate);
  write(pen, text, box, { font: displayFont(46), colour: left ? THEME.ink : THEME.haze });
}

/**
 * Tells of what is behind the player without turning them to it. It is read like a map, with ahead at the top: a token
 * on the rim shows where a launched body has gone, and the arrow is the way to push the stick to get back.
 */
export class Compass {
  /** Belongs in the play space. */
  readonly root = new Group();
  private readonly face = signOf(WIDTH, HEIGHT, ORDER.caption);
  private readonly arrow = createArrow().mesh;
  private readonly token = createToken().mesh;
  private readonly painted = new ChangeTracker();

  constructor() {
    this.arrow.position.y = DIAL_RISE_METRES;
    this.root.add(this.face.mesh, this.arrow, this.token);
    this.root.visible = false;
  }

  hide(): void {
    this.root.visible = false;
  }

  /** Both turns are leftward from the top of the dial. */
  draw(where: RecoveryStatus, keys: RecoveryKeys, head: Head, bodyRadians: number, wayBackRadians: number): void {
    const { root, arrow, token, painted } = this;
    const { footing, canJump, canDash, canRecover, watching } = where;
    if (!root.visible || isOutsideAngle(root, head, LOST_RADIANS)) placeInFront(root, head, BEARING);
    if (painted.changed(footing, canJump, canDash, canRecover, keys)) this.paint(where, keys);
    root.visible = true;
    arrow.visible = footing === 'offStage';
    arrow.rotation.z = wayBackRadians;
    token.visible = watching;
    token.position.set(-Math.sin(bodyRadians) * RIM_METRES, DIAL_RISE_METRES + Math.cos(bodyRadians) * RIM_METRES, 0);
  }

  private paint({ footing, canJump, canDash, canRecover }: RecoveryStatus, keys: RecoveryKeys): void {
    const pen = this.face.repaint();
    const { text, colour } = VERDICTS[footing];
    fillBox(pen, DIAL, DIAL.width / 2, colour);
    fillBox(pen, { x: DIAL.x + 8, y: DIAL.y + 8, width: DIAL.width - 16, height: DIAL.height - 16 }, 130, THEME.ink);
    fillBox(pen, { x: WIDTH / 2 - 10, y: DIAL.y + DIAL.height / 2 - 10, width: 20, height: 20 }, 10, THEME.muted);
    write(pen, text, { x: 8, y: 312, width: WIDTH - 16, height: 60 }, { font: displayFont(58), colour, outline: 6 });
    if (footing !== 'offStage') return;
    paintPip(pen, 10, 376, 208, `${keys.jump}  Jump`, canJump);
    paintPip(pen, 230, 376, 208, `${keys.dash}  Dash`, canDash);
    paintPip(pen, 10, 452, 428, `${keys.recovery}  Recovery`, canRecover);
  }
}
