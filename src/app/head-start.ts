import type { Catalogue } from '../content/index.ts';
import { parseSetup } from '../match/setup.ts';
import { arenaMeshes } from '../render/workshop/stock.ts';
import type { Link } from '../shell/link.ts';

/** Sets the workshop to the first match's arena, which takes it longest, while the page does the rest of its starting. */
export function orderFirstArena(content: Catalogue, link: Link): void {
  const setup = link.setup ?? parseSetup(content, {});
  const arena = content.arenas.find(({ id }) => id === setup.arena);
  if (arena) void arenaMeshes.order(arena, content);
}
