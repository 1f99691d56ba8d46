import { useLayoutEffect } from 'preact/hooks';
import { termFinder } from '../../../ui';
import { ruleOfTag, termsInProse } from '../rules/terms';

const finder = { inProse: termsInProse, ofTag: ruleOfTag };

/** Hands the game's terms to `GameText`, which asks for them when it is first drawn. */
export default function TermsPanel(): null {
  useLayoutEffect(() => {
    termFinder.value = finder;
  }, []);
  return null;
}
