import { capitalised, type Records } from '../../../engine';
import { Chase } from '../records';

/** The newest chase that has not ended. */
export function chaseUnderWay(records: Records): Chase | undefined {
  return records.where(Chase, 'over', false).at(-1);
}

/** "Chase · round 2", "Race · over". */
export function chaseHeading({ contest, over, round }: Chase): string {
  return `${capitalised(contest)} · ${over ? 'over' : `round ${round}`}`;
}
