/** Android's own limits for a double tap. Safari counts no taps, and no browser does before the finger lifts. */
const DOUBLE_TAP_MS = 300;
const DOUBLE_TAP_PIXELS = 24;

export const isDoubleTap = (first: PointerEvent | null, second: PointerEvent): boolean =>
  first !== null &&
  second.timeStamp - first.timeStamp < DOUBLE_TAP_MS &&
  Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY) < DOUBLE_TAP_PIXELS;

/** Controls that are meant to be clicked in quick succession: to step through values, or to select a word. */
const REPEATABLE = 'button.arrow, input';

/**
 * Drops the second half of a double click or tap that begins or ends inside `menu`. The first half has often put another
 * screen, or the match, under the pointer.
 */
export function ignoreDoubleClicks(menu: HTMLElement): void {
  let last: { target: Element; wasInMenu: boolean } | null = null;
  let lastTap: PointerEvent | null = null;
  let dropping = false;

  const judge = (target: EventTarget | null, isRepeat: boolean): void => {
    if (!(target instanceof Element)) return;
    const isInMenu = menu.contains(target);
    const repeats = last !== null && target.closest(REPEATABLE)?.contains(last.target);
    // Outside the menu only the second click is dropped: any more are attacks.
    dropping = isRepeat && !repeats && (isInMenu || last?.wasInMenu === true);
    if (!dropping) last = { target, wasInMenu: isInMenu };
    else if (last && !isInMenu) last.wasInMenu = false;
  };
  const drop = (event: Event): void => {
    if (!dropping) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  const listen = <Type extends keyof WindowEventMap>(type: Type, take: (event: WindowEventMap[Type]) => void): void =>
    window.addEventListener(type, take, { capture: true });

  listen('pointerdown', (event) => {
    const before = lastTap;
    lastTap = event.pointerType === 'mouse' ? null : event;
    if (!lastTap) return;
    judge(event.target, isDoubleTap(before, event));
    drop(event);
  });
  listen('mousedown', (event) => {
    // A tap is followed by mouse events, and has been judged already.
    if (!lastTap) judge(event.target, event.detail > 1);
    drop(event);
  });
  // A click with no count comes from a key, a gamepad or a screen reader.
  listen('click', (event) => event.detail > 0 && drop(event));
}
