import type { Rgb } from '../../graphics/colour.js';
import type { RegularId } from '../cafe/rules/rewards.js';

/** A regular's colours, which are the same in every medium. */
export interface Coat {
  fur: Rgb;
  pale: Rgb;
  dark: Rgb;
  jumper: Rgb;
  /** The colour of what it studies with. */
  thing: Rgb;
}

export const COATS: Record<RegularId, Coat> = {
  frog: { fur: 0x86d45f, pale: 0xe4f7b8, dark: 0x3f8f45, jumper: 0xffc94d, thing: 0x4f86d9 },
  fox: { fur: 0xf58a3d, pale: 0xfff4e0, dark: 0x8a3f2b, jumper: 0x3fa89e, thing: 0xdde2ee },
  owl: { fur: 0xb08a6e, pale: 0xfff0d6, dark: 0x7d5a48, jumper: 0x6a9e58, thing: 0xd9504f },
  rabbit: { fur: 0xf7ece6, pale: 0xffffff, dark: 0xc9aaa8, jumper: 0xa98ae8, thing: 0xfffaf0 },
  hedgehog: { fur: 0xf5d2a3, pale: 0xfff0d6, dark: 0x8f5f45, jumper: 0xe8625a, thing: 0xbfeccb },
  capybara: { fur: 0xcf9660, pale: 0xe8bf8f, dark: 0x9c6a45, jumper: 0xf2e2c4, thing: 0x4f86d9 },
};
