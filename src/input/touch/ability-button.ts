import type { AbilitySlot } from '../../sim/specs.ts';
import { ABILITY_SLOTS } from '../../sim/specs.ts';
import { element, icon, whenChanged } from '../../ui/dom/element.ts';
import type { AbilityHud } from '../../ui/hud/hud.ts';
import type { ButtonLatch } from '../button-latch.ts';
import { FLICK_WAYS, Flick } from './flick.ts';

/** Finer than this cannot be seen on a petal, and would only write to the page on every frame. */
const COOLDOWN_STEPS = 40;

function createPetal(ability: AbilitySlot) {
  const root = element('span', 'petal');
  root.role = 'img';
  for (const [way, lies] of Object.entries(FLICK_WAYS)) if (lies === ability) root.classList.add(way);
  const setReady = whenChanged((fraction: number) => {
    root.style.setProperty('--ready', `${fraction}`);
    root.classList.toggle('cooling', fraction < 1);
  });
  const setName = whenChanged((name: string) => root.setAttribute('aria-label', name));
  const setIcon = whenChanged((path: string) => root.replaceChildren(icon(path)));
  return { root, setName, setIcon, setReady };
}

/** One button for four abilities. A flick from anywhere on it picks one, which is held until the finger lifts. */
export class AbilityButton {
  private readonly petals = ABILITY_SLOTS.map(createPetal);
  private readonly root: HTMLElement;
  private readonly flick: Flick;
  private readonly setIdle = whenChanged((idle: boolean) => this.root.classList.toggle('idle', idle));
  private finger: number | null = null;

  constructor(root: HTMLElement, buttons: ButtonLatch) {
    this.root = root;
    this.flick = new Flick(buttons);
    root.append(...this.petals.map((petal) => petal.root));
    root.addEventListener('pointermove', (event) => {
      if (event.pointerId !== this.finger) return;
      this.flick.move(...this.offsetOf(event));
      this.light();
    });
    root.addEventListener('pointerup', ({ pointerId }) => {
      if (pointerId !== this.finger) return;
      this.flick.lift();
      this.letGo();
    });
    root.addEventListener('pointercancel', ({ pointerId }) => pointerId === this.finger && this.letGo());
  }

  /** In the order of `ABILITY_SLOTS`. There are none for someone who has no abilities just now, as in a tank. */
  show(readings: readonly AbilityHud[]): void {
    this.setIdle(readings.length === 0);
    for (let index = 0; index < readings.length; index++) {
      this.petals[index].setName(readings[index].name);
      this.petals[index].setIcon(readings[index].icon);
      this.petals[index].setReady(Math.floor(readings[index].readyFraction * COOLDOWN_STEPS) / COOLDOWN_STEPS);
    }
  }

  land(event: PointerEvent): void {
    if (this.finger !== null) return;
    this.finger = event.pointerId;
    this.flick.land(...this.offsetOf(event));
  }

  letGo(): void {
    this.finger = null;
    this.flick.cancel();
    this.light();
  }

  private offsetOf({ clientX, clientY }: PointerEvent): [right: number, down: number] {
    const { left, top, width, height } = this.root.getBoundingClientRect();
    return [clientX - left - width / 2, clientY - top - height / 2];
  }

  private light(): void {
    for (const [at, { root }] of this.petals.entries())
      root.classList.toggle('held', ABILITY_SLOTS[at] === this.flick.chosen);
  }
}
