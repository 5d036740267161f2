/**
 * Runs in the page. Names each control or panel that covers another, is cut off, or is too small for a thumb. What is in
 * a list that scrolls counts only as that list.
 */
export function findLayoutFaults() {
  const CONTROLS = '.touch-button, .hud button, .menu .plate';
  const PANELS =
    '.card, .standing > *, .cue, .tale, .deck, .lesson, .dojo-board, .room, .link, .frames, .hint span, .menu header, .menu .body';
  for (const animation of document.getAnimations()) {
    if (Number.isFinite(animation.effect.getComputedTiming().endTime)) animation.finish();
  }
  const nameOf = (node) => `${node.className || node.tagName} "${node.ariaLabel ?? node.textContent.slice(0, 12)}"`;
  /** Slanted neighbours do not touch, though the upright boxes round them do. */
  function boxOf(node) {
    const { x, y, width, height } = node.getBoundingClientRect();
    return new DOMRect(x + (width - node.offsetWidth) / 2, y, node.offsetWidth, height);
  }
  function contentsOf(node) {
    const range = new Range();
    range.selectNodeContents(node);
    return range.getBoundingClientRect();
  }
  const parts = [...document.querySelectorAll(`${CONTROLS}, ${PANELS}`)]
    .filter((node) => node.checkVisibility({ visibilityProperty: true }) && !node.parentElement.closest('.body'))
    .map((node) => ({ node, name: nameOf(node), box: boxOf(node) }));

  const zone = document.querySelector('.touch:not([hidden], .watching) .stick-zone.move');
  if (zone) {
    const style = getComputedStyle(zone, '::before');
    const box = new DOMRect(...['left', 'top', 'width', 'height'].map((side) => Number.parseFloat(style[side])));
    parts.push({ node: zone, name: 'the stick', box });
  }

  const SLACK = 1;
  const meet = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;
  const holds = (outer, { left, top, right, bottom }) =>
    Math.min(left - outer.left, top - outer.top, outer.right - right, outer.bottom - bottom) >= -SLACK;
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);

  const faults = [];
  for (const [index, { node, name, box }] of parts.entries()) {
    if (!holds(screen, box)) faults.push(`${name} is off the screen`);
    const sheet = node.closest('.panel .sheet, .room');
    if (sheet && !holds(sheet.getBoundingClientRect(), box)) faults.push(`${name} is out of its panel`);
    if (node.matches(CONTROLS) && Math.min(box.width, box.height) < 43.5) faults.push(`${name} is too small`);
    const isWide = node.matches('.hud button, .plate, .body') && contentsOf(node).width > box.width + SLACK;
    const isTall = node.matches('.lesson, .dojo-board, .room') && node.scrollHeight > node.clientHeight + SLACK;
    if (isWide || isTall || (node.matches('.body') && box.height < 43.5)) faults.push(`${name} is cut off`);
    for (const other of parts.slice(index + 1)) {
      if (meet(box, other.box) && !node.contains(other.node)) faults.push(`${name} meets ${other.name}`);
    }
  }
  // A notice soon goes, and may lie on the stick's mark or on a panel, but never on a button.
  for (const notice of document.querySelectorAll('.hud:not([hidden]) + .notices p')) {
    const box = notice.getBoundingClientRect();
    if (!holds(screen, box)) faults.push('a notice is off the screen');
    for (const { node, name, box: other } of parts) {
      if (node.matches(CONTROLS) && meet(box, other)) faults.push(`a notice meets ${name}`);
    }
  }
  return faults;
}
