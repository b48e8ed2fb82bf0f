/** The Life Lexicon's `lexicon/NAME` and `lexicon/cells/NAME.cells`, and LifeWiki's `patterns/NAME.rle` and `wiki/NAME`. */
const PATTERN_PATH = /\/(?:lexicon\/cells|lexicon|patterns|wiki)\/([^?#]+)/i;

/** The name of the pattern that a dragged link is about, or null if the text is no such link. */
export function patternNameInUrl(text: string): string | null {
  // A dragged link may come with comment lines before it, or its title after it.
  const link = /^(?:#.*\r?\n){0,5}((?:https?:\/\/|www\.)\S+)[ \t]*(?:\r?\n.*)?$/i;
  const url = link.exec(text.slice(0, 4096).trim())?.[1];
  const path = url && PATTERN_PATH.exec(url.replace(/[?#].*/, ''))?.[1];
  if (!path) return null;
  const name = unescaped(path)
    .replace(/\/$/, '')
    .replace(/\.(cells|rle|lif|html?)$/i, '')
    .replaceAll('_', ' ')
    .replaceAll(';', '/')
    .replace(/ \(\d+\)$/, '');
  return name.trim() || null;
}

/** The same for a library name and its spelling in any link. LifeWiki's file names keep only letters and digits. */
export function nameKey(name: string): string {
  return name
    .normalize('NFD')
    .toLowerCase()
    .replace(/[^a-z\d]/g, '');
}

export function unescaped(path: string): string {
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}
