import { parseRange, RANGE, type Range } from './ranges';

/** A line that starts with a range. */
export interface NumberedLine extends Range {
  rangeText: string;
  /** The punctuation after the range, if any. */
  punctuation: string;
  text: string;
}

const LEADING = new RegExp(`^\\(?(?<mark>${RANGE})(?<stop>[.):](?!\\d)|(?=\\s|$))`);
const ROMAN = /^(?<mark>[IVXLC]{1,8}(?:[-–—][IVXLC]{1,8})?)(?<stop>[.):]|(?=\s|$))/i;
const WITHIN = new RegExp(`(?<=^|\\s)${RANGE}[.):]?(?= )`, 'g');

export function parseNumberedLine(line: string, roman = false): NumberedLine | undefined {
  const found = (roman ? ROMAN : LEADING).exec(line);
  const { mark = '', stop = '' } = found?.groups ?? {};
  const range = parseRange(mark);
  if (found && range)
    return {
      ...range,
      rangeText: mark,
      punctuation: stop,
      text: line
        .slice(found[0].length)
        .trim()
        .replace(/^[-–—:|] /, ''),
    };
}

/** Whether `entry` is set out unlike `model`, as "10 feet deep" is unlike "2. A pit". */
export function differsInStyle(entry: NumberedLine, model: NumberedLine): boolean {
  return (
    entry.punctuation !== model.punctuation || (/^\p{Ll}/u.test(entry.text) && /^\p{Lu}/u.test(model.text))
  );
}

/** A whole table on one line, cut wherever the next number comes. */
export function splitRunOnLine(line: string): string[] {
  const cuts: (NumberedLine & { at: number })[] = [];
  for (const { index: at, 0: mark } of line.matchAll(WITHIN)) {
    const entry = parseNumberedLine(line.slice(at, at + mark.length + 3));
    const [first] = cuts;
    const last = cuts.at(-1);
    if (!entry) continue;
    if (!first || !last) {
      if (!at || entry.min === 1 || (/d\d/i.test(line.slice(Math.max(0, at - 40), at)) && entry.min < 4))
        cuts.push({ ...entry, at });
    } else if (
      last !== first &&
      entry.min === last.min &&
      differsInStyle(last, first) &&
      !differsInStyle(entry, first)
    ) {
      cuts[cuts.length - 1] = { ...entry, at };
    } else if (at > last.at + last.rangeText.length + last.punctuation.length + 1) {
      const step = entry.min - last.max;
      const isNear = entry.max > entry.min && entry.max > last.max && Math.abs(step) < 4;
      if (step === 1 || isNear || (step === 5 && last.max % 10 === 6 && first.min === 11))
        cuts.push({ ...entry, at });
    }
  }
  if (cuts.length < (cuts.every((cut) => cut.max > cut.min) ? 2 : 3)) return [line];
  return [{ at: 0 }, ...cuts].map(({ at }, index) => line.slice(at, cuts[index]?.at).trim()).filter(Boolean);
}
