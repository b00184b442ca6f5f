import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { playSound, prepareSounds } from '../../../../platform/sound';
import { useStandings } from '../../../../play/stars/read-standings';
import { Star } from '../../../../ui/lesson/stars';
import { describeNextStar, type Standing, starsOf } from '../../../../words/stars/standings';
import './star-news.css';

const SHOWN_MS = 4500;

prepareSounds(['record']);

/** Celebrates a star earned in Rain. It never names the part, as the next level may have begun. */
export function StarNews(): VNode {
  const standings = useStandings();
  const before = useRef(standings);
  const [news, setNews] = useState<Standing | undefined>(undefined);
  useLayoutEffect(() => {
    const earlier = before.current;
    before.current = standings;
    if (!standings || !earlier) return;
    const [, gained] =
      [...standings].find(([id, { stars }]) => stars === 1 && starsOf(earlier, id) === 0) ?? [];
    if (gained?.isPlayedToday) setNews(gained);
  }, [standings]);
  useLayoutEffect(() => {
    if (!news) return;
    playSound('record', { delay: 0.7 });
    const timer = setTimeout(() => setNews(undefined), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [news]);
  return (
    <div class="star-news" aria-live="polite">
      {news && (
        <p>
          <Star />
          <span>
            <b>You earned a star!</b> {describeNextStar(news)}
          </span>
        </p>
      )}
    </div>
  );
}
