import { keyOf } from './keys';

describe('key names', () => {
  const cases: [string, KeyboardEventInit, string | null][] = [
    ['a letter with Caps Lock or Shift', { key: 'X', shiftKey: true }, 'X'],
    ['a shifted symbol', { key: '>', shiftKey: true }, '>'],
    ['the space bar', { key: ' ' }, 'Space'],
    ['a shifted arrow', { key: 'ArrowUp', shiftKey: true }, 'Shift+ArrowUp'],
    ['redo', { key: 'Z', ctrlKey: true, shiftKey: true }, 'Ctrl+Shift+Z'],
    ['a bracket typed with AltGr', { key: ']', ctrlKey: true, altKey: true }, ']'],
    ['a Cyrillic letter', { key: 'ч', code: 'KeyX' }, 'X'],
    ["the browser's Alt+Left", { key: 'ArrowLeft', altKey: true }, null],
  ];
  for (const [name, init, key] of cases) {
    it(`spells ${name}`, () => expect(keyOf(new KeyboardEvent('keydown', init))).toBe(key));
  }
});
