// Each version of each form that users keep. These were written once and must never be regenerated: they stand for the
// work in people's browsers, links and files, which has to open in every later version.

/** Two gliders and a domino on a Klein bottle, in hexadecimal. */
export const SAVED_V1 =
  '56697601074233362f53323307c80132010131123430303030303030303030303030303030300450616972054a6f73c3a902' +
  '036f6e650374776f06032d3134022d3701010000010200000000010002000400070000000000000000000000000000000000' +
  '0000000000000000000000000000000000000000000000030000000000000000000000000000000000009fff3dd4';

/** The same cells on a cylinder, whose edges are kept in a comment. */
export const CYLINDER_RLE_V1 = `#CXRLE Pos=-20,-7 Gen=12
#N Pair
#O José
#C one
#C two
#C Vivarium: edges=cylinder-x size=80x50
x = 42, y = 23, rule = B36/S23
bo15bo$2bo15bo$3o13b3o20$40b2o!
`;

/** HighLife's replicator. */
export const LINK_V1 = 'v1.C8ssY2R3MjbTDzYyZmA0YGBgYGE0YDSQYRBiEGTgZGAHCmADO83DggE';

/** The replicator again, with 45×25 cells in view, 15 steps of 12 generations a second, and a caption. */
export const LINK_V2 =
  'v2.0zU2NjU1MTE2MtDRNTQzNzc3MjQz0DE3NbE0NzEHCpoYWpoYG5gYGFgbmuoYGukYWHuWKCTnF2SmFlsrHN6TlFqk8GH-zCaGsMwyRnYnYzP9YCNjBkYDBgYGFkYDRgMZBiEGQQZOBnagADaw0zwsGAA';

/** Four cells in two states, under a rule file that goes with them. */
export const SAVED_V2 =
  '5669760205447269667494014052554c452044726966740a405441424c450a6e5f7374617465733a330a6e65696768626f72' +
  '686f6f643a6f6e6544696d656e73696f6e616c0a73796d6d6574726965733a6e6f6e650a76617220613d7b302c312c327d0a' +
  '76617220623d7b617d0a312c612c622c320a612c312c622c310a40434f4c4f52530a32203230302030203130300a404e414d' +
  '45530a3220747261696c00013700000005032d31300130010100000000000000000000000000800000000000000000000000' +
  '00000000000000000000000000000000000000030000000100000000000000000000000000000000000105032d3130013001' +
  '0100000000000000000000000000800000000000000000000000000000000000000000000000000000000000000100000000' +
  '0000000000000000000000000000000000cfc8b4e0';

/** Two HighLife soups, of which the second makes a replicator. */
export const SEARCH_V1 =
  '{"version":1,"rule":"B36/S23","symmetry":"C1","seed":"k_test","ranges":[[322,2]],"soups":2,"objects":{"xs4_33":6,"xs5_253":4,"xs6_696":2,"xp2_7":1,"xq4_153":1,"xs4_252":1},"samples":{"xs4_33":[322],"xs5_253":[322],"xs6_696":[322],"xp2_7":[322],"xq4_153":[322],"xs4_252":[322]},"longest":[{"soup":322,"generation":748}],"unsettled":[323],"exploded":0,"seconds":1.679713655}';

/** One of Catagolue's C2_2 soups, which version 1 did not make. */
export const SEARCH_V2 =
  '{"version":2,"rule":"B3/S23","symmetry":"C2_2","seed":"k_test","ranges":[[5,1]],"soups":1,"objects":{"xp2_7":10,"xq4_153":4,"xs4_33":2,"xs6_696":2},"samples":{"xp2_7":[5],"xq4_153":[5],"xs4_33":[5],"xs6_696":[5]},"longest":[{"soup":5,"generation":143}],"unsettled":[],"exploded":0,"seconds":0.241129289}';

/** A glider with a caption, and a challenge to find three cells that become a block. */
export const LESSON_V1 =
  '{"format":"vivarium-lesson","version":1,"items":[{"name":"Glider","presentation":";;It flies.","saved":"Vml2AQZCMy9TMjMAATAGR2xpZGVyAAAEATABMAIABAAHAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAwWv4oQ"},{"name":"A parent","presentation":";;Draw three cells that become the faint block in one step.","saved":"Vml2AQZCMy9TMjMAATAIQSBwYXJlbnQAAADvTG4g","terms":{"area":[-4,-4,9,9],"budget":3,"hint":"Three of its cells can be there already.","goal":{"kind":"become","generation":1,"target":"Vml2AQZCMy9TMjMAATAAAAAEATABMAMAAwAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAT9308A"}}}]}';

/** The same, as it follows `#lesson.` in a link. */
export const LESSON_CODE_V1 =
  '1.jZHPT8IwFMf_labnYhQ4ODgVMROTHaYLKoZD2d6g0rVLWzYJ2f_uKy6eSLDp4b3X9-Pzvj3R0thKeDqhjWyElYdqoMA5oymjDVgn0ZrcMSo9VI5OPk9UiwowPVayAItZtQUH2gt_TqXT6cKTUklwN_joRAMFRpeVGvJ09ZAcoyz5SjjPePwy_K5X8fLIOX9Ef5bwBZ9x_oT-1dO-NWOT0o798XBSC4scl4jmVrTE7ywAyUEph7bwZAO5qQBtIKWQGgPK5HsiNTEaiPNQX9lgkb7O2o_3Z7XRKTLNmyweb7HEgw1anSgCCdRsMGZ4IxatGd0cii2g3CNGdzgTG2dnLlMS6V2PlwuNdIHMAhEKuxTHwLI1QoW-e6kD0u8CIQ4abL8u_pUX9jzjEnM4vdrot__RGsui0e09p13Xrbsf';

/** A long life that was solved with the acorn, and then tried with a blinker. */
export const PROGRESS_V1 = '{"attempt":"0-1-2","solution":"1-b-g-h-k-l-m","bestScore":5206,"version":1}';
