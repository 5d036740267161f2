import { mainWeaponsOf } from '../../content/weapons.ts';
import type { Identity } from '../../net/wire/protocol.ts';
import type { Persona } from '../../settings/profile/persona.ts';
import type { App } from '../../shell/app.ts';

export function identityOf(persona: Persona, { content, profile }: App, watching: boolean): Identity {
  const levels = profile.skills;
  const skills = Object.fromEntries(mainWeaponsOf(content.weapons).map(({ id }) => [id, levels[id] ?? 0]));
  return { ...persona, leftHanded: profile.settings.mainHand === 'left', watching, skills };
}
