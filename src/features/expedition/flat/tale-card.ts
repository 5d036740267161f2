import { element, icon } from '../../../ui/dom/element.ts';
import { keyOfTale, type Tale } from '../hud/tale.ts';
import { DIE_OUTLINE } from '../view/tale-board.ts';

function partsOf({ place, title, text, foot, choices, die }: Tale): HTMLElement[] {
  const options = choices.map(({ label, terms }) => element('li', '', element('b', '', label), ` ${terms}`));
  return [
    ...(die ? [element('span', `die ${die.tone}`, icon(DIE_OUTLINE), element('b', '', `${die.face}`))] : []),
    element('small', '', place),
    element('strong', '', title),
    element('p', 'told', text),
    element('ul', '', ...options),
    element('p', 'foot', foot),
  ];
}

export class TaleCard {
  readonly root = element('div', 'tale');
  private key = '';

  constructor() {
    this.root.role = 'status';
    this.root.hidden = true;
  }

  draw(tale: Tale | null): void {
    const key = keyOfTale(tale);
    if (key === this.key) return;
    this.key = key;
    this.root.hidden = !tale;
    this.root.replaceChildren(...(tale ? partsOf(tale) : []));
  }
}
