// Two elements for Python's screens: <qr-code> draws its `data-code`, and <qr-scanner> reads codes with the
// camera. The scanner acts like a field: it has a `value`, and sends `input` for each new code.
import { runtime } from "./boot.js";
import { address } from "./environment.js";
import { find } from "./find.js";

const BETWEEN_FRAMES_MS = 80;

/** @type {() => Promise<typeof import("../qr.js")>} */
const library = () => import(address(runtime.qr));

class Code extends HTMLElement {
  async connectedCallback() {
    const { encodeQR } = await library();
    // Screens are not scratched, and less correction gives larger dots.
    const src = encodeQR(this.dataset.code ?? "", "data-url", { ecc: "low", border: 4 });
    this.replaceChildren(Object.assign(new Image(), { src, alt: "" }));
  }
}

class Scanner extends HTMLElement {
  type = "text";
  value = "";

  connectedCallback() {
    this.scan().catch(() => this.toggleAttribute("data-failed", true));
  }

  async scan() {
    const { QRCamera, QRCanvas } = await library();
    // The library would ask for the screen's size, which on a phone is too coarse.
    const video = { facingMode: this.dataset.facing, width: 1280, height: 720 };
    const stream = await navigator.mediaDevices.getUserMedia({ video });
    const [canvas, camera] = [new QRCanvas(), new QRCamera(find("video", HTMLVideoElement, this), stream)];
    try {
      while (this.isConnected) {
        const found = await camera.readFrame(canvas, true);
        if (typeof found === "string" && found !== this.value) {
          this.value = found;
          this.dispatchEvent(new Event("input", { bubbles: true }));
        }
        await new Promise((next) => setTimeout(next, BETWEEN_FRAMES_MS));
      }
    } finally {
      camera.stop();
    }
  }
}

export function defineCodeElements() {
  customElements.define("qr-code", Code);
  customElements.define("qr-scanner", Scanner);
}
