import { useEverywhere } from '../support/table-uses';
import { tour } from '../support/tour';

tour('using own tables', useEverywhere);
