import type { Token } from 'marked';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { withoutLinks } from '../../../engine';
import { act } from '../../../store';
import { GameText, LinkedName, type NoteTextProps, noteRenderer } from '../../../ui';
import { rollPool } from '../../dice/rules/tray';
import { splitAtDice } from '../rules/dice';
import { isWebLink, type NoteToken, parseNote } from '../rules/parse';

/** A link and not a button, so that it wraps with its sentence. */
function DiceLink({ dice }: { dice: string }): VNode {
  const roll = (event: MouseEvent): void => {
    event.preventDefault();
    act(rollPool, dice);
  };
  return (
    // biome-ignore lint/a11y/useValidAnchor: see above.
    <a class="note-link note-dice" href="#/dice" aria-label={`Roll ${dice}`} onClick={roll}>
      {dice}
    </a>
  );
}

function withDice(text: string, terms?: boolean): ComponentChildren {
  return splitAtDice(text).map((part, at) => {
    if (at % 2) return <DiceLink key={at} dice={part} />;
    return terms ? <GameText key={at} text={part} /> : part;
  });
}

function draw(token: NoteToken, note: NoteTextProps): ComponentChildren {
  const all = (tokens: Token[]): ComponentChildren => tokens.map((one) => draw(one as NoteToken, note));
  switch (token.type) {
    case 'note-link':
      return <LinkedName link={token.link} asWritten={note.shared} />;
    case 'paragraph':
      return <p dir="auto">{all(token.tokens)}</p>;
    // Not a real heading, as a note may be anywhere in a screen's outline.
    case 'heading':
      return (
        <p class="note-heading" dir="auto">
          {all(token.tokens)}
        </p>
      );
    case 'text':
      return token.tokens ? (
        <span class="note-line">{all(token.tokens)}</span>
      ) : (
        withDice(token.raw, note.terms)
      );
    case 'strong':
    case 'em':
    case 'del':
    case 'blockquote':
      return <token.type>{all(token.tokens)}</token.type>;
    case 'list': {
      const items = token.items.map((item, at) => (
        <li key={at} dir="auto">
          {all(item.tokens)}
        </li>
      ));
      return token.ordered ? <ol start={Number(token.start)}>{items}</ol> : <ul>{items}</ul>;
    }
    case 'table':
      return (
        <table>
          {[token.header, ...token.rows].map((cells, row) => (
            <tr key={row}>
              {cells.map(({ tokens }, at) =>
                row ? <td key={at}>{all(tokens)}</td> : <th key={at}>{all(tokens)}</th>,
              )}
            </tr>
          ))}
        </table>
      );
    // A picture on the web is only linked to, as showing it would be a request.
    case 'image':
    case 'link':
      if (!isWebLink(token)) return withoutLinks(token.raw);
      return (
        <a class="note-link" href={token.href} target="_blank" rel="noreferrer">
          {withoutLinks(token.text) || token.href}
        </a>
      );
    case 'code':
      return <pre>{withoutLinks(token.text)}</pre>;
    case 'codespan':
      return <code>{withDice(withoutLinks(token.text))}</code>;
    case 'escape':
      return token.text;
    case 'br':
      return <br />;
    case 'hr':
      return <hr />;
    case 'space':
      return null;
    default:
      return token.raw;
  }
}

function Markdown(note: NoteTextProps): VNode {
  return useMemo(
    () => <>{parseNote(note.text).map((token) => draw(token, note))}</>,
    [note.text, note.shared],
  );
}

export default function MarkdownPanel(): null {
  useLayoutEffect(() => {
    noteRenderer.value = Markdown;
  }, []);
  return null;
}
