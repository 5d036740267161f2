// The JSON Schemas in schemas/, from the validators. `npm run docs` writes them, and a test fails if they are out of date.
import { toJsonSchema } from '@valibot/to-json-schema';
import { EXPEDITION_KINDS } from '../src/content/expedition/index.ts';
import { PACK_KINDS } from '../src/content/packs/schemas.ts';

/** By folder in assets/. */
export const SCHEMA_KINDS = {
  ...PACK_KINDS,
  ...Object.fromEntries(Object.entries(EXPEDITION_KINDS).map(([kind, schema]) => [`expedition/${kind}`, schema])),
};

/** Keys are a name or a list, by a schema that is chosen for the input, which the converter cannot see into. */
const overrideSchema = ({ valibotSchema: schema }) =>
  schema.type === 'lazy' ? { anyOf: ['', []].map((input) => convert(schema.getter(input))) } : undefined;

/** Checks across fields, such as the order of keys, have no form in JSON Schema. `clangor check` makes those. */
function convert(schema) {
  const { $schema: _, ...converted } = toJsonSchema(schema, { errorMode: 'ignore', overrideSchema });
  return converted;
}

export function jsonSchemaOf(kind) {
  const { properties, definitions: _, $defs: __, ...rest } = convert(SCHEMA_KINDS[kind]);
  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: `A file in Clangor's ${kind}/`,
    ...rest,
    properties: { $schema: { type: 'string' }, ...properties },
  };
}
