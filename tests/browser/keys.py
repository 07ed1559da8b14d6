"""Using a control as someone without a pointer does: no test here may set the focus."""

from random import Random

_MOST_KEYS = 400
# A control with tabindex -1 belongs to a group that has one stop for Tab, and arrows within.
_NEXT_KEYS = """(target) => {
    const focused = document.activeElement;
    if (focused === target) return [];
    let group = target;
    while (group.tabIndex < 0 && !group.querySelector('[tabindex="0"]')) group = group.parentElement;
    if (!group.contains(focused)) {
        const isAhead = focused.compareDocumentPosition(group) & Node.DOCUMENT_POSITION_FOLLOWING;
        return [isAhead ? "Tab" : "Shift+Tab"];
    }
    const [from, to] = [focused, target].map((element) => element.getBoundingClientRect());
    const across = to.x + to.width / 2 - from.x - from.width / 2;
    const down = to.y + to.height / 2 - from.y - from.height / 2;
    const arrows = [across > 0 ? "ArrowRight" : "ArrowLeft", down > 0 ? "ArrowDown" : "ArrowUp"];
    const [best, next] = Math.abs(across) > Math.abs(down) ? arrows : arrows.reverse();
    return [...Array(12).fill(best), next, next, "ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"];
}"""


def reach(control):
    """Arrows do not always lead straight to a place, so a few are pressed at random."""
    random, target = Random(0), control.element_handle()
    for _ in range(_MOST_KEYS):
        if not (keys := target.evaluate(_NEXT_KEYS)):
            return
        control.page.keyboard.press(random.choice(keys))
    raise AssertionError(f"The keyboard does not reach {control}")


def press(control):
    reach(control)
    control.page.keyboard.press("Enter")
