import { cite } from '../../content/books';
import { CLASSES } from '../../content/dungeon-world/classes/classes';
import { CATALOGUE } from '../../content/dungeon-world/equipment/catalogue';
import { MONSTER_SETTINGS } from '../../content/dungeon-world/monsters/settings';
import { SPELLS } from '../../content/dungeon-world/spells/spells';
import { allMoves } from '../../content/moves';
import { counted, listed, refuse } from '../../engine';
import type { Command } from '../command';

interface Listed {
  json: { name: string } & Record<string, unknown>;
  /** What follows the name on its line. */
  facts: (string | false | undefined)[];
}

function monsters(): Listed[] {
  return MONSTER_SETTINGS.flatMap((setting) =>
    setting.monsters.map(({ name, hp = null, armor = null, damage, tags, instinct, moves }) => ({
      json: { name, hp, armor, damage, tags, instinct, moves, setting: setting.name },
      facts: [
        hp !== null && `${hp} HP`,
        armor !== null && `${armor} armor`,
        damage && `${damage} damage`,
        setting.name,
      ],
    })),
  );
}

function spells(): Listed[] {
  return SPELLS.map(({ name, class: casterClass, level, school = null, ongoing = false, text }) => ({
    json: { name, class: casterClass, level, school, ongoing, text },
    facts: [casterClass, `level ${level}`, school?.toLowerCase(), ongoing && 'ongoing'],
  }));
}

function gear(): Listed[] {
  return CATALOGUE.map(({ name, coins = null, weight, group, tags }) => ({
    json: { name, coins, weight, group, tags },
    facts: [coins !== null && counted(coins, 'coin'), `${weight} weight`, ...tags, group],
  }));
}

function moves(): Listed[] {
  return allMoves.map((move) => {
    const { id, name, group, text } = move;
    const playbook = CLASSES.find((one) => id.startsWith(`dw/${one.id}-`));
    return {
      json: { name, class: playbook?.id ?? null, id, group, source: cite(move), text },
      facts: [group, cite(move)],
    };
  });
}

const LISTS = new Map(Object.entries({ monsters, spells, gear, moves }));
const NAMES = listed([...LISTS.keys()], 'or');

export const command: Command = {
  name: 'list',
  order: 70,
  operand: 'WHAT',
  help: `List the built-in ${NAMES}`,
  options: { json: { help: 'Print JSON' } },
  run({ operand }) {
    const rows = LISTS.get(operand)?.() ?? refuse(`There is no list "${operand}". Try ${NAMES}.`);
    const width = Math.max(...rows.map(({ json }) => json.name.length));
    const lines = rows.map(
      ({ json, facts }) => `${json.name.padEnd(width)}  ${facts.filter(Boolean).join(', ')}`,
    );
    return { json: rows.map(({ json }) => json), text: lines.join('\n') };
  },
};
