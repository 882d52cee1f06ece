import fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import * as actions from '../../../src/study/timer/rules/actions.js';
import { catchUp } from '../../../src/study/timer/rules/phases.js';
import { clockText, headlineOf, whatIsNextText, statusOf } from '../../../src/study/timer/rules/status.js';
import { idleTimer, totalMs } from '../../../src/study/timer/rules/timer.js';
import { HOUR, MINUTE } from '../support.js';

const { startNext, pause, resume, skip, stop, focusFor, order, addTime, extendBreak, backToWork } = actions;

/** A timer with a clock of its own. */
function desk(settings = {}, start = '2026-01-05T09:00:00Z') {
  const plan = {
    lengthMs: { focus: 25 * MINUTE, break: 5 * MINUTE, 'long-break': 15 * MINUTE },
    autoStartBreaks: true,
    autoStartFocus: false,
    cycleLength: 4,
    overtime: false,
    openTask: (text) => text,
    ...settings,
  };
  const self = {
    plan,
    now: Date.parse(start),
    timer: idleTimer(),
    do(...steps) {
      for (const step of steps)
        self.timer = actions.markAttended(step(self.timer, self.now, plan), self.now, plan);
      return self;
    },
    jump(ms, awakeAt) {
      self.now += ms;
      self.timer = catchUp(self.timer, self.now, awakeAt, () => plan);
      return self;
    },
    wait(ms) {
      for (let left = ms; left > 0; left -= 1000) self.jump(Math.min(1000, left), self.now);
      return self;
    },
    sleep: (ms) => self.jump(ms, self.now),
    unwatched: (ms) => self.jump(ms, null),
    status: () => statusOf(self.timer, self.now),
    logged: () => self.timer.unlogged.map((s) => [totalMs(s.stretches) / MINUTE, s.finished]),
  };
  return self;
}

afterEach(() => vi.unstubAllEnvs());

describe('the cycle', () => {
  test('has a long break after every fourth focus', () => {
    const d = desk();
    const seen = [];
    for (let round = 0; round < 9; round++) {
      seen.push(`${d.do(startNext).status().round} ${d.wait(25 * MINUTE).status().phase}`);
      d.wait(15 * MINUTE);
    }
    const cycle = ['1 break', '2 break', '3 break', '4 long-break'];
    expect(seen).toEqual([...cycle, ...cycle, '1 break']);
    expect(d.logged()).toEqual(Array(9).fill([25, true]));
  });

  test('has as many focuses as the setting says', () => {
    const d = desk({ cycleLength: 2 });
    const round = () => `${headlineOf(d.do(backToWork).status())}, ${d.wait(25 * MINUTE).status().phase}`;
    expect([round(), round(), round()]).toEqual([
      'Focus 1 of 2, break',
      'Focus 2 of 2, long-break',
      'Focus 1 of 2, break',
    ]);
  });

  test('waits between phases where nothing starts by itself', () => {
    const d = desk({ autoStartBreaks: false }).do(startNext).wait(HOUR);
    expect(d.status()).toMatchObject({ state: 'finished', phase: 'focus', next: 'break', remainingMs: 0 });
    expect(d.timer.unannounced).toMatchObject({ phase: 'focus', next: 'break', nextHasStarted: false });
    expect(d.do(startNext).status()).toMatchObject({ phase: 'break', remainingMs: 5 * MINUTE });
  });

  test('begins anew the next morning', () => {
    const d = desk({ autoStartBreaks: false })
      .do(startNext)
      .wait(25 * MINUTE)
      .unwatched(14 * HOUR);
    expect(d.do(startNext).status()).toMatchObject({ phase: 'focus', round: 1 });
  });

  test('a break starts at the instant the focus ended, however late that is noticed', () => {
    expect(
      desk()
        .do(startNext)
        .unwatched(27 * MINUTE)
        .status().remainingMs,
    ).toBe(3 * MINUTE);
  });

  test('an order lasts until the timer stops, and a length from a script lasts one phase', () => {
    const d = desk().do(order(50 * MINUTE), skip, skip, startNext);
    expect(d.status().lengthMs).toBe(50 * MINUTE);
    expect(d.do(stop, focusFor(MINUTE), skip, skip, startNext).status().lengthMs).toBe(25 * MINUTE);
  });

  test('skip, stop and a new order keep the minutes, but count no focus and announce nothing', () => {
    for (const ending of [skip, stop, order(HOUR)]) {
      const d = desk()
        .do(startNext)
        .wait(10 * MINUTE)
        .do(ending);
      expect(d.logged()).toEqual([[10, false]]);
      expect(d.timer.unannounced).toBeNull();
    }
  });

  test('only focuses that ran to their end earn a long break', () => {
    const d = desk();
    const breakAfter = (minutes) =>
      d
        .do(backToWork)
        .wait(minutes * MINUTE)
        .do(minutes < 25 ? skip : resume)
        .status().phase;
    expect([1, 1, 1, 1, 25, 25, 25, 1].map(breakAfter)).toEqual(Array(8).fill('break'));
    expect([25, 1].map(breakAfter)).toEqual(['long-break', 'break']);
  });

  test('+5 takes up a focus that has ended, which still counts once', () => {
    const d = desk({ autoStartBreaks: false });
    for (let round = 0; round < 4; round++) d.do(backToWork).wait(26 * MINUTE);
    const same = { phase: 'focus', round: 4, next: 'long-break' };
    expect(d.do(addTime(5 * MINUTE)).status()).toMatchObject({ ...same, remainingMs: 5 * MINUTE });
    expect(
      d
        .do(pause, resume)
        .wait(5 * MINUTE)
        .status(),
    ).toMatchObject({ ...same, state: 'finished' });
    expect(d.logged().slice(3)).toEqual([
      [25, true],
      [5, false],
    ]);
  });

  test('the same order at another place keeps the phase, and another length replaces it', () => {
    const d = desk()
      .do(actions.reorder(HOUR))
      .wait(10 * MINUTE);
    expect([d.do(actions.reorder(HOUR)).status().remainingMs, d.logged()]).toEqual([50 * MINUTE, []]);
    expect([d.do(actions.reorder(MINUTE)).status().remainingMs, d.logged()]).toEqual([MINUTE, [[10, false]]]);
  });

  test('starting never cuts a phase short', () => {
    expect(desk().do(startNext).wait(MINUTE).do(startNext, backToWork).status().remainingMs).toBe(
      24 * MINUTE,
    );
  });

  test('added time is part of the same entry', () => {
    expect(
      desk()
        .do(startNext)
        .wait(MINUTE)
        .do(addTime(5 * MINUTE))
        .wait(HOUR)
        .logged(),
    ).toEqual([[30, true]]);
  });

  test('a task ticked during a focus keeps that focus, and gets no more', () => {
    const d = desk().do(actions.pickTask('essay'), startNext);
    d.plan.openTask = () => null;
    d.wait(HOUR).do(startNext).wait(HOUR);
    expect(d.timer.unlogged.map((entry) => entry.task)).toEqual(['essay', null]);
  });
});

