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
    ['a Russian key in the place of [', { key: 'х', code: 'BracketLeft' }, '['],
    ['a Russian key in the place of >', { key: 'Ю', code: 'Period', shiftKey: true }, '>'],
    ['the Hebrew key in the place of W', { key: "'", code: 'KeyW' }, 'W'],
    ['the Hebrew key in the place of <', { key: '>', code: 'Comma', shiftKey: true }, '<'],
    ["Dvorak's > in the place of E", { key: '>', code: 'KeyE', shiftKey: true }, '>'],
    ['copy with Caps Lock', { key: 'C', ctrlKey: true }, 'Ctrl+C'],
    ['copy on a Russian layout', { key: 'с', code: 'KeyC', ctrlKey: true }, 'Ctrl+C'],
    ["the browser's Alt+Left", { key: 'ArrowLeft', altKey: true }, null],
  ];
  for (const [name, init, key] of cases) {
    it(`spells ${name}`, () => expect(keyOf(new KeyboardEvent('keydown', init))).toBe(key));
  }

  it("tells Hebrew's mirrored brackets from Brazil's, which share a key", () => {
    const brackets = (...codes: string[]) =>
      codes.map((code, index) => keyOf(new KeyboardEvent('keydown', { code, key: ']['[index] }))).join('');
    expect(brackets('Backslash', 'BracketRight')).toBe('][');
    expect(brackets('BracketLeft', 'BracketRight')).toBe('[]');
  });
});
