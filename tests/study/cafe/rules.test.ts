import { describe, expect, it } from 'vitest';
import { REWARDS } from '../../../src/study/cafe/rules/rewards.js';
import { booksOf, roomOf, shelvesOf } from '../../../src/study/cafe/rules/room.js';
import { cafeStreak } from '../../../src/study/cafe/rules/streak.js';

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;

describe('the streak', () => {
  const TALLIES = {
    F: { focuses: 1, focusMs: MINUTE },
    t: { focuses: 0, focusMs: 10 * MINUTE },
    s: { focuses: 0, focusMs: 10 * MINUTE - 1 },
  };

  /** A mark for each day from a Monday until today: a finished focus, ten minutes, just short of that, or nothing. */
  function streakOf(marks: string, firstWeekday = 0) {
    const startOf = (day: number) => new Date(2026, 2, 2 + day).getTime();
    const all = [...marks.replaceAll(' ', '')];
    const days = new Map(
      all.flatMap((mark, day) =>
        TALLIES[mark] ? [[startOf(day), { start: startOf(day), ...TALLIES[mark] }]] : [],
      ),
    );
    return cafeStreak(days as never, startOf(all.length - 1) + 12 * HOUR, {
      dayStartMinutes: 0,
      firstWeekday,
    });
  }

  it.each([
    ['.', 0],
    ['s', 0],
    ['t', 1],
    ['FFFFF.. FFFFF.. F', 11],
    ['FFFFF.. ..F', 6],
    ['FFFF... F', 1],
    ['FF..', 2],
    ['FF...', 2],
    ['FF....', 0],
    ['FsssF', 1],
  ])('of %s is %i', (marks, streak) => expect(streakOf(marks).days).toBe(streak));

  it('keeps the days since the first of three rest days, and remembers the longest run', () =>
    expect(streakOf('FFFFF.. .FF..F')).toEqual({ days: 3, longest: 7 }));

  it("counts rest days in the user's weeks", () => expect(streakOf('FFFF... F', 6).days).toBe(5));
});

describe('the room', () => {
  const monsteraIn = (hidden) => roomOf(REWARDS, [], hidden).things.filter((id) => id.startsWith('monstera'));

  it('holds the latest stage of a plant that is not put away', () => {
    expect(monsteraIn([])).toEqual(['monstera-tall']);
    expect(monsteraIn(['monstera-tall'])).toEqual(['monstera-young']);
  });

  it('has a shelf for each project, and one for the rest', () => {
    const projects = new Map([
      ['a', { text: 'A', focuses: 1, focusMs: HOUR }],
      ['a & b', { text: 'A & b', focuses: 1, focusMs: 2 * HOUR }],
    ]);
    const shelves = shelvesOf({ projects, total: { focuses: 3, focusMs: 7 * HOUR } });
    expect(shelves.map(({ id, focusMs }) => `${id} ${focusMs / HOUR}`)).toEqual(['+a 3', '+b 2', '+ 4']);
  });

  it('has books that thicken with every hour', () => {
    const books = (hours) => booksOf({ id: '+a', name: 'a', focusMs: hours * HOUR });
    expect(books(2)).toEqual([1, 0.5]);
    const width = (hours) => books(hours).reduce((sum, thickness) => sum + thickness);
    for (let hours = 1; hours < 1000; hours++) expect(width(hours + 1)).toBeGreaterThan(width(hours));
    expect(width(1e6)).toBeLessThan(12);
  });
});
