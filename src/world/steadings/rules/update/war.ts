import { listed } from '../../../../engine';
import { Attack, STEADING_TYPES } from '../../records';
import type { Option, WorldUpdate } from './world-update';

const WATCH = 2;
const SHRINKING = 1;
const USUAL_RATIONS = '2';

function attacksOn(update: WorldUpdate, id: string): Attack[] {
  return update.draft.where(Attack, 'on', id);
}

function attackBy(update: WorldUpdate, by: string, on: string): Attack | undefined {
  return attacksOn(update, on).find((attack) => attack.by === by);
}

/** The attacker regains the step of Defenses that it sent. */
function endAttack(update: WorldUpdate, { id, by, marched }: Attack): void {
  update.draft.remove(Attack, id);
  if (marched && update.isActive(by)) update.shift(by, 'defenses', 1);
}

function startAttack(update: WorldUpdate, by: string, on: string): void {
  update.draft.add(Attack, { by, on, marched: update.shift(by, 'defenses', -1) });
  update.addEffect(on, 'Under attack');
  update.addNews(`${update.name(by)} marches on ${update.name(on)}.`, on);
}

/** Settles who is under attack, before anyone is asked for aid. */
export function settleAttacks(update: WorldUpdate): void {
  for (const attack of update.draft.all(Attack)) {
    const active = [attack.on, attack.by ?? attack.on].filter((id) => update.isActive(id));
    if (active.length === 2) continue;
    if (active[0]) update.addFinding(active[0], 'The other side of its war is gone, so the attack ends.');
    endAttack(update, attack);
  }
  for (const on of update.activeIds()) {
    if (attacksOn(update, on).length === 0 && update.askEvent('besieged', on, update.name(on))) {
      update.draft.add(Attack, { on, marched: false });
    }
  }
}

export function applyAid(update: WorldUpdate, id: string): void {
  for (const liege of update.linked(id, 'Oath')) {
    const { defenses } = update.steading(id);
    if (defenses === 0 || attacksOn(update, liege).length === 0 || attackBy(update, id, liege)) continue;
    update.addFinding(id, `It has an Oath to ${update.name(liege)}, which is under attack.`);
    if (
      !update.askYesNo(liege, 'Does it send troops?', defenses >= WATCH && attacksOn(update, id).length === 0)
    )
      continue;
    update.shift(id, 'defenses', -1);
    update.shift(liege, 'defenses', 1);
    update.addNews(`${update.name(id)} has sent troops to ${update.name(liege)}.`, liege);
  }
}

export function applyEmbattled(update: WorldUpdate, id: string): void {
  const attacks = attacksOn(update, id);
  if (attacks.length === 0) return;
  const { defenses } = update.steading(id);
  const foes = attacks.map(({ by }) =>
    by ? `${update.name(by)} (${update.level(by, 'defenses')})` : 'enemies',
  );
  update.addFinding(
    id,
    `It is surrounded by ${listed(foes)}. Its Defenses are ${update.level(id, 'defenses')}.`,
  );
  const outclasses = attacks.every(({ by }) => by && defenses > update.steading(by).defenses);
  const answer = update.ask(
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
    update.addNews(`${update.name(id)} is free of its siege.`);
    update.addEffect(id, 'No longer surrounded');
    for (const attack of attacks) {
      endAttack(update, attack);
      // Troops just home do not march out again in the same update.
      update.ruledOut.add(`${attack.by}/war/${id}`);
    }
  } else if (answer === 'fight') {
    update.addNews(`${update.name(id)} is fighting off a siege.`);
    update.shift(id, 'defenses', -1);
    if (update.steading(id).defenses <= WATCH) update.shift(id, 'prosperity', -1);
  } else {
    update.addNews(`${update.name(id)} is starving under siege.`);
    update.shift(id, 'population', -1);
    const goodTags = new Map(update.goodTags(id).map((tag) => [update.tagText(tag), tag]));
    if (update.steading(id).population <= SHRINKING && goodTags.size > 0) {
      const options = [...goodTags.keys()].map((text): Option => [text, text]);
      const lost = goodTags.get(update.ask('tag', 'Which tag does it lose?', options));
      if (lost) update.loseTag(lost);
    }
  }
}

function sizeOf(update: WorldUpdate, id: string): number {
  return (STEADING_TYPES as readonly string[]).indexOf(update.steading(id).type);
}

export function applyOpportunity(update: WorldUpdate, id: string): void {
  for (const foe of update.linked(id, 'Enmity')) {
    if (attackBy(update, id, foe)) continue;
    const lead = update.steading(id).defenses - update.steading(foe).defenses;
    const name = update.name(foe);
    if (update.askEvent('attacks', `${id}/${foe}`, `${update.name(id)} attacks ${name}`)) {
      update.addFinding(id, `It acts on its Enmity for ${name}.`);
      startAttack(update, id, foe);
      continue;
    }
    if (lead <= 0 || update.ruledOut.has(`${id}/war/${foe}`)) continue;
    const margin = lead - Math.max(0, sizeOf(update, foe) - sizeOf(update, id));
    const odds = `${update.level(id, 'defenses')} against ${update.level(foe, 'defenses')}`;
    const safe = update.tags(foe, 'Safe').length > 0;
    const sure = safe
      ? ` ${name} is Safe.`
      : margin > 1
        ? ` It is sure to attack at under ${margin} rations.`
        : '';
    update.addFinding(id, `It has Enmity for ${name}, and is stronger: ${odds}.${sure}`);
    const certain =
      !safe &&
      margin > 1 &&
      margin > Number(update.ask(`${foe}/rations`, 'Rations apart', [], USUAL_RATIONS));
    if (certain || update.askYesNo(foe, 'Does it attack?', false)) startAttack(update, id, foe);
  }
}

export function applyClash(update: WorldUpdate, id: string): void {
  for (const attack of attacksOn(update, id)) {
    const foe = attack.by;
    const reply = foe && attackBy(update, id, foe);
    if (!foe || !reply) continue;
    update.addFinding(id, `It and ${update.name(foe)} attack each other. Their troops meet, then go home.`);
    endAttack(update, reply);
    endAttack(update, attack);
    const lead = update.steading(id).defenses - update.steading(foe).defenses;
    const sides = [id, foe].map((side): Option => [side, update.name(side)]);
    const victor = update.ask(
      foe,
      'Who has the advantage?',
      [['even', 'Neither'], ...sides],
      lead > 0 ? id : lead < 0 ? foe : 'even',
    );
    for (const side of [id, foe])
      update.shift(side, 'defenses', victor === 'even' || victor === side ? -1 : -2);
    const result = victor === 'even' ? 'neither' : update.name(victor);
    update.addNews(`${update.name(id)} and ${update.name(foe)} met in battle, and ${result} won.`, foe);
  }
}
