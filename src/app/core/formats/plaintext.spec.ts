import { GLIDER } from '../../../testing/known-patterns';
import { cellsIn, expectUnreadable, noticesOn } from '../../../testing/files';
import { readPattern } from './read';

const ROWS = '.O.\n..O\nOOO\n';
const TABBED = '\t.O.\n\t..O\n\tOOO\n';

describe('reading plaintext', () => {
  const files = {
    'short rows': '!Name: Glider\n.O\n..O\nOOO',
    stars: '.*.\n..*\n***',
    'lower case and trailing spaces': '.o.  \n..o \nooo',
    'spaced-out cells': '. O .\n. . O\nO O O',
    'spaces for dead cells': ' O\n  O\nOOO',
    'a comment among the rows': '.O.\n! OO\n..O\nOOO',
    'rows from the Lexicon, the first without its tab': TABBED.trim(),
    'rows indented by a browser': '.O.\n        ..O\n        OOO',
    'bullets and rules in the prose': `Notes\n*\nand\n***\nthen\n...\nhere\n${ROWS}`,
    'HTML from the Lexicon': `<p><b>glider</b> O &amp; O\n<pre><a href="lexpatt:">\n${TABBED}</a></pre>`,
    'HTML with a line break after each row': '<meta charset="utf-8">.O.<br>..O<br />OOO',
    'HTML with a block for each row': '<div>.O.</div>\n<div>..O</div><div>OOO</div>',
    'a fragment of HTML that starts in a sentence': 'small.<pre>.O.\n..O\nOOO</pre>',
  };
  for (const [name, file] of Object.entries(files)) it(`takes ${name}`, () => expect(cellsIn(file)).toBe(GLIDER));

  it('keeps blank rows, and reads an ellipsis as three dots', () => {
    expect(cellsIn('O\n\n\n….O\n')).toBe('o3$4bo!');
  });

  it('takes one row of live cells under a title', () => {
    expect(cellsIn('Blinker\nOOO')).toBe('3o!');
    expect(readPattern('Blinker\nOOO').world.info.name).toBe('Blinker');
  });

  it('keeps the name, author, comments and rule', () => {
    const { info, rule } = readPattern(`!Name: Glider\n!Author: R. Guy\n!Small.\n!Rule: 23/36\n${ROWS}`).world;
    expect(info).toEqual({ name: 'Glider', author: 'R. Guy', comments: ['Small.', 'Rule: 23/36'] });
    expect(rule.notation).toBe('B36/S23');
  });

  it('takes the first entry of a selection from the Lexicon, with its name', () => {
    const file = `:glider: (c/4) O. K. so far...\n   More.\n${TABBED}:block: Still.\n\tOO\n\tOO\n`;
    expect(cellsIn(file)).toBe(GLIDER);
    expect(readPattern(file).world.info).toEqual({
      name: 'glider',
      author: '',
      comments: ['(c/4) O. K. so far...', 'More.'],
    });
    expect(noticesOn(file)).toMatch(/only the first/);
  });

  it('refuses a row with a mistake, and does not skip it as prose', () => {
    expectUnreadable('.O.\n.?O\nOOO', /Line 2: "\?"/);
    expectUnreadable('.O0..\n\n..O\nOOO', /Line 1: "0"/);
    expectUnreadable('.O.\n..O  <- here\nOOO', /Line 2/);
  });
});
