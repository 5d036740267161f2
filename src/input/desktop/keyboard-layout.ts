import { type KeyLabels, learnLabels } from '../../settings/bindings/keys.ts';
import { isComposingKey } from '../../ui/dom/composition.ts';

type Typed = readonly [code: string, text: string];

interface LayoutSource {
  readonly keyboard?: { getLayoutMap?(): Promise<Iterable<Typed>> };
}

/** One of these keys identifies the layout, so that the help is right before the others have been pressed. */
const AZERTY: readonly Typed[] = [
  ['KeyQ', 'a'],
  ['KeyW', 'z'],
  ['KeyA', 'q'],
  ['KeyZ', 'w'],
];

type Press = Pick<KeyboardEvent, 'code' | 'key' | 'shiftKey' | 'ctrlKey' | 'altKey' | 'metaKey'>;

/** What one press reveals about the keyboard's layout. */
export function typedBy({ code, key, shiftKey, ctrlKey, altKey, metaKey }: Press): readonly Typed[] {
  // A browser that fills in a form sends presses of no key at all.
  if (!key || ctrlKey || altKey || metaKey || (shiftKey && key.toLowerCase() === key.toUpperCase())) return [];
  return AZERTY.some(([at, text]) => at === code && text === key.toLowerCase()) ? AZERTY : [[code, key]];
}

/** Finds out what the player's keys are marked with: from the browser if it will say, and from what they type. */
export function watchKeyboardLayout(known: () => KeyLabels, keep: (labels: KeyLabels) => void): void {
  const learn = (typed: Iterable<Typed>): void => {
    const labels = learnLabels(known(), typed);
    if (labels !== known()) keep(labels);
  };
  let told = false;
  const ask = (): void => {
    (navigator as LayoutSource).keyboard?.getLayoutMap?.().then(
      (layout) => {
        told = true;
        learn(layout);
      },
      // It is refused in an iframe, where key presses still reveal the layout.
      () => {},
    );
  };
  ask();
  window.addEventListener('focus', ask);
  window.addEventListener('keydown', (event) => told || isComposingKey(event) || learn(typedBy(event)), {
    capture: true,
  });
}
