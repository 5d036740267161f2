import { launch } from 'puppeteer-core';

/** Playwright drives only its own build of Firefox. Headless, Firefox has no WebGL 2. */
export async function startFirefox(executablePath, { width, height }) {
  const browser = await launch({
    browser: 'firefox',
    executablePath,
    headless: false,
    defaultViewport: { width, height },
    timeout: 120_000,
  });
  // The first tab leaves the focus in the address bar, and a page without it may not lock the pointer.
  const page = await browser.newPage();
  await page.bringToFront();
  page.setDefaultTimeout(120_000);
  // The game asks before a match is left, and Puppeteer would wait for the answer.
  page.on('dialog', (dialog) => dialog.type() === 'beforeunload' && dialog.accept());
  return {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (script, ...args) => page.evaluate(script, ...args),
    key: (type, key) => page.keyboard[type](key),
    click: (x, y) => page.mouse.click(x, y),
    close: () => browser.close(),
  };
}
