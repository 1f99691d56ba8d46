import { listed } from '../../engine';
import { act, records, showBriefNotice, showError } from '../../store';
import { giveHandout, Handout } from '../../world';
import { linkedDevices } from '../link/devices';
import type { Endpoint } from '../link/side-messages';
import { MoveAsked, Shown } from './messages';
import { type Subject, viewOf } from './rules/view';
import { displaySubject } from './state';

const isOf =
  (player: string) =>
  ({ role }: Endpoint): boolean =>
    role.type === 'player' && role.player === player;

/** The players whom a message would reach now. */
function reachablePlayers(): string[] {
  const devices = linkedDevices.peek().filter(({ state }) => state !== 'lost');
  return [...new Set(devices.flatMap(({ role }) => (role.type === 'player' ? role.player : [])))];
}

async function sendViews(subject: Subject): Promise<void> {
  const { common, own } = await records.whenLoaded(() => ({
    common: viewOf(records, subject),
    own: reachablePlayers().map((player) => ({ player, view: viewOf(records, subject, player) })),
  }));
  for (const { player, view } of own) if (view) Shown.send(view, isOf(player));
  if (common) displaySubject.value = subject;
  const onDisplay =
    common && linkedDevices.peek().some(({ role, state }) => role.type === 'display' && state !== 'lost');
  const seers = [
    ...own.flatMap(({ player, view }) => (view ? player : [])),
    ...(onDisplay ? ['the display'] : []),
  ];
  if (seers.length > 0) showBriefNotice(`Shown to ${listed(seers)}`);
  else showError('No linked device may see any of this yet.');
}

/** A handout that no one has is first given to all. One that some players have is shown to them alone. */
export function show(subject: Subject): void {
  const handout = subject.type === 'handout' ? records.find(Handout, subject.id) : undefined;
  const send = (): void => void sendViews(subject);
  if (handout && !handout.everyone && handout.players.length === 0)
    act(giveHandout, { id: handout.id, everyone: true }, send);
  else send();
}

/** With no player, asks them all. */
export function askForMove({ id, name }: { id: string; name: string }, player?: string): void {
  const asked = reachablePlayers().filter((one) => !player || one === player);
  for (const one of asked) MoveAsked.send({ id, name }, isOf(one));
  if (asked.length > 0) showBriefNotice(`Asked ${listed(asked)} for ${name}`);
  else showError(`${player ? `${player}’s device is not` : 'No player’s device is'} in reach.`);
}
