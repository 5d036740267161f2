import type { MenuCommand } from '../menu/menu.ts';

/** The elements that show one item. They outlive its value, so that a slider is not pulled from under a thumb. */
export interface Widget {
  readonly root: HTMLElement;
  /** What takes the keyboard's focus, if anything does. */
  readonly control: HTMLElement | null;
  draw(): void;
  /** Returns whether it handled this press of an arrow key or a gamepad's button. */
  navigate?(command: MenuCommand): boolean;
}

/** Returns the item's current state. */
export type Current<T> = () => T;
