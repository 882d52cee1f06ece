export interface Finding {
  check: string;
  ok: boolean;
  found: string;
  /** What to do if the check is not ok. */
  advice: string | null;
  /** What doctor cannot check, although all looks well. */
  note?: string;
}

export function finding(check: string, ok: boolean, found: string, advice: string): Finding {
  return { check, ok, found, advice: ok ? null : advice };
}
