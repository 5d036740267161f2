import { type Connect, type Destination, MAX_CODE_LENGTH, Trouble } from '../../net/transport/connection.ts';
import { checkCode } from '../../net/transport/joining.ts';
import { MAX_NAME_LENGTH } from '../../net/wire/protocol.ts';
import { identityOf, readPersona } from '../../settings/profile/persona.ts';
import type { OnlinePlay, Venue } from '../../shell/activity.ts';
import { faultScreen } from '../../shell/screens/fault.ts';
import { waitingScreen } from '../../shell/screens/waiting.ts';
import { adoptServerOf, namesServer, rememberRoom, serverAddress } from './address.ts';
import { readInvitation } from './invitation.ts';
import type { Persona } from './room.ts';
import { RoomLink } from './room-link.ts';
import { RoomVisit } from './room-visit.ts';
import { troubleScreen } from './screens/connection-error.ts';
import type { OnlineContext } from './screens/context.ts';
import { onlineScreen } from './screens/join.ts';

const EMPTY_ROOM = 'Nobody else is in this room. If you expected friends, check its code.';

const fromElsewhere = ({ host }: URL): string =>
  `That invitation is from ${host}. If its room is empty here, open the link itself.`;

function errand(destination: Destination): string {
  if (destination.kind === 'code') return `Joining room ${destination.code}.`;
  return destination.kind === 'new' ? 'Opening a room.' : 'Looking for a room with a place free.';
}

/** The ways into a room, and what happens when they fail. */
export class Online implements OnlinePlay, OnlineContext {
  readonly game: Venue;
  readonly limits = { nameLength: MAX_NAME_LENGTH, codeLength: MAX_CODE_LENGTH };
  code: OnlineContext['code'] = { typed: '', note: null };
  /** The invitation that the code was taken from. */
  private pastedLink: URL | null = null;
  private readonly connect: Connect;
  private visit: RoomVisit | null = null;

  constructor(venue: Venue, connect: Connect) {
    this.game = venue;
    this.connect = connect;
  }

  get persona(): Persona {
    return readPersona(this.game.content, this.game.profile.persona);
  }

  showMenu(): void {
    this.visit = null;
    this.game.showTitle();
    this.game.menus.push(() => onlineScreen(this));
  }

  follow(code: string): void {
    const { game } = this;
    this.joinByCode(code, false, (fault) =>
      game.menus.open(() => faultScreen('This link is wrong', fault, 'Main menu', () => game.showTitle())),
    );
  }

  changePersona(change: Partial<Persona>): void {
    this.game.profile.changePersona(change);
    this.visit?.introduce();
    this.game.menus.refresh();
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
  join(destination: Destination, expectsCompany = false): void {
    const { game } = this;
    this.visit = null;
    const link: RoomLink = new RoomLink(game.content, {
      onRoom: (room) => this.visit?.takeRoom(room),
      onSession: (session) => {
        if (!this.visit) this.arrive(link, expectsCompany);
        this.visit?.takeSession(session);
      },
      onNotice: (text) => game.notices.add(text),
      onInterrupted: (interrupted) => this.visit?.showInterruption(interrupted),
      onTrouble: (trouble) => {
        const code = link.client.room?.code;
        game.showBackdrop();
        game.menus.open(() =>
          troubleScreen(game, trouble, () => this.join(code ? { kind: 'code', code } : destination)),
        );
      },
    });
    const cancel = (): void => {
      link.close();
      this.showMenu();
    };
    game.menus.open(() => waitingScreen('Connecting…', errand(destination), cancel));
    const identity = identityOf(this.persona, game, false);
    void link.open(this.connect, { server: serverAddress(), destination, identity });
  }

  private showCode(typed: string, note: string | null): void {
    this.code = { typed, note };
    this.game.menus.refresh();
  }

  private arrive(link: RoomLink, expectsCompany: boolean): void {
    const { room } = link.client;
    if (!room) return;
    this.visit = new RoomVisit(this.game, this, link, room);
    this.game.begin(this.visit);
    rememberRoom(room.code);
    if (expectsCompany && room.members.length === 1) this.game.notices.add(EMPTY_ROOM);
  }

  private joinByCode(typed: string, expectsCompany: boolean, refuse: (fault: string) => void): void {
    try {
      this.join({ kind: 'code', code: checkCode(typed) }, expectsCompany);
    } catch (error) {
      if (!(error instanceof Trouble)) throw error;
      refuse(error.message);
    }
  }
}
