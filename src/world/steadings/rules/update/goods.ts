import { counted, searchKey } from '../../../../engine';
import type { SteadingTag } from '../../records';
import type { Option, WorldUpdate } from './world-update';

const PROSPERITY: Option = ['prosperity', '−Prosperity'];
const RICH = 4;

function goodOf({ argument }: SteadingTag): string {
  return argument || 'goods';
}

/** Goods are free text: "Horse" matches "horses", and "iron" matches "iron ore". */
function isSameGood(one: SteadingTag, other: SteadingTag): boolean {
  const [a = '', b = ''] = [one, other].map(({ argument }) =>
    ` ${searchKey(argument)} `.replaceAll('s ', ' '),
  );
  return Boolean(a.trim() && b.trim()) && (a.includes(b) || b.includes(a));
}

function hasResourceFor(update: WorldUpdate, id: string, need: SteadingTag): boolean {
  return update.tags(id, 'Resource').some((resource) => isSameGood(resource, need));
}

function openRoutes(update: WorldUpdate, id: string): SteadingTag[] {
  return update.tags(id, 'Trade').filter((route) => !update.ruledOut.has(route.id));
}

interface Route {
  route: SteadingTag;
  partner: string;
  /** The same from either end. */
  ends: string;
  gone: boolean;
  open: boolean;
}

/** A steading's Trade tags. One is closed if the GM has blocked it, or its partner is a ghost town. */
function routesOf(update: WorldUpdate, id: string): Route[] {
  return update.tags(id, 'Trade').map((route, index) => {
    const { link } = route;
    const partner = link ? update.name(link) : route.argument || 'its partner';
    const ends = link ? [id, link].sort().join('/') : `${id}/${route.argument || index}`;
    const gone = link !== undefined && !update.isActive(link);
    const open = !gone && !update.askEvent('blocked', ends, `${update.name(id)} and ${partner}`);
    return { route, partner, ends, gone, open };
  });
}

export function applyWant(update: WorldUpdate, id: string): void {
  for (const need of update.tags(id, 'Need')) {
    const routes = routesOf(update, id);
    const partners = routes.filter(({ open }) => open).map(({ route }) => route.link);
    const source = [id, ...partners].find((other) => other && hasResourceFor(update, other, need));
    const supplied = need.supplied && partners.length > 0;
    const met = source ? `${update.name(source)} has some` : supplied && 'its Trade brings that in';
    const unmet = partners.length < routes.length ? 'no open Trade brings that in' : 'no known source';
    update.addFinding(id, `It has ${update.tagText(need)}, and ${met || unmet}.`);
    const related = update.tags(id, 'Craft', 'Trade', 'Exotic', 'Resource', 'Market', 'Guild');
    const losses = new Map(related.map((tag) => [update.tagText(tag), tag]));
    const answer = update.ask(
      need.argument,
      'What does it cost?',
      [
        ['met', 'Nothing: it is met'],
        PROSPERITY,
        ['population', '−Population'],
        ...[...losses.keys()].map((text): Option => [text, `Lose ${text}`]),
      ],
      met ? 'met' : update.steading(id).prosperity > 0 ? 'prosperity' : 'population',
    );
    if (answer === 'met') continue;
    const lost = losses.get(answer);
    if (lost) update.loseTag(lost);
    else update.shift(id, answer as 'prosperity' | 'population', -1);
    update.addNews(`${update.name(id)} is suffering for want of ${goodOf(need)}.`);
  }
}

export function applyTrade(update: WorldUpdate, id: string): void {
  for (const { route, partner, ends, gone, open } of routesOf(update, id)) {
    if (open) continue;
    const { link } = route;
    update.addFinding(id, gone ? `${partner} is a ghost town.` : `Its trade with ${partner} is blocked.`);
    update.ruledOut.add(route.id);
    const goods = new Set(update.tags(link ?? '', 'Resource', 'Exotic', 'Craft').map(goodOf));
    const needs = [...(goods.size > 0 ? goods : ['goods'])].map(
      (good): Option => [`+${good}`, `Need (${good})`],
    );
    const answer = update.ask(ends, 'What does it cost?', [PROSPERITY, ...needs]);
    if (answer === 'prosperity') update.shift(id, answer, -1);
    else update.gainTag({ steading: id, name: 'Need', argument: answer.slice(1) });
    if (gone) update.removeTag(route);
    update.addNews(`No wagons reach ${update.name(id)} from ${partner}.`, link);
  }
}

