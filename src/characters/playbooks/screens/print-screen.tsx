import type { VNode } from 'preact';
import { counted, range } from '../../../engine';
import { records } from '../../../store';
import { Choice, PrintButton, PrintedPage, PrintOnly, param, Screen, Stepper, useDraft } from '../../../ui';
import { activeParty, livingCharactersIn } from '../../party/rules/parties';
import { groupByPlayer } from '../../party/rules/roster';
import { BLANK_PAGE_LIMIT, PLAYBOOKS_PER_PAGE, splitIntoPages } from '../rules/playbook';
import { characterPages } from './character-pages';
import { Playbook } from './playbook';
import './playbooks.css';

const whose = param('whose');

export default function PrintScreen(): VNode {
  const [blankPages, setBlankPages] = useDraft('blank-pages', 1);
  const party = activeParty(records);
  const players = groupByPlayer(party ? livingCharactersIn(records, party.id) : []);
  const everyone = players.flatMap(([, members]) => members);
  const batches = [
    ...(everyone.length > 0 ? [{ id: 'all', name: 'Everyone', members: everyone }] : []),
    ...(players.length > 1 ? players : []).map(([player, members]) => ({
      id: `of-${player}`,
      name: player || 'No player',
      members,
    })),
    {
      id: 'blank',
      name: 'Blank sheets',
      members: range(1, blankPages * PLAYBOOKS_PER_PAGE).map(() => undefined),
    },
  ];
  const batch = batches.find(({ id }) => id === whose.value) ?? batches[0];
  const members = batch?.members ?? [];
  const drawPages = (): VNode[] => [
    ...members.flatMap((member) => (member?.level ? characterPages(member) : [])),
    ...splitIntoPages(members.filter((member) => !member?.level)).map((villagers, number) => (
      <PrintedPage key={number} class="playbooks-page">
        {villagers.map((villager, place) => (
          <Playbook key={place} villager={villager} />
        ))}
      </PrintedPage>
    )),
  ];
  const pages = drawPages();
  return (
    <Screen
      title="Print"
      back="/party"
      dock={<PrintButton hint={`${counted(pages.length, 'page')}, A4 or Letter`} />}
    >
      {batch?.id === 'blank' && (
        <Stepper label="Pages" value={blankPages} min={1} max={BLANK_PAGE_LIMIT} onChange={setBlankPages} />
      )}
      {batches.length > 1 && (
        <Choice
          label="What to print"
          hideLabel
          options={batches.map(({ id, name }) => [id, name])}
          value={batch?.id}
          onChoose={whose.set}
        />
      )}
      <div class="grid playbooks-preview">{pages}</div>
      <PrintOnly>{drawPages()}</PrintOnly>
    </Screen>
  );
}
