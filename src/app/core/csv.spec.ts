import { csvOf } from './csv';

describe('CSV', () => {
  it('quotes what needs it, and keeps text from becoming a formula', () => {
    expect(csvOf([['a,"b"', '=1+1', -5, 2n ** 70n], ['plain']])).toBe(
      `\ufeff"a,""b""",'=1+1,-5,1180591620717411303424\r\nplain\r\n`,
    );
  });

  it('starts with a byte order mark, and quotes a field with a semicolon', () => {
    expect(csvOf([['José;=1+1']])).toBe('\ufeff"José;=1+1"\r\n');
  });
});
