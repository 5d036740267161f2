import type { FlatHelp } from '../../../input/flat-help.ts';
import type { FlatHost, FlatOverlay } from '../../../shell/overlay.ts';
import { isDoubleTap } from '../../../ui/dom/double-click.ts';
import { element, textOf, visibilityOf, whenChanged } from '../../../ui/dom/element.ts';
import { headingOf, MICROPHONE_LIVE, type RoomBanner, readyLabel } from '../room-banner.ts';
import './room.css';

function playerRow({ name, colour, status }: RoomBanner['players'][number]): HTMLElement {
  const row = element('li', '', element('bdi', '', name), element('small', status === 'Ready' ? 'ready' : '', status));
  if (colour) row.style.setProperty('--team', colour);
  return row;
}

interface RoomState {
  readonly banner: RoomBanner | null;
  toggleReady(): void;
}

/** Shows a `RoomBanner` at the side of a flat screen. */
export class RoomOverlay implements FlatOverlay {
  private readonly room: RoomState;
  private readonly title = element('span');
  private readonly aside = element('small');
  private readonly live = element('strong', 'live', MICROPHONE_LIVE);
  private readonly players = element('ul');
  private readonly status = element('p');
  private readonly readyKey = element('kbd');
  private readonly readyText = element('span');
  private readonly ready = element('button', '', this.readyKey, this.readyText);
  private readonly menuKey = element('kbd');
  private readonly menu = element('span', '', this.menuKey, 'Room');
  private readonly root = element(
    'aside',
    'room',
    element('h2', '', this.title, this.live, this.aside),
    this.players,
    this.status,
    element('div', 'keys', this.ready, this.menu),
  );

  private readonly setReadyKey = textOf(this.readyKey);
  private readonly setMenuKey = textOf(this.menuKey);
  private readonly setKeysShown = whenChanged((shown: boolean) => this.root.classList.toggle('keyed', shown));
  private readonly setShown = visibilityOf(this.root);
  private readonly setBanner = whenChanged((banner: RoomBanner) => {
    [this.title.textContent, this.aside.textContent] = headingOf(banner);
    this.live.hidden = !banner.isMicrophoneLive;
    this.players.replaceChildren(...banner.players.map(playerRow));
    this.root.classList.toggle('in-match', banner.rules === '');
    this.root.classList.toggle('tall-panel', banner.rules !== '');
    this.status.textContent = banner.status;
    this.ready.hidden = banner.ready === null;
    this.readyText.textContent = readyLabel(banner.ready === true);
  });

  constructor({ side }: FlatHost, room: RoomState) {
    this.room = room;
    side.querySelector('.meters')?.before(this.root);
    this.root.setAttribute('aria-label', 'Room');
    this.status.setAttribute('aria-live', 'polite');
    // A finger that lands while another holds a stick gets no click. The keyboard has a key of its own.
    this.ready.tabIndex = -1;
    let last: PointerEvent | null = null;
    this.ready.addEventListener('pointerdown', (event) => {
      event.preventDefault();
      if (!isDoubleTap(last, event)) room.toggleReady();
      last = event;
    });
  }

  remove(): void {
    this.root.remove();
  }

  draw({ roomKeys: keys }: FlatHelp): void {
    const { banner } = this.room;
    this.setShown(banner !== null);
    if (!banner) return;
    this.setBanner(banner);
    this.setKeysShown(keys !== null);
    this.setReadyKey(keys?.ready ?? '');
    this.setMenuKey(keys?.menu ?? '');
  }
}
