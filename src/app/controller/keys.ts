const IS_MAC = /Mac|iPhone|iPad/.test(navigator.platform);

const ARROWS: Record<string, string> = { ArrowLeft: '←', ArrowRight: '→', ArrowUp: '↑', ArrowDown: '↓' };

/** What a US keyboard has at these places, without and with Shift. */
const US_SYMBOLS: Record<string, string> = { BracketLeft: '[{', BracketRight: ']}', Comma: ',<', Period: '.>' };
/** Hebrew has an apostrophe in W's place, and mirrors the pairs. */
const HEBREW_SYMBOLS: Record<string, string> = { KeyW: "'", BracketLeft: ']', Comma: '>', Period: '<' };

/** Japanese and Brazilian keyboards truly have `[` where Hebrew mirrors `]`. Only a second bracket tells them apart. */
let mirrorsBrackets = !navigator.languages.some((language) => /^(ja|pt)\b/.test(language));

/** A key press as the command table spells it: `X`, `>`, `Space`, `Shift+ArrowUp`, `Ctrl+Shift+Z`. Null if foreign. */
export function keyOf(event: KeyboardEvent): string | null {
  const isSymbol = /^[!-/:-@[-`{-~]$/.test(event.key);
  // Many layouts need AltGr or Option for brackets.
  if (event.altKey) return isSymbol && !event.metaKey ? event.key : null;
  if (IS_MAC ? event.ctrlKey && event.metaKey : event.metaKey) return null;
  const control = event.ctrlKey || event.metaKey;
  const name = nameOf(event);
  const shiftCounts = event.shiftKey && (control || name.length > 1);
  return `${control ? 'Ctrl+' : ''}${shiftCounts ? 'Shift+' : ''}${name}`;
}

/** A key as this machine's keyboard shows it. */
export function keyLabel(key: string): string {
  const label = key.replace(/Arrow\w+/, (arrow) => ARROWS[arrow]);
  return IS_MAC ? label.replace('Ctrl+', '⌘') : label;
}

/** A key as `aria-keyshortcuts` spells it. */
export function ariaKey(key: string): string {
  return key === '+' ? 'Plus' : key.replace('Ctrl', IS_MAC ? 'Meta' : 'Control');
}

/** On layouts of other alphabets, a key goes by its place on the keyboard. */
function nameOf({ key, code, shiftKey }: KeyboardEvent): string {
  if (key === ' ') return 'Space';
  if (/^[A-Z]\w+$/.test(key)) return key;
  if (key === ']' && (code === 'BracketLeft' || code === 'Backslash')) mirrorsBrackets = code === 'BracketLeft';
  const isMirrored = mirrorsBrackets && code === 'BracketRight' && key === '[';
  if (key <= '~' && key !== HEBREW_SYMBOLS[code] && !isMirrored) return key.toUpperCase();
  return code.startsWith('Key') ? code.slice(3) : (US_SYMBOLS[code]?.[Number(shiftKey)] ?? key);
}
