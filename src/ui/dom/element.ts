/** Strings among the children become text nodes, so nothing that a player typed is ever parsed. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className = '',
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const node = document.createElement(tag);
  if (className) node.className = className;
  node.append(...children);
  return node;
}

const SVG = 'http://www.w3.org/2000/svg';

/** Draws the outline of a path that is 24 units square. */
export function icon(path: string): SVGElement {
  const svg = document.createElementNS(SVG, 'svg');
  svg.setAttribute('class', 'icon');
  svg.setAttribute('viewBox', '0 0 24 24');
  svg.setAttribute('aria-hidden', 'true');
  svg.appendChild(document.createElementNS(SVG, 'path')).setAttribute('d', path);
  return svg;
}

/** Wraps a write to the DOM so that it happens only when its value differs from the last. */
export function whenChanged<T>(write: (value: T) => void): (value: T) => void {
  let written = false;
  let last: T;
  return (value) => {
    if (written && Object.is(value, last)) return;
    written = true;
    last = value;
    write(value);
  };
}

export const textOf = (node: HTMLElement): ((text: string) => void) =>
  whenChanged((text) => {
    node.textContent = text;
  });

export const visibilityOf = (node: HTMLElement): ((visible: boolean) => void) =>
  whenChanged((visible) => {
    node.hidden = !visible;
  });
