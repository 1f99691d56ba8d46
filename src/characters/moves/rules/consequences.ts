import { moves } from '../../../content/dungeon-world/moves/moves';
import type { Action } from '../../../engine/action';
import { Campaign } from '../../../engine/campaign';
import type { Band, Chance } from '../../../engine/chance';
import type { Draft } from '../../../engine/draft';
import type { Move, MoveOutcome } from '../../../engine/moves';
import type { Records } from '../../../engine/records';
import { refuse } from '../../../engine/refusal';
import { signed } from '../../../engine/words';
import { Character, Item } from '../../party/records';
import { currentLuck } from '../../party/rules/abilities';
import { livingIn } from '../../party/rules/parties';
import { ammoOf, damageBonus, rollDamage, usualWeapon, weaponsOf } from './damage';
import type { CharacterRoll, Rolled } from './roll';
import { changeBanes } from './tokens';

/** Something that a result offers as one tap. Of those that share a `key`, one can be taken, once. */
export interface Consequence {
  key: string;
  label: string;
  move?: string;
  apply: Action;
}

export const MISS: MoveOutcome = { text: 'Mark XP, and the GM makes a move.' };

export function outcomeOf(move: Move, band: Band): MoveOutcome {
  return move.outcomes?.[band] ?? (band === 'miss' ? MISS : { text: move.text });
}

/** The basic moves that a bare modifier may have been rolled for. */
export function movesFor({ ability }: CharacterRoll): Move[] {
  return moves.filter(
    ({ group, roll }) => ability && roll?.includes(ability) && (group === 'Basic moves' || ability === 'luc'),
  );
}

function gain(id: string, field: 'xp' | 'hold' | 'forward', by: number, words: string): Action {
  return (draft) => {
    const character = draft.get(Character, id);
    draft.update(Character, id, { [field]: character[field] + by });
    return { text: `${character.name} ${words}: now ${character[field] + by}` };
  };
}

function spendLuck(id: string, luck: number): Action {
  return (draft) => {
    const before = draft.get(Character, id);
    if (currentLuck(before) < luck) refuse(`${before.name} has no Luck left to spend.`);
    const after = draft.update(Character, id, { luckSpent: before.luckSpent + luck });
    return { text: `${after.name} spent ${luck} Luck: ${currentLuck(after)} left` };
  };
}

export function spendAmmo(id: string, ammo: number): Action {
  return (draft) => {
    const { name } = draft.get(Character, id);
    const item = ammoOf(draft, id) ?? refuse(`${name} has no ammo.`);
    const { uses } = draft.update(Item, item.id, { uses: Math.max(0, item.uses - ammo) });
    return { text: `${name} lost ${ammo} ammo: ${uses} left` };
  };
}

/** What any miss offers, whichever move it was. */
export function missConsequences(records: Records, { band, character }: CharacterRoll): Consequence[] {
  if (band !== 'miss' || !character) return [];
  const xp = { key: 'xp', label: 'Mark XP', apply: gain(character, 'xp', 1, 'marked XP') };
  const bane: Consequence = { key: 'bane', label: 'Take a bane', apply: (draft) => changeBanes(draft, 1) };
  return records.one(Campaign).banes ? [xp, bane] : [xp];
}

/** What must be chosen before a result's consequences: a weapon, or someone to aid. */
export interface Selection {
  label: string;
  options: (readonly [id: string, name: string])[];
  usual: string;
}

export function selectionFor(records: Records, roll: CharacterRoll, move: Move): Selection | undefined {
  const { damage, lends } = outcomeOf(move, roll.band);
  const character = records.find(Character, roll.character);
  if (!character) return undefined;
  if (lends && !roll.taken.includes('lend')) {
    const others = livingIn(records, character.party).filter(({ id }) => id !== character.id);
    return (
      others[0] && {
        label: 'Whose roll',
        options: others.map(({ id, name }) => [id, name]),
        usual: others[0].id,
      }
    );
  }
  const weapons = damage && !roll.damage ? weaponsOf(records, character.id) : [];
  if (weapons.length === 0) return undefined;
  return {
    label: 'Weapon',
    options: [
      ...weapons.map(
        (item) => [item.id, `${item.name} ${damageBonus(item) ? signed(damageBonus(item)) : ''}`] as const,
      ),
      ['', 'Unarmed'],
    ],
    usual: usualWeapon(records, character.id, move.id === 'dw/volley')?.id ?? '',
  };
}

/** `selected` is one of the options from `selectionFor`. */
export function consequencesOf(
  records: Records,
  { band, character: id, tweaks = [] }: CharacterRoll,
  move: Move,
  selected?: string,
): Consequence[] {
  if (!id) return [];
  const { damage = [], hold, forward, lends = [], luck, ammo } = outcomeOf(move, band);
  const offers: Consequence[] = [];
  const offer = (key: string, label: string, apply: Action): number =>
    offers.push({ key, label, apply, move: move.id });
  const more = band === 'hit' ? tweaks.map((tweak) => tweak.damage ?? '').join('') : '';
  for (const extra of damage.map((own) => own + more))
    offer('damage', `Damage ${extra.replace('-', '−')}`.trim(), (draft, _, chance) =>
      rollDamage(draft, { id, weapon: selected, extra }, chance),
    );
  if (hold) offer('hold', `Hold ${hold}`, gain(id, 'hold', hold, `gained ${hold} hold`));
  if (forward)
    offer(
      'forward',
      `${signed(forward)} forward`,
      gain(id, 'forward', forward, `took ${signed(forward)} forward`),
    );
  if (selected)
    for (const by of lends)
      offer('lend', signed(by), gain(selected, 'forward', by, `took ${signed(by)} forward`));
  if (luck) offer('luck', `Spend ${luck} Luck`, spendLuck(id, luck));
  if (ammo && ammoOf(records, id)) offer('ammo', `Lose ${ammo} ammo`, spendAmmo(id, ammo));
  return offers;
}

/** The roll goes on in the new line's detail, so Undo also offers the consequence again. */
export function follow(
  draft: Draft,
  { roll, consequence }: { roll: CharacterRoll; consequence: Consequence },
  chance: Chance,
): Rolled {
  const { key, label, apply, move = roll.move } = consequence;
  if (roll.taken.includes(key)) refuse(`“${label}” is already done for this roll.`);
  const { text, detail } = apply(draft, undefined, chance);
  const damage = key === 'damage' ? (detail as CharacterRoll['damage']) : roll.damage;
  return { text, topic: 'move', detail: { ...roll, move, damage, taken: [...roll.taken, key] } };
}
