import type { Settings } from '../../settings/settings.ts';

/** Created on first use, so that this module can be imported in Node. */
let system: MediaQueryList | undefined;
let reduced = false;

export function chooseMotion({ reducedMotion }: Settings): void {
  system ??= matchMedia('(prefers-reduced-motion: reduce)');
  const apply = (): void => {
    reduced = reducedMotion === 'auto' ? system?.matches === true : reducedMotion === 'on';
    document.documentElement.style.setProperty('--motion', reduced ? '0' : '1');
  };
  system.onchange = apply;
  apply();
}

/** By the player's setting, or else by their system's. */
export const prefersReducedMotion = (): boolean => reduced;
