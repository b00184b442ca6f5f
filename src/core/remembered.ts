const MOST_ANSWERS = 5000;

/** Keeps a function's latest answers. */
export function remembered<Answer>(ask: (text: string) => Answer): (text: string) => Answer {
  const answers = new Map<string, Answer>();
  return (text) => {
    if (answers.size > MOST_ANSWERS) answers.clear();
    if (!answers.has(text)) answers.set(text, ask(text));
    return answers.get(text) as Answer;
  };
}
