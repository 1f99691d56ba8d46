import { type Clash, fieldName } from '../engine';

export function clashText(step: string, clash: Clash | undefined): string {
  if (!clash) return `“${step}” was already settled in another tab.`;
  const name = 'name' in clash.record ? String(clash.record.name) : `the ${clash.record.kind}`;
  const what = clash.field ? `${name}’s ${fieldName(clash.field)}` : name;
  const now = ['string', 'number'].includes(typeof clash.found) ? ` (now ${clash.found})` : '';
  return `“${step}” was not applied: ${what} changed elsewhere${now}.`;
}
