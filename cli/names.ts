import type { NameOf } from '../src/app/core/analysis/describe';
import { namesByApgcode } from '../src/app/core/library/search';
import lexicon from '../src/assets/library/lexicon.json';

const names = namesByApgcode(lexicon);

export const nameOf: NameOf = (apgcode) => names.get(apgcode);