describe('time that is not study', () => {
  test('a pause', () => {
    const d = desk()
      .do(startNext)
      .wait(10 * MINUTE)
      .do(pause)
      .unwatched(30 * HOUR);
    expect(d.status()).toMatchObject({ state: 'paused', remainingMs: 15 * MINUTE, pausedBySleep: false });
    expect(
      d
        .do(resume)
        .wait(15 * MINUTE)
        .logged(),
    ).toEqual([[25, true]]);
  });

  test('sleep pauses a focus at the moment it began', () => {
    const d = desk()
      .do(startNext)
      .wait(10 * MINUTE)
      .sleep(8 * HOUR);
    expect(d.status()).toMatchObject({ state: 'paused', remainingMs: 15 * MINUTE, pausedBySleep: true });
    expect(d.logged()).toEqual([]);
  });

  test('a break runs on through sleep, and no focus follows it', () => {
    const d = desk({ autoStartFocus: true })
      .do(startNext, skip)
      .sleep(2 * MINUTE);
    expect(d.status()).toMatchObject({ state: 'running', remainingMs: 3 * MINUTE });
    expect(d.sleep(8 * HOUR).status()).toMatchObject({ state: 'finished', phase: 'break' });
  });

  test('a busy machine is not asleep', () => {
    expect(desk().do(startNext).sleep(6000).status().state).toBe('running');
  });

  test('a timer that nobody watches logs one entry', () => {
    expect(
      desk({ autoStartFocus: true })
        .do(startNext)
        .unwatched(48 * HOUR)
        .logged(),
    ).toEqual([[25, true]]);
  });

  test('focus starts by itself only once without a sign of the user', () => {
    const d = desk({ autoStartFocus: true })
      .do(startNext)
      .wait(8 * HOUR);
    expect(d.logged()).toHaveLength(2);
    const attended = desk({ autoStartFocus: true }).do(startNext);
    for (let round = 0; round < 4; round++) attended.wait(30 * MINUTE).do(actions.markAttended);
    expect(attended.logged()).toHaveLength(4);
  });
});

