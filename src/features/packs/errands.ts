// What a page does before it may have a seat in a room with packs: it sends its own, and fetches the room's.

import { importedModels } from '../../content/imported-models.ts';
import type { Catalogue } from '../../content/index.ts';
import { quote } from '../../content/input-error.ts';
import { withPacks } from '../../content/packs/combine.ts';
import { faultsOf } from '../../content/packs/faults.ts';
import type { Pack } from '../../content/packs/pack.ts';
import { ConnectionError } from '../../net/transport/connection.ts';
import { hashesOf, type PackErrand, type PackOffer } from '../../net/transport/pack-routes.ts';
import { orderInTurn, weaponMesh } from '../../render/workshop/stock.ts';
import { entryOf, type Library } from './library.ts';
import type { ProgressScreen } from './progress.ts';
import { fetchByHash, upload } from './transfer.ts';

/** Content to join a room with, and what it is made of. */
export interface Kit {
  readonly content: Catalogue;
  readonly offer: PackOffer;
}

const BODIES_WAIT_MS = 1500;

async function explaining<T>(what: string, work: () => Promise<T> | T): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw new ConnectionError('refused', `${what}: ${faultsOf(error)[0]}.`);
  }
}

/**
 * A room does not wait, so a player who came before its models were made would stand in the dark. Any match needs all
 * the weapons, but only a few of the bodies. So the bodies that take too long follow in the background, one at a time,
 * which lets those that are needed go first.
 */
async function fitModels({ fighters, weapons }: Catalogue, progress: ProgressScreen): Promise<void> {
  const [arms, bodies] = [
    weapons.filter((spec) => importedModels.has(spec)),
    fighters.filter((spec) => importedModels.has(spec)),
  ];
  if (arms.length + bodies.length === 0) return;
  const { onProgress } = progress.follow('Fitting the models');
  // The match that needs one reports its failure.
  for (const [at, spec] of arms.entries()) {
    await weaponMesh.order(spec)?.catch(() => {});
    onProgress((at + 1) / (arms.length + bodies.length));
  }
  await Promise.race([orderInTurn(bodies), new Promise((resolve) => setTimeout(resolve, BODIES_WAIT_MS))]);
}

/** Throws a `ConnectionError`. */
export async function runErrand(
  library: Library,
  server: URL,
  { wanted, lacking }: PackErrand,
  { own }: PackOffer,
  progress: ProgressScreen,
): Promise<Kit> {
  const packs: Pack[] = [];
  for (const label of wanted) {
    const fetched = (): Promise<Pack> =>
      fetchByHash(server, label, progress.follow(`Fetching the pack ${quote(label.name)}`));
    const pack =
      library.find(label.hash) ?? (await explaining(`The room's pack ${quote(label.name)} cannot be fetched`, fetched));
    library.replace('room', [...library.from('room').filter(({ hash }) => hash !== pack.hash), entryOf('room', pack)]);
    packs.push(pack);
  }
  // Only what the page has offered is ever sent, whatever a server asks for.
  for (const [at, hash] of own.entries()) {
    const pack = lacking.includes(hash) && library.find(hash);
    if (!pack) continue;
    const send = (): Promise<void> =>
      upload(server, pack, own.slice(0, at), progress.follow(`Sending the pack ${quote(pack.name)}`));
    await explaining(`Your pack ${quote(pack.name)} cannot be sent`, send);
    packs.push(pack);
  }
  const content = await explaining("The room's packs cannot be played", () => withPacks(packs));
  await fitModels(content, progress);
  return { content, offer: { loaded: hashesOf(packs), own } };
}
