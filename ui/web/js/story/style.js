// A story's look. It borrows the article's type and text colour, so it suits any theme.

export const STORY_STYLE = `
.story {
  box-sizing: border-box; display: grid; grid-template-columns: minmax(0, 1fr); overflow: hidden;
  max-width: clamp(340px, (100svh - 290px) * var(--stage), 560px); margin: 0 auto;
  border: 1px solid #8885; border-radius: 18px;
  font-size: 16px; font-style: normal; font-weight: 400; line-height: 1.3; text-align: left; overflow-wrap: anywhere;
}
.story * { box-sizing: border-box; }
.story :is(p, ol, ul) { margin: 0; padding: 0; list-style: none; }
.story :focus-visible { outline: 3px solid #c9361f; outline-offset: 1px; }
.top { display: flex; gap: 8px; align-items: center; justify-content: space-between; padding-left: 12px; }
.top strong { padding: 6px 0; font-size: 17px; }
.top a {
  flex: none; display: flex; align-items: center; min-height: 44px; padding: 0 12px;
  color: inherit; font-size: 13px; outline-offset: -4px !important;
}
.story .seats { display: flex; flex-wrap: wrap; gap: 4px 6px; padding: 0 8px 8px; }
.seats li {
  flex: 1 1 128px; display: grid; grid-template-columns: auto minmax(0, 1fr) auto; gap: 0 6px; align-items: center;
  padding: 1px 8px 2px 5px; border: 2px solid #0000; border-radius: 12px; background: #8882; line-height: 1.15;
}
.seats [aria-current] { border-color: var(--seat); }
.seats :is(.emblem, b) { grid-row: 1 / 3; }
.seats b { grid-column: 3; font-size: 18px; }
.seats :is(.name, small) { grid-column: 2; overflow: hidden; white-space: nowrap; text-overflow: ellipsis; }
.seats .name { font-size: 14px; font-weight: 700; }
.seats small { font-size: 12px; }
.emblem { flex: none; width: 22px; height: 22px; }
.stage { display: flex; flex-direction: column; aspect-ratio: var(--stage); print-color-adjust: exact; }
.panel { position: relative; flex: 1 1 0; display: flex; container-type: size; overflow: auto; background: #1d4a43; }
/* Pictures that are out of sight are not laid out. */
@media screen { .panel { content-visibility: auto; } }
.panel + .panel { background: #143833; }
.sheet {
  position: relative; flex: none; margin: auto; aspect-ratio: var(--shape);
  width: max(var(--least), min(100cqw, 100cqh * var(--shape)) - 1px);
}
.sheet > div { position: absolute; inset: 0; overflow: hidden; }
.sheet svg {
  position: absolute; width: 100%; height: 100%; user-select: none; -webkit-user-select: none;
  font-family: Nunito, ui-rounded, system-ui, sans-serif; stroke-linejoin: round; stroke-linecap: round;
}
.story button { cursor: pointer; touch-action: manipulation; -webkit-tap-highlight-color: #0000; }
.area {
  position: absolute; min-width: 44px; min-height: 44px; transform: translate(-50%, -50%);
  padding: 0; border: 0; border-radius: 22px; background: none;
}
.story .area:focus-visible { outline-color: #fff; outline-offset: -3px; }
.unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
.words { display: grid; padding: 10px 12px; }
.words > div { grid-area: 1 / 1; min-width: 0; }
.ruler { visibility: hidden; }
.headline { display: flex; gap: 6px; font-size: 17px; font-weight: 700; }
.story :is(.remarks, .comment):not(:empty) { margin-top: 4px; font-size: 15px; white-space: pre-line; }
.story :is(.answered .remarks, .solved .headline, .missed .headline) { padding-left: 8px; border-left: 4px solid #e09b12; }
.answered .remarks { font-weight: 700; }
.story .solved .headline { border-color: #2e9e5b; }
.controls { display: flex; flex-wrap: wrap; gap: 6px; align-items: center; padding: 0 8px 8px; }
.controls:empty { display: none; }
.controls button {
  display: flex; gap: 4px; align-items: center; justify-content: center; min-width: 44px; height: 44px; padding: 0 10px;
  border: 1px solid #8887; border-radius: 22px; background: none; color: inherit; font: inherit; font-weight: 700;
}
.controls :is(.primary, .plain):not(.round) { flex: 1; line-height: 1.1; overflow-wrap: normal; }
.controls .tool { flex-direction: column; gap: 0; padding: 0 4px; border: 0; font-size: 12px; }
.controls .primary { border-color: #0000; background: #c9361f; color: #fff; }
.controls :is(.idle, .round[aria-disabled="true"]) { opacity: 0.45; cursor: default; }
.controls .round { padding: 0; }
.controls input { flex: 1; width: 44px; height: 44px; margin: 0; accent-color: #c9361f; }
.count { font-size: 13px; font-variant-numeric: tabular-nums; }
.icon { width: 22px; height: 22px; fill: none; stroke: currentcolor; stroke-width: 2.2; stroke-linecap: round; stroke-linejoin: round; }
/* On a page of its own, the felt takes what the window leaves. */
:host([fills]) { height: 100%; margin: 0; }
:host([fills]) .story { min-height: 100%; max-width: 720px; grid-template-rows: auto auto 1fr; border: 0; border-radius: 0; }
:host([fills]) .stage { min-height: 250px; aspect-ratio: auto; }
@media (prefers-reduced-motion: no-preference) {
  .sheet .entering { animation: enter 0.16s; }
  @keyframes enter { from { opacity: 0.4; } }
}
@media print { .controls, .top a { display: none; } }
`;
