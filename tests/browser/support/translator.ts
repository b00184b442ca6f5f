/** Call before `goto`. As Chrome's translator does, swaps each piece of text for a copy in a <font>, as it appears. */
export function simulateTranslator(page) {
  return page.addInitScript(() => {
    new MutationObserver(() => {
      const walker = document.createTreeWalker(document.body ?? document, NodeFilter.SHOW_TEXT);
      const texts = [];
      while (walker.nextNode()) texts.push(walker.currentNode);
      for (const original of texts) {
        const parent = original.parentElement;
        if (
          !original.data.trim() ||
          !parent.translate ||
          !parent.closest('#app') ||
          parent.closest('font, textarea')
        )
          continue;
        original.replaceWith(
          Object.assign(document.createElement('font'), { textContent: original.data, original }),
        );
      }
    }).observe(document, { childList: true, characterData: true, subtree: true });
  });
}

/** All the text that the translator has taken. */
export function translatedText(page) {
  return page.locator('font').allTextContents();
}

/** The copies whose original the app has since changed, in vain. */
export function frozenText(page) {
  return page.evaluate(() =>
    [...document.querySelectorAll('font')]
      .filter(({ original, textContent }) => original.data !== textContent)
      .map(({ original, textContent }) => `"${textContent}" should be "${original.data}"`),
  );
}
