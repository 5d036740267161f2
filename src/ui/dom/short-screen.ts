/** Undefined where there is no page. */
const query = globalThis.matchMedia?.('(max-height: 520px) and (orientation: landscape)');

/** Whether the style sheets are laying the page out for a phone on its side. */
export const isShortScreen = (): boolean => query?.matches === true;
