import { expect } from "@playwright/test";

const LEAST_PX = 44;

/**
 * Checks that everything that can be tapped is big enough for a thumb. Nine cells cannot be that
 * wide on a phone, and WCAG exempts a link inside a sentence.
 */
export async function expectTargets(page, name) {
  const small = await page.evaluate((least) => {
    const inSentence = (it) =>
      getComputedStyle(it).display === "inline" && it.parentNode.textContent !== it.textContent;
    /** A label takes its control's taps, and a link can be stretched over its container. */
    const area = (it) =>
      it.closest("label") ??
      (it.matches("a") && getComputedStyle(it, "::after").position === "absolute"
        ? it.offsetParent
        : it);
    return [...document.querySelectorAll("a[href], button, input, select, textarea, summary")]
      .filter((it) => it.checkVisibility() && !it.closest(".board") && !inSentence(it))
      .flatMap((it) => {
        const { offsetWidth: width, offsetHeight: height } = area(it);
        const label = it.getAttribute("aria-label") ?? area(it).textContent;
        return Math.min(width, height) < least ? [`${label}: ${width}×${height}`] : [];
      });
  }, LEAST_PX);
  expect.soft(small, `${name} has targets under ${LEAST_PX} px`).toEqual([]);
}
