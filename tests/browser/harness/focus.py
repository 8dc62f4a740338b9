"""Moves the focus through set-up, and lists the controls that then lie under its Start button."""

COVERED_FIELDS = """async () => {
  const start = document.querySelector("#app .start");
  const covered = [];
  for (const control of document.querySelectorAll("#app main :is(button, input, select, summary)")) {
    control.focus();
    if (start.contains(control) || control !== document.activeElement) continue;
    // WebKit scrolls to the focus a moment later.
    for (let frames = 0; frames < 3; frames++) await new Promise(requestAnimationFrame);
    const hidden = control.getBoundingClientRect().bottom > start.getBoundingClientRect().top + 14;
    if (hidden) covered.push(control.outerHTML);
  }
  return scrollY ? covered : ["the page never scrolled"];
}"""
