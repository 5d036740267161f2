// A room fetches the Expedition only once its rules or its round call for it.
import type { Catalogue } from '../../content/index.ts';
import type { Request, RoomView } from '../../net/wire/protocol.ts';
import type { App } from '../../shell/app.ts';
import { loadOrNotify } from '../../shell/lazy-module.ts';
import { EXPEDITION } from '../../sim/modes/expedition/traits.ts';
import { expedition, fetchExpedition } from '../expedition/download.ts';
import type { RoomRun } from '../expedition/room-run.ts';

/** If the download fails, the player is told, and the round is never shown. */
export function contentForRound(app: App, content: Catalogue, mode: string): Catalogue | Promise<unknown> {
  if (mode !== EXPEDITION.id) return content;
  return (
    expedition?.withExpedition(content) ??
    new Promise((arrived) => void loadOrNotify(app, () => fetchExpedition().then(arrived)))
  );
}

export class ExpeditionLink {
  run: RoomRun | null = null;
  private readonly app: App;
  private readonly request: (request: Request) => void;
  private room: RoomView | null = null;

  constructor(app: App, request: ExpeditionLink['request']) {
    this.app = app;
    this.request = request;
  }

  async takeRoom(room: RoomView): Promise<void> {
    this.room = room;
    if (room.rules.mode !== EXPEDITION.id && room.round.rules.mode !== EXPEDITION.id) return;
    const code = expedition ?? (await loadOrNotify(this.app, fetchExpedition));
    if (!code) return;
    this.run ??= new code.RoomRun(this.app, this.request);
    if (this.room.round.lobby) this.run.takeRoom(this.room);
    this.app.menus.refresh();
  }
}
