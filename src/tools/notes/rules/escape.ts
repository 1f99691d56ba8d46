/** Someone's text, which no Markdown reader will take for markup, HTML, a tag or a link within a line. */
export function escapeMarks(text: string): string {
  return text.replace(/[\\`*_[\]<>#|~&$@^]|(?<=%)%|(?<==)=|:(?=\/\/)|(?<=www)\./gi, '\\$&');
}

/** Keeps a line from starting a list or underlining the line above. */
export function escapeLineStart(line: string): string {
  return line.trim().replace(/^(?=[-+=:])|^\d+(?=[.)])/, '$&\\');
}

export function escapeLine(line: string): string {
  return escapeLineStart(escapeMarks(line));
}

export function oneLine(text: string): string {
  return escapeLine(text.replace(/\s+/g, ' '));
}
