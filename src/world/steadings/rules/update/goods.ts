import { searchKey } from '../../../../engine/search-item';
import { counted } from '../../../../engine/words';
import type { SteadingTag } from '../../records';
import type { Option, Season } from './season';

const PROSPERITY: Option = ['prosperity', '−Prosperity'];
const RICH = 4;

function goodOf({ argument }: SteadingTag): string {
  return argument || 'goods';
}

/** Goods are free text: "Horse" matches "horses", and "iron" matches "iron ore". */
function alike(one: SteadingTag, other: SteadingTag): boolean {
  const [a = '', b = ''] = [one, other].map(({ argument }) =>
    ` ${searchKey(argument)} `.replaceAll('s ', ' '),
  );
  return Boolean(a.trim() && b.trim()) && (a.includes(b) || b.includes(a));
}

function has(season: Season, id: string, need: SteadingTag): boolean {
  return season.tags(id, 'Resource').some((resource) => alike(resource, need));
}

function openRoutes(season: Season, id: string): SteadingTag[] {
  return season.tags(id, 'Trade').filter((route) => !season.cut.has(route.id));
}

export function want(season: Season, id: string): void {
  for (const need of season.tags(id, 'Need')) {
    const source = [id, ...season.linked(id, 'Trade')].find((other) => has(season, other, need));
    const supplied =
      need.supplied && season.tags(id, 'Trade').some(({ link }) => !link || season.lives(link));
    const met = source ? `${season.name(source)} has some` : supplied && 'its Trade brings that in';
    season.find(id, `It has ${season.text(need)}, and ${met || 'no known source'}.`);
    const related = season.tags(id, 'Craft', 'Trade', 'Exotic', 'Resource', 'Market', 'Guild');
    const losses = new Map(related.map((tag) => [season.text(tag), tag]));
    const answer = season.ask(
      need.argument,
      'What does it cost?',
      [
        ['met', 'Nothing: it is met'],
        PROSPERITY,
        ['population', '−Population'],
        ...[...losses.keys()].map((text): Option => [text, `Lose ${text}`]),
      ],
      met ? 'met' : season.of(id).prosperity > 0 ? 'prosperity' : 'population',
    );
    if (answer === 'met') continue;
    const lost = losses.get(answer);
    if (lost) season.lose(lost);
    else season.shift(id, answer as 'prosperity' | 'population', -1);
    season.tell(`${season.name(id)} is suffering for want of ${goodOf(need)}.`);
  }
}

export function trade(season: Season, id: string): void {
  for (const [index, route] of season.tags(id, 'Trade').entries()) {
    const { link } = route;
    const partner = link ? season.name(link) : route.argument || 'its partner';
    const ends = link ? [id, link].sort().join('/') : `${id}/${route.argument || index}`;
    const gone = link !== undefined && !season.lives(link);
    if (!gone && !season.happened('blocked', ends, `${season.name(id)} and ${partner}`)) continue;
    season.find(id, gone ? `${partner} is a ghost town.` : `Its trade with ${partner} is blocked.`);
    season.cut.add(route.id);
    const goods = new Set(season.tags(link ?? '', 'Resource', 'Exotic', 'Craft').map(goodOf));
    const needs = [...(goods.size > 0 ? goods : ['goods'])].map(
      (good): Option => [`+${good}`, `Need (${good})`],
    );
    const answer = season.ask(ends, 'What does it cost?', [PROSPERITY, ...needs]);
    if (answer === 'prosperity') season.shift(id, answer, -1);
    else season.gain({ steading: id, name: 'Need', argument: answer.slice(1) });
    if (gone) season.drop(route);
    season.tell(`No wagons reach ${season.name(id)} from ${partner}.`, link);
  }
}

export function capture(season: Season, id: string): void {
  for (const resource of season.tags(id, 'Resource')) {
    const { argument, hint } = resource;
    const good = goodOf(resource);
    if (season.cut.has(`${id}/+${good}`)) continue;
    if (!season.happened('captured', `${id}/${good}`, `${season.name(id)}: ${good}`)) continue;
    season.find(id, `Its ${season.text(resource)} changes hands.`);
    const others = season.living().filter((other) => other !== id);
    const taker = season.ask(
      good,
      'Who takes it?',
      [['none', 'No steading'], ...others.map((other): Option => [other, season.name(other)])],
      others.find((other) => season.linked(other, 'Enmity').includes(id)),
    );
    if (!season.lose(resource)) continue;
    const relies = season.tags(id, 'Craft', 'Trade').length > 0;
    if (relies && season.agrees(`${good}/relied`, 'Did its Craft or Trade rely on it?', true)) {
      season.gain({ steading: id, name: 'Need', argument: good });
    }
    season.tell(
      `${season.name(id)} has lost its ${good}${taker === 'none' ? '' : ` to ${season.name(taker)}`}.`,
      taker,
    );
    if (taker === 'none') continue;
    // A prize is not taken twice in one update, nor sold straight back.
    season.cut.add(`${taker}/+${good}`).add(`${id}/${taker}`);
    season.gain({ steading: taker, name: 'Resource', argument, hint });
    for (const need of season.tags(taker, 'Need')) if (alike(need, resource)) season.lose(need);
  }
}

export function profit(season: Season, id: string): void {
  const { prosperity } = season.of(id);
  const partners = openRoutes(season, id);
  if (prosperity === RICH || partners.length <= prosperity + 1) return;
  season.find(
    id,
    `It has ${counted(partners.length, 'trade partner')}, and ${season.level(id, 'prosperity')} counts as ${prosperity + 1}.`,
  );
  season.shift(id, 'prosperity', 1);
  season.tell(`Trade is making ${season.name(id)} richer.`);
}

export function surplus(season: Season, id: string): void {
  for (const need of season.tags(id, 'Need')) {
    const sources = season.living().filter((other) => has(season, other, need));
    if (sources.includes(id) || openRoutes(season, id).some(({ link }) => link && sources.includes(link)))
      continue;
    for (const source of sources) {
      const hostile =
        season.linked(id, 'Enmity').includes(source) || season.linked(source, 'Enmity').includes(id);
      if (hostile || season.linked(id, 'Trade').includes(source) || season.cut.has(`${id}/${source}`))
        continue;
      const supplier = season.name(source);
      season.find(id, `It needs ${goodOf(need)}, and ${supplier} has plenty.`);
      const gain = season.ask(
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
      season.lose(need);
      season.gain({ steading: id, name: 'Trade', link: source });
      if (gain === 'oath') season.gain({ steading: id, name: 'Oath', link: source });
      else season.shift(source, gain as 'population' | 'defenses', 1);
      season.shift(source, 'prosperity', 1);
      season.gain({ steading: source, name: 'Trade', link: id });
      season.tell(`${supplier} now sends ${goodOf(need)} to ${season.name(id)}.`, source);
      break;
    }
  }
}
