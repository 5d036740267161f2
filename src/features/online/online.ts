import { serverUrl } from '../../net/transport/booking.ts';
import { type Connect, ConnectionError, type Destination } from '../../net/transport/connection.ts';
import { checkCode } from '../../net/transport/joining.ts';
import { type PackErrand, PacksNeeded } from '../../net/transport/pack-routes.ts';
import type { Persona } from '../../settings/profile/persona.ts';
import { readPersona } from '../../settings/profile/persona.ts';
import type { App } from '../../shell/app.ts';
import { errorScreen } from '../../shell/screens/error.ts';
import { waitingScreen } from '../../shell/screens/waiting.ts';
import type { Kit } from '../packs/errands.ts';
import type { PacksFeature } from '../packs/feature.ts';
import type { ReplayFeature } from '../replay-viewer/feature.ts';
import { adoptServerOf, namesServer, rememberRoom, serverAddress } from './address.ts';
import { contentForRound } from './expedition-link.ts';
import { identityOf } from './identity.ts';
import { readInvitation } from './invitation.ts';
import { RoomActivity } from './room-activity.ts';
import { RoomConnection } from './room-connection.ts';
import { connectionErrorScreen } from './screens/connection-error.ts';
import type { OnlineContext } from './screens/context.ts';
import { onlineScreen } from './screens/join.ts';

const EMPTY_ROOM = 'Nobody else is in this room. If you expected friends, check its code.';

const fromElsewhere = ({ host }: URL): string =>
  `That invitation is from ${host}. If its room is empty here, open the link itself.`;

function connectingText(destination: Destination): string {
  if (destination.kind === 'code') return `Joining room ${destination.code}.`;
  return destination.kind === 'new' ? 'Opening a room.' : 'Looking for a room with a place free.';
}

/** One try for a seat. If the room has other packs than the page, another follows once they have been fetched. */
interface Attempt extends Kit {
  readonly destination: Destination;
  readonly expectsCompany: boolean;
  readonly server: string;
  readonly errands: number;
}

/** A second is needed if the room or its packs change during the first. */
const MAX_ERRANDS = 3;

/** Joins rooms, and handles the failures. */
export class Online implements OnlineContext {
  readonly app: App;
  readonly replays: ReplayFeature;
  visit: RoomActivity | null = null;
  code: OnlineContext['code'] = { typed: '', note: null };
  /** The invitation that the code was taken from. */
  private pastedLink: URL | null = null;
  private readonly packs: PacksFeature;
  private readonly connect: Connect;

  constructor(app: App, replays: ReplayFeature, packs: PacksFeature, connect: Connect) {
    this.packs = packs;
    this.replays = replays;
    this.app = app;
    this.connect = connect;
  }

  get persona(): Persona {
    return readPersona(this.app.content, this.app.profile.persona);
  }

  showMenu(): void {
    this.visit = null;
    this.app.showTitle();
    this.app.menus.push(() => onlineScreen(this));
  }

  follow(code: string): void {
    const { app } = this;
    this.joinByCode(code, false, (fault) =>
      app.menus.open(() => errorScreen('This link is wrong', fault, 'Main menu', () => app.showTitle())),
    );
  }

  changePersona(change: Partial<Persona>): void {
    this.app.profile.changePersona(change);
    this.visit?.sendIdentity();
    this.app.menus.refresh();
  }

  typeCode(typed: string): void {
    const { code, link } = readInvitation(typed);
    this.pastedLink = link;
    this.showCode(code, link && !namesServer(link) ? fromElsewhere(link) : null);
  }

  joinTyped(): void {
    const { typed } = this.code;
    if (this.pastedLink && namesServer(this.pastedLink)) adoptServerOf(this.pastedLink);
    this.joinByCode(typed, true, (fault) => this.showCode(typed, fault));
  }

  /** A mistyped code makes a room of its own, so someone who `expectsCompany` is told if they find none. */
  join(destination: Destination, expectsCompany = false, withOwnPacks = true): void {
    const { loaded, own } = this.packs.offer;
    const offer = { loaded, own: withOwnPacks ? own : [] };
    this.attempt({
      destination,
      expectsCompany,
      content: this.app.content,
      offer,
      server: serverAddress(),
      errands: 0,
    });
  }

  private attempt(attempt: Attempt): void {
    const { app } = this;
    const { destination, expectsCompany, content, offer, server } = attempt;
    this.visit = null;
    const link: RoomConnection = new RoomConnection(content, {
      onRoom: (room) => this.visit?.takeRoom(room),
      onSession: (session) => {
        if (!this.visit) this.arrive(link, expectsCompany);
        this.visit?.takeSession(session);
      },
      contentFor: (mode) => contentForRound(app, content, mode),
      onNotice: (text) => app.notices.add(text),
      onPhrase: (member, phrase) => this.visit?.talk.takePhrase(member, phrase),
      onVoice: (packet) => this.visit?.talk.takeVoice(packet),
      onInterrupted: (interrupted) => this.visit?.showInterruption(interrupted),
      onError: (error) => {
        const code = link.client.room?.code;
        if (error instanceof PacksNeeded && !code && attempt.errands < MAX_ERRANDS)
          void this.runErrand(attempt, error.errand);
        else this.showFailure(error, code ? { kind: 'code', code } : destination, !code && offer.own.length > 0);
      },
    });
    const cancel = (): void => {
      link.close();
      this.showMenu();
    };
    app.menus.open(() => waitingScreen('Connecting…', connectingText(destination), cancel));
    const { profile } = app;
    const identity = identityOf(readPersona(content, profile.persona), { content, profile }, false);
    void link.open(this.connect, { server, destination, identity, packs: offer });
  }

  private async runErrand(attempt: Attempt, errand: PackErrand): Promise<void> {
    try {
      const packs = await this.packs.load().catch(() => {
        throw new ConnectionError('version', 'The code that reads packs could not be loaded. Reload the page.');
      });
      const server = serverUrl(errand.address ?? attempt.server, serverUrl(attempt.server));
      const kit = await packs.runErrand(server, errand, attempt.offer, () => this.showMenu());
      // Only the process that has been sent the packs can open a room with them.
      const next = errand.lacking.length > 0 ? server.href : attempt.server;
      if (kit) this.attempt({ ...attempt, ...kit, server: next, errands: attempt.errands + 1 });
    } catch (error) {
      if (!(error instanceof ConnectionError)) throw error;
      this.showFailure(error, attempt.destination, errand.lacking.length > 0);
    }
  }

  private showFailure(error: ConnectionError, destination: Destination, mayBeOwnPacks: boolean): void {
    const { app } = this;
    const withoutPacks = mayBeOwnPacks ? () => this.join(destination, false, false) : undefined;
    app.showBackdrop();
    app.menus.open(() => connectionErrorScreen(app, error, () => this.join(destination), withoutPacks));
  }

  private showCode(typed: string, note: string | null): void {
    this.code = { typed, note };
    this.app.menus.refresh();
  }

  private arrive(link: RoomConnection, expectsCompany: boolean): void {
    const { room } = link.client;
    if (!room) return;
    this.visit = new RoomActivity(this.app, this, link, room);
    this.app.begin(this.visit);
    rememberRoom(room.code);
    if (expectsCompany && room.members.length === 1) this.app.notices.add(EMPTY_ROOM);
  }

  private joinByCode(typed: string, expectsCompany: boolean, refuse: (fault: string) => void): void {
    try {
      this.join({ kind: 'code', code: checkCode(typed) }, expectsCompany);
    } catch (error) {
      if (!(error instanceof ConnectionError)) throw error;
      refuse(error.message);
    }
  }
}
