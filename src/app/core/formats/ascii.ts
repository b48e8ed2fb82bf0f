// Character codes, for the loops that read and write millions of them.
export const TAB = 9;
export const NEWLINE = 10;
export const RETURN = 13;
export const SPACE = 32;
export const BANG = 33;
export const HASH = 35;
export const DOLLAR = 36;
export const STAR = 42;
export const PLUS = 43;
export const COMMA = 44;
export const MINUS = 45;
export const DOT = 46;
export const ZERO = 48;
export const SEMICOLON = 59;
export const CAPITAL_O = 79;
export const B = 98;
export const O = 111;

export function isDigit(code: number): boolean {
  return code >= ZERO && code <= ZERO + 9;
}
