import { Button } from '../../sim/intent.ts';
import { ABILITIES, type Ability } from '../../ui/bindings/actions.ts';
import { element, textOf, whenChanged } from '../../ui/dom/element.ts';
import type { ButtonLatch } from '../button-latch.ts';
import { abilityTowards, FLICK_WAYS } from './flick.ts';

export interface AbilityReading {
  readonly name: string;
  /** From 0, just used, to 1, ready. */
  readonly readyShare: number;
}

const PLAIN_NAMES: Record<Ability, string> = {
  primary: 'First',
  secondary: 'Second',
  recovery: 'Recover',
  ultimate: 'Ultimate',
};

/** Finer than this cannot be seen on a petal, and would only write to the page on every frame. */
const COOLDOWN_STEPS = 40;
const HOLDER = 'abilities';

function createPetal(ability: Ability) {
  const root = element('span', 'petal', PLAIN_NAMES[ability]);
  for (const [way, lies] of Object.entries(FLICK_WAYS)) if (lies === ability) root.classList.add(way);
  const setReady = whenChanged((share: number) => {
    root.style.setProperty('--ready', `${share}`);
    root.classList.toggle('cooling', share < 1);
  });
  return { root, setName: textOf(root), setReady };
}

/** One button for four abilities. A flick from anywhere on it picks one, which is held until the finger lifts. */
export class AbilityButton {
  private readonly petals = ABILITIES.map(createPetal);
  private readonly root: HTMLElement;
  private readonly buttons: ButtonLatch;
  private landing: PointerEvent | null = null;
  private chosen: Ability | null = null;

  constructor(root: HTMLElement, buttons: ButtonLatch) {
    this.root = root;
    this.buttons = buttons;
    root.append(...this.petals.map((petal) => petal.root));
    root.addEventListener('pointermove', (event) => {
      if (event.pointerId !== this.landing?.pointerId) return;
      this.choose(abilityTowards(event.clientX - this.landing.clientX, event.clientY - this.landing.clientY));
    });
    root.addEventListener('pointerup', (event) => event.pointerId === this.landing?.pointerId && this.lift(event));
    root.addEventListener('pointercancel', (event) => event.pointerId === this.landing?.pointerId && this.letGo());
  }

  /** In the order of `ABILITIES`. */
  show(readings: readonly AbilityReading[]): void {
    for (let index = 0; index < readings.length; index++) {
      this.petals[index].setName(readings[index].name);
      this.petals[index].setReady(Math.floor(readings[index].readyShare * COOLDOWN_STEPS) / COOLDOWN_STEPS);
    }
  }

  land(event: PointerEvent): void {
    this.landing ??= event;
  }

  letGo(): void {
    this.buttons.release(HOLDER);
    this.landing = null;
    this.chosen = null;
    for (const { root } of this.petals) root.classList.remove('held');
  }

  /** A finger that never flicked has tapped whichever petal it is on. */
  private lift({ clientX, clientY }: PointerEvent): void {
    const { left, top, width, height } = this.root.getBoundingClientRect();
    this.choose(abilityTowards(clientX - left - width / 2, clientY - top - height / 2));
    this.letGo();
  }

  private choose(ability: Ability | null): void {
    if (this.chosen || !ability) return;
    this.chosen = ability;
    this.buttons.press(HOLDER, Button[ability]);
    this.petals[ABILITIES.indexOf(ability)].root.classList.add('held');
  }
}
