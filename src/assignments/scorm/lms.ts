// One visit to a SCORM 1.2 LMS. Any call may fail, and then nothing is said to have been kept.

type Call = 'LMSInitialize' | 'LMSGetValue' | 'LMSSetValue' | 'LMSCommit' | 'LMSFinish' | 'LMSGetLastError';
export type LmsApi = Record<Call, (...values: string[]) => unknown>;

export interface Grade {
  points: number;
  /** No later visit may change it. */
  isFinal: boolean;
}

const FINISHED = ['completed', 'passed', 'failed'];

/** Undefined where the LMS threw or refused, or the window is another site's. */
function attempt<Value>(work: () => Value): Value | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** In this window, one around it, or one that opened those. */
export function findApi(start: Window): LmsApi | undefined {
  const windows = new Set([start]);
  for (const each of windows) {
    const api = attempt(() => (each as Window & { API?: LmsApi }).API);
    if (api?.LMSInitialize) return api;
    for (const next of [each.parent, each.opener]) if (next) windows.add(next);
  }
  return undefined;
}

export class Lms {
  /** What the grade book is known to hold. */
  grade: Grade | undefined;
  studentId = '';
  studentName = '';
  /** A grade that was set and not committed reads back as if it were kept. */
  private hasSetGrade = false;
  private isFinished = false;

  private constructor(private readonly api: LmsApi) {}

  /** Undefined unless the LMS says who the student is. */
  static open(api: LmsApi): Lms | undefined {
    const lms = new Lms(api);
    // It refuses this if a page that crashed left the visit open, and yet goes on answering.
    attempt(() => lms.call('LMSInitialize', ''));
    const name = attempt(() => lms.get('cmi.core.student_name')) ?? '';
    lms.studentName = name.replace(/^([^,]*),(.*)$/, '$2 $1').trim();
    lms.studentId = attempt(() => lms.get('cmi.core.student_id')) ?? '';
    return lms.studentId ? lms : undefined;
  }

  private call(name: Call, ...values: string[]): void {
    if (String(this.api[name](...values)) !== 'true') throw new Error(`${name} was refused.`);
  }

  /** A refusal also gives "", which must not pass for a student who has no grade yet. */
  private get(element: string): string {
    const value = String(this.api.LMSGetValue(element) ?? '');
    if (!value && Number(this.api.LMSGetLastError())) throw new Error(`${element} was refused.`);
    return value;
  }

  private set(element: string, value: string | number): void {
    this.call('LMSSetValue', element, String(value));
  }

  /** The place that was kept, "" for none, or undefined if the LMS will not say. */
  readPlace(): string | undefined {
    return attempt(() => this.get('cmi.suspend_data'));
  }

  private readGrade(): Grade | undefined {
    const raw = this.get('cmi.core.score.raw');
    const isFinal = FINISHED.includes(this.get('cmi.core.lesson_status'));
    return raw ? { points: Number(raw), isFinal } : undefined;
  }

  private setGrade(earned: Grade | undefined): Grade | undefined {
    if (!this.hasSetGrade) this.grade = this.readGrade();
    const held = this.grade;
    if (held?.isFinal) return held;
    if (this.get('cmi.core.credit') === 'no-credit') throw new Error('This visit is not graded.');
    const grade = earned ? { ...earned, points: Math.max(earned.points, held?.points ?? 0) } : held;
    if (grade && (grade.isFinal || grade.points !== held?.points)) {
      this.hasSetGrade = true;
      this.set('cmi.core.score.min', 0);
      this.set('cmi.core.score.max', 100);
      this.set('cmi.core.score.raw', grade.points);
    }
    this.set('cmi.core.lesson_status', grade?.isFinal ? 'completed' : 'incomplete');
    return grade;
  }

  /** Whether the LMS took both. A grade goes even if the place is refused. */
  keep(place: string | undefined, earned: Grade | undefined): boolean {
    if (this.isFinished) return false;
    const isPlaced = attempt(() => {
      this.set('cmi.core.exit', 'suspend');
      if (place) this.set('cmi.suspend_data', place);
      return !!place;
    });
    const graded = attempt(() => ({ grade: this.setGrade(earned) }));
    const isCommitted = attempt(() => (this.call('LMSCommit', ''), true));
    if (graded && isCommitted) this.grade = graded.grade;
    return !!(isPlaced && graded && isCommitted);
  }

  /** Whether the visit is over. Brightspace grades only then. */
  finish(): boolean {
    return (this.isFinished ||= attempt(() => (this.call('LMSFinish', ''), true)) ?? false);
  }
}
