import type { Colors } from '../../display/palette';

export interface PictureStyle extends Colors {
  /** Drawn only where cells are large enough for them. */
  readonly gridLines: boolean;
}
