const MOST_ANSWERS = 5000;

/** Keeps a function's latest answers, but only weakly: a key cut from a paste holds the whole paste in memory. */
export function remembered<Answer>(ask: (text: string) => Answer): (text: string) => Answer {
  let kept: WeakRef<Map<string, Answer>> | undefined;
  return (text) => {
    let answers = kept?.deref();
    if (!answers) kept = new WeakRef((answers = new Map()));
    if (answers.size > MOST_ANSWERS) answers.clear();
    if (!answers.has(text)) answers.set(text, ask(text));
    return answers.get(text) as Answer;
  };
}