export function applyCapture(update: WorldUpdate, id: string): void {
  for (const resource of update.tags(id, 'Resource')) {
    const { argument, hint } = resource;
    const good = goodOf(resource);
    if (update.ruledOut.has(`${id}/+${good}`)) continue;
    if (!update.askEvent('captured', `${id}/${good}`, `${update.name(id)}: ${good}`)) continue;
    update.addFinding(id, `Its ${update.tagText(resource)} changes hands.`);
    const others = update.activeIds().filter((other) => other !== id);
    const taker = update.ask(
      good,
      'Who takes it?',
      [['none', 'No steading'], ...others.map((other): Option => [other, update.name(other)])],
      others.find((other) => update.linked(other, 'Enmity').includes(id)),
    );
    if (!update.loseTag(resource)) continue;
    const relies = update.tags(id, 'Craft', 'Trade').length > 0;
    if (relies && update.askYesNo(`${good}/relied`, 'Did its Craft or Trade rely on it?', true)) {
      update.gainTag({ steading: id, name: 'Need', argument: good });
    }
    update.addNews(
      `${update.name(id)} has lost its ${good}${taker === 'none' ? '' : ` to ${update.name(taker)}`}.`,
      taker,
    );
    if (taker === 'none') continue;
    // A captured resource is not taken twice in one update, nor sold straight back.
    update.ruledOut.add(`${taker}/+${good}`).add(`${id}/${taker}`);
    update.gainTag({ steading: taker, name: 'Resource', argument, hint });
    for (const need of update.tags(taker, 'Need')) if (isSameGood(need, resource)) update.loseTag(need);
  }
}

export function applyProfit(update: WorldUpdate, id: string): void {
  const { prosperity } = update.steading(id);
  const partners = openRoutes(update, id);
  if (prosperity === RICH || partners.length <= prosperity + 1) return;
  update.addFinding(
    id,
    `It has ${counted(partners.length, 'trade partner')}, and ${update.level(id, 'prosperity')} counts as ${prosperity + 1}.`,
  );
  update.shift(id, 'prosperity', 1);
  update.addNews(`Trade is making ${update.name(id)} richer.`);
}

export function applySurplus(update: WorldUpdate, id: string): void {
  for (const need of update.tags(id, 'Need')) {
    const sources = update.activeIds().filter((other) => hasResourceFor(update, other, need));
    if (sources.includes(id) || openRoutes(update, id).some(({ link }) => link && sources.includes(link)))
      continue;
    for (const source of sources) {
      const hostile =
        update.linked(id, 'Enmity').includes(source) || update.linked(source, 'Enmity').includes(id);
      if (hostile || update.linked(id, 'Trade').includes(source) || update.ruledOut.has(`${id}/${source}`))
        continue;
      const supplier = update.name(source);
      update.addFinding(id, `It needs ${goodOf(need)}, and ${supplier} has plenty.`);
      const gain = update.ask(
        `${need.argument}/${source}`,
        `What does ${supplier} gain besides Prosperity?`,
        [
          ['population', '+Population'],
          ['defenses', '+Defenses'],
          ['oath', 'An Oath'],
          ['none', 'They do not trade'],
        ],
      );
      if (gain === 'none') continue;
      update.loseTag(need);
      update.gainTag({ steading: id, name: 'Trade', link: source });
      if (gain === 'oath') update.gainTag({ steading: id, name: 'Oath', link: source });
      else update.shift(source, gain as 'population' | 'defenses', 1);
      update.shift(source, 'prosperity', 1);
      update.gainTag({ steading: source, name: 'Trade', link: id });
      update.addNews(`${supplier} now sends ${goodOf(need)} to ${update.name(id)}.`, source);
      break;
    }
  }
}
