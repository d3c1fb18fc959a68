// The server's SVG becomes a PNG here, where the phone's fonts know every name's letters.

import { page, sayOffline } from "./page.js";

export async function savePicture(url) {
  const image = new Image();
  image.src = `${url}?seq=${page.seq}`;
  try {
    await image.decode();
  } catch {
    return sayOffline();
  }
  const canvas = Object.assign(document.createElement("canvas"), {
    width: image.width,
    height: image.height,
  });
  canvas.getContext("2d").drawImage(image, 0, 0);
  // An iPhone's download goes to Files, and only a long press on an image reaches Photos.
  const keepsake = document.querySelector(".keepsake");
  const shown = Object.assign(keepsake.querySelector("img"), { src: canvas.toDataURL() });
  await shown.decode();
  keepsake.hidden = false;
  keepsake.scrollIntoView({ block: "end" });
  canvas.toBlob((png) => {
    Object.assign(document.createElement("a"), {
      href: URL.createObjectURL(png),
      download: "quest-story.png",
    }).click();
  });
}
