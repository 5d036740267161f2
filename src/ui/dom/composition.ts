/** What browsers report in place of a key that an input method has taken. */
const IME_KEY_CODE = 229;

/** Whether a key belongs to an input method. Safari ends a composition before it reports the key that ended it. */
export const isComposingKey = ({ isComposing, keyCode }: Pick<KeyboardEvent, 'isComposing' | 'keyCode'>): boolean =>
  isComposing || keyCode === IME_KEY_CODE;
