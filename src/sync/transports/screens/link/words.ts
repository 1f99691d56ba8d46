import type { IconName } from '../../../../engine';
import type { LinkState, LinkStatus, Role } from '../../../link/devices';

export const STATE_NAMES: Record<LinkState, string> = {
  linked: 'Linked',
  'catching-up': 'Catching up',
  lost: 'Lost',
};

export const ROLE_ICONS: Record<Role['type'], IconName> = {
  player: 'gi:three-friends',
  gm: 'gi:cycle',
  display: 'gi:tv',
};

export function roleName(role: Role): string {
  if (role.type === 'player') return role.player;
  return role.type === 'gm' ? 'My other device' : 'A display';
}

/** The state, and what follows from it. */
export function statusText({ state, ended, problem }: LinkStatus): string {
  if (problem) return `${STATE_NAMES[state]}. ${problem}`;
  return state === 'lost' && !ended ? 'Lost. Still trying' : STATE_NAMES[state];
}

/** "Catching up" would break in mid-word on a phone's tab. */
const SHORT_NAMES: Record<LinkState, string> = { ...STATE_NAMES, 'catching-up': 'Linking' };

export interface LinkSummary {
  state: LinkState;
  /** Short enough for a tab. */
  text: string;
}

/** The worst state is the one to show. With no device and no host, a reload has ended the link. */
export function summaryOf(devices: readonly LinkStatus[], host?: LinkStatus): LinkSummary {
  if (devices.length === 0) {
    const state = host?.state ?? 'lost';
    return { state, text: SHORT_NAMES[state] };
  }
  const count = (state: LinkState): number => devices.filter((device) => device.state === state).length;
  if (count('lost') > 0) return { state: 'lost', text: `${count('lost')} lost` };
  if (count('catching-up') > 0) return { state: 'catching-up', text: SHORT_NAMES['catching-up'] };
  return { state: 'linked', text: `${devices.length} linked` };
}
