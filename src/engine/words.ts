/** "1 goat", "3 goats". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${grouped(count)} ${count === 1 ? one : many}`;
}

/** "1,000". By hand, as `toLocaleString` loads locale data on first use and delays that tap. */
export function grouped(count: number): string {
  return String(count).replace(/^-?\d+/, (digits) => digits.replace(/\B(?=(\d{3})+$)/g, ','));
}

/** "+1", "0", "−2". */
export function signed(value: number): string {
  return value > 0 ? `+${value}` : value < 0 ? `−${-value}` : '0';
}

/** The same, but "+0", because a bare 0 after a name would read as a count. */
export function bonusText(value: number): string {
  return value ? signed(value) : '+0';
}

/** "Olo", "Olo and Hilda", "Olo, Hilda and Sibley". */
export function listed(names: readonly string[], last = 'and'): string {
  return names.length < 2 ? names.join('') : `${names.slice(0, -1).join(', ')} ${last} ${names.at(-1)}`;
}

/** Adds a full stop, unless the text already ends a sentence. */
export function withStop(text: string): string {
  return /[.!?…][”’"]?$/.test(text) ? text : `${text}.`;
}

/** Joins the parts that have text, with one stop between each. */
export function joinSentences(...parts: (string | undefined)[]): string {
  return parts.reduce<string>(
    (text, part) => (text && part ? `${withStop(text)} ${part}` : text || part || ''),
    '',
  );
}

/** What was typed with commas between, each once. */
export function tagsIn(text: string): string[] {
  return [...new Set(text.split(',').map((tag) => tag.trim()))].filter(Boolean);
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** "maxHp" as "max hp". */
export function fieldName(key: string): string {
  return key.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
}
