export interface FullScreenOffer {
  readonly isOn: boolean;
  /** Rejects where the browser refuses, as an iPhone's always does. */
  toggle(): Promise<void>;
}

/** An iPhone does not report the display mode that a page on its Home Screen has. */
const isInstalled = (): boolean =>
  matchMedia('(display-mode: fullscreen), (display-mode: standalone)').matches ||
  ('standalone' in navigator && navigator.standalone === true);

/** Null where the browser has no bars to hide. */
export function fullScreenOffer(): FullScreenOffer | null {
  if (document.fullscreenElement) return { isOn: true, toggle: () => document.exitFullscreen() };
  if (isInstalled()) return null;
  const enter = (): Promise<void> => document.documentElement.requestFullscreen({ navigationUI: 'hide' });
  return { isOn: false, toggle: () => (document.fullscreenEnabled ? enter() : Promise.reject()) };
}
