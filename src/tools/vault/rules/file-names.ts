/** At four bytes each, with a number and ".md", this is within every system's 255. */
const NAME_LENGTH = 50;
/** What a system forbids in a name, what Obsidian reads as markup in a link, and what cannot be seen. */
const UNSAFE = /[<>:"/\\|?*#^[\]%$`\p{C}]/gu;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|(com|lpt)[\d¹²³])$/i;

/** A title as a link's label. */
export function safeLabel(title: string): string {
  return title.replace(UNSAFE, ' ').replace(/\s+/g, ' ').trim() || 'Untitled';
}

/** Dots go too, as they would hide a file or pass for its extension. */
function safeName(title: string): string {
  const name = [...safeLabel(title.normalize().replaceAll('.', ' '))].slice(0, NAME_LENGTH).join('').trim();
  return WINDOWS_DEVICE.test(name) ? `${name} 1` : name;
}

/** Gives out paths, with no extension, that differ even where letter case and Unicode form are ignored. */
export function pathMaker(): (folder: string, title: string) => string {
  const taken = new Set<string>();
  const lastNumbers = new Map<string, number>();
  const folded = (path: string): string => path.toLowerCase().toUpperCase().normalize('NFKD');
  return (folder, title) => {
    const wanted = `${folder}/${safeName(title)}`;
    let path = wanted;
    let number = lastNumbers.get(folded(wanted)) ?? 1;
    while (taken.has(folded(path))) path = `${wanted} ${++number}`;
    lastNumbers.set(folded(wanted), number);
    taken.add(folded(path));
    return path;
  };
}
