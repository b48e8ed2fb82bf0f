import { Refusal } from '../refusal';
import { CENTER, MASKS, type Neighborhood, type Rule, ruleFrom } from './rule';

const BASE64 = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
const BY_LENGTH: Record<number, Neighborhood> = { 86: 'moore', 22: 'hexagonal', 6: 'von-neumann' };

/** Reads the base64 after `MAP`: one bit for each state of the cell and its 8, 6 or 4 neighbors. */
export function parseMapRule(base64: string): Rule {
  const unpadded = base64.replace(/==?$/, '');
  const digits = [...unpadded].map((character) => BASE64.indexOf(character));
  const neighborhood = BY_LENGTH[digits.length];
  if (!neighborhood || digits.includes(-1)) {
    throw new Refusal('A MAP rule needs 86 base64 characters after MAP, or 22 if hexagonal, or 6 if von Neumann.');
  }
  const bitAt = (index: number): boolean => (digits[Math.floor(index / 6)] & (32 >> (index % 6))) !== 0;
  return ruleFrom(`MAP${unpadded}`, neighborhood, (cells) => bitAt(packed(cells, MASKS[neighborhood] | CENTER)));
}

/** The bits under the mask, moved together. */
function packed(bits: number, mask: number): number {
  let result = 0;
  for (let bit = 256; bit > 0; bit >>= 1) if (mask & bit) result = 2 * result + (bits & bit ? 1 : 0);
  return result;
}
