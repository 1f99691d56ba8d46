import { listed } from '../../../../engine/words';
import { Attack, STEADING_TYPES } from '../../records';
import type { Option, Season } from './season';

const WATCH = 2;
const SHRINKING = 1;
const USUAL_RATIONS = '2';

function attacksOn(season: Season, id: string): Attack[] {
  return season.draft.where(Attack, 'on', id);
}

function attackBy(season: Season, by: string, on: string): Attack | undefined {
  return attacksOn(season, on).find((attack) => attack.by === by);
}

/** The attacker's troops come home. */
function end(season: Season, { id, by, marched }: Attack): void {
  season.draft.remove(Attack, id);
  if (marched && season.lives(by)) season.shift(by, 'defenses', 1);
}

function march(season: Season, by: string, on: string): void {
  season.draft.add(Attack, { by, on, marched: season.shift(by, 'defenses', -1) });
  season.note(on, 'Under attack');
  season.tell(`${season.name(by)} marches on ${season.name(on)}.`, on);
}

/** Settles who is under attack, before anyone is asked for aid. */
export function muster(season: Season): void {
  for (const attack of season.draft.all(Attack)) {
    const standing = [attack.on, attack.by ?? attack.on].filter((id) => season.lives(id));
    if (standing.length === 2) continue;
    if (standing[0]) season.find(standing[0], 'The other side of its war is gone, so the attack ends.');
    end(season, attack);
  }
  for (const on of season.living()) {
    if (attacksOn(season, on).length === 0 && season.happened('besieged', on, season.name(on))) {
      season.draft.add(Attack, { on, marched: false });
    }
  }
}

export function aid(season: Season, id: string): void {
  for (const liege of season.linked(id, 'Oath')) {
    const { defenses } = season.of(id);
    if (defenses === 0 || attacksOn(season, liege).length === 0 || attackBy(season, id, liege)) continue;
    season.find(id, `It has an Oath to ${season.name(liege)}, which is under attack.`);
    if (
      !season.agrees(liege, 'Does it send troops?', defenses >= WATCH && attacksOn(season, id).length === 0)
    )
      continue;
    season.shift(id, 'defenses', -1);
    season.shift(liege, 'defenses', 1);
    season.tell(`${season.name(id)} has sent troops to ${season.name(liege)}.`, liege);
  }
}

export function embattled(season: Season, id: string): void {
  const attacks = attacksOn(season, id);
  if (attacks.length === 0) return;
  const { defenses } = season.of(id);
  const foes = attacks.map(({ by }) =>
    by ? `${season.name(by)} (${season.level(by, 'defenses')})` : 'enemies',
  );
  season.find(id, `It is surrounded by ${listed(foes)}. Its Defenses are ${season.level(id, 'defenses')}.`);
  const outclasses = attacks.every(({ by }) => by && defenses > season.of(by).defenses);
  const answer = season.ask(
    '',
    'What does it do?',
    [
      ['fight', 'Fights back'],
      ['wait', 'Waits it out'],
      ['end', 'The siege ends'],
    ],
    outclasses ? 'end' : defenses > WATCH ? 'fight' : 'wait',
  );
  if (answer === 'end') {
    season.note(id, 'No longer surrounded');
    for (const attack of attacks) {
      end(season, attack);
      // Troops just home do not march out again in the same update.
      season.cut.add(`${attack.by}/war/${id}`);
    }
  } else if (answer === 'fight') {
    season.shift(id, 'defenses', -1);
    if (season.of(id).defenses <= WATCH) season.shift(id, 'prosperity', -1);
  } else {
    season.shift(id, 'population', -1);
    const boons = new Map(season.boons(id).map((tag) => [season.text(tag), tag]));
    if (season.of(id).population <= SHRINKING && boons.size > 0) {
      const lost = boons.get(
        season.ask(
          'tag',
          'Which tag does it lose?',
          [...boons.keys()].map((text): Option => [text, text]),
        ),
      );
      if (lost) season.lose(lost);
    }
  }
  const news =
    answer === 'end'
      ? 'is free of its siege'
      : answer === 'fight'
        ? 'is fighting off a siege'
        : 'is starving under siege';
  season.tell(`${season.name(id)} ${news}.`);
}

function sizeOf(season: Season, id: string): number {
  return (STEADING_TYPES as readonly string[]).indexOf(season.of(id).type);
}

export function opportunity(season: Season, id: string): void {
  for (const foe of season.linked(id, 'Enmity')) {
    if (attackBy(season, id, foe)) continue;
    const lead = season.of(id).defenses - season.of(foe).defenses;
    const name = season.name(foe);
    if (season.happened('attacks', `${id}/${foe}`, `${season.name(id)} attacks ${name}`)) {
      season.find(id, `It acts on its Enmity for ${name}.`);
      march(season, id, foe);
      continue;
    }
    if (lead <= 0 || season.cut.has(`${id}/war/${foe}`)) continue;
    const margin = lead - Math.max(0, sizeOf(season, foe) - sizeOf(season, id));
    const odds = `${season.level(id, 'defenses')} against ${season.level(foe, 'defenses')}`;
    const safe = season.tags(foe, 'Safe').length > 0;
    const sure = safe
      ? ` ${name} is Safe.`
      : margin > 1
        ? ` It is sure to attack at under ${margin} rations.`
        : '';
    season.find(id, `It has Enmity for ${name}, and is stronger: ${odds}.${sure}`);
    const certain =
      !safe &&
      margin > 1 &&
      margin > Number(season.ask(`${foe}/rations`, 'Rations apart', [], USUAL_RATIONS));
    if (certain || season.agrees(foe, 'Does it attack?', false)) march(season, id, foe);
  }
}

export function clash(season: Season, id: string): void {
  for (const attack of attacksOn(season, id)) {
    const foe = attack.by;
    const reply = foe && attackBy(season, id, foe);
    if (!foe || !reply) continue;
    season.find(id, `It and ${season.name(foe)} attack each other. Their troops meet, then go home.`);
    end(season, reply);
    end(season, attack);
    const lead = season.of(id).defenses - season.of(foe).defenses;
    const sides = [id, foe].map((side): Option => [side, season.name(side)]);
    const victor = season.ask(
      foe,
      'Who has the advantage?',
      [['even', 'Neither'], ...sides],
      lead > 0 ? id : lead < 0 ? foe : 'even',
    );
    for (const side of [id, foe])
      season.shift(side, 'defenses', victor === 'even' || victor === side ? -1 : -2);
    const result = victor === 'even' ? 'neither' : season.name(victor);
    season.tell(`${season.name(id)} and ${season.name(foe)} met in battle, and ${result} won.`, foe);
  }
}
