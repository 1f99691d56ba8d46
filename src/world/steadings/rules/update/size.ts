import { Steading } from '../../records';
import type { Season } from './season';

const [POOR, MODERATE] = [1, 2];
const [EXODUS, STEADY, BOOMING] = [0, 2, 4];

function become(season: Season, id: string, type: Steading['type'], how: string): void {
  season.draft.update(Steading, id, { type });
  season.note(id, `Becomes a ${type}`);
  season.tell(`${season.name(id)} has ${how} a ${type}.`);
}

export function growth(season: Season, id: string): void {
  const { type, population, prosperity } = season.of(id);
  const next = type === 'village' ? 'town' : type === 'town' && 'city';
  if (!next || population < BOOMING || prosperity <= MODERATE) return;
  season.find(id, `The ${type} is Booming and ${season.level(id, 'prosperity')}.`);
  if (!season.agrees('', `Does it grow into a ${next}?`, true)) return;
  become(season, id, next, 'grown into');
  season.shift(id, 'prosperity', -1);
  season.shift(id, 'defenses', -1);
  season.gain(
    next === 'town' ? { steading: id, name: 'Market' } : { steading: id, name: 'Guild', hint: 'your choice' },
  );
}

export function collapse(season: Season, id: string): void {
  const { type, population, prosperity } = season.of(id);
  if (population > EXODUS || prosperity > POOR) return;
  season.find(id, `The ${type} is in Exodus and ${season.level(id, 'prosperity')}.`);
  become(season, id, type === 'village' ? 'ghost town' : type === 'town' ? 'village' : 'town', 'dwindled to');
  if (type === 'village') return;
  season.shift(id, 'population', STEADY);
  season.shift(id, type === 'keep' ? 'defenses' : 'prosperity', 1);
}
