import type { VrHost } from '../../../shell/overlay.ts';
import { fillBox, write } from '../../../ui/panels/drawing.ts';
import { placeInFront } from '../../../ui/panels/placing.ts';
import { Sign } from '../../../ui/panels/sign.ts';
import { displayFont, ORDER, THEME } from '../../../ui/panels/theme.ts';
import { MICROPHONE_LIVE } from '../room-banner.ts';

const BOX = { x: 0, y: 0, width: 256, height: 72 };
/** Low and to one side, clear of an opponent. */
const BEARING = { metres: 1, upDegrees: -24, leftDegrees: 22 };

/** Stays in view for as long as the player's microphone is live, in menus too. */
export class MicrophoneSign {
  private readonly host: VrHost;
  private readonly sign = new Sign(
    { widthPixels: BOX.width, heightPixels: BOX.height, widthMetres: 0.15 },
    ORDER.caption,
  );

  constructor(host: VrHost) {
    this.host = host;
    this.sign.mesh.visible = false;
    host.inRoom.add(this.sign.mesh);
  }

  draw(isLive: boolean): void {
    const { mesh } = this.sign;
    if (isLive && !mesh.visible) {
      const pen = this.sign.repaint();
      fillBox(pen, BOX, BOX.height / 2, '#d93a26');
      write(pen, MICROPHONE_LIVE, BOX, { font: displayFont(48), colour: THEME.paper });
    }
    mesh.visible = isLive;
    if (isLive) placeInFront(mesh, this.host.headInRoom, BEARING);
  }
}
