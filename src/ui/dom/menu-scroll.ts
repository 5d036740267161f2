// Scrolling a menu by keys, where there is no control for the focus to bring into view.
import type { MenuCommand } from '../menu/menu.ts';

const STEP_PIXELS = 64;
/** Leaves a row or so of the last page in view. */
const PAGE_FRACTION = 0.8;

/** In pages. */
const PAGE_KEYS: Readonly<Record<string, number | undefined>> = { PageUp: -1, PageDown: 1, Home: -1e3, End: 1e3 };

export const overflows = (body: HTMLElement): boolean =>
  body.scrollHeight > body.clientHeight + 1 || body.scrollWidth > body.clientWidth + 1;

/** Returns whether it is a key that scrolls by pages. Home and End are left to a text field or a slider. */
export function scrollByKey(body: HTMLElement, { key, target }: KeyboardEvent): boolean {
  const pages = PAGE_KEYS[key];
  if (!pages || (Math.abs(pages) > 1 && target instanceof HTMLInputElement)) return false;
  body.scrollBy(0, pages * PAGE_FRACTION * body.clientHeight);
  return true;
}

/** Scrolls a step towards the hidden end of `item`. Returns false once that end is in view. */
export function scrollThrough(body: HTMLElement, item: HTMLElement, command: MenuCommand): boolean {
  const { scrollTop, scrollLeft } = body;
  const [view, { top, bottom }] = [body.getBoundingClientRect(), item.getBoundingClientRect()];
  if (command === 'up' && top < view.top) body.scrollBy(0, -STEP_PIXELS);
  if (command === 'down' && bottom > view.bottom) body.scrollBy(0, STEP_PIXELS);
  if (command === 'left' || command === 'right') body.scrollBy(command === 'left' ? -STEP_PIXELS : STEP_PIXELS, 0);
  return body.scrollTop !== scrollTop || body.scrollLeft !== scrollLeft;
}
