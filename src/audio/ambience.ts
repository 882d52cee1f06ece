/** The background sounds that can be layered under music. */
export const LAYERS = ['rain', 'waves', 'fire', 'cafe', 'brown', 'clock'] as const;
export type Layer = (typeof LAYERS)[number];

/** The level of each layer, from 0 to 100. One that is left out is silent. */
export type Ambience = Partial<Record<Layer, number>>;

export const audibleLayers = (ambience: Ambience): Layer[] => LAYERS.filter((layer) => ambience[layer]);
