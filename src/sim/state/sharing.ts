// How much of a fighter's state the other players are sent. They only draw it, and predict nothing from what is left out.
import type { Field, Shape } from './shape.ts';

/** As many low bits as there are. */
export const SECRET_BITS = 32;

/** How many of a field's low bits only its owner is sent. */
export const secretBitsOf = (field: Field & { readonly secretBits?: number }): number => field.secretBits ?? 0;

/** The others are sent it without this many of its lowest bits. */
export const coarse = <T>(secretBits: number, { fields, create }: Shape<T>): Shape<T> => ({
  fields: fields.map((field) => ({ ...field, secretBits })),
  create,
});

/** The others are not sent it, and have its first value. */
export const secret = <T>(shape: Shape<T>): Shape<T> => coarse(SECRET_BITS, shape);
