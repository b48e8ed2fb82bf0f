// A label's text as a script's string. LifeViewer has no way to escape what would end a string, a script or a forum's
// [code], so those characters are written as their full-width forms, which look alike.

const FULL_WIDTH: Record<string, string> = { '"': '＂', ']': '］', '\\': '＼' };
const USUAL = new Map(Object.entries(FULL_WIDTH).map(([usual, wide]) => [wide, usual]));

export function quoted(text: string): string {
  const safe = text.replace(/"|(?<=\]|code)\]|\\(?=n)/gi, (character) => FULL_WIDTH[character]);
  // A lone # starts one of LifeViewer's variables.
  return `"${safe.replaceAll('#', '##').replaceAll('\n', '\\n')}"`;
}

export function unquoted(string: string): string {
  return string
    .slice(1, -1)
    .replaceAll('\n', ' ')
    .replaceAll('\\n', '\n')
    .replaceAll('##', '#')
    .replace(/[＂］＼]/g, (character) => USUAL.get(character)!);
}
