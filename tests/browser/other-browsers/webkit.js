import { spawn } from 'node:child_process';
import { until } from './until.js';

/** Any port is free, since the run has a network of its own. */
const DRIVER = 'http://127.0.0.1:4444';

async function send(method, path, body) {
  const response = await fetch(DRIVER + path, { method, body: body && JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`WebDriver ${path}: ${value.error}: ${value.message}`);
  return value;
}

/** WebKitGTK's MiniBrowser, which its driver finds by itself, over the W3C's WebDriver protocol. */
export async function startWebKit(driverPath, { width, height }) {
  // When WebKit paints a page through OpenGL, its threads now and then crash Mesa's software driver. WebGL still uses it.
  const env = { ...process.env, WEBKIT_SKIA_ENABLE_CPU_RENDERING: '1' };
  const driver = spawn(driverPath, [`--port=${new URL(DRIVER).port}`], { env, stdio: 'inherit' });
  await until('the driver', () => send('GET', '/status').catch(() => false));
  const { sessionId } = await send('POST', '/session', { capabilities: {} });
  const post = (command, body = {}) => send('POST', `/session/${sessionId}/${command}`, body);
  const act = (type, ...actions) => post('actions', { actions: [{ type, id: type, actions }] });
  await post('timeouts', { script: 120_000 });
  await post('window/rect', { width, height });
  return {
    goto: (url) => post('url', { url }),
    reload: () => post('refresh'),
    evaluate: (script, ...args) => post('execute/sync', { script: `return (${script})(...arguments)`, args }),
    key: (type, value) => act('key', { type: type === 'down' ? 'keyDown' : 'keyUp', value }),
    click: (x, y) =>
      act(
        'pointer',
        { type: 'pointerMove', x, y },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ),
    async close() {
      await send('DELETE', `/session/${sessionId}`);
      driver.kill();
    },
  };
}
