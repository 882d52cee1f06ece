/** A colour of an image, in whole percentages as sixel has them, and how many pixels have it. */
export interface CountedColour {
  channels: readonly [red: number, green: number, blue: number];
  count: number;
  /** Its place in the palette. */
  register: number;
}

interface Group {
  shades: CountedColour[];
  /** The channel in which they differ most, its mean, and the error of showing them all as one. */
  channel: number;
  mean: number;
  error: number;
}

function groupOf(shades: CountedColour[]): Group {
  const group = { shades, channel: 0, mean: 0, error: 0 };
  for (let channel = 0; channel < 3 && shades.length > 1; channel++) {
    let [count, sum, squares] = [0, 0, 0];
    for (const shade of shades) {
      const value = shade.channels[channel];
      count += shade.count;
      sum += shade.count * value;
      squares += shade.count * value * value;
    }
    const error = squares - (sum * sum) / count;
    if (error > group.error) Object.assign(group, { channel, mean: sum / count, error });
  }
  return group;
}

/** Splits the worst group in two until there are enough. */
function grouped(shades: CountedColour[], most: number): CountedColour[][] {
  const groups = [groupOf(shades)];
  while (groups.length < most) {
    let worst = 0;
    for (let i = 1; i < groups.length; i++) if (groups[i].error > groups[worst].error) worst = i;
    const { shades, channel, mean } = groups[worst];
    groups[worst] = groupOf(shades.filter(({ channels }) => channels[channel] <= mean));
    groups.push(groupOf(shades.filter(({ channels }) => channels[channel] > mean)));
  }
  return groups.map((group) => group.shades);
}

/**
 * Chooses at most so many of the shades as the palette, and gives each shade its register. A group is shown
 * as its commonest member, so a flat colour is the same in every patch and leaves no seam.
 */
export function choosePalette(shades: CountedColour[], most: number): CountedColour[] {
  const groups = shades.length <= most ? shades.map((shade) => [shade]) : grouped(shades, most);
  return groups.map((group, register) => {
    for (const shade of group) shade.register = register;
    return group.reduce((best, shade) => (shade.count > best.count ? shade : best));
  });
}
