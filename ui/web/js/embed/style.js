// The element's look. It borrows the article's type and text colour, so it suits any theme.

export const STYLE = `
:host { display: block; clear: both; max-width: 100%; margin: 1.5em 0; break-inside: avoid; }
:host([hidden]), [hidden] { display: none !important; }
.card, iframe {
  --height: clamp(540px, 88svh, 620px);
  box-sizing: border-box; max-width: 720px; margin: 0 auto; border: 1px solid #8885; border-radius: 22px;
}
@media (height < 500px) and (width >= 560px) { .card, iframe { --height: max(300px, 92svh); } }
.card { display: flex; flex-direction: column; gap: 10px; padding: 10px; overflow-wrap: anywhere; }
iframe { display: block; width: 100%; height: var(--height); }
::slotted(svg), ::slotted(img) { display: block; width: 100%; height: auto; direction: ltr; }
/* The frame that a press opens takes exactly the card's place. */
.startable { min-height: var(--height); }
.startable ::slotted(svg) { flex: 1 0 180px; min-height: 0; border-radius: 14px; background: #1d4a43; }
.card:not(.startable) { max-width: min(620px, max(320px, 90svh)); }
::slotted(p), .card p { margin: 0 8px 2px !important; }
.card p { padding-left: 10px; border-left: 4px solid #c9361f; }
.card button {
  display: flex; gap: 10px; align-items: center; justify-content: center; align-self: center;
  min-width: min(100%, 260px); min-height: 50px; margin-bottom: 2px; padding: 4px 24px;
  border: 1px solid transparent; border-radius: 26px; background: #c9361f; color: #fff;
  font: inherit; font-size: 17px; font-weight: 700; line-height: 1.2; cursor: pointer;
}
.card button::before {
  content: ""; flex: none; width: 13px; height: 15px; background: currentcolor;
  clip-path: polygon(0 0, 100% 50%, 0 100%);
}
.card button:hover { background: #b92f1a; }
.card button:focus-visible { outline: 3px solid #c9361f; outline-offset: 2px; }
.card button[aria-busy] { opacity: 0.6; cursor: progress; }
@media print { .card button { display: none; } }
`;
