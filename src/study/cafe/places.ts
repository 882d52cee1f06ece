/** Where a drink is served. */
export interface Place {
  id: 'harbour' | 'meadow' | 'marsh' | 'lantern-town';
  name: string;
  description: string;
}

export const PLACES: readonly Place[] = [
  { id: 'harbour', name: 'Apricot Harbour', description: 'The last boat drifts home.' },
  { id: 'meadow', name: 'Windmill Meadow', description: 'Petals on a warm wind.' },
  { id: 'marsh', name: 'Firefly Marsh', description: 'One window, lit at dusk.' },
  { id: 'lantern-town', name: 'Lantern Town', description: 'A festival night by the canal.' },
];
