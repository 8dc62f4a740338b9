"""axe-core, set to WCAG 2.2 AA and its own best practices."""

from sitebuilder.toolchain import node_modules

TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]

# Colours are judged at rest, not halfway through a transition.
RUN = """async (tags) => {
  for (const animation of document.getAnimations()) {
    if (animation.effect.getTiming().iterations !== Infinity) animation.finish();
  }
  const { violations } = await axe.run({ runOnly: tags, iframes: false, preload: false });
  const told = (id, at) => (pannedUnder(id, at) ? [] : `${id}: ${at.html} ${at.failureSummary}`);
  return violations.flatMap(({ id, nodes }) => nodes.flatMap((at) => told(id, at)));

  // A board larger than its frame passes under the zoom buttons, and a long rack under its arrows.
  // Either can be moved clear.
  function pannedUnder(id, { target, any }) {
    const movable = id === "target-size" && document.querySelector(target[0]).matches(".stage .hit");
    if (!movable) return false;
    const above = any.find((check) => check.id === id).relatedNodes;
    const isControl = (each) => document.querySelector(each.target[0]).closest(".camera, .pager");
    return above.length && above.every(isControl);
  }
}"""


def violations(page):
    """What axe finds in a page or frame, in both themes."""
    if not page.evaluate("'axe' in window"):
        page.evaluate((node_modules() / "axe-core" / "axe.min.js").read_text() + ";0")
    found = []
    for theme in ("dark", "light"):
        page.evaluate("theme => { document.documentElement.dataset.theme = theme }", theme)
        found += [f"{theme}: {violation}" for violation in page.evaluate(RUN, TAGS)]
    return found
