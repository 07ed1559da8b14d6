"""Finding text that is too small to read."""

LEAST_PX = 11
_TOO_SMALL = """(least) => {
    const found = new Set();
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
        const text = texts.currentNode.data.trim(), element = texts.currentNode.parentElement;
        if (!text || !element.checkVisibility({ visibilityProperty: true })) continue;
        if (!element.getBoundingClientRect().width || element.closest(".visually-hidden")) continue;
        // An animation may be scaling it for a moment.
        if (document.getAnimations().some(({ effect, playState }) =>
            playState === "running" && effect.target.contains(element))) continue;
        const drawing = element.getScreenCTM?.();
        const scale = drawing ? Math.hypot(drawing.a, drawing.b) : 1;
        const size = parseFloat(getComputedStyle(element).fontSize) * scale;
        if (size > 0 && size < least - 0.01)
            found.add(`${element.closest("[class]").getAttribute("class")}: ${size.toFixed(1)} px`);
    }
    return [...found];
}"""


def small_text(page):
    """The class and size of each text that is drawn under 11 px, in HTML or in a scaled SVG."""
    return page.evaluate(_TOO_SMALL, LEAST_PX)
