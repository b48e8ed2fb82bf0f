const IS_MAC = /Mac|iPhone|iPad/.test(navigator.platform);

const ARROWS: Record<string, string> = { ArrowLeft: '←', ArrowRight: '→', ArrowUp: '↑', ArrowDown: '↓' };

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

/** On layouts of other alphabets, a letter goes by its place on the keyboard. */
function nameOf({ key, code }: KeyboardEvent): string {
  if (key === ' ') return 'Space';
  if (key.length > 1) return key;
  return key > '~' && code.startsWith('Key') ? code.slice(3) : key.toUpperCase();
}
