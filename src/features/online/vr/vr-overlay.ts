import { Group } from 'three';
import type { MatchScene } from '../../../match/session.ts';
import type { RoomKeys } from '../../../settings/bindings/controls-help.ts';
import type { VrHost, VrOverlay } from '../../../shell/overlay.ts';
import { fillBox, measureWith, write } from '../../../ui/panels/drawing.ts';
import { type Pen, Sign } from '../../../ui/panels/sign.ts';
import { displayFont, ORDER, proseFont, THEME } from '../../../ui/panels/theme.ts';
import { headingOf, type RoomBanner, readyLabel } from '../room-banner.ts';
import { MicrophoneSign } from './microphone-sign.ts';

const WIDTH = 1280;
const HEIGHT = 448;
const PADDING = 24;
const LINE_HEIGHT = 66;
const COLUMNS = 3;
const COLUMN_WIDTH = (WIDTH - 2 * PADDING) / COLUMNS;

/** In units of the distance from the arena's axis. It hangs from just under the scoreboard's cards, or its clock or wave. */
const BOARD_WIDTH = 1;
const TOP_ELEVATION = { underCards: 0.7, underStanding: 0.53 };
const SIDES = 4;

function paintPlayers(pen: Pen, players: RoomBanner['players'], top: number): void {
  for (const [index, { name, colour = THEME.muted, status }] of players.entries()) {
    const x = PADDING + (index % COLUMNS) * COLUMN_WIDTH + 12;
    const box = { x, y: top + Math.floor(index / COLUMNS) * LINE_HEIGHT, width: 240, height: LINE_HEIGHT };
    const font = displayFont(50);
    const ink = status === 'Ready' ? THEME.gold : THEME.muted;
    write(pen, name, status ? box : { ...box, width: 380 }, { font, colour, align: 'left' });
    // Set at the column's end, it would seem to belong to the next name.
    const statusX = x + Math.min(box.width, measureWith(pen)(name, font)) + 16;
    write(pen, status, { ...box, x: statusX, width: 135 }, { font: displayFont(42), colour: ink, align: 'left' });
  }
}

function paint(pen: Pen, banner: RoomBanner, keys: RoomKeys): void {
  const { status, ready } = banner;
  // Someone who is fighting a match has the scoreboard, and needs no more than the code.
  const players = status ? banner.players : [];
  const rows = Math.ceil(players.length / COLUMNS);
  const presses = `${ready === null ? '' : `${keys.ready}: ${readyLabel(ready)}   ·   `}${keys.menu}: Room`;
  const lines = status ? [status, presses] : [];
  const line = (index: number) => ({
    x: PADDING,
    y: PADDING + index * LINE_HEIGHT,
    width: WIDTH - 2 * PADDING,
    height: LINE_HEIGHT,
  });

  const width = status ? WIDTH : WIDTH * 0.7;
  const height = (1 + rows + lines.length) * LINE_HEIGHT + 2 * PADDING;
  fillBox(pen, { x: (WIDTH - width) / 2, y: 0, width, height }, 32, `${THEME.ink}d9`);
  write(pen, headingOf(banner).filter(Boolean).join('  ·  '), line(0), { font: displayFont(62), colour: THEME.gold });
  paintPlayers(pen, players, line(1).y);
  for (const [index, text] of lines.entries()) {
    write(pen, text, line(1 + rows + index), { font: proseFont(44), colour: index === 0 ? THEME.paper : THEME.sky });
  }
}

/** Shows a `RoomBanner` in the sky on every side of the arena, so that one is in view whichever way a player faces. */
export class RoomVrOverlay implements VrOverlay {
  private readonly host: VrHost;
  private readonly banner: () => RoomBanner | null;
  private readonly root = new Group();
  private readonly sign = new Sign(
    { widthPixels: WIDTH, heightPixels: HEIGHT, widthMetres: BOARD_WIDTH },
    ORDER.scenery,
  );
  private readonly microphone: MicrophoneSign;
  private paintedKeys: RoomKeys | null = null;
  private painted: RoomBanner | null = null;

  constructor(host: VrHost, banner: () => RoomBanner | null) {
    this.host = host;
    this.banner = banner;
    this.microphone = new MicrophoneSign(host);
    host.signs.add(this.root);
    this.sign.mesh.position.set(0, -(BOARD_WIDTH * HEIGHT) / WIDTH / 2, -1);
    for (let side = 0; side < SIDES; side++) {
      this.root.add(new Group().add(this.sign.mesh.clone()).rotateY((2 * Math.PI * side) / SIDES));
    }
  }

  draw(playing: boolean, scene: MatchScene): void {
    const { input, scoreboard } = this.host;
    const keys = input.handset.layout.roomKeys;
    this.microphone.draw(this.banner()?.isMicrophoneLive ?? false);
    const banner = playing ? this.banner() : null;
    const elevation = scoreboard.showsStanding ? TOP_ELEVATION.underStanding : TOP_ELEVATION.underCards;
    this.root.scale.setScalar(scene.world.arena.whole.killRadius);
    this.root.visible = banner !== null;
    this.root.position.y = this.root.scale.y * elevation;
    if (!banner || (banner === this.painted && keys === this.paintedKeys)) return;
    this.painted = banner;
    this.paintedKeys = keys;
    paint(this.sign.repaint(), banner, keys);
  }
}
