import * as v from 'valibot';
import { stocksStakedOn, tablesOfGifts } from '../../sim/modes/expedition/gifts.ts';
import { DIE_SIDES } from '../../sim/modes/expedition/scenes.ts';
import { THINGS } from '../../sim/modes/expedition/state.ts';
import { type Content, type Gift, NONE, type Outcome, type SceneSpec } from '../../sim/specs.ts';
import { InputError } from '../input-error.ts';
import { type Assets, among, fields, indexOfId, label, text, upTo, whole } from '../validate.ts';

const MAX_CHOICES = 3;
/** In place of an id, for one drawn at random. */
const ANY = 'any';

const AMOUNTS = ['embers', 'percent', 'stocks', 'honing'] as const;

const outcomeSchema = fields({
  text: label,
  ...v.entriesFromList(THINGS, v.optional(text)),
  ...v.entriesFromList(AMOUNTS, v.optional(whole(-999, 999))),
  omen: v.optional(among(['none', 'thinned', 'reinforced']), 'none'),
});

const choiceSchema = fields({
  label,
  hint: label,
  price: v.optional(whole(0, 999), 0),
  needs: v.optional(whole(1, DIE_SIDES), 1),
  success: outcomeSchema,
  failure: v.optional(outcomeSchema),
});

export const sceneSchema = fields({
  name: label,
  text: label,
  choices: upTo(MAX_CHOICES, choiceSchema, 2),
});

function outcomeOf(what: string, written: v.InferOutput<typeof outcomeSchema>, content: Content): Outcome {
  const things = THINGS.flatMap((kind): Gift[] => {
    const id = written[kind];
    if (id === undefined) return [];
    return [{ kind, value: id === ANY ? NONE : indexOfId(`${what}.${kind}`, id, tablesOfGifts(content)[kind]) }];
  });
  const amounts = AMOUNTS.flatMap((kind): Gift[] => (written[kind] ? [{ kind, value: written[kind] }] : []));
  return { text: written.text, omen: written.omen, gifts: [...things, ...amounts] };
}

export const readScenes = (assets: Assets<typeof sceneSchema>, content: Content): SceneSpec[] =>
  assets.map(({ id, file, data }) => {
    const choices = data.choices.map(({ success, failure, ...choice }, at) => {
      const what = `${file}: choices.${at}`;
      if (choice.needs > 1 !== (failure !== undefined))
        throw new InputError(`${what}: give both needs and failure, or neither`);
      return {
        ...choice,
        success: outcomeOf(`${what}.success`, success, content),
        failure: outcomeOf(`${what}.failure`, failure ?? success, content),
      };
    });
    if (choices.every((choice) => choice.price > 0 || stocksStakedOn(choice) > 0))
      throw new InputError(`${file}: choices must include one with no price, which stakes no stock`);
    return { ...data, id, choices };
  });