describe('overtime', () => {
  const pastTheBell = () =>
    desk({ overtime: true })
      .do(startNext)
      .wait(28 * MINUTE);

  test.each([startNext, actions.pauseOrStart, skip])(
    'counts on, and is kept when the break is taken',
    (takeBreak) => {
      const d = pastTheBell();
      expect(d.timer.unannounced).toMatchObject({ phase: 'focus', hasOvertime: true });
      d.wait(4 * MINUTE);
      expect([headlineOf(d.status()), clockText(d.status()), d.status().endsAt]).toEqual([
        'Overtime',
        '+07:00',
        null,
      ]);
      expect(d.do(takeBreak).status()).toMatchObject({ phase: 'break', remainingMs: 5 * MINUTE, round: 1 });
      expect(d.logged()).toEqual([
        [25, true],
        [7, false],
      ]);
    },
  );

  test('ends where the machine sleeps, and the break waits', () => {
    const d = pastTheBell()
      .wait(10 * MINUTE)
      .sleep(HOUR);
    expect(d.status()).toMatchObject({ state: 'finished', next: 'break' });
    expect(d.logged()).toEqual([
      [25, true],
      [13, false],
    ]);
    expect(d.timer.longOvertime).toEqual([]);
  });

  test.each(Object.entries({ startNext, skip, stop: actions.stop, add: addTime(MINUTE) }))(
    'counts for a reader who presses no key, and %s leaves it to be asked about',
    (_, end) => {
      const d = pastTheBell().wait(HOUR).do(end);
      expect(d.logged()).toEqual([
        [25, true],
        [63, false],
      ]);
      expect(d.timer.longOvertime).toEqual(d.timer.unlogged.slice(1));
    },
  );

  test('is not asked about once it is cancelled', () => {
    const d = pastTheBell().wait(HOUR).do(actions.cancel);
    expect([d.logged(), d.timer.longOvertime]).toEqual([[[25, true]], []]);
  });

  test('pauses, and becomes a countdown again with added time', () => {
    const d = pastTheBell()
      .do(pause)
      .wait(HOUR)
      .do(resume, addTime(10 * MINUTE));
    expect(d.status()).toMatchObject({ overtimeMs: null, remainingMs: 10 * MINUTE });
    expect(d.wait(HOUR).logged()).toEqual([
      [25, true],
      [13, false],
    ]);
  });
});

describe('clocks', () => {
  test.each([
    ['spring', '2026-03-29T00:50:00Z', 'ends 03:15'],
    ['autumn', '2026-10-25T00:50:00Z', 'ends 02:15'],
    ['midnight', '2026-01-05T22:50:00Z', 'ends 00:15'],
  ])('%s does not move the timer', (_, start, outlook) => {
    vi.stubEnv('TZ', 'Europe/Berlin');
    const d = desk({}, start)
      .do(startNext)
      .wait(20 * MINUTE);
    expect([d.status().remainingMs, whatIsNextText(d.status())]).toEqual([5 * MINUTE, outlook]);
    expect(d.wait(5 * MINUTE).logged()).toEqual([[25, true]]);
  });
});

describe('one more minute', () => {
  test.each([
    ['has ended', {}, (d) => d.wait(15 * MINUTE)],
    ['was skipped', {}, (d) => d.do(skip)],
    ['gave way to a focus', { autoStartFocus: true }, (d) => d.wait(15 * MINUTE + 20_000)],
  ])('of a long break that %s', (_, settings, end) => {
    const d = desk(settings);
    for (let round = 0; round < 4; round++) d.do(backToWork).wait(25 * MINUTE);
    end(d).do(extendBreak(MINUTE));
    expect(d.status()).toMatchObject({ state: 'running', phase: 'long-break', remainingMs: MINUTE });
    expect(headlineOf(d.wait(MINUTE).do(backToWork).status())).toBe('Focus 1 of 4');
    expect(d.logged()).toHaveLength(4);
  });
});

test('whatever happens, history never holds more time than has passed, nor any instant twice', () => {
  const steps = [
    startNext,
    pause,
    resume,
    skip,
    stop,
    backToWork,
    focusFor(90_000),
    addTime(MINUTE),
    extendBreak(MINUTE),
  ];
  const step = fc.tuple(
    fc.constantFrom(...steps),
    fc.constantFrom('wait', 'sleep', 'unwatched'),
    fc.nat(40 * MINUTE),
  );
  fc.assert(
    fc.property(
      fc.boolean(),
      fc.boolean(),
      fc.boolean(),
      fc.array(step, { maxLength: 25 }),
      (autoStartBreaks, autoStartFocus, overtime, script) => {
        const d = desk({ autoStartBreaks, autoStartFocus, overtime });
        let reached = d.now;
        for (const [action, passing, ms] of script) {
          const { remainingMs, lengthMs } = d.do(action)[passing](ms).status();
          expect(remainingMs >= 0 && remainingMs <= lengthMs).toBe(true);
        }
        for (const [from, to] of d.timer.unlogged.flatMap((entry) => entry.stretches)) {
          expect(from >= reached && to > from && to <= d.now).toBe(true);
          reached = to;
        }
      },
    ),
  );
});
