import { useOwnTableEverywhere } from '../tests/support/table-uses';
import { tour } from './tour';

tour('using own tables', useOwnTableEverywhere);
