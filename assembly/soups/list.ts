// The list is where cells pass between the module and its driver. It is plain TypeScript, so that both read it.
//
// Going in, it is the x and y of each cell. Coming out, it is clusters: the left and the top of each, its population,
// and a word for each cell in row order, with x in the low half and y in the high, counted from that corner.
export const LIST_WORDS = 1 << 17;
export const CLUSTER_HEAD_WORDS = 3;
