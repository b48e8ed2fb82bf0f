import { csvOf } from './csv';

describe('CSV', () => {
  it('quotes what needs it, and keeps text from becoming a formula', () => {
    expect(csvOf([['a,"b"', '=1+1', -5, 2n ** 70n], ['plain']])).toBe(
      `"a,""b""",'=1+1,-5,1180591620717411303424\r\nplain\r\n`,
    );
  });
});
