import type { FlatHost, FlatOverlay } from '../../../shell/overlay.ts';
import { element, icon, whenChanged } from '../../../ui/dom/element.ts';
import type { LessonCard } from '../card.ts';
import './lesson.css';

function contentsOf({ marks, icon: path, title, tally, how, why, advice, aside }: LessonCard): HTMLElement[] {
  const steps = element('ol', '', ...marks.map((mark) => element('li', mark)));
  steps.setAttribute('aria-hidden', 'true');
  return [
    element('header', '', icon(path), element('h2', '', title), element('span', 'tally', tally)),
    element('p', 'how', how),
    element('p', 'note', ...(why ? [element('b', '', why), ' ', advice] : [])),
    element('p', 'aside', aside),
    steps,
  ];
}

/** The lesson's card on a flat screen. It takes no touch, so a thumb can land on it and still steer. */
export class LessonOverlay implements FlatOverlay {
  private readonly root = element('section', 'lesson tall-panel');
  private readonly host: FlatHost;
  private readonly lesson: { readonly card: LessonCard | null };

  private readonly setCard = whenChanged((card: LessonCard | null) => {
    this.root.hidden = !card;
    this.root.classList.toggle('passed', card?.passed === true);
    this.root.replaceChildren(...(card ? contentsOf(card) : []));
    this.pointAt(card?.pointsAt ?? []);
  });

  constructor(host: FlatHost, lesson: LessonOverlay['lesson']) {
    this.host = host;
    this.lesson = lesson;
    this.root.setAttribute('aria-label', 'Lesson');
    this.root.setAttribute('aria-live', 'polite');
    host.side.append(this.root);
  }

  draw(): void {
    this.setCard(this.lesson.card);
  }

  remove(): void {
    this.root.remove();
    this.pointAt([]);
  }

  private pointAt(names: readonly string[]): void {
    for (const control of this.host.root.querySelectorAll('.touch-button, .stick-zone.move')) {
      control.classList.toggle('taught', names.includes(control.getAttribute('aria-label') ?? 'Move'));
    }
  }
}
