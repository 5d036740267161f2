import type { Settings } from '../settings.ts';

const system = matchMedia('(prefers-reduced-motion: reduce)');
let reduced = system.matches;
let choice: Settings['reducedMotion'] = 'auto';

function apply(): void {
  reduced = choice === 'auto' ? system.matches : choice === 'on';
  document.documentElement.style.setProperty('--motion', reduced ? '0' : '1');
}

system.addEventListener('change', apply);

export function chooseMotion({ reducedMotion }: Settings): void {
  choice = reducedMotion;
  apply();
}

/** By the player's setting, or else by their system's. */
export const prefersReducedMotion = (): boolean => reduced;
