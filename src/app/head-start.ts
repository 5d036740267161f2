import type { Catalogue } from '../content/index.ts';
import { InputError } from '../content/input-error.ts';
import { parseSetup } from '../match/setup.ts';
import { arenaMeshes } from '../render/workshop/stock.ts';
import { readLink } from '../shell/link.ts';

/** Sets the workshop to the first match's arena, which takes it longest, while the page does the rest of its starting. */
export function orderFirstArena(content: Catalogue, search: string): void {
  try {
    const setup = readLink(content, search) ?? parseSetup(content, {});
    const arena = content.arenas.find(({ id }) => id === setup.arena);
    if (arena) void arenaMeshes.order(arena, content);
  } catch (error) {
    // `Game.start` reports a wrong link.
    if (!(error instanceof InputError)) throw error;
  }
}
