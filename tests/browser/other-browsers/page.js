// What runs in the page.

/** Before the game. The list is in the tab's storage, so that it outlasts each page. */
export function collectFaults() {
  const note = (fault) => sessionStorage.setItem('faults', `${sessionStorage.getItem('faults') ?? ''}${fault}\n`);
  const describe = ({ message, filename, lineno, target }) =>
    message ? `${message} at ${filename}:${lineno}` : `${target.src ?? target.href} did not load`;
  // Vitest would rewrite a plain `import()`.
  const load = new Function('url', 'return import(url)');
  function onError(event) {
    // Vite hints at a lazy module as it imports it, and Firefox may fail the hint although the module loads.
    if (event.target.matches?.('link[rel=modulepreload]:not([data-bytes])')) load(event.target.href).catch(note);
    else note(describe(event));
  }
  addEventListener('error', onError, true);
  addEventListener('unhandledrejection', ({ reason }) => note(`${reason} ${reason?.stack}`));
  addEventListener('webglcontextlost', () => note('the WebGL context was lost'), true);
  const { error } = console;
  console.error = (...parts) => {
    note(parts.join(' '));
    error(...parts);
  };
}

/** The middle of the control with this name, once it has come to rest with nothing over it. */
export async function middleOf(name) {
  const control = [...document.querySelectorAll('button, [role]')].find(
    (each) => (each.getAttribute('aria-label') ?? each.textContent) === name && each.offsetWidth > 0,
  );
  if (!control) return null;
  control.scrollIntoView({ block: 'nearest' });
  const middle = () => {
    const { x, y, width, height } = control.getBoundingClientRect();
    return [Math.round(x + width / 2), Math.round(y + height / 2)];
  };
  const before = middle();
  await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  return `${before}` === `${middle()}` && control.contains(document.elementFromPoint(...before)) ? before : null;
}

export function bindLightAttack(code) {
  const profile = JSON.parse(localStorage.getItem('clangor.profile'));
  profile.settings.keys = { light: [code] };
  localStorage.setItem('clangor.profile', JSON.stringify(profile));
}

export function dropFile(bytes) {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([new Uint8Array(bytes)], 'duel.clangor'));
  document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
}

/** How many colours there are along the middle of a frame that the game has just drawn. */
export async function coloursDrawn() {
  await new Promise(requestAnimationFrame);
  const gl = document.querySelector('canvas').getContext('webgl2');
  const row = new Uint8Array(4 * gl.drawingBufferWidth);
  gl.readPixels(0, gl.drawingBufferHeight >> 1, gl.drawingBufferWidth, 1, gl.RGBA, gl.UNSIGNED_BYTE, row);
  return new Set(new Uint32Array(row.buffer)).size;
}
