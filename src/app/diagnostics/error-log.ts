const KEPT_ERRORS = 20;
const MAX_CHARACTERS = 1000;

export interface LoggedError {
  /** Since the page was opened. */
  seconds: number;
  times: number;
  readonly text: string;
}

/** An address may name a home network or a room, and a quotation a player or a file. A script's name and line stay, as does a property's name. */
const anonymise = (text: string): string =>
  text
    .replace(
      /\b(?:blob:)?(?:https?|wss?|file):\/\/[^\s)'"]*/g,
      (url) => url.match(/[\w.-]+\.js(:\d+)*$/)?.[0] ?? '<address>',
    )
    .replace(/"[^"\n]*"|'[^'\n]*[ .][^'\n]*'/g, '"…"');

/** Chromium's stack begins with the message, and other browsers' do not. */
function describe(reason: unknown): string {
  if (!(reason instanceof Error)) return `${reason}`;
  return reason.stack?.includes(reason.message) ? reason.stack : `${reason}\n${reason.stack ?? ''}`;
}

/** The latest uncaught errors. A repeated one is counted, so that it does not push the others out. */
export class ErrorLog {
  readonly entries: LoggedError[] = [];

  watch(): void {
    window.addEventListener('error', ({ error, message }) => this.add(error ?? message));
    window.addEventListener('unhandledrejection', ({ reason }) => this.add(reason));
  }

  add(reason: unknown): void {
    const text = anonymise(describe(reason)).slice(0, MAX_CHARACTERS);
    const earlier = this.entries.findIndex((entry) => entry.text === text);
    const times = earlier < 0 ? 1 : this.entries.splice(earlier, 1)[0].times + 1;
    this.entries.push({ seconds: Math.round(performance.now() / 1000), times, text });
    if (this.entries.length > KEPT_ERRORS) this.entries.shift();
  }
}
