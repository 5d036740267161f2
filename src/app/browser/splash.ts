// Runs in the page's head before anything else has arrived, so it may import nothing. scripts/vite/splash.ts inlines it.

/** The size of all the files that the game needs to start. Each one's tag has its own as `data-bytes`. */
declare const TOTAL_BYTES: number;
declare const WORKSHOP_URL: string;

const page = document.documentElement;
let loadedBytes = 0;

function onLoad({ target }: Event): void {
  if (!(target instanceof HTMLElement) || !target.dataset.bytes) return;
  loadedBytes += Number(target.dataset.bytes);
  const percent = Math.round((100 * loadedBytes) / TOTAL_BYTES);
  page.style.setProperty('--loaded', `${percent}%`);
  document.querySelector('.splash .progress')?.setAttribute('aria-valuenow', `${percent}`);
}

/** A module's script tag gets the error when anything that it imports fails. */
function onError({ target }: Event): void {
  if (target instanceof HTMLElement && target.matches('script[type=module], link[rel=stylesheet][data-bytes]')) {
    page.classList.add('not-loaded');
  }
}

function onClick({ target }: Event): void {
  if (target instanceof HTMLElement && target.matches('.splash button')) location.reload();
}

// Neither of the first two bubbles.
document.addEventListener('load', onLoad, true);
document.addEventListener('error', onError, true);
document.addEventListener('click', onClick);

// A worker starts only while the page's thread has time for it, as it has now. src/render/workshop/in-worker.ts takes it over.
const workshop = new Worker(WORKSHOP_URL, { type: 'module' });
workshop.addEventListener('error', () => page.classList.add('not-loaded'));
Object.assign(window, { clangorWorkshop: workshop });
