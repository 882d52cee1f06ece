export type Hemisphere = 'north' | 'south';

const zones = (pattern: string): RegExp => new RegExp(`^(${pattern.replace(/\s/g, '')})`);

// These are the zones outside the tropics that have no summer time. Some go by an older name too.
const SOUTHERN = zones(`
  Antarctica/ | Australia/(Brisbane|Perth|Eucla) | Africa/(Johannesburg|Gaborone|Maseru|Maputo|Mbabane) |
  America/(Argentina/|Buenos_Aires|Catamarca|Cordoba|Jujuy|Mendoza|Sao_Paulo|Asuncion|Montevideo|Coyhaique|Punta_Arenas) |
  Atlantic/(Stanley|South_Georgia) | Indian/Kerguelen | Pacific/Pitcairn`);
const NORTHERN = zones(`
  Europe/ | Asia/ | Atlantic/Reykjavik | Africa/(Algiers|Casablanca|El_Aaiun|Tripoli|Tunis) | Pacific/Midway |
  America/(Phoenix|Regina|Swift_Current|Creston|Dawson|Fort_Nelson|Whitehorse|Blanc-Sablon|Atikokan|Coral_Harbour|
    Danmarkshavn|Chihuahua|Hermosillo|Monterrey)`);
const TROPICAL_ASIA = zones(`
  Asia/(Aden|Bangkok|Brunei|Calcutta|Kolkata|Colombo|Dili|Hong_Kong|Macau|Jakarta|Jayapura|Makassar|Pontianak|
    Kuala_Lumpur|Kuching|Manila|Phnom_Penh|Rangoon|Yangon|Saigon|Ho_Chi_Minh|Singapore|Vientiane)`);

/**
 * The half of the world whose seasons the local time zone has. It is undefined in the tropics, which have no four
 * seasons, and for a zone such as UTC, which tells no place.
 *
 * Clocks that are an hour ahead in July show a northern summer, and in January a southern one. The year is fixed, so
 * that a country that later gives up summer time keeps its seasons. Only if the clocks tell nothing is the zone's name
 * asked for, since `Intl` is slow to load.
 */
export function localHemisphere(): Hemisphere | undefined {
  const aheadInJuly = new Date(2025, 0, 1).getTimezoneOffset() - new Date(2025, 6, 1).getTimezoneOffset();
  if (aheadInJuly === 60) return 'north';
  if (aheadInJuly < 0) return 'south';
  const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();
  if (SOUTHERN.test(timeZone)) return 'south';
  return NORTHERN.test(timeZone) && !TROPICAL_ASIA.test(timeZone) ? 'north' : undefined;
}
