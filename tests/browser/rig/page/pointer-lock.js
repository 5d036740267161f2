/**
 * Runs in the page, and stands in for the pointer lock. While the headless shell holds a real one it keeps moving a
 * cursor that it does not have, which takes a whole core.
 */
export function emulatePointerLock() {
  let holder = null;
  async function handTo(element) {
    await new Promise((resolve) => setTimeout(resolve));
    if (holder === element) return;
    holder = element;
    document.dispatchEvent(new Event('pointerlockchange'));
  }
  Object.defineProperty(document, 'pointerLockElement', { get: () => holder });
  document.exitPointerLock = () => void handTo(null);
  Element.prototype.requestPointerLock = function () {
    return handTo(this);
  };
}
