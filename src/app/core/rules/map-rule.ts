import { Refusal } from '../refusal';
import { CENTER, HEXAGONAL, MOORE, type Rule, tableOf, VON_NEUMANN } from './rule';

const BASE64 = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
const MASKS_BY_LENGTH: Record<number, number> = { 86: MOORE, 22: HEXAGONAL, 6: VON_NEUMANN };

/** Reads the base64 after `MAP`: one bit for each state of the cell and its 8, 6 or 4 neighbors. */
export function parseMapRule(base64: string): Rule {
  const unpadded = base64.replace(/==?$/, '');
  const digits = [...unpadded].map((character) => BASE64.indexOf(character));
  const mask = MASKS_BY_LENGTH[digits.length];
  if (!mask || digits.includes(-1)) {
    throw new Refusal('A MAP rule needs 86 base64 characters after MAP, or 22 if hexagonal, or 6 if von Neumann.');
  }
  const bitAt = (index: number): boolean => (digits[Math.floor(index / 6)] & (32 >> (index % 6))) !== 0;
  return {
    notation: `MAP${unpadded}`,
    table: tableOf((cells) => bitAt(packed(cells, mask | CENTER))),
  };
}

/** The bits under the mask, moved together. */
function packed(bits: number, mask: number): number {
  let result = 0;
  for (let bit = 256; bit > 0; bit >>= 1) if (mask & bit) result = 2 * result + (bits & bit ? 1 : 0);
  return result;
}
