import type { Table } from '../../../engine';
import { d12, linkedEntry, rollTwice } from './entries';

const rolls = { it: { table: 'wilds/creature' }, doing: { table: 'wilds/dungeon/danger/creature' } };

export const dangerTables: Table[] = [
  d12('danger', 'Dungeon Danger', 61, [linkedEntry('dungeon/danger/trap', 'Trap: {it}', '{it}', 4), ['Creature: {it}, {doing}', '{it}, {doing}', { width: 7, rolls }], linkedEntry('dungeon/danger/entity', 'Entity: {it}', '{it}')]),
  d12('danger/trap', 'Dungeon trap', 61, [
    ['alarm', 'an alarm'],
    ['ensnaring/paralyzing', 'a/an <ensnaring|paralyzing> trap'],
    ['pit', 'a pit trap'],
    ['crushing', 'a crushing trap'],
    ['piercing/puncturing', 'a <piercing|puncturing> trap'],
    ['chopping/slashing', 'a <chopping|slashing> trap'],
    ['confusing (maze, etc.)', 'a <maze|trap that confuses>'],
    ['gas (poison, etc.)', 'a <poison gas|gas> trap'],
    linkedEntry('details/element', 'Element: {it}', 'a trap that uses {it}'),
    ['ambush', 'an ambush'],
    ['magical', 'a magical trap'],
    rollTwice('danger/trap', '{first}, along with {second}'),
  ]),
  d12('danger/creature', 'Dungeon creature’s activity', 61, [
    'waiting in ambush',
    ['fighting/squabbling', '<fighting|squabbling>'],
    ['prowling/on patrol', '<prowling|on patrol>'],
    'looking for food',
    ['eating/resting', '<eating|resting>'],
    ['guarding', 'on guard'],
    'on the move',
    ['searching/scavenging', '<searching|scavenging>'],
    ['returning to den', 'returning to the den'],
    'making plans',
    'sleeping',
    'dying',
  ]),
  d12('danger/entity', 'Dungeon entity', 61, [
    ['alien interloper', 'an alien interloper'],
    ['vermin lord', 'a vermin lord'],
    ['criminal mastermind', 'a criminal mastermind'],
    ['warlord', 'a warlord'],
    ['high priest', 'a high priest'],
    ['oracle', 'an oracle'],
    ['wizard/witch/alchemist', 'a/an <wizard|witch|alchemist>'],
    linkedEntry('creature/monster', 'Monster lord: {it}', 'a lord among monsters: {it}'),
    ['evil spirit/ghost', 'a/an <evil spirit|ghost>'],
    ['undead lord (lich, etc.)', 'a/an <undead lord|lich>'],
    ['demon', 'a demon'],
    ['dark god', 'a dark god'],
  ]),
];
