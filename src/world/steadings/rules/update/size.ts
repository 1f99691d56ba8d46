import { Steading } from '../../records';
import type { WorldUpdate } from './world-update';

const [POOR, MODERATE] = [1, 2];
const [EXODUS, STEADY, BOOMING] = [0, 2, 4];

function changeType(update: WorldUpdate, id: string, type: Steading['type'], how: string): void {
  update.draft.update(Steading, id, { type });
  update.addEffect(id, `Becomes a ${type}`);
  update.addNews(`${update.name(id)} has ${how} a ${type}.`);
}

export function applyGrowth(update: WorldUpdate, id: string): void {
  const { type, population, prosperity } = update.steading(id);
  const next = type === 'village' ? 'town' : type === 'town' && 'city';
  if (!next || population < BOOMING || prosperity <= MODERATE) return;
  update.addFinding(id, `The ${type} is Booming and ${update.level(id, 'prosperity')}.`);
  if (!update.askYesNo('', `Does it grow into a ${next}?`, true)) return;
  changeType(update, id, next, 'grown into');
  update.shift(id, 'prosperity', -1);
  update.shift(id, 'defenses', -1);
  update.gainTag(
    next === 'town' ? { steading: id, name: 'Market' } : { steading: id, name: 'Guild', hint: 'your choice' },
  );
}

export function applyCollapse(update: WorldUpdate, id: string): void {
  const { type, population, prosperity } = update.steading(id);
  if (population > EXODUS || prosperity > POOR) return;
  update.addFinding(id, `The ${type} is in Exodus and ${update.level(id, 'prosperity')}.`);
  const smaller = type === 'village' ? 'ghost town' : type === 'town' ? 'village' : 'town';
  changeType(update, id, smaller, 'dwindled to');
  if (type === 'village') return;
  update.shift(id, 'population', STEADY);
  update.shift(id, type === 'keep' ? 'defenses' : 'prosperity', 1);
}
