// Writes docs/players/frame-data.md from the content. `npm run docs` saves it, and a test fails if the saved page is out of date.
import { mainWeaponsOf } from '../src/content/weapons.ts';
import { lungeMetresOf } from '../src/sim/combat/timeline.ts';
import { ABILITY_SLOTS, NONE } from '../src/sim/specs.ts';

const figure = (value) => `${Math.round(value * 100) / 100}`;
const percent = (share) => `${Math.round(share * 100)}%`;
const listed = (...notes) => notes.filter(Boolean).join('; ');

const table = (headings, rows) =>
  [
    `| ${headings.join(' | ')} |`,
    `|${'---|'.repeat(headings.length)}`,
    ...rows.map((row) => `| ${row.join(' | ')} |`),
  ].join('\n');

const armourOf = (armour) =>
  Object.entries(armour)
    .flatMap(([type, share]) => (share > 0 ? `${type} ${percent(share)}` : []))
    .join(', ');

const ticksOf = ({ startupTicks, activeTicks, recoveryTicks }) => [startupTicks, activeTicks, recoveryTicks];

const traitsOf = ({ carries, spike, guardDamage, pierce, blockable, parryable }) =>
  listed(
    carries && 'carries',
    spike > 0 && `spikes at ${figure(spike)}`,
    guardDamage !== 1 && `×${guardDamage} on a guard`,
    pierce > 0 && `pierces ${percent(pierce)}`,
    !blockable && 'no block',
    !parryable && 'no parry',
  );

/** What the Hand button does is the same with every weapon, so only the fists list it. */
function movesOf({ moves, unarmed }, { offence: { actions } }) {
  const rows = [];
  for (const [action, first] of Object.entries(actions)) {
    for (let index = first; index !== NONE; index = action === 'light' ? moves[index].chainsTo : NONE) {
      const move = moves[index];
      if (move.verb !== 'strike' && actions !== unarmed.actions) break;
      const notes = listed(
        traitsOf(move),
        move.chargeable && 'charges',
        move.closesMetres > 0 && `closes ${move.closesMetres} m`,
        move.chainsTo !== NONE && `chains to \`${moves[move.chainsTo].id}\``,
        move.cancels.length > 0 && `cancels into ${move.cancels.join(', ')}`,
      );
      const blow = [`${move.damage} ${move.damageType}`, figure(move.baseKnockback), figure(move.lift)];
      rows.push([
        `\`${action}\``,
        `\`${move.id}\``,
        ...ticksOf(move),
        move.stamina,
        ...blow,
        figure(lungeMetresOf(move)),
        notes,
      ]);
    }
  }
  return table(
    ['Action', 'Move', 'Startup', 'Active', 'Recovery', 'Stamina', 'Damage', 'Base', 'Lift', 'Lunge, m', 'Notes'],
    rows,
  );
}

function effectOf(content, index) {
  const { kind, impact, ...effect } = content.effects[index];
  const size = {
    projectile: () => `at ${effect.speed} m/s`,
    blast: () => `of ${effect.radius} m`,
    cone: () => `of ${effect.metres} m`,
    field: () => `of ${effect.radius} m, giving \`${content.modifiers[effect.modifier].id}\` for ${effect.ticks} ticks`,
  }[kind]();
  const blow =
    impact &&
    listed(
      `${impact.damage} ${impact.damageType}, base ${impact.baseKnockback}, lift ${impact.lift}`,
      traitsOf(impact),
    );
  const burst = kind === 'projectile' && effect.burst !== NONE ? `, then a ${effectOf(content, effect.burst)}` : '';
  return `${kind} ${size}${blow ? ` (${blow})` : ''}${burst}`;
}

function partOf(content, part) {
  if (part.kind === 'release') return effectOf(content, part.effect);
  if (part.kind === 'modifier') return `modifier \`${content.modifiers[part.modifier].id}\``;
  if (part.kind === 'mode') return `${part.mode} of ${part.metres} m`;
  const speeds = [part.speed > 0 && `${part.speed} m/s for ${part.ticks} ticks`, part.up !== 0 && `${part.up} m/s up`];
  return `impulse (${listed(...speeds, part.intangible && 'intangible')})`;
}

function abilityRow(content, slot, ability) {
  const parts = ability.parts.map((part) => partOf(content, part));
  const counted = [...new Set(parts)].map((part) => {
    const count = parts.filter((each) => each === part).length;
    return count > 1 ? `${count} × ${part}` : part;
  });
  return [slot, ability.name, ...ticksOf(ability), figure(ability.cooldownTicks / 60), counted.join('<br>')];
}

const abilitiesOf = (content, { abilities }) =>
  table(
    ['Slot', 'Ability', 'Startup', 'Active', 'Recovery', 'Cooldown, s', 'Parts'],
    ABILITY_SLOTS.map((slot, at) => abilityRow(content, slot, content.abilities[abilities[at]])),
  );

const fightersOf = ({ roster, weapons }) =>
  table(
    ['Fighter', 'Weapon', 'Walk', 'Sprint', 'Dash', 'Jump', 'Gravity', 'Armour'],
    roster.map((each) => [
      each.name,
      weapons[each.weapon].name,
      each.walkSpeed,
      each.sprintSpeed,
      each.dashSpeed,
      each.jumpSpeed,
      each.gravity,
      armourOf(each.armour),
    ]),
  );

const itemsOf = (content) =>
  table(
    ['Item', 'Does', 'Leaves'],
    content.items.map(({ name, description, burst }) => [
      name,
      description,
      burst === NONE ? '' : effectOf(content, burst),
    ]),
  );

const enemiesOf = ({ fighters, weapons }) =>
  table(
    ['Enemy', 'Is', 'Weapon', 'Health', 'Poise', 'Power', 'Walk', 'Armour'],
    fighters
      .filter(({ enemy }) => enemy)
      .map(({ name, role, weapon, enemy, walkSpeed, armour }) => [
        name,
        role,
        weapons[weapon].name,
        enemy.health,
        Math.round(enemy.poise),
        `×${figure(enemy.power)}`,
        figure(walkSpeed),
        armourOf(armour),
      ]),
  );

export const frameDataOf = (content) =>
  `${[
    '# Frame data',
    "`npm run docs` writes this page from `assets/`. Times are ticks of 1/60 s, and speeds metres a second. Base and lift are\nlaunch speeds at 0%. A move has its weapon's speed, weight and knockback applied.",
    '## Fighters',
    fightersOf(content),
    ...content.roster.flatMap((fighter) => [`### ${fighter.name}`, abilitiesOf(content, fighter)]),
    '## Weapons',
    ...mainWeaponsOf(content.weapons).flatMap((weapon) => [`### ${weapon.name}`, movesOf(content, weapon)]),
    '### Fists',
    movesOf(content, { offence: content.unarmed }),
    '## Items',
    itemsOf(content),
    '## Enemies',
    enemiesOf(content),
  ].join('\n\n')}\n`;
