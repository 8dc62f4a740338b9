// The QR library, as a module of its own, which lib/codes.js loads when a code is first drawn or scanned.
export { default as encodeQR } from "qr";
export { QRCamera, QRCanvas } from "qr/dom.js";
