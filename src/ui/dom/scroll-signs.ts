import './scroll-signs.css';

/** Rounding can leave this much unscrolled at either end. */
const SLACK_PIXELS = 2;

/**
 * Marks a list while there is more of it above or below, since a phone draws no scroll bar. Whenever its size changes,
 * the player's own row is brought into view. Returns what stops it.
 */
export function signScrolling(list: HTMLElement): () => void {
  const mark = (): void => {
    list.classList.toggle('more-above', list.scrollTop > SLACK_PIXELS);
    list.classList.toggle('more-below', list.scrollHeight - list.scrollTop - list.clientHeight > SLACK_PIXELS);
  };
  const observer = new ResizeObserver(() => {
    const box = { top: list.offsetTop, left: list.offsetLeft, width: list.offsetWidth, height: list.offsetHeight };
    for (const [name, pixels] of Object.entries(box)) list.style.setProperty(`--${name}`, `${pixels}px`);
    const own = list.querySelector('[aria-current]')?.getBoundingClientRect();
    if (own) {
      const { top, bottom } = list.getBoundingClientRect();
      const headings = list.querySelector('thead')?.offsetHeight ?? 0;
      list.scrollTop += (own.top + own.bottom - (top + headings + bottom)) / 2;
    }
    mark();
  });
  for (const each of [list.parentElement ?? list, list, ...list.children]) observer.observe(each);
  list.addEventListener('scroll', mark, { passive: true });
  return () => observer.disconnect();
}
