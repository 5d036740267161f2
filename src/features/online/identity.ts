import { mainWeaponsOf } from '../../content/weapons.ts';
import type { Identity } from '../../net/wire/protocol.ts';
import type { Persona } from '../../settings/profile/persona.ts';
import type { App } from '../../shell/app.ts';

export function identityOf(
  persona: Persona,
  { content, profile }: Pick<App, 'content' | 'profile'>,
  watching: boolean,
): Identity {
  const levels = profile.skills;
  // With packs there may be more weapons than a request has room to list.
  const skills = Object.fromEntries(
    mainWeaponsOf(content.weapons).flatMap(({ id }) => (levels[id] > 0 ? [[id, levels[id]]] : [])),
  );
  return { ...persona, leftHanded: profile.settings.mainHand === 'left', watching, skills, colour: profile.colour };
}
