// The layout of a leap's frame, in bytes. It is plain TypeScript, since the driver in core/engine reads frames too.
//
// A frame has thirteen slots: the node's nine overlapping subsquares, then the four that their centers make. After
// them come the node itself and a cursor. The slots before the cursor have been replaced by their results.
export const NINE_END = 9 * 4;
export const FOUR_END = 13 * 4;
export const NODE = FOUR_END;
export const CURSOR = NODE + 4;
export const FRAME_BYTES = 64;
