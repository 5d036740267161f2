// What the page needs in order to tell whether it has any pack at all.

/** A link's key for the address of a zip. */
export const PACK_KEY = 'pack';
/** Set in `localStorage` while the browser keeps any pack, which is quicker to ask than its database. */
export const KEPT_KEY = 'clangor.packs';

/** The packs of the page's own server, unchecked, or null if it does not say. index.html has already asked for them. */
export const fetchPackIndex = (): Promise<{ readonly packs?: readonly unknown[] } | null> =>
  fetch('packs.json')
    .then((response) => response.json())
    .catch(() => null);
